#pragma once

#include "tools/features/grade/grade.hpp"

namespace teeko {

/// Such as "Finds every win in 3 plies, misses half of those in 5, and never blocks a diagonal."
std::string plain_verdict(const Grade& grade);

}  // namespace teeko
