// The part of text.hpp that writes amounts for people.
#include <fmt/format.h>

#include "core/support/text.hpp"

namespace teeko {

std::string with_commas(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}{}", with_commas(count), count == 1 || many.empty() ? one : many,
                     count != 1 && many.empty() ? "s" : "");
}

std::string human_bytes(std::uint64_t bytes) {
  const auto size = static_cast<double>(bytes);
  if (size >= 1e9) return fmt::format("{:.1f} GB", size / 1e9);
  if (size >= 1e6) return fmt::format("{:.{}f} MB", size / 1e6, size < 1e7 ? 2 : 0);
  return fmt::format("{:.0f} kB", size / 1e3);
}

std::string progress_bar(int done, int all) {
  constexpr int kWidth = 20;
  return fmt::format("[{:<{}}] {:3}%", std::string(kWidth * done / all, '#'), kWidth,
                     100 * done / all);
}

std::string human_seconds(double seconds) {
  if (seconds >= 7200) return fmt::format("{:.1f} h", seconds / 3600);
  if (seconds >= 120) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.{}f} s", seconds, seconds < 10 ? 2 : 0);
}

}  // namespace teeko
