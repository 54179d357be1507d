#include "tools/input/saved_position.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "tools/input/json.hpp"

namespace teeko {
namespace {

constexpr std::array kFieldsOfAnswers{
    "chooser", "game_over", "result",     "plies",      "points",       "unlimited",
    "ending",  "figure",    "line",       "best_moves", "notation",     "notes",
    "task",    "solution",  "ends_match", "winner",     "points_scored"};

ListedPosition unwrap_json(std::string_view text, const Notes& note) {
  const Json object = parse_json(text);
  ListedPosition saved;
  const bool is_answer = object.contains("result");
  for (const auto& [name, value] : object.items()) {
    const Role role =
        name == "board" && !object.contains("position") ? Role::position : role_of(name);
    const std::string plain = value.is_string() ? value.get<std::string>()
                              : value.is_null() ? ""
                                                : json_text(value);
    const bool own =
        is_answer && (name == "moves" || std::ranges::count(kFieldsOfAnswers, name) > 0);
    add_field(saved, role, {name, plain});
    if (role == Role::none && !own)
      note(coded_note("unused_field", "not used: the field {}", excerpt(name)));
  }
  if (saved.text.empty()) refuse_as("no_position_field", R"(the JSON object has no "position")");
  return saved;
}

bool is_json_object(std::string_view text) {
  return trim(text, " \t\r\n\xef\xbb\xbf").starts_with('{');
}

/// A saved answer may have a comment above it, or the fence of a Markdown page around it.
std::string_view without_wrapping(std::string_view text) {
  text = trim(text);
  while (text.starts_with('#') || text.starts_with("```"))
    text = trim(text.substr(std::min(text.find('\n'), text.size())));
  return trim(text, "`");
}

}  // namespace

ListedPosition unwrap_position(std::string text, const Notes& note) {
  if (const auto json = without_wrapping(text); is_json_object(json)) {
    const auto lines = split(json, "\r\n");
    if (lines.size() > 1 && lines[0].ends_with('}') && lines[1].starts_with('{'))
      refuse_as("many_boards", "the text holds more than one position; query --batch reads a list");
    return unwrap_json(json, note);
  }
  ListedPosition saved;
  for (const auto line : split(text, "\r\n")) {
    if (!lower(line).starts_with("rules:")) continue;
    if (!saved.rules.empty()) refuse_as("many_boards", "the text holds more than one answer");
    if (line.find("), in a match") != std::string_view::npos)
      note(coded_note("unused_saved_match",
                      "not used: the saved answer's match; --score gives one"));
    saved.rules = trim(line.substr(0, line.find(" (")).substr(line.find(':') + 1));
  }
  saved.text = std::move(text);
  return saved;
}

void unwrap_row(ListedPosition& row, const Notes& note) {
  if (!is_json_object(row.text) || !row.rules.empty() || !row.variant.empty() ||
      !row.turn.sides.empty() || !row.turn.clocks.empty())
    return;
  const std::size_t line_number = row.line_number;
  try {
    row = unwrap_json(row.text, note);
    row.line_number = line_number;
  } catch (const InputError& error) {
    row.fault = error.what();
  }
}

}  // namespace teeko
