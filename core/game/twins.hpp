// Positions that a symmetry turns into each other are twins. The rules treat them alike.
#pragma once

#include "core/game/position.hpp"
#include "core/game/symmetry.hpp"

namespace teeko {

constexpr Move apply_symmetry(int symmetry, Board board, Move move) {
  if (move.kind == Move::Kind::pass) return move;
  const Cell to = apply_symmetry(symmetry, board, move.to);
  return move.kind == Move::Kind::drop ? Move::drop(to)
                                       : Move::step(apply_symmetry(symmetry, board, move.from), to);
}

inline Position turned(const Symmetries& symmetries, int symmetry, const Position& position) {
  return {symmetries.apply(symmetry, position.mover), symmetries.apply(symmetry, position.waiting),
          position.to_move, position.clock};
}

class Twins {
 public:
  /// The one twin that stands for them all, at clock 0, and the symmetry that leads to it.
  struct Least {
    Position position;
    int symmetry = 0;
  };

  explicit Twins(Board board) : board_(board), symmetries_(board) {}

  Board board() const { return board_; }

  Least least(const Position& position) const {
    const Position unturned{position.mover, position.waiting, position.to_move};
    Least least{unturned};
    for (int symmetry = 1; symmetry < symmetries_.count(); ++symmetry) {
      const CellSet mover = symmetries_.apply(symmetry, position.mover);
      if (mover > least.position.mover) continue;
      const Position image{mover, symmetries_.apply(symmetry, position.waiting), position.to_move};
      if (image < least.position) least = {image, symmetry};
    }
    return least;
  }

 private:
  Board board_;
  Symmetries symmetries_;
};

/// Well mixed, and the same in every release, since data sets are split by it. It ignores the
/// clock.
struct PositionHash {
  constexpr std::uint64_t operator()(const Position& position) const noexcept {
    auto hash = static_cast<std::uint64_t>(position.to_move);
    for (const CellSet set : {position.mover, position.waiting}) {
      hash = (hash + set.bits()) * 0x9e3779b97f4a7c15;
      hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
      hash ^= hash >> 32;
    }
    return hash;
  }
};

}  // namespace teeko
