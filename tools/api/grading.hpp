#pragma once

#include "tools/api/request.hpp"
#include "tools/features/grade/grade.hpp"

namespace teeko {

inline constexpr std::size_t kMostBots = 100;

/// The rules of a course program, unless others are named.
inline constexpr const char* kCourseVariant = "scarne-standard";

Parameters grade_parameters();

GradeSettings grade_settings_of(const Request& request);

}  // namespace teeko
