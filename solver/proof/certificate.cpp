#include "solver/proof/certificate.hpp"

#include <algorithm>

#include "core/platform/parallel.hpp"
#include "core/text/figure_text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"

namespace teeko {
namespace {

/// The rules in full, since a checker knows no names.
std::string certificate_head(const Rules& rules, const Position& start, std::string_view claim) {
  std::string text =
      fmt::format("teeko-certificate 2\n# {}\nboard {}\npieces-each {}\n", rules_label(rules),
                  board_text(rules.board), rules.board.pieces_each());
  for (const FigureKind& kind : kinds_in_play(rules)) {
    for (const Shape& shape : kind.shapes)
      text += fmt::format("figure {} scores {}\n", picture_of(shape), rules.points_for(shape));
  }
  for (const Leap leap : rules.steps) {
    if (leap.fits(rules.board))
      text += fmt::format("step {} by {}\n", leap.shorter(), leap.longer());
  }
  for (const char* name : {"blocked", "drop-wins", "drops", "centre"})
    text += fmt::format("{} {}\n", name, option_text(rules, *rule_option_named(name)).value());
  return text + fmt::format("limit-plies {}\nposition {}\nclaim {}\n",
                            rules.limit_plies ? std::to_string(*rules.limit_plies) : "none",
                            format_position(rules.board, start), claim);
}

/// In base 26, with only the last digit in lower case.
void append_distance(std::string& text, Distance distance) {
  constexpr int kLetters = 26;
  if (!distance.decided()) {
    text += '.';
    return;
  }
  const std::size_t first = text.size();
  text += static_cast<char>('a' + distance.plies() % kLetters);
  for (int rest = distance.plies() / kLetters; rest > 0; rest /= kLetters)
    text.insert(first, 1, static_cast<char>('A' + rest % kLetters));
}

/// A line for each set of the mover's that is the least of its twins.
void write_distances(const Table& table, GoalPlace goal, int pieces, const ByteSink& sink) {
  const Game& game = table.game();
  const Twins twins(game.board());
  std::vector<CellSet> movers;
  for_each_subset(game.board().cells(), pieces / 2, [&](CellSet mover, std::size_t) {
    if (twins.least({mover, {}}).position.mover == mover) movers.push_back(mover);
  });
  std::vector<std::string> lines(movers.size());
  parallel_for(movers.size(), [&](std::size_t i) {
    const auto add = [&](CellSet waiting, std::size_t) {
      const Position position{movers[i], waiting, pieces % 2 == 0 ? Side::black : Side::white};
      append_distance(lines[i], game.legal(position) ? table.probe(position, goal) : Distance());
    };
    for_each_subset(game.board().cells() - movers[i], pieces - pieces / 2, add);
    lines[i] += '\n';
  });
  for (const std::string& line : lines) sink(line);
}

}  // namespace

void write_certificate(const Rules& rules, const Strategy& strategy, const ByteSink& sink) {
  sink(certificate_head(
      rules, strategy.start,
      fmt::format("{} {} within {}", name(strategy.side), strategy.points, strategy.plies)));
  for (const auto& [position, move] : strategy.moves) {
    sink(fmt::format("{} {}\n", format_position_without_clock(rules.board, position),
                     format_move(rules.board, move)));
  }
  sink("end\n");
}

void write_exact_certificate(const Solution& solution, const Position& start,
                             const ByteSink& sink) {
  const Value value = solution.value(start).seen_by(Side::black, start.to_move);
  const Points points = value.stake();
  sink(certificate_head(
      solution.rules(), start,
      value.decided()
          ? fmt::format("{} {} exactly {}", name(value.points > 0 ? Side::black : Side::white),
                        points, value.plies)
          : "draw"));
  solution.table().unpack();
  // The goal that is reached, if any is, and the first that is not.
  for (const GoalPlace goal : solution.game().goal_places()) {
    if (solution.game().points_of(goal) < points) continue;
    for (int pieces = 0; pieces <= solution.board().all_pieces(); ++pieces)
      write_distances(solution.table(), goal, pieces, sink);
    if (solution.game().points_of(goal) > points) break;
  }
  sink("end\n");
}

}  // namespace teeko
