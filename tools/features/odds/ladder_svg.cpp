#include "core/support/text.hpp"
#include "tools/features/odds/ladder_report.hpp"
#include "tools/report/svg.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

constexpr double kRungsTop = 110;
constexpr double kRungPitch = 22;
constexpr double kRungHeight = 16;

/// Bars that run from 0% on the left to 100% on the right.
struct Panel {
  static constexpr double kWidth = 300;
  double left;

  void draw_scale(Svg& svg, std::string_view heading, double bottom) const {
    svg.text(left, kRungsTop - 30, 14, heading, Svg::Anchor::start);
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
      svg.rectangle(left + kWidth * share, kRungsTop - 3, 1, bottom - kRungsTop, "#bbbbbb");
      svg.text(left + kWidth * share, bottom + 12, 11, fmt::format("{}%", 100 * share));
    }
  }

  void draw_bar(Svg& svg, double top, double from, double share, Result colour) const {
    svg.rectangle(left + kWidth * from, top, kWidth * share, kRungHeight, Svg::colour(colour),
                  percent(share));
  }

  void draw_key(Svg& svg, double from, Result colour, std::string_view meaning) const {
    svg.rectangle(left + from, kRungsTop - 21, 11, 11, Svg::colour(colour));
    svg.text(left + from + 15, kRungsTop - 11, 11, meaning, Svg::Anchor::start);
  }
};

}  // namespace

std::string ladder_svg(const Game& game, const Ladder& ladder) {
  constexpr Panel kMeetings{150};
  constexpr Panel kAlone{500};
  const double bottom = kRungsTop + kRungPitch * static_cast<double>(ladder.rungs.size());
  const std::string title = fmt::format("A ladder of model players, of depth {} at {:g}%",
                                        ladder.chain.size(), 100 * ladder.share);
  Svg svg(830, bottom + 26, title);
  svg.text(20, 28, 18, title, Svg::Anchor::start);
  svg.text(20, 48, 12, cut_short(rules_heading(game), 130), Svg::Anchor::start);

  kMeetings.draw_scale(svg, "Against the one above, with both colours", bottom);
  kMeetings.draw_key(svg, 0, Result::win, "wins");
  kMeetings.draw_key(svg, 100, Result::draw, "draws");
  kMeetings.draw_key(svg, 200, Result::loss, "loses");
  kAlone.draw_scale(svg, "Against itself", bottom);
  kAlone.draw_key(svg, 0, Result::win, "Black wins");
  kAlone.draw_key(svg, 100, Result::draw, "draw");
  kAlone.draw_key(svg, 200, Result::loss, "White wins");

  double top = kRungsTop;
  const auto draw_games = [&](const Panel& panel, double wins, double losses) {
    panel.draw_bar(svg, top, 0, wins, Result::win);
    panel.draw_bar(svg, top, wins, std::max(0.0, 1 - wins - losses), Result::draw);
    panel.draw_bar(svg, top, 1 - losses, losses, Result::loss);
  };
  for (const auto& [player, alone, met] : ladder.rungs) {
    svg.text(kMeetings.left - 8, top + 12, 12, player.name, Svg::Anchor::end);
    draw_games(kAlone, alone.black_wins, alone.white_wins);
    if (met) {
      draw_games(kMeetings, (met->as_black.black_wins + met->as_white.white_wins) / 2,
                 (met->as_black.white_wins + met->as_white.black_wins) / 2);
    }
    top += kRungPitch;
  }
  return svg.document();
}

}  // namespace teeko
