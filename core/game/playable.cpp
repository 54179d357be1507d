#include "core/game/playable.hpp"

#include <algorithm>
#include <optional>

#include "core/game/game.hpp"

namespace teeko {
namespace {

bool may_complete(const Game& game, CellSet mover, Cell cell) {
  const CellSet after = mover.with(cell);
  if (!game.is_special(after)) return false;
  return !game.is_special(mover) || std::ranges::any_of(game.figures(), [&](const Figure& figure) {
    return figure.cells.contains(cell) && (figure.cells - after).empty();
  });
}

/// Whether some pieces of the other side leave `mover` with drops that are all banned.
bool can_lack_a_drop(const Game& game, CellSet mover) {
  const CellSet free = game.board().cells() - mover;
  if (game.figure_held(mover, free) != nullptr) return false;
  CellSet harmless;
  for (const Cell cell : free) {
    if (!may_complete(game, mover, cell)) harmless = harmless.with(cell);
    if (harmless.size() > mover.size() + 1) return false;
  }
  bool stuck = false;
  for (int size = std::max(mover.size(), harmless.size()); size <= mover.size() + 1; ++size) {
    for_each_subset(free - harmless, size - harmless.size(), [&](CellSet rest, std::size_t) {
      const Position position{mover, harmless | rest};
      stuck = stuck || (game.legal(position) && game.moves(position).empty());
    });
  }
  return stuck;
}

/// No rule says what their owner should do then.
std::optional<CellSet> pieces_with_no_drop(const Game& game) {
  std::optional<CellSet> found;
  for (int size = kFewestEach - 1; size < game.board().pieces_each(); ++size) {
    for_each_subset(game.board().cells(), size, [&](CellSet mover, std::size_t) {
      if (!found && can_lack_a_drop(game, mover)) found = mover;
    });
  }
  return found;
}

}  // namespace

std::optional<Unplayable> why_unplayable(const Rules& rules) {
  using Reason = Unplayable::Reason;
  const auto fits = [&](const auto& part) { return part.fits(rules.board); };
  if (rules.board.cell_count() <= rules.board.all_pieces())
    return Unplayable{Reason::no_empty_cell};
  if (std::ranges::none_of(rules.figures, fits)) return Unplayable{Reason::no_figure_fits};
  if (std::ranges::none_of(rules.steps, fits)) return Unplayable{Reason::no_step_fits};
  if (rules.centre == Permission::forbid && !rules.board.centre())
    return Unplayable{Reason::no_centre};
  if (rules.drop_wins == Permission::allow) return std::nullopt;
  const auto pieces = pieces_with_no_drop(Game(rules));
  return pieces ? std::optional(Unplayable{Reason::no_legal_drop, *pieces}) : std::nullopt;
}

}  // namespace teeko
