// What `find`, `diff`, `export` and the puzzles may ask of a position.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>

#include "core/game/twins.hpp"
#include "solver/survey/row_values.hpp"

namespace teeko {

/// One side of a split into a training and a test set. The side of a position depends only on its
/// least twin, so no seed, filter or release lets twins cross over. Nor does a change of colours.
struct Split {
  bool is_test = false;
  int test_percent = 10;

  bool contains(const Twins& twins, Position position) const {
    if (!position.placing(twins.board())) position.to_move = Side::black;
    const auto hash = PositionHash()(twins.least(position).position);
    return (static_cast<int>(hash % 100) < test_percent) == is_test;
  }
};

/// The cells that must hold each side's pieces, and those that must be empty.
struct BoardPattern {
  CellSet black;
  CellSet white;
  CellSet empty;

  bool fits(const Position& position) const {
    return ((black - position.cells_of(Side::black)) | (white - position.cells_of(Side::white)))
               .empty() &&
           !empty.overlaps(position.occupied());
  }
  bool operator==(const BoardPattern&) const = default;
};

/// The side to move loses. If the other had to move, that one would lose too, or draw.
enum class Zugzwang { mutual, half };

struct PositionFilter {
  std::set<int> pieces = layers_up_to(kMostPieces);
  std::set<Result> results{Result::win, Result::draw, Result::loss};
  std::optional<Range> plies;  ///< no draw has any
  bool one_of_each_class = false;
  bool only_reachable = false;  ///< the very position if there are `clocks`, and else its pair
  std::optional<Split> split{};
  BoardPattern pattern{};
  std::optional<Zugzwang> zugzwang{};
  std::optional<Range> right_moves{};  ///< how many moves keep the result
  bool only_moves = false;             ///< a win that has a `line_of_only_moves`
  bool with_illegal = false;           ///< pairs that have no value pass too

  /// Of movement positions. With none, a position stands for its pair, and is at clock 0.
  std::optional<Range> clocks{};

  Range movement_clocks() const { return clocks.value_or(Range{}); }
};

/// A bit for each symmetry.
using SymmetrySet = std::uint8_t;

/// A filter for one game, in parts that go from the cheap to the dear. All must allow a position.
class Conditions {
 public:
  Conditions(const Solution& solution, PositionFilter filter);

  const Solution& solution() const { return solution_; }

  /// Without the layers and results that the other conditions rule out.
  const PositionFilter& filter() const { return filter_; }

  /// The symmetries that make the position fit the pattern. Only the first, if one of each class
  /// will do.
  SymmetrySet fitting_turns(const Position& position) const {
    unsigned turns = has_pattern_ ? 0 : (1U << symmetry_count_) - 1;
    for (int symmetry = 0; has_pattern_ && symmetry < symmetry_count_; ++symmetry)
      turns |= static_cast<unsigned>(turned_back_[symmetry].fits(position)) << symmetry;
    return static_cast<SymmetrySet>(filter_.one_of_each_class ? turns & -turns : turns);
  }

  bool allow(Value value) const {
    return allowed_results_[place_of(value.result)] && within(filter_.plies, value.plies);
  }

  bool asks_for_neighbours() const {
    return filter_.zugzwang || filter_.right_moves || filter_.only_moves;
  }

  /// `result_of` is asked about positions in which the waiting set moves: the children, and the
  /// same pieces with the turn swapped.
  template <class ResultOf>
  bool allow_neighbours(const Position& position, ResultOf result_of) const {
    const Game& game = solution_.game();
    if (filter_.zugzwang) {
      const Position swapped{position.waiting, position.mover, position.to_move, position.clock};
      const Result wanted = filter_.zugzwang == Zugzwang::mutual ? Result::loss : Result::draw;
      if (game.outcome(position).figure != nullptr || result_of(swapped) != wanted) return false;
    }
    const bool needs_one = filter_.only_moves && game.owner_picks(position.pieces());
    if (!filter_.right_moves && !needs_one) return true;
    const int count = count_right_moves(position, result_of);
    return within(filter_.right_moves, count) && (!needs_one || count == 1);
  }

  /// Those conditions that look further than one move.
  bool asks_for_searches() const {
    return filter_.split || filter_.only_reachable || filter_.only_moves;
  }
  bool allow_searches(const Position& position) const;

 private:
  static std::size_t place_of(Result result) { return static_cast<int>(result) + 1; }
  static bool within(const std::optional<Range>& range, int number) {
    return !range || (number >= range->first && number <= range->second);
  }

  template <class ResultOf>
  int count_right_moves(const Position& position, ResultOf result_of) const {
    const Game& game = solution_.game();
    if (game.outcome(position).over()) return 0;
    std::array<int, 3> children{};  // from a loss to a win
    game.for_each_move(position,
                       [&](Move move) { ++children[place_of(result_of(position.after(move)))]; });
    if (!game.owner_picks(position.pieces())) std::swap(children.front(), children.back());
    return *std::ranges::find_if(children, [](int count) { return count > 0; });
  }

  const Solution& solution_;
  PositionFilter filter_;
  Twins twins_;
  int symmetry_count_ = solution_.board().symmetry_count();
  bool has_pattern_;
  std::array<BoardPattern, kSymmetries> turned_back_;
  std::array<bool, 3> allowed_results_{};
};

}  // namespace teeko
