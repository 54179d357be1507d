// Why a move is right or wrong, as facts of the rules and the table. Others put them into words.
#pragma once

#include <string_view>
#include <vector>

#include "core/table/solution.hpp"
#include "solver/play/threats.hpp"

namespace teeko {

struct Reason {
  enum class Kind {
    blocks,         ///< the move stops all `threats` of `side`, and allows no new one
    missed_threat,  ///< these `threats` of `side` stood before the move, and still stand
    win,            ///< `side` picks the move, and wins by `line`
    refutation,     ///< `side` answers the move, and wins by `line`
    two_threats,    ///< after `line` no move stops all `threats` of `side`
    sure_threat,    ///< the same for threats to one cell
    gives_in,       ///< `side` could lose later than in the won `line`, but for more points
    only_move,      ///< `side` wins unless the move is `holding`; `line` is the slowest loss
    escape,         ///< the move gives up a win, and `side` has a few `holding` replies
    too_late,       ///< the move would win `points` for `side`, but the draw rule comes first
  };

  Kind kind;
  Side side;
  std::vector<Move> line;  ///< from the position, and with best play after its first move
  std::vector<Threat> threats{};
  const Figure* figure = nullptr;  ///< in which a won line ends, unless the loser is blocked
  Points points = Points::none;    ///< that `side` wins
  std::vector<Move> holding{};     ///< all that keep the draw
};

std::string_view name(Reason::Kind kind);

/// Those that hold of a legal move, in the order in which to tell them. There may be none.
std::vector<Reason> reasons_for(const Solution& solution, const Position& position, Move move);

}  // namespace teeko
