#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/support/error.hpp"

namespace teeko {

/// A line for the user. One that can reach the page has a code, as an error has.
struct Note {
  std::string text;
  Cause cause{"other"};
  std::optional<Cause> because{};  ///< an error that it tells of

  Note(std::string line) : text(std::move(line)) {}
  Note(const char* line) : text(line) {}
  operator std::string_view() const { return text; }
};

/// The arguments of its text are its parameters.
template <class... Args>
Note coded_note(const char* code, fmt::format_string<const Args&...> format, const Args&... args) {
  Note note(fmt::format(format, args...));
  note.cause = {code, {fmt::to_string(args)...}};
  return note;
}

/// Takes a note, such as one about a part of the input that is not used.
using Notes = std::function<void(const Note&)>;
inline void no_notes(const Note& /*note*/) {}

}  // namespace teeko
