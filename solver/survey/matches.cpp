#include "solver/survey/matches.hpp"

#include <boost/container/static_vector.hpp>

#include "core/game/one_ply_back.hpp"
#include "solver/survey/brief_layers.hpp"

namespace teeko {
namespace {

/// In the place of no limit: enough plies for any distance at any clock.
constexpr int kAmplePlies = kLongestClock + Distance::kLongest;

/// A symmetric position has fewer twins than the board has symmetries.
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

/// Goes through the pairs of one row. `pair_of` makes a position at clock 0 of an entry's, and
/// `value_if_allowed(position, column, spare)` asks all but the pattern and the searches.
///
/// A later clock changes that answer only when a distance that it read no longer fits in the limit.
/// So it lowers `spare` to the plies that they all have to spare, and is not asked again till then.
template <class PairOf, class ValueIfAllowed>
std::vector<Match> candidates_in_row(const Conditions& conditions, const LayerIndex& index,
                                     std::size_t row, PairOf pair_of,
                                     ValueIfAllowed value_if_allowed) {
  const Game& game = conditions.solution().game();
  const Range clocks = index.is_movement() ? conditions.filter().movement_clocks() : Range{};
  const CellSet row_set = index.rows().representative(row);
  const bool symmetric = index.rows().is_symmetric(row);

  std::vector<Match> matches;
  matches.reserve(index.row_length());
  const auto add_runs = [&](CellSet column_set, std::size_t column, int first_clock) {
    const Position stored = index.position_of(row_set, column_set);
    Position position = at_clock(pair_of(stored), first_clock);
    SymmetrySet turns = conditions.fitting_turns(position);
    if (turns == 0) return;
    const bool legal = game.legal(position);
    if (!legal && !conditions.filter().with_illegal) return;
    while (position.clock <= clocks.second) {
      int spare = clocks.second - position.clock;
      const auto value = legal ? value_if_allowed(position, column, spare) : std::nullopt;
      const int run = spare / 2 + 1;
      if (value || !legal) {
        if (symmetric && !index.leads_its_class(stored)) return;
        if (symmetric) turns = without_repeats(index.symmetries(), position, turns);
        matches.push_back({position, value, turns, run});
      }
      position.clock += 2 * run;
    }
  };
  for (int first = clocks.first; first <= std::min(clocks.first + 1, clocks.second); ++first) {
    std::size_t column = 0;
    index.for_each_column(row, [&](CellSet set, std::size_t) { add_runs(set, column++, first); });
  }
  return matches;
}

/// The positions of the row itself. Any neighbours that are asked for are in `children`, and then
/// the row is one of placement, which has one clock.
std::vector<Match> candidates_of_row(const Conditions& conditions, const GoalRows& rows,
                                     const BriefLayers& children) {
  const Game& game = conditions.solution().game();
  const int all_plies = rows.plies_left(game).value_or(kAmplePlies);
  const bool asks_for_neighbours = conditions.asks_for_neighbours();
  const auto result_of = [&](const Position& child) { return children.value(child)->result; };
  return candidates_in_row(
      conditions, rows.index, rows.row, std::identity(),
      [&](const Position& position, std::size_t column, int& spare) -> std::optional<Value> {
        const int plies_left = all_plies - position.clock;
        const Value value = value_within(
            game, plies_left, [&](GoalPlace goal) { return rows.by_goal[number(goal)][column]; });
        spare = std::min(spare, plies_left - value.plies);
        if (!conditions.allow(value)) return std::nullopt;
        if (asks_for_neighbours && !conditions.allow_neighbours(position, result_of))
          return std::nullopt;
        return value;
      });
}

/// The positions with `pieces` in which the set of a row of the movement layer waits. That row has
/// all their neighbours, and so gives their values too.
std::vector<Match> candidates_before_row(const Conditions& conditions, const GoalRows& rows,
                                         int pieces) {
  const Game& game = conditions.solution().game();
  const Table& table = conditions.solution().table();
  const int limit = rows.plies_left(game).value_or(kAmplePlies);
  const auto distance_of = [&](const Position& neighbour, GoalPlace goal) {
    return rows.by_goal[number(goal)][rows.index.column(rows.row, neighbour.waiting)];
  };
  return candidates_in_row(
      conditions, table.index(pieces), rows.row,
      [&](const Position& stored) {
        return pieces == table.all_pieces() ? Position{stored.waiting, stored.mover} : stored;
      },
      // Without its callees inlined, a search by right moves takes half as long again.
      [&](const Position& position, std::size_t, int& spare) __attribute__((flatten))
          ->std::optional<Value> {
            const auto result_of = [&](const Position& neighbour) {
              const int plies_left = limit - neighbour.clock;
              const Distance distance = distance_of(neighbour, GoalPlace::first).within(plies_left);
              spare = std::min(spare, plies_left - distance.plies());
              return static_cast<Result>(distance.sign());
            };
            if (!conditions.allow_neighbours(position, result_of)) return std::nullopt;
            const int plies_left = table.all_pieces() - pieces + limit - position.clock;
            const Value value = value_within(game, plies_left, [&](GoalPlace goal) {
              return one_ply_back(table.game(), position, game.points_of(goal),
                                  [&](const Position& child) { return distance_of(child, goal); });
            });
            spare = std::min(spare, plies_left - value.plies);
            return conditions.allow(value) ? std::optional(value) : std::nullopt;
          });
}

}  // namespace

void for_each_candidate(const Conditions& conditions, const StreamOptions& options,
                        const MatchVisit& visit) {
  const Table& table = conditions.solution().table();
  std::set<int> by_own_rows;
  std::set<int> their_children;
  std::set<int> by_next_rows;
  for (const int pieces : conditions.filter().pieces) {
    if (conditions.asks_for_neighbours() && pieces >= table.all_pieces() - 1) {
      by_next_rows.insert(pieces);
      continue;
    }
    by_own_rows.insert(pieces);
    if (conditions.asks_for_neighbours()) their_children.insert(pieces + 1);
  }
  if (!by_next_rows.empty()) {
    for_each_row(table, {table.all_pieces()}, options, [&](const GoalRows& rows) {
      for (const int pieces : by_next_rows) visit(candidates_before_row(conditions, rows, pieces));
    });
  }
  const BriefLayers children(conditions.solution(), their_children, {}, options.progress);
  for_each_row(table, by_own_rows, options,
               [&](const GoalRows& rows) { visit(candidates_of_row(conditions, rows, children)); });
}

void for_each_match(const Conditions& conditions, const StreamOptions& options,
                    const MatchVisit& visit) {
  if (!conditions.asks_for_searches()) return for_each_candidate(conditions, options, visit);
  for_each_candidate(conditions, options, [&](std::span<const Match> candidates) {
    std::vector<Match> matches;
    for (const Match& run : candidates) {
      for (Match one{run.position, run.value, run.turns}; one.position.clock <= run.last_clock();
           one.position.clock += 2) {
        if (conditions.allow_searches(one.position)) matches.push_back(one);
      }
      // A row may have many clocks for each of its entries.
      if (matches.size() >= candidates.size()) visit(std::exchange(matches, {}));
    }
    visit(matches);
  });
}

}  // namespace teeko
