// What the three programs fill in: a distance for every position. They differ only in how they
// number the positions and how they solve the movement phase. docs/method.md goes through them.
#pragma once

#include <vector>

#include "core/game/one_ply_back.hpp"

namespace teeko::textbook {

/// An array for each number of pieces, in which `Numbering` gives each position its place. Every
/// entry is a draw until a solver knows better.
template <class Numbering>
class Distances {
 public:
  explicit Distances(Board board) : numbering_(board) {
    for (int pieces = 0; pieces <= board.all_pieces(); ++pieces)
      layers_.emplace_back(numbering_.size(pieces));
  }

  Distance& operator[](const Position& position) {
    return layers_[position.pieces()][numbering_.number(position)];
  }

  /// Completes the solve, once the movement phase is known. A drop cannot be undone, so each layer
  /// follows from the next in one pass, back to the empty board.
  void solve_placement(const Game& game, Points goal) {
    const auto known = [this](const Position& child) { return (*this)[child]; };
    for (int pieces = game.board().all_pieces() - 1; pieces >= 0; --pieces) {
      numbering_.for_each_position(pieces, [&](const Position& position) {
        if (game.legal(position)) (*this)[position] = one_ply_back(game, position, goal, known);
      });
    }
  }

 private:
  Numbering numbering_;
  std::vector<std::vector<Distance>> layers_;
};

}  // namespace teeko::textbook
