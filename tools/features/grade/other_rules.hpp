#pragma once

#include "tools/features/grade/marks.hpp"

namespace teeko {

/// The presets whose figures explain which wins the bot completes and which it overlooks. To choose
/// among them, the bot is asked to complete their other figures too.
std::vector<std::string> likelier_variants(const Game& game, const Marks& marks,
                                           Candidate& candidate);

}  // namespace teeko
