#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace teeko {

/// A wrong call or bad input. The message names the place and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A table file that cannot be trusted or cannot be had.
class TableError : public std::runtime_error {
 public:
  enum class Kind { damaged, foreign, newer, missing };

  TableError(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

/// For a value that does not follow from those of the moves.
inline TableError self_contradiction() {
  return {TableError::Kind::damaged,
          "the table contradicts itself. Replace it with `teeko solve --force`"};
}

/// A job that needs more memory or disk than the machine has.
class ResourceError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> format, Args&&... args) {
  throw InputError(fmt::format(format, std::forward<Args>(args)...));
}

/// Runs `read`, and puts `place` in front of the message of any bad input that it finds.
template <class Read>
auto at_place(std::string_view place, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    refuse("{}: {}", place, error.what());
  }
}

}  // namespace teeko
