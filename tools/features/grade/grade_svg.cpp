#include "core/support/text.hpp"
#include "tools/features/grade/grade_report.hpp"
#include "tools/features/grade/verdict.hpp"
#include "tools/report/svg.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

constexpr double kChartLeft = 60;
constexpr double kBarsHeight = 120;
constexpr double kBarPitch = 48;

/// A bar for each depth, with its interval as a line.
void draw_depths(Svg& svg, const Marks& marks, double top) {
  const auto y_of = [&](double share) { return top + kBarsHeight * (1 - share); };
  for (const double share : {0.0, 0.5, 1.0}) {
    svg.rectangle(kChartLeft, y_of(share), kBarPitch * kDeepestQuestion, 1,
                  Svg::colour(Result::draw));
    svg.text(kChartLeft - 8, y_of(share) + 4, 11, fmt::format("{}%", 100 * share),
             Svg::Anchor::end);
  }
  for (const auto& [plies, tally] : marks.by_plies) {
    const bool is_win = plies % 2 == 1;
    const double middle = kChartLeft + kBarPitch * (plies - 0.5);
    const auto [low, high] = tally.interval();
    svg.rectangle(middle - 17, y_of(tally.share()), 34, kBarsHeight * tally.share(),
                  Svg::colour(is_win ? Result::win : Result::loss),
                  fmt::format("{} of {}", tally.right, tally.asked));
    svg.rectangle(middle - 0.75, y_of(high), 1.5, kBarsHeight * (high - low), Svg::kInk);
    svg.text(middle, y_of(0) + 15, 11, fmt::format("{} {}", is_win ? "win" : "save", plies));
  }
}

}  // namespace

std::string grading_svg(const Grading& grading) {
  constexpr double kPanel = kBarsHeight + 90;
  constexpr std::string_view kTitle = "Share of right answers, by depth in plies";
  double top = 80;
  Svg svg(kChartLeft + kBarPitch * kDeepestQuestion + 20,
          top + kPanel * static_cast<double>(grading.grades.size()), kTitle);
  svg.text(20, 28, 18, kTitle, Svg::Anchor::start);
  svg.text(20, 48, 12, rules_heading(grading.solution.game()) + ". Lines are 95% intervals.",
           Svg::Anchor::start);
  for (const Grade& grade : grading.grades) {
    svg.text(20, top, 14, cut_short(grade.name, 110), Svg::Anchor::start);
    svg.text(20, top + 18, 12, cut_short(plain_verdict(grade), 140), Svg::Anchor::start);
    draw_depths(svg, grade.marks, top + 36);
    top += kPanel;
  }
  return svg.document();
}

}  // namespace teeko
