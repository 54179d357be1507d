// The rules at work: which positions are legal, when a game is over, and what may be played.
#pragma once

#include <array>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/position.hpp"
#include "core/game/rules.hpp"
#include "core/game/subsets.hpp"

namespace teeko {

struct Figure {
  std::string_view kind;
  CellSet cells;
  int points = 1;
};

enum class Ending { none, figure, blocked, limit };

using MoveList = boost::container::static_vector<Move, kMostCells>;

class Game {
 public:
  explicit Game(Rules rules);

  const Rules& rules() const { return rules_; }
  Board board() const { return rules_.board; }
  const std::vector<Figure>& figures() const { return figures_; }

  /// The different scores of the figures, ascending; just {1} if the game is not scored.
  /// Each is the goal of one solve: to make a figure worth that much or more.
  const std::vector<int>& goals() const { return goals_; }

  /// The figure that `cells` form, or null.
  const Figure* figure(CellSet cells) const {
    if (cells.size() != kPiecesEach) return nullptr;
    const auto place = figure_places_[subset_rank(cells)];
    return place == 0 ? nullptr : &figures_[place - 1];
  }

  /// The cells one step from `cell`. Steps can be taken back, and respect the symmetries.
  CellSet steps_from(Cell cell) const { return steps_[number(cell)]; }

  /// The cells that the other side must hold to block `pieces`.
  CellSet exits(CellSet pieces) const {
    CellSet cells;
    for (const Cell cell : pieces) cells = cells | steps_from(cell);
    return cells - pieces;
  }

  bool blocked(const Position& position) const {
    return (exits(position.mover) - position.waiting).empty() && !position.placing();
  }

  /// Whether the rules let the side to move drop on an empty cell.
  bool may_drop(const Position& position, Cell cell) const {
    if (rules_.centre == Permission::forbid && position.waiting.empty())
      return cell != board().centre();
    return rules_.drop_wins == Permission::allow || figure(position.mover.with(cell)) == nullptr;
  }

  /// Whether the position has a value. It need not be reachable.
  bool legal(const Position& position) const {
    if (figure(position.mover) != nullptr) return false;
    return rules_.drop_wins == Permission::allow || !position.placing() ||
           figure(position.waiting) == nullptr;
  }

  /// Who picks the next move: the side to move, except on a drop that the opponent picks.
  Side chooser(const Position& position) const {
    const bool owner = !position.placing() || rules_.owner_picks(position.pieces());
    return owner ? position.to_move : opponent(position.to_move);
  }

  /// The plies that may still be played, or nothing if there is no limit.
  std::optional<int> plies_left(const Position& position) const {
    if (!rules_.limit_plies) return std::nullopt;
    return kAllPieces - position.pieces() + *rules_.limit_plies - position.clock;
  }

  Ending ending(const Position& position) const;

  /// The legal moves; none if the game is over.
  MoveList moves(const Position& position) const;

  /// Calls `visit` for each move of a position in which nobody holds a figure, whatever the clock.
  template <class Visit>
  void for_each_move(const Position& position, Visit visit) const {
    if (position.placing()) {
      for (const Cell to : board().cells() - position.occupied()) {
        if (may_drop(position, to)) visit(Move::drop(to));
      }
      return;
    }
    bool stuck = true;
    for (const Cell from : position.mover) {
      for (const Cell to : steps_from(from) - position.occupied()) {
        stuck = false;
        visit(Move::step(from, to));
      }
    }
    if (stuck && rules_.blocked == Blocked::pass) visit(Move::pass());
  }

 private:
  Rules rules_;
  std::vector<Figure> figures_;
  std::vector<int> goals_;
  std::vector<std::uint16_t> figure_places_;  ///< by subset rank: 1 + its place in figures_, or 0
  std::array<CellSet, kMostCells> steps_{};
};

}  // namespace teeko
