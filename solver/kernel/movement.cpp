#include "solver/kernel/movement.hpp"

#include <algorithm>
#include <cstring>

#include "core/platform/parallel.hpp"
#include "core/support/error.hpp"

namespace teeko {
namespace {

/// Walking to the parents is quicker than a sweep if the last ply took fewer bytes than this
/// for each line of a matrix. A loss costs more, since all its children must be looked at.
constexpr double kWalkBytesBeforeWins = 0.7;
constexpr double kWalkBytesBeforeLosses = 0.25;

BitMatrix empty_matrix(const MatrixRows& rows, const Exchange& exchange) {
  return {rows.bands(), rows.strips(), exchange.strips_of(exchange.process(), rows.strips())};
}

}  // namespace

MovementSolver::MovementSolver(const Game& game, Points goal, const VectorKernel& kernel,
                               Exchange& exchange, PlyLog& log)
    : game_(game),
      kernel_(kernel),
      exchange_(exchange),
      log_(log),
      rows_(game.board()),
      moves_(moves_by_row(game)),
      safe_(empty_matrix(rows_, exchange)),
      lost_(empty_matrix(rows_, exchange)),
      masks_(set_up_movement(game, goal, safe_, lost_)),
      drop_rules_(masks_.size()),
      scratch_(rows_.bands(), rows_.strips(), {0, 2 * static_cast<std::size_t>(thread_count())}),
      last_wins_(rows_.strips()) {
  parallel_for(drop_rules_.size(),
               [&](std::size_t i) { drop_rules_[i].emplace(game, safe_.owned().first + i); });
}

void MovementSolver::start() {
  record_all(Distance::of(0), 0, [](const Line&, const Line& lost) { return lost; });
}

void MovementSolver::resume(int ply) {
  ply_ = ply;
  assert(resumable());
  parallel_for(log_.bands(), [&](std::size_t band) {
    std::string bytes;
    log_.read(band, 0, bytes);
    for_each_change(bytes, [&](const Change& change) {
      if (change.head.distance == Distance::of(0)) return;
      std::array<Line, kTileSide> decided{};
      kernel_.unpack(change, 1, 1, decided.data());
      flip(change.head.distance, band, change.head.strip, change.head.lines, decided.data());
    });
  });
}

bool MovementSolver::advance() {
  if (++ply_ > Distance::kLongest)
    throw ResourceError("a win under these rules is too long to store");
  std::vector<std::uint64_t> sizes(rows_.strips());
  for (std::size_t band = 0; band < sizes.size(); ++band) sizes[band] = log_.size(band);

  decided_any_ = false;
  if (walks_) {
    walk_parents();
  } else {
    exchange_.for_each_band(finds_wins() ? lost_ : safe_, [&](const Band& band) { sweep(band); });
  }
  if (!exchange_.any(decided_any_)) {
    --ply_;
    record_all(Distance::never(), rows_.strips(),
               [](const Line& safe, const Line& lost) { return safe - lost; });
    return false;
  }
  plan_next_ply(std::move(sizes));
  return true;
}

void MovementSolver::plan_next_ply(std::vector<std::uint64_t> old_sizes) {
  if (finds_wins() && !walks_) return;  // a sweep keeps no list of its wins
  std::uint64_t bytes = 0;
  for (std::size_t band = 0; band < rows_.strips(); ++band) {
    if (!finds_wins()) last_wins_[band].changes.clear();
    bytes += last_wins_[band].changes.size() + log_.size(band) - old_sizes[band];
  }
  const auto lines = static_cast<double>(safe_.owned().count() * rows_.strips() * kTileSide);
  walks_ = !exchange_.any(static_cast<double>(bytes) >
                          (finds_wins() ? kWalkBytesBeforeLosses : kWalkBytesBeforeWins) * lines);
  last_losses_ = std::move(old_sizes);
}

// After a move the waiting side moves, so the children of a strip are the band of the same number.
void MovementSolver::sweep(const Band& children) {
  const std::size_t strip = children.number;
  const std::size_t strips = rows_.strips();
  Line* const transposed = own_children();
  for (std::size_t tile = 0; tile < strips; ++tile) {
    kernel_.transpose_tile(children.tiles[tile], children.tiles[(tile + 1) % strips],
                           &transposed[tile * kTileSide]);
  }

  const StripMasks& masks = masks_[owned_place(strip)];
  const DropRule& drop_rule = *drop_rules_[owned_place(strip)];
  std::array<Line, kTileSide> decided;
  Mask any_lines = 0;
  auto special = masks.special.begin();
  for (std::size_t band = 0; band < rows_.bands(); ++band) {
    if (band == strips) drop_rule.narrow(transposed);
    const bool drops = band >= strips;
    const bool logs = drops || !finds_wins();
    if (logs) log_.expect(band);
    const auto first_special = special;
    while (special != masks.special.end() && special->mover / kTileSide == band) ++special;
    const Mask lines = kernel_.decide(moves_,
                                      {.finds_wins = finds_wins(),
                                       .complement = drops && drop_rule.opponent_picks(),
                                       .first_row = band * kTileSide,
                                       .usually_in_play = &masks.in_play,
                                       .special = {first_special, special},
                                       .children = transposed,
                                       .safe = safe_.tile(band, strip),
                                       .lost = lost_.tile(band, strip)},
                                      decided.data());
    any_lines |= lines;
    if (logs) record(Distance::of(ply_), band, strip, lines, decided.data());
  }
  if (any_lines != 0) decided_any_ = true;
}

void MovementSolver::walk_parents() {
  const ParentWalk& walk = walk_ ? *walk_ : walk_.emplace(game_.board(), moves_by_row(game_));
  const StripRange owned = safe_.owned();
  std::vector<std::string> last_ply(owned.count());
  exchange_.for_each_log_band(
      rows_.strips(),
      [&](std::size_t band, std::string& bytes) {
        if (finds_wins()) return log_.read(band, last_losses_[band], bytes);
        bytes += last_wins_[band].changes;
      },
      [&](std::size_t band, std::string_view bytes) { last_ply[owned_place(band)] = bytes; });

  const auto work_on = [&](const Band& children) {
    const std::size_t strip = children.number;
    const std::size_t place = owned_place(strip);
    Line* const decided = own_decided();
    std::vector<Mask> changed(rows_.bands());
    walk.decide(finds_wins(), last_ply[place], children,
                {masks_[place], *drop_rules_[place], safe_.strip(strip), lost_.strip(strip),
                 decided, changed});
    for (std::size_t band = 0; band < rows_.bands(); ++band) {
      Line* const tile = &decided[band * kTileSide];
      flip(Distance::of(ply_), band, strip, changed[band], tile);
      record(Distance::of(ply_), band, strip, changed[band], tile);
    }
    if (std::ranges::max(changed) != 0) decided_any_ = true;
  };
  if (finds_wins() && game_.owner_picks(game_.board().all_pieces() - 1)) {
    parallel_for(owned.count(), [&](std::size_t i) { work_on({owned.first + i, {}}); });
  } else {
    exchange_.for_each_band(finds_wins() ? lost_ : safe_, work_on);
  }
}

/// Puts positions that are newly decided into their matrix.
void MovementSolver::flip(Distance distance, std::size_t band, std::size_t strip, Mask lines,
                          const Line* decided) {
  Line* const tile = (distance.is_loss() ? lost_ : safe_).tile(band, strip);
  for_each_bit(lines, [&](std::size_t line) {
    tile[line].flip(decided[line]);
    assert(lost_.tile(band, strip)[line] - safe_.tile(band, strip)[line] ==
           Line{});  // not both won and lost
  });
}

/// Keeps positions that are newly decided for whoever needs them later, and empties `decided`.
void MovementSolver::record(Distance distance, std::size_t band, std::size_t strip, Mask lines,
                            Line* decided) {
  if (lines == 0) return;
  std::array<std::uint8_t, kMostChangeBytes> bytes;  // NOLINT(*-member-init): filled next
  ChangeHead head{.lines = lines, .strip = static_cast<std::uint16_t>(strip), .distance = distance};
  kernel_.pack(decided, head, bytes.data());
  std::memcpy(&bytes[head.size()], &head, sizeof(head));
  const std::string_view change(reinterpret_cast<const char*>(bytes.data()),
                                head.size() + sizeof(head));
  if (distance.is_loss() || band >= rows_.strips()) return log_.append(band, change);
  const std::lock_guard lock(last_wins_[band].mutex);
  last_wins_[band].changes += change;
}

/// Logs `line_at(safe line, lost line)` for every line from a band on.
template <class LineAt>
void MovementSolver::record_all(Distance distance, std::size_t first_band, LineAt line_at) {
  parallel_for(safe_.owned().count(), [&](std::size_t i) {
    const std::size_t strip = safe_.owned().first + i;
    std::array<Line, kTileSide> tile{};
    for (std::size_t band = first_band; band < log_.bands(); ++band) {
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
