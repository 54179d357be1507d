// The one home of the rules: which positions are legal, when a game is over, and what may be
// played.
#pragma once

#include <algorithm>
#include <array>
#include <boost/container/static_vector.hpp>
#include <cassert>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/game/position.hpp"
#include "core/game/rules.hpp"
#include "core/game/subsets.hpp"
#include "core/game/value.hpp"

namespace teeko {

/// A shape in one place on the board.
struct Figure {
  Shape shape;
  CellSet cells;
  CellSet holes;
  Points points = Points::one;
};

enum class Ending { none, figure, blocked, limit };

/// Whether a game is over, how, and for how many points.
struct Outcome {
  Ending ending = Ending::none;
  Points points = Points::none;    ///< won by the side that has just moved
  const Figure* figure = nullptr;  ///< the one that it holds

  bool over() const { return ending != Ending::none; }
  bool won() const { return points != Points::none; }

  /// Of a finished game, for players who play for `goal` points. Fewer are a draw.
  Distance distance(Points goal) const {
    return points >= goal ? Distance::of(0) : Distance::never();
  }
};

/// Each piece may leap to any cell.
using MoveList = boost::container::static_vector<Move, kMostEach * kMostCells>;

class Game {
 public:
  explicit Game(Rules rules);

  const Rules& rules() const { return rules_; }
  Board board() const { return rules_.board; }
  bool placing(const Position& position) const { return position.placing(board()); }
  const std::vector<Figure>& figures() const { return figures_; }

  /// The different scores of the figures, ascending; just {1} if the game is not scored.
  /// Each is the goal of one solve: to make a figure worth that much or more.
  const std::vector<Points>& goals() const { return goals_; }
  std::span<const GoalPlace> goal_places() const { return teeko::goal_places(goals_.size()); }
  Points points_of(GoalPlace goal) const { return goals_[number(goal)]; }
  GoalPlace place_of(Points goal) const {
    return static_cast<GoalPlace>(std::ranges::find(goals_, goal) - goals_.begin());
  }

  /// The highest-scoring figure that `own` holds beside `other`, or null.
  const Figure* figure_held(CellSet own, CellSet other) const {
    const Figure* const top = top_figure(own);
    return top == nullptr || top->holes.empty() ? top : best_figure(own, other);
  }

  /// The figure that the mover holds after `move`, or null.
  const Figure* figure_made(const Position& position, Move move) const {
    return figure_held(position.after(move).waiting, position.waiting);
  }

  /// Whether the position has a value. It need not be reachable. Its counts, side and clock must be
  /// right; see arrangement.hpp.
  bool legal(const Position& position) const {
    if (const Figure* const top = top_figure(position.mover)) {
      if (top->holes.empty() || !mover_may_hold(position)) return false;
    }
    return !placing(position) || !is_forbidden_win(position);
  }

  /// `position` must be legal.
  Outcome outcome(const Position& position) const {
    const int left = plies_left(position).value_or(1);
    if (left < 0) return {Ending::limit};  // drawn before any figure on the board was made
    if (const Figure* figure = figure_held(position.waiting, position.mover))
      return {Ending::figure, figure->points, figure};
    if (rules_.blocked != Blocked::pass && blocked(position))
      return {Ending::blocked, rules_.blocked == Blocked::loss ? goals_.back() : Points::none};
    return {left == 0 ? Ending::limit : Ending::none};
  }

  /// The plies that may still be played, or nothing if there is no limit.
  std::optional<int> plies_left(const Position& position) const {
    if (!rules_.limit_plies) return std::nullopt;
    return board().all_pieces() - position.pieces() + *rules_.limit_plies - position.clock;
  }

  /// Whether the side to move picks the move that is made with `pieces` on the board.
  bool owner_picks(int pieces) const {
    return pieces == board().all_pieces() || rules_.drops[pieces / 2] == 's';
  }
  /// A child's merit belongs to the side that did not move. So the owner wants the least of them,
  /// and an opponent who picks wants the greatest. Times this sign, both want the greatest.
  int choice_sign(int pieces) const { return owner_picks(pieces) ? -1 : 1; }
  Side chooser(const Position& position) const {
    return owner_picks(position.pieces()) ? position.to_move : opponent(position.to_move);
  }

  /// The rule against the drop that led to `after`. Empty if there is none.
  std::string_view ban_on_drop(const Position& after) const {
    if (is_forbidden_win(after)) return "no drop may complete a figure";
    if (after.mover.empty() && after.waiting == banned_opening_)
      return "the first drop may not take the centre";
    return {};
  }

