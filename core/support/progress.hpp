#pragma once

#include <functional>
#include <string_view>

namespace teeko {

/// How a long job talks to whoever waits for it. Both calls may come from any thread.
struct Progress {
  /// A line worth keeping.
  std::function<void(std::string_view)> note = [](std::string_view) {};
  /// Where the job stands now; the next status replaces it.
  std::function<void(std::string_view)> status = [](std::string_view) {};
};

}  // namespace teeko
