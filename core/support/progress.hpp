#pragma once

#include <functional>
#include <string_view>

namespace teeko {

/// Takes a line for the user, such as one about a part of the input that is not used.
using Notes = std::function<void(std::string_view)>;
inline void no_notes(std::string_view /*note*/) {}

/// How a long job talks to whoever waits for it. Both calls may come from any thread.
struct Progress {
  /// A line worth keeping.
  Notes note = no_notes;
  /// Where the job stands now; the next status replaces it.
  std::function<void(std::string_view)> status = [](std::string_view) {};
};

}  // namespace teeko
