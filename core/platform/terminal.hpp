// Standard output carries results, and standard error everything else.
#pragma once

#include <string_view>

#include "core/support/progress.hpp"

namespace teeko {

void print(std::string_view text);
void print_line(std::string_view text);
void flush_output();
void print_error(std::string_view message);

bool output_has_colour();
bool input_is_terminal();

/// Notes go to standard error. On a terminal the status is one line that is redrawn; elsewhere it
/// is an occasional line, so that a log shows how far a long job got.
Progress terminal_progress();

}  // namespace teeko
