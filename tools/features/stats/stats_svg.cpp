#include "tools/features/stats/stats_svg.hpp"

#include <algorithm>
#include <cmath>

#include "core/support/text.hpp"
#include "tools/report/board_svg.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

constexpr double kPlotTop = 80;
constexpr double kPlotHeight = 300;

void draw_first_drops(Svg& svg, const Rules& rules, const std::vector<RankedMove>& drops,
                      Notation notation) {
  const BoardFrame frame{rules.board, 40, kPlotTop, kPlotHeight};
  svg.text(frame.left, kPlotTop - 14, 14, "Black's value after each first drop",
           Svg::Anchor::start);
  frame.draw_names(svg, notation);
  for (const RankedMove& drop : drops)
    frame.draw_value(svg, drop.move.to, drop.verdict.value, rules.scored());
}

void draw_distances(Svg& svg, const std::vector<std::uint64_t>& by_plies) {
  constexpr double kLeft = 420;
  constexpr double kWidth = 500;
  constexpr double kBottom = kPlotTop + kPlotHeight;
  svg.text(kLeft, kPlotTop - 14, 14, "Positions by plies to the end (log scale)",
           Svg::Anchor::start);
  for (const Result result : {Result::win, Result::loss}) {
    const double x = kLeft + kWidth - (result == Result::win ? 130 : 65);
    svg.rectangle(x, kPlotTop - 25, 12, 12, Svg::colour(result));
    svg.text(x + 16, kPlotTop - 14, 12, result == Result::win ? "wins" : "losses",
             Svg::Anchor::start);
  }
  if (by_plies.empty()) return;

  const auto digits = [](std::uint64_t count) { return std::log10(static_cast<double>(count)); };
  const int decades = static_cast<int>(digits(std::ranges::max(by_plies))) + 1;
  std::uint64_t mark = 1;
  for (int decade = 0; decade <= decades; ++decade, mark *= 10) {
    const double y = kBottom - kPlotHeight * decade / decades;
    svg.rectangle(kLeft, y, kWidth, 1, "#dddddd");
    svg.text(kLeft - 6, y + 4, 10, decade < 5 ? with_commas(mark) : fmt::format("1e{}", decade),
             Svg::Anchor::end);
  }
  const double step = kWidth / static_cast<double>(by_plies.size());
  const std::size_t labelled = 10 * (1 + by_plies.size() / 150);
  for (std::size_t plies = 0; plies < by_plies.size(); ++plies) {
    const double x = kLeft + step * static_cast<double>(plies);
    if (plies % labelled == 0) svg.text(x + step / 2, kBottom + 15, 12, std::to_string(plies));
    if (by_plies[plies] == 0) continue;
    const double height = std::max(1.0, kPlotHeight * digits(by_plies[plies]) / decades);
    svg.rectangle(x, kBottom - height, 0.85 * step, height,
                  Svg::colour(plies % 2 == 1 ? Result::win : Result::loss),
                  fmt::format("{} plies: {}", plies, with_commas(by_plies[plies])));
  }
}

}  // namespace

std::string stats_svg(const Solution& solution, const Statistics& statistics, Notation notation) {
  const std::string heading = rules_heading(solution.game());
  Svg svg(940, 412, heading);
  svg.text(20, 30, std::min(17.0, 1600.0 / static_cast<double>(heading.size())), heading,
           Svg::Anchor::start);
  draw_first_drops(svg, solution.rules(), statistics.first_drops, notation);
  draw_distances(svg, statistics.census.total.by_plies);
  return svg.document();
}

}  // namespace teeko
