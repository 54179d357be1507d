#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace teeko {

/// An error as data, for those who word it themselves. Codes are promised; docs/server.md lists
/// them.
struct Cause {
  std::string code = "bad_input";
  std::vector<std::string> parameters{};
  std::size_t line = 0;  ///< from 1, or 0 if there is none
  std::size_t move = 0;  ///< likewise
  std::string option{};  ///< the rule option that is at fault
};

/// A wrong call or bad input. The message names the place and the cause.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message, Cause why = {})
      : std::runtime_error(message), cause(std::move(why)) {}

  /// The same error, with more said around it.
  InputError between(std::string_view before, std::string_view after = "") const {
    return InputError(fmt::format("{}{}{}", before, what(), after), cause);
  }

  Cause cause;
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

/// An error with a code. The arguments of its message are its parameters.
template <class... Args>
InputError coded_error(const char* code, fmt::format_string<const Args&...> format,
                       const Args&... args) {
  return InputError(fmt::format(format, args...), {code, {fmt::to_string(args)...}});
}

template <class... Args>
[[noreturn]] void refuse_as(const char* code, fmt::format_string<const Args&...> format,
                            const Args&... args) {
  throw coded_error<Args...>(code, format, args...);
}

/// Runs `read`, and puts `place` in front of the message of any bad input that it finds.
template <class Read>
auto at_place(std::string_view place, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw error.between(fmt::format("{}: ", place));
  }
}

}  // namespace teeko
