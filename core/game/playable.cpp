#include "core/game/playable.hpp"

#include <algorithm>
#include <optional>

#include "core/game/game.hpp"
#include "core/support/error.hpp"

namespace teeko {
namespace {

/// Three pieces whose every drop can be banned or taken, if there are such. No rule says what their
/// owner should do then.
std::optional<CellSet> pieces_with_no_drop(const Game& game) {
  std::map<CellSet, CellSet> completions;
  for (const Figure& figure : game.figures()) {
    for (const Cell cell : figure.cells) {
      CellSet& cells = completions[figure.cells.without(cell)];
      cells = cells.with(cell);
    }
  }
  for (const auto& entry : completions) {
    const CellSet mover = entry.first;
    const CellSet others = game.board().cells() - mover - entry.second;
    bool stuck = false;
    for (int size = std::max(kPiecesEach - 1, others.size()); size <= kPiecesEach; ++size) {
      for_each_subset(entry.second, size - others.size(), [&](CellSet rest, std::size_t) {
        const Position position{mover, others | rest};
        stuck = stuck || (game.legal(position) && !game.outcome(position).over() &&
                          game.moves(position).empty());
      });
    }
    if (stuck) return mover;
  }
  return std::nullopt;
}

}  // namespace

void require_playable(const Rules& rules) {
  const Board board = rules.board;
  const auto fits = [&](const auto& part) { return part.fits(board); };
  if (std::ranges::none_of(rules.figures, fits))
    refuse_as("no_figure_fits", "--figures: no figure fits on a {0}x{0} board", board.size());
  if (std::ranges::none_of(rules.steps, fits))
    refuse_as("no_step_fits", "--steps: nobody can move, as no step fits on a {0}x{0} board",
              board.size());
  if (rules.centre == Permission::forbid && !board.centre())
    refuse_as("no_centre", "--centre forbid: a {0}x{0} board has no centre", board.size());
  if (rules.drop_wins == Permission::allow) return;
  if (const auto pieces = pieces_with_no_drop(Game(rules))) {
    std::string cells;
    for (const Cell cell : *pieces) cells += ' ' + board.name(cell);
    refuse_as(
        "no_legal_drop",
        "--drop-wins forbid: a player on{} can be left with no legal drop, as every empty cell "
        "would complete a figure",
        cells);
  }
}

}  // namespace teeko
