#include "solver/movement.hpp"

#include <atomic>
#include <bit>

#include "core/game/value.hpp"
#include "core/support/error.hpp"
#include "core/support/parallel.hpp"

namespace teeko {
namespace {

/// The check before a solve allows for this many.
constexpr int kUsualCodeBits = 6;

BitMatrix empty_matrix(Board board, const Exchange& exchange) {
  const std::size_t strips = strips_for(LayerIndex::of(board, kAllPieces).rows().count());
  return {strips, exchange.strips_of(exchange.process(), strips)};
}

}  // namespace

void MovementState::make_room_for(int last_ply) {
  if (last_ply > Distance::kLongest)
    throw ResourceError("a win under these rules is too long to store");
  while (std::ssize(code_bits) < code_bits_at(last_ply)) {
    if (std::ssize(code_bits) >= kUsualCodeBits)
      require_memory(safe.bytes().size(), "holding longer distances");
    code_bits.emplace_back(safe.all_strips(), safe.owned());
  }
}

MovementSolver::MovementSolver(const Game& game, int goal, const VectorKernel& kernel,
                               Exchange& exchange)
    : game_(game),
      kernel_(kernel),
      exchange_(exchange),
      graph_(game),
      state_{0, empty_matrix(game.board(), exchange), {}},
      transposed_(thread_count()) {
  state_.make_room_for(0);
  const StripRange owned = state_.safe.owned();
  for (std::size_t strip = owned.first; strip < owned.last; ++strip)
    masks_.emplace_back(game, goal, graph_, strip);
  parallel_for(owned.count(), [&](std::size_t i) { mark_finished_games(owned.first + i); });
}

void MovementSolver::mark_finished_games(std::size_t strip) {
  const SetClasses& classes = LayerIndex::of(game_.board(), kAllPieces).rows();
  const StripMasks& masks = masks_[strip - state_.safe.owned().first];
  for (std::size_t mover = 0; mover < classes.count(); ++mover) {
    const CellSet set = classes.representative(mover);
    if (game_.figure(set) != nullptr) continue;  // illegal, so neither safe nor lost
    Line beaten = masks.victorious();
    if (game_.rules().blocked == Blocked::loss) {
      beaten = beaten | (masks.holding_all(game_.exits(set)) & masks.in_play());
    }
    const Line legal = masks.disjoint_from(set);
    state_.safe.strip(strip)[mover] = legal;
    state_.lost().strip(strip)[mover] = legal & beaten;
  }
}

bool MovementSolver::advance() {
  const int ply = state_.ply + 1;
  state_.make_room_for(ply);

  std::atomic<bool> changed{false};
  const BitMatrix* const children = ply % 2 == 1 ? &state_.lost() : &state_.safe;
  exchange_.for_each_band({&children, 1}, [&](const Band& band) {
    if (advance_strip(band, ply)) changed = true;
  });
  if (!exchange_.any(changed)) return false;
  state_.ply = ply;
  return true;
}

// After a step the waiting side moves, so the children of a strip are the band of the same number.
bool MovementSolver::advance_strip(const Band& children, int ply) {
  const std::size_t strip = children.number();
  const StripMasks& masks = masks_[strip - state_.safe.owned().first];
  const bool finds_wins = ply % 2 == 1;

  std::vector<Line>& lines = transposed_[thread_number()];
  lines.resize(graph_.first_blocked_line + graph_.blockable.size());
  for (std::size_t i = 0; i < children.strips(); ++i) {
    kernel_.transpose_tile(children.tile(0, i), children.tile(0, (i + 1) % children.strips()),
                           &lines[i * kTileSide]);
  }

  // A pass is a step that stays put. A draw is like a child that is safe and never lost.
  for (std::size_t i = 0; i < graph_.blockable.size(); ++i) {
    const Line& blocked = masks.blocked_transposed(i);
    const Line if_drawn = finds_wins ? Line{} : blocked;
    lines[graph_.first_blocked_line + i] =
        game_.rules().blocked == Blocked::pass ? lines[graph_.blockable[i]] & blocked : if_drawn;
  }

  std::vector<Line*> planes;
  for (std::size_t bit = 1; bit < state_.code_bits.size(); ++bit) {
    if ((Distance::of(ply).code() >> bit & 1) != 0)
      planes.push_back(state_.code_bits[bit].strip(strip));
  }
  return kernel_.advance({finds_wins, &graph_.steps, lines.data(), masks.in_play(),
                          state_.safe.strip(strip), state_.lost().strip(strip), planes});
}

}  // namespace teeko
