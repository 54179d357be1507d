#include "core/text/step_text.hpp"

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

Steps leaps_called(std::string_view word, Board board) {
  std::vector<std::string> names;
  for (const auto& [name, leaps] : named_steps()) {
    if (name == word) return leaps;
    names.emplace_back(name);
  }
  const auto colon = word.find(':');
  if (colon == std::string_view::npos)
    refuse_as("bad_steps", "{} is not one of {}, nor a leap such as 0:2", excerpt(word),
              join(names, "|"));
  const auto length = [](std::string_view part) {
    return static_cast<int>(parse_integer(part, 0, 99, "each half of a leap"));
  };
  const Leap leap(length(word.substr(0, colon)), length(word.substr(colon + 1)));
  if (leap.longer() == 0)
    refuse_as("bad_steps", "nobody can move by the leap {}, which stays in its place", "0:0");
  if (!leap.fits(board))
    refuse_as("does_not_fit", "nobody can move by the leap {}, which does not fit on a {}x{} board",
              word, board.files(), board.ranks());
  return {leap};
}

}  // namespace

Steps parse_steps(std::string_view text, Board board) {
  Steps steps;
  for (const auto word : split(text, "+, ")) steps.merge(leaps_called(word, board));
  return steps;
}

std::string format_steps(Steps steps, Board board) {
  std::vector<std::string> words;
  for (const auto& [name, leaps] : named_steps()) {
    if (!std::ranges::includes(steps, leaps)) continue;
    words.emplace_back(name);
    for (const Leap leap : leaps) steps.erase(leap);
  }
  for (const Leap leap : steps) {
    if (leap.fits(board)) words.push_back(fmt::format("{}:{}", leap.shorter(), leap.longer()));
  }
  return join(words, "+");
}

}  // namespace teeko
