#include "tools/features/book/book.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/game/twins.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "solver/survey/labels.hpp"

namespace teeko {

std::vector<Opening> list_openings(const Game& game, const Position& start, int plies) {
  const Twins twins(game.board());
  std::unordered_set<Position, PositionHash> seen{twins.least(start).position};
  std::vector<Opening> openings{{{}, start}};
  for (std::size_t i = 0; i < openings.size() && std::ssize(openings[i].moves) < plies; ++i) {
    for (const Move move : game.moves(openings[i].position)) {
      Opening longer{openings[i].moves, openings[i].position.after(move)};
      if (!seen.insert(twins.least(longer.position).position).second) continue;
      if (openings.size() > kMostOpenings) {
        refuse("a book holds at most {} openings, so it can go to {} plies here",
               with_commas(kMostOpenings), longer.moves.size());
      }
      longer.moves.push_back(move);
      openings.push_back(std::move(longer));
    }
  }
  openings.erase(openings.begin());
  return openings;
}

void value_openings(const Solution& solution, std::vector<Opening>& openings) {
  std::vector<Position> positions(openings.size());
  std::ranges::transform(openings, positions.begin(), &Opening::position);
  auto opening = openings.begin();
  for (LabelledPosition& labelled : label_positions(solution, positions)) {
    opening->value = labelled.value;
    (opening++)->best_replies = std::move(labelled.best_moves);
  }
}

}  // namespace teeko
