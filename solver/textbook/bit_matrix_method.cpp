#include "solver/textbook/bit_matrix_method.hpp"

#include <boost/dynamic_bitset.hpp>

namespace teeko::textbook {
namespace {

/// A set of positions: a row for each mover's set, with a bit for each waiting set.
using Row = boost::dynamic_bitset<>;
using Matrix = std::vector<Row>;

template <class Visit>
void for_each_bit(const Row& row, Visit visit) {
  for (auto bit = row.find_first(); bit != Row::npos; bit = row.find_next(bit)) visit(bit);
}

Matrix empty_matrix(std::size_t sets) {
  Matrix matrix(sets, Row(sets));
  return matrix;
}

Matrix transposed(const Matrix& matrix) {
  Matrix result = empty_matrix(matrix.size());
  for (std::size_t row = 0; row < matrix.size(); ++row)
    for_each_bit(matrix[row], [&](std::size_t column) { result[column].set(row); });
  return result;
}

/// All that is known after some plies.
struct Knowledge {
  Matrix open;     ///< legal, not over, and neither won nor lost so far
  Matrix safe;     ///< legal and not won so far
  Matrix lost;     ///< lost so far
  Matrix passing;  ///< those whose only move is a pass
  Distances distances;
};

/// Before the first ply, only the finished games are known.
Knowledge finished_games(const Game& game, Points goal) {
  const std::size_t sets = choose(game.board().cell_count(), kPiecesEach);
  const Matrix none = empty_matrix(sets);
  Knowledge known{none, none, none, none, Distances(sets, std::vector<Distance>(sets))};
  const CellSet cells = game.board().cells();
  for_each_subset(cells, kPiecesEach, [&](CellSet mover, std::size_t a) {
    for_each_subset(cells - mover, kPiecesEach, [&](CellSet waiting, std::size_t b) {
      const Position position{mover, waiting};
      if (!game.legal(position)) return;
      const Outcome outcome = game.outcome(position);
      known.distances[a][b] = outcome.distance(goal);
      known.open[a][b] = !outcome.over();
      known.safe[a][b] = true;
      known.lost[a][b] = known.distances[a][b].is_loss();
      known.passing[a][b] = game.blocked(position);
    });
  });
  return known;
}

/// The positions from which some move leads into `target`.
///
/// A step turns (a, b) into (b, a′), and the sets a′ do not depend on b. So row a′ of the transpose
/// answers for every b at once. A step onto one of b's cells, or one that the rules forbid, needs
/// no test: it leads to a pair that is not legal, and those are never in `target`.
Matrix reach(const Game& game, const Matrix& target, const Matrix& passing) {
  const Matrix by_moved_set = transposed(target);
  Matrix reached = empty_matrix(target.size());
  for_each_subset(game.board().cells(), kPiecesEach, [&](CellSet mover, std::size_t a) {
    for (const Cell from : mover) {
      for (const Cell to : game.steps_from(from) - mover)
        reached[a] |= by_moved_set[subset_rank(mover.without(from).with(to))];
    }
    reached[a] |= by_moved_set[a] & passing[a];  // a pass is a step that stays put
  });
  return reached;
}

/// Decides the positions that end in exactly `ply` plies. False if there are none.
bool advance(const Game& game, int ply, Knowledge& known) {
  const bool finds_wins = ply % 2 == 1;
  const Matrix reached = reach(game, finds_wins ? known.lost : known.safe, known.passing);
  bool changed = false;
  for (std::size_t a = 0; a < reached.size(); ++a) {
    // Won if a lost position is in reach; lost if no safe one is.
    const Row fresh = finds_wins ? known.open[a] & reached[a] : known.open[a] - reached[a];
    known.open[a] -= fresh;
    if (finds_wins) known.safe[a] -= fresh;
    if (!finds_wins) known.lost[a] |= fresh;
    for_each_bit(fresh, [&](std::size_t b) { known.distances[a][b] = Distance::of(ply); });
    changed = changed || fresh.any();
  }
  return changed;
}

}  // namespace

Distances solve_movement(const Game& game, Points goal) {
  Knowledge known = finished_games(game, goal);
  int ply = 1;
  while (advance(game, ply, known)) ++ply;
  return std::move(known.distances);  // what is still open is a draw
}

}  // namespace teeko::textbook
