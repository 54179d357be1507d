#include "tools/features/grade/figure_names.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "core/text/figure_text.hpp"

namespace teeko {
namespace {

std::string spoken_kind(std::string_view kind) {
  if (kind == ".x./xox/.x.") return spoken_kind("diamond3") + " with an empty centre";
  if (kind == "x.x/.o./x.x") return spoken_kind("square3") + " with an empty centre";
  if (kind == "xxxx") return "row or column";
  if (kind == "x.../.x../..x./...x") return "diagonal";
  if (is_picture(kind)) return fmt::format("shape {}", kind);
  if (kind == "line3" || kind == "line5") return fmt::format("line of {}", kind.back());
  if (kind == "skew") return "tilted square";
  if (!is_digit(kind.back())) return std::string(kind);
  return fmt::format("{0}x{0} {1}", kind.back(), kind.substr(0, kind.size() - 1));
}

}  // namespace

FigureName figure_name(const Rules& rules, const Figure& figure) {
  const std::string kind = kind_name(rules, figure.shape);
  if (kind != "line" && kind != "xxxx") return {figure.shape, kind, spoken_kind(kind)};
  const Board board = rules.board;
  const Cell low = *figure.cells.begin();
  const Cell next = *figure.cells.without(low).begin();
  const int files = board.file(next) - board.file(low);
  const char* const direction = board.rank(next) == board.rank(low) ? "row"
                                : files == 0                        ? "column"
                                : files > 0                         ? "rising diagonal"
                                                                    : "falling diagonal";
  return {figure.shape, direction, direction};
}

std::string spoken_figures(const Rules& rules) {
  std::vector<std::string> names;
  for (const FigureKind& kind : kinds_in_play(rules))
    names.push_back("a " + spoken_kind(kind.name));
  return listed(names, " or ");
}

}  // namespace teeko
