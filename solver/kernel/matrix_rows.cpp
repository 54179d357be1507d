#include "solver/kernel/matrix_rows.hpp"

namespace teeko {

LinkLists moves_by_row(const Game& game) {
  const MatrixRows rows(game.board());
  LinkLists moves;
  for (std::size_t row = 0; row < rows.rows(); ++row) {
    if (const auto set = rows.mover(row)) {
      game.for_each_next_set(
          *set, [&](CellSet next) { moves.links.emplace_back(rows.full().member(next)); });
    }
    moves.end_list();
  }
  return moves;
}

SweepLinks::SweepLinks(const LinkLists& moves) {
  std::vector<Link>& links = lists_.links;
  for (std::size_t row = 0; row < moves.list_count(); ++row) {
    for (const bool turns : {false, true}) {
      for (const Link link : moves.list(row)) {
        if ((link.symmetry() != 0) == turns) links.push_back(link);
      }
      while (links.size() % kLinksAtOnce != 0) links.push_back(links.back());
      lists_.end_list();
    }
  }
}

}  // namespace teeko
