#include "core/game/game.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "core/game/figures.hpp"

namespace teeko {
namespace {

bool is_step(Steps steps, int files, int ranks) {
  switch (steps) {
    case Steps::king:
      return std::max(files, ranks) == 1;
    case Steps::orthogonal:
      return files + ranks == 1;
    case Steps::diagonal:
      return files * ranks == 1;
    case Steps::knight:
      return files * ranks == 2;
  }
  return false;
}

}  // namespace

Game::Game(Rules rules)
    : rules_(std::move(rules)), figure_places_(choose(board().cell_count(), kPiecesEach)) {
  std::set<int> scores;
  for (const FigureKind* kind : figure_kinds_named(board(), rules_.figures)) {
    const int points = rules_.points_for(kind->name);
    scores.insert(points);
    for (const CellSet cells : kind->places) {
      figures_.push_back({kind->name, cells, points});
      figure_places_[subset_rank(cells)] = static_cast<std::uint16_t>(figures_.size());
    }
  }
  goals_.assign(scores.begin(), scores.end());

  for (const Cell from : board().cells()) {
    for (const Cell to : board().cells()) {
      if (is_step(rules_.steps, std::abs(board().file(from) - board().file(to)),
                  std::abs(board().rank(from) - board().rank(to)))) {
        steps_[number(from)] = steps_from(from).with(to);
      }
    }
  }
}

Ending Game::ending(const Position& position) const {
  const int left = plies_left(position).value_or(1);
  if (left < 0) return Ending::limit;  // drawn before any figure on the board was made
  if (figure(position.waiting) != nullptr) return Ending::figure;
  if (rules_.blocked != Blocked::pass && blocked(position)) return Ending::blocked;
  return left == 0 ? Ending::limit : Ending::none;
}

MoveList Game::moves(const Position& position) const {
  MoveList list;
  if (ending(position) == Ending::none) {
    for_each_move(position, [&](Move move) { list.push_back(move); });
  }
  return list;
}

}  // namespace teeko
