#include "solver/kernel/drop_rule.hpp"

#include <algorithm>
#include <map>

namespace teeko {

CellLines::CellLines(Board board, std::size_t strip, int (*turn)(int))
    : holding_(board.cell_count()) {
  const SetClasses& full = SetClasses::of(board, board.pieces_each());
  const MatrixShape shape(board);
  const std::size_t first = strip * shape.side;
  for (std::size_t place = 0; place < std::min(shape.side, full.count() - first); ++place) {
    for (int symmetry = 0; symmetry < board.symmetry_count(); ++symmetry) {
      const std::size_t column = place * shape.turns + symmetry;
      every_.set(column);
      for (const Cell cell : full.representative(first + place))
        holding_[number(apply_symmetry(turn(symmetry), board, cell))].set(column);
    }
  }
}

// Transposed, the symmetry of a bit still turns the waiting set, and so turns the mover's back.
DropRule::DropRule(const Game& game, std::size_t band)
    : full_(SetClasses::of(game.board(), game.board().pieces_each())),
      opponent_picks_(!game.owner_picks(game.board().all_pieces() - 1)),
      cells_(game.board(), band, inverse) {
  std::map<std::size_t, Line> banned;
  const MatrixShape shape(game.board());
  const std::size_t first = band * shape.side;
  for (std::size_t place = 0; place < std::min(shape.side, full_.count() - first); ++place) {
    const CellSet mover = full_.representative(first + place);
    game.for_each_special_partner(mover, game.board().pieces_each(), [&](CellSet dropped) {
      if (game.ban_on_drop({mover, dropped}).empty()) return;
      const auto member = full_.member(dropped);
      member.for_each_turn(
          [&](int symmetry) { banned[member.set_class].set(place * shape.turns + symmetry); });
    });
  }
  for (const auto& [set_class, children] : banned) bans_.push_back({children, set_class});
}

void DropRule::narrow(Line* children) const {
  for (std::size_t set_class = 0; opponent_picks_ && set_class < full_.count(); ++set_class)
    children[set_class] = cells_.beside(full_.representative(set_class)) - children[set_class];
  for (const Ban& ban : bans_) children[ban.set_class] = children[ban.set_class] - ban.children;
}

bool DropRule::allows(Bit child) const {
  Line allowed = cells_.beside(full_.representative(child.line()));
  const auto ban = std::ranges::lower_bound(bans_, child.line(), {}, &Ban::set_class);
  if (ban != bans_.end() && ban->set_class == child.line()) allowed = allowed - ban->children;
  return allowed.has(child.column());
}

}  // namespace teeko