  /// Whether the side to move has all its pieces down and no legal step.
  bool blocked(const Position& position) const;

  /// Whether `move` is a step that is illegal only because of where it leads, such as one that
  /// uncovers the other side's figure. A player who makes it all the same has lost.
  bool forfeits(const Position& position, Move move) const;

  /// The legal moves; none if the game is over.
  MoveList moves(const Position& position) const;

  /// Calls `visit` for each legal move of a game that is not over. There is at least one.
  template <class Visit>
  void for_each_move(const Position& position, Visit visit) const {
    if (!placing(position)) {
      if (!for_each_step(position, visit)) visit(Move::pass());
      return;
    }
    for (const Cell to : board().cells() - position.occupied()) {
      if (ban_on_drop(position.after(Move::drop(to))).empty()) visit(Move::drop(to));
    }
  }

  /// The cells one step from `cell`. A step to an empty one is legal if the position after it is.
  CellSet steps_from(Cell cell) const { return steps_[number(cell)]; }

  /// Calls `visit` for each set that one drop makes of `own`, or one step if all its pieces are
  /// down. The board is taken as otherwise empty, so the same sets serve against any other side.
  template <class Visit>
  void for_each_next_set(CellSet own, Visit visit) const {
    if (own.size() < board().pieces_each()) {
      for (const Cell to : board().cells() - own) visit(own.with(to));
      return;
    }
    for (const Cell from : own) {
      for (const Cell to : steps_from(from) - own) visit(own.without(from).with(to));
    }
  }

  /// Whether some rule singles out this set: it has the cells of a figure, or is a banned opening.
  bool is_special(CellSet set) const {
    return top_figure(set) != nullptr || set == banned_opening_;
  }

  /// Nearly all positions are ordinary: legal, not over, not blocked, and open to any drop that
  /// leads there. Code that works on whole rows assumes so, and asks about the others one by one.
  /// This calls `visit` once for each set of `size` cells that may make such a special position
  /// with `own`, which is the mover's set if all pieces are down.
  template <class Visit>
  void for_each_special_partner(CellSet own, int size, Visit visit) const {
    for (const CellSet set : special_partners(own, size)) visit(set);
  }

 private:
  std::vector<CellSet> special_partners(CellSet own, int size) const;

  /// Of the figures whose cells the set has, one with the highest score, and solid if it can be.
  [[gnu::always_inline]] const Figure* top_figure(CellSet set) const {
    const std::vector<std::uint32_t>& tops = tops_[set.size()];
    const std::uint32_t top = tops.empty() ? 0 : tops[subset_rank(set)];
    return top == 0 ? nullptr : &figures_[top - 1];
  }
  void offer(CellSet set, const Figure& figure);

  template <class Visit>
  void for_each_figure_within(CellSet set, CellSet spare, Visit& visit) const;
  const Figure* best_figure(CellSet own, CellSet other) const;
  bool mover_may_hold(const Position& position) const;

  bool is_forbidden_win(const Position& after_drop) const {
    return rules_.drop_wins == Permission::forbid &&
           figure_held(after_drop.waiting, after_drop.mover) != nullptr;
  }

  /// The cells that the other side must hold to block `pieces`.
  CellSet exits(CellSet pieces) const {
    CellSet cells;
    for (const Cell cell : pieces) cells = cells | steps_from(cell);
    return cells - pieces;
  }

  /// False if there is none.
  template <class Visit>
  bool for_each_step(const Position& position, Visit&& visit) const {
    const bool all_legal = !is_special(position.waiting);
    bool found = false;
    for (const Cell from : position.mover) {
      for (const Cell to : steps_from(from) - position.occupied()) {
        if (!all_legal && !legal(position.after(Move::step(from, to)))) continue;
        found = true;
        visit(Move::step(from, to));
      }
    }
    return found;
  }

  Rules rules_;
  std::vector<Figure> figures_;  ///< by their cells, and then the highest score first
  std::vector<Points> goals_;
  /// By size and rank: 1 plus the place of `top_figure`, or 0. It is empty for sizes that have
  /// none.
  std::array<std::vector<std::uint32_t>, kMostEach + 1> tops_;
  std::optional<CellSet> banned_opening_;
  std::array<std::vector<CellSet>, kMostEach + 1> special_sets_;  ///< by size
  std::array<CellSet, kMostCells> steps_{};
};

}  // namespace teeko
