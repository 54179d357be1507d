#include "solver/survey/matches.hpp"

#include <boost/container/static_vector.hpp>

#include "core/game/one_ply_back.hpp"
#include "solver/survey/brief_layers.hpp"

namespace teeko {
namespace {

/// A symmetric position has fewer than eight twins.
SymmetrySet without_repeats(const Symmetries& symmetries, const Position& position,
                            SymmetrySet turns) {
  boost::container::static_vector<Position, kSymmetries> twins;
  for (unsigned rest = turns; rest != 0; rest &= rest - 1) {
    const Position twin = turned(symmetries, std::countr_zero(rest), position);
    if (std::ranges::count(twins, twin) > 0) turns ^= rest & -rest;
    twins.push_back(twin);
  }
  return turns;
}

/// Goes through the pairs of one row. `position_of` makes a position of an entry's, and
/// `value_if_allowed(position, column)` asks all but the pattern and the searches.
template <class PositionOf, class ValueIfAllowed>
[[gnu::flatten]] std::vector<Match> matches_in_row(const Conditions& conditions,
                                                   const LayerIndex& index, std::size_t row,
                                                   PositionOf position_of,
                                                   ValueIfAllowed value_if_allowed) {
  const Game& game = conditions.solution().game();
  const bool symmetric = index.rows().class_size(row) < kSymmetries;
  std::vector<Match> matches;
  index.for_each_position(row, [&](const Position& stored, std::uint64_t entry) {
    Match match{position_of(stored), std::nullopt};
    match.turns = conditions.fitting_turns(match.position);
    if (match.turns == 0) return;
    if (game.legal(match.position)) {
      match.value = value_if_allowed(match.position, entry - row * index.row_length());
      if (!match.value) return;
    } else if (!conditions.filter().with_illegal) {
      return;
    }
    if (symmetric && !index.leads_its_class(stored)) return;
    if (symmetric) match.turns = without_repeats(index.symmetries(), match.position, match.turns);
    if (conditions.allow_searches(match.position)) matches.push_back(match);
  });
  return matches;
}

/// The positions of the row itself. Any neighbours that are asked for are in `children`.
std::vector<Match> matches_of_row(const Conditions& conditions, const GoalRows& rows,
                                  const BriefLayers& children) {
  const Game& game = conditions.solution().game();
  const RowValues values(rows, rows.plies_left(game));
  const auto result_of = [&](const Position& child) { return children.value(child)->result; };
  return matches_in_row(
      conditions, rows.index, rows.row, std::identity(),
      [&](const Position& position, std::size_t column) {
        const Value value =
            RowValues::value_of(game, values.codes[column], values.goals_reached[column]);
        return conditions.allow(value) && conditions.allow_neighbours(position, result_of)
                   ? std::optional(value)
                   : std::nullopt;
      });
}

/// The positions with `pieces` in which the set of a row of the movement layer waits. That row has
/// all their neighbours, and so gives their values too.
std::vector<Match> matches_before_row(const Conditions& conditions, const GoalRows& rows,
                                      int pieces) {
  const Game& game = conditions.solution().game();
  const Table& table = conditions.solution().table();
  const auto distance_of = [&](const Position& neighbour, GoalPlace goal) {
    return rows.by_goal[number(goal)][rows.index.column(rows.row, neighbour.waiting)];
  };
  const auto result_of = [&](const Position& neighbour) {
    const int plies_left = game.plies_left(neighbour).value_or(Distance::kLongest);
    return static_cast<Result>(distance_of(neighbour, GoalPlace::first).within(plies_left).sign());
  };
  return matches_in_row(
      conditions, table.index(pieces), rows.row,
      [&](const Position& stored) {
        return pieces == kAllPieces ? Position{stored.waiting, stored.mover} : stored;
      },
      [&](const Position& position, std::size_t) -> std::optional<Value> {
        if (!conditions.allow_neighbours(position, result_of)) return std::nullopt;
        const Value value = value_within(game, game.plies_left(position), [&](GoalPlace goal) {
          return one_ply_back(table.game(), position, game.points_of(goal),
                              [&](const Position& child) { return distance_of(child, goal); });
        });
        return conditions.allow(value) ? std::optional(value) : std::nullopt;
      });
}

}  // namespace

void for_each_match(const Conditions& conditions, const StreamOptions& options,
                    const std::function<void(std::span<const Match>)>& visit) {
  std::set<int> by_own_rows;
  std::set<int> their_children;
  std::set<int> by_next_rows;
  for (const int pieces : conditions.filter().pieces) {
    if (conditions.asks_for_neighbours() && pieces >= kAllPieces - 1) {
      by_next_rows.insert(pieces);
      continue;
    }
    by_own_rows.insert(pieces);
    if (conditions.asks_for_neighbours()) their_children.insert(pieces + 1);
  }
  const Table& table = conditions.solution().table();
  if (!by_next_rows.empty()) {
    for_each_row(table, {kAllPieces}, options, [&](const GoalRows& rows) {
      for (const int pieces : by_next_rows) visit(matches_before_row(conditions, rows, pieces));
    });
  }
  const BriefLayers children(conditions.solution(), their_children, options.progress);
  for_each_row(table, by_own_rows, options,
               [&](const GoalRows& rows) { visit(matches_of_row(conditions, rows, children)); });
}

}  // namespace teeko
