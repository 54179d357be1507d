#include "solver/kernel/movement.hpp"

#include <algorithm>

#include "core/index/layer_index.hpp"
#include "core/platform/parallel.hpp"
#include "core/support/error.hpp"

namespace teeko {
namespace {

/// Walking to the parents is quicker than a sweep if the last ply added less than this to the log,
/// for each line of a matrix. A loss costs more, since all its children must be looked at.
constexpr double kWalkBytesBeforeWins = 2.2;
constexpr double kWalkBytesBeforeLosses = 0.4;

BitMatrix empty_matrix(Board board, const Exchange& exchange) {
  return {strips_on(board), exchange.strips_of(exchange.process(), strips_on(board))};
}

}  // namespace

std::size_t strips_on(Board board) {
  return strips_for(LayerIndex::of(board, kAllPieces).rows().count());
}

MovementSolver::MovementSolver(const Game& game, Points goal, const VectorKernel& kernel,
                               Exchange& exchange, PlyLog& log)
    : game_(game),
      kernel_(kernel),
      exchange_(exchange),
      log_(log),
      steps_(game),
      safe_(empty_matrix(game.board(), exchange)),
      lost_(empty_matrix(game.board(), exchange)),
      masks_(set_up_movement(game, goal, safe_, lost_)),
      scratch_(safe_.all_strips(), {0, 2 * static_cast<std::size_t>(thread_count())}) {}

void MovementSolver::start() {
  record_all(Distance::of(0), [](const Line&, const Line& lost) { return lost; });
}

void MovementSolver::resume(int ply) {
  ply_ = ply;
  parallel_for(log_.bands(), [&](std::size_t band) {
    std::string bytes;
    log_.read(band, 0, bytes);
    for_each_change(bytes, [&](const Change& change) {
      if (change.head.distance == Distance::of(0)) return;
      std::array<Line, kTileSide> decided{};
      kernel_.unpack(change, 1, 1, decided.data());
      Line* const tile = matrix_changed_by(change.head.distance).tile(band, change.head.strip);
      for_each_bit(change.head.lines, [&](std::size_t line) { tile[line].flip(decided[line]); });
    });
  });
}

bool MovementSolver::advance() {
  if (++ply_ > Distance::kLongest)
    throw ResourceError("a win under these rules is too long to store");
  std::vector<std::uint64_t> sizes(log_.bands());
  for (std::size_t band = 0; band < sizes.size(); ++band) sizes[band] = log_.size(band);

  if (walk_from_) {
    walk_parents(*walk_from_);
  } else {
    exchange_.for_each_band(finds_wins() ? lost_ : safe_, [&](const Band& band) { sweep(band); });
  }

  std::uint64_t added = 0;
  for (std::size_t band = 0; band < sizes.size(); ++band) added += log_.size(band) - sizes[band];
  if (!exchange_.any(added > 0)) {
    --ply_;
    record_all(Distance::never(), [](const Line& safe, const Line& lost) { return safe - lost; });
    return false;
  }
  const auto lines = static_cast<double>(safe_.owned().count() * safe_.all_strips() * kTileSide);
  walk_from_.reset();
  if (!exchange_.any(static_cast<double>(added) >
                     (finds_wins() ? kWalkBytesBeforeLosses : kWalkBytesBeforeWins) * lines))
    walk_from_ = std::move(sizes);
  return true;
}

// After a step the waiting side moves, so the children of a strip are the band of the same number.
void MovementSolver::sweep(const Band& children) {
  const std::size_t strip = children.number;
  const std::size_t bands = children.tiles.size();
  Line* const transposed = own_children();
  Line* const reached = own_decided();
  for (std::size_t band = 0; band < bands; ++band) {
    kernel_.transpose_tile(children.tiles[band], children.tiles[(band + 1) % bands],
                           &transposed[band * kTileSide]);
  }
  kernel_.reach(steps_, transposed, reached);

  const StripMasks& masks = masks_of(strip);
  auto special = masks.special.begin();
  for (std::size_t band = 0; band < bands; ++band) {
    const auto first_special = special;
    while (special != masks.special.end() && special->mover / kTileSide == band) ++special;
    Line* const tile = &reached[band * kTileSide];
    const Mask lines = kernel_.decide({finds_wins(),
                                       &masks.in_play,
                                       {first_special, special},
                                       &transposed[band * kTileSide],
                                       safe_.tile(band, strip),
                                       lost_.tile(band, strip)},
                                      tile);
    apply(Distance::of(ply_), band, strip, lines, tile);
  }
}

void MovementSolver::walk_parents(const std::vector<std::uint64_t>& old_sizes) {
  const ParentWalk& walk = walk_ ? *walk_ : walk_.emplace(game_);
  const StripRange owned = safe_.owned();
  std::vector<std::string> last_ply(owned.count());
  exchange_.for_each_log_band(
      log_.bands(),
      [&](std::size_t band, std::string& bytes) { log_.read(band, old_sizes[band], bytes); },
      [&](std::size_t band, std::string_view bytes) { last_ply[band - owned.first] = bytes; });

  const auto work_on = [&](std::size_t strip, auto find) {
    Line* const decided = own_decided();
    std::vector<Mask> changed(log_.bands());
    find(last_ply[strip - owned.first],
         StripWork{masks_of(strip), safe_.strip(strip), decided, changed});
    for (std::size_t band = 0; band < log_.bands(); ++band)
      apply(Distance::of(ply_), band, strip, changed[band], &decided[band * kTileSide]);
  };
  if (finds_wins()) {
    parallel_for(owned.count(), [&](std::size_t i) {
      work_on(owned.first + i,
              [&](std::string_view lost, const StripWork& work) { walk.find_wins(lost, work); });
    });
  } else {
    exchange_.for_each_band(safe_, [&](const Band& safe) {
      work_on(safe.number, [&](std::string_view won, const StripWork& work) {
        walk.find_losses(won, safe, work);
      });
    });
  }
}

/// Puts the positions that a ply has decided into their matrix and the log, and empties `decided`.
void MovementSolver::apply(Distance distance, std::size_t band, std::size_t strip, Mask lines,
                           Line* decided) {
  Line* const tile = matrix_changed_by(distance).tile(band, strip);
  for_each_bit(lines, [&](std::size_t line) {
    tile[line].flip(decided[line]);
    assert(lost_.tile(band, strip)[line] - safe_.tile(band, strip)[line] ==
           Line{});  // not both won and lost
  });
  record(distance, band, strip, lines, decided);
}

void MovementSolver::record(Distance distance, std::size_t band, std::size_t strip, Mask lines,
                            Line* decided) {
  if (lines == 0) return;
  std::array<std::uint8_t, kMostChangeBytes> bytes;  // NOLINT(*-member-init): filled next
  const std::size_t size = kernel_.pack(decided, lines, &bytes[sizeof(ChangeHead)]);
  const ChangeHead head{lines, static_cast<std::uint32_t>(strip), static_cast<std::uint16_t>(size),
                        distance};
  std::memcpy(bytes.data(), &head, sizeof(head));
  log_.append(band, {reinterpret_cast<const char*>(bytes.data()), sizeof(head) + size});
}

/// Logs `line_at(safe line, lost line)` for every line.
template <class LineAt>
void MovementSolver::record_all(Distance distance, LineAt line_at) {
  parallel_for(safe_.owned().count(), [&](std::size_t i) {
    const std::size_t strip = safe_.owned().first + i;
    std::array<Line, kTileSide> tile{};
    for (std::size_t band = 0; band < log_.bands(); ++band) {
      Mask lines = 0;
      for (std::size_t line = 0; line < kTileSide; ++line) {
        tile[line] = line_at(safe_.tile(band, strip)[line], lost_.tile(band, strip)[line]);
        lines |= Mask{tile[line] != Line{}} << line;
      }
      record(distance, band, strip, lines, tile.data());
    }
  });
}

}  // namespace teeko
