#include "core/game/playable.hpp"

#include <algorithm>
#include <optional>

#include "core/game/game.hpp"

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

std::optional<Unplayable> why_unplayable(const Rules& rules) {
  using Reason = Unplayable::Reason;
  const auto fits = [&](const auto& part) { return part.fits(rules.board); };
  if (std::ranges::none_of(rules.figures, fits)) return Unplayable{Reason::no_figure_fits};
  if (std::ranges::none_of(rules.steps, fits)) return Unplayable{Reason::no_step_fits};
  if (rules.centre == Permission::forbid && !rules.board.centre())
    return Unplayable{Reason::no_centre};
  if (rules.drop_wins == Permission::allow) return std::nullopt;
  const auto pieces = pieces_with_no_drop(Game(rules));
  return pieces ? std::optional(Unplayable{Reason::no_legal_drop, *pieces}) : std::nullopt;
}

}  // namespace teeko
