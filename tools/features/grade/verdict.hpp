#pragma once

#include "tools/features/grade/grade.hpp"

namespace teeko {

/// Such as "Finds 44 of 44 wins in up to 3 plies and 9 of 20 in 5, and blocks 24 of 24 threats."
std::string plain_verdict(const Grade& grade);

/// Sentences on what the score leaves out, and on other rules that the bot may be playing.
std::vector<std::string> remarks_on(const Grade& grade);

/// Such as "9 of 20".
std::string count_text(const Tally& tally);

}  // namespace teeko
