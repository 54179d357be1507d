#include "solver/kernel/movement.hpp"

#include <atomic>
#include <bit>

#include "core/game/value.hpp"
#include "core/index/layer_index.hpp"
#include "core/platform/memory_limits.hpp"
#include "core/platform/parallel.hpp"
#include "core/support/error.hpp"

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
    : kernel_(kernel),
      exchange_(exchange),
      steps_(step_links(game)),
      state_{0, empty_matrix(game.board(), exchange), {}},
      transposed_(thread_count()) {
  state_.make_room_for(0);
  masks_ = set_up_movement(game, goal, state_.safe, state_.lost());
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
  lines.resize(children.strips() * kTileSide);
  assert(steps_.list_count() <= lines.size());
  for (std::size_t i = 0; i < children.strips(); ++i) {
    kernel_.transpose_tile(children.tile(0, i), children.tile(0, (i + 1) % children.strips()),
                           &lines[i * kTileSide]);
  }

  // The lowest bit of a code is the matrix of losses, which the kernel sets by itself.
  assert(Distance::of(ply).is_loss() != finds_wins);
  assert(std::ssize(state_.code_bits) >= MovementState::code_bits_at(ply));
  std::vector<Line*> planes;
  for (std::size_t bit = 1; bit < state_.code_bits.size(); ++bit) {
    if ((Distance::of(ply).code() >> bit & 1) != 0)
      planes.push_back(state_.code_bits[bit].strip(strip));
  }
  return kernel_.advance({finds_wins, &steps_, lines.data(), &masks, state_.safe.strip(strip),
                          state_.lost().strip(strip), planes});
}

}  // namespace teeko
