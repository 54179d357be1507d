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

constexpr Tile kEmptyTile{};

void flip(Mask lines, const Line* bits, Line* tile) {
  for_each_bit(lines, [&](std::size_t line) { tile[line].flip(Line(bits[line])); });
}

}  // namespace

MovementSolver::MovementSolver(const Game& game, Points goal, const VectorKernel& kernel,
                               Exchange& exchange, PlyLog& log, std::uint64_t spare_bytes)
    : game_(game),
      goal_(goal),
      kernel_(kernel),
      exchange_(exchange),
      log_(log),
      rows_(game.board()),
      moves_(moves_by_row(game)),
      safe_(rows_, exchange.strips_of(exchange.process(), rows_.strips)),
      drop_rules_(safe_.owned().count()),
      scratch_(rows_, {0, 2 * static_cast<std::size_t>(thread_count())}),
      last_losses_(rows_.bands),
      last_wins_(rows_.strips) {
  if (keeps_losses(game, spare_bytes)) lost_.emplace(rows_, safe_.owned());
  parallel_for(drop_rules_.size(),
               [&](std::size_t i) { drop_rules_[i].emplace(game, safe_.owned().first + i); });
}

bool MovementSolver::keeps_losses(const Game& game, std::uint64_t spare_bytes) {
  const MatrixShape shape(game.board());
  return !game.owner_picks(game.board().all_pieces() - 1) ||
         shape.strips <= spare_bytes / (shape.rows() * sizeof(Line));
}

void MovementSolver::start() {
  masks_ = set_up_movement(game_, goal_, safe_, [&](TilePlace place, Mask lines, Line* lost) {
    record(Distance::of(0), place, lines, lost);
  });
  if (!lost_) play_back(last_losses_);
}

void MovementSolver::resume(int ply) {
  ply_ = ply;
  assert(resumable());
  masks_ = set_up_movement(game_, goal_, safe_, [](TilePlace, Mask, Line*) {});
  play_back(last_losses_);
}

bool MovementSolver::advance() {
  if (++ply_ > Distance::kLongest)
    throw ResourceError("a win under these rules is too long to store");
  std::vector<std::uint64_t> sizes(rows_.bands);
  for (std::size_t band = 0; band < sizes.size(); ++band) sizes[band] = log_.size(band);

  decided_any_ = false;
  walks_ ? walk_parents() : sweep_all();
  if (!exchange_.any(decided_any_)) {
    --ply_;
    record_draws();
    return false;
  }
  // Not sooner, since the parents of a new loss must not lose in the same ply.
  if (!finds_wins() && !lost_) play_back(sizes);
  plan_next_ply(std::move(sizes));
  return true;
}

void MovementSolver::plan_next_ply(std::vector<std::uint64_t> old_sizes) {
  if (finds_wins() && !walks_) return;  // a sweep keeps no list of its wins
  std::uint64_t bytes = 0;
  for (std::size_t band = 0; band < rows_.strips; ++band) {
    if (!finds_wins()) last_wins_[band].changes.clear();
    bytes += last_wins_[band].changes.size() + log_.size(band) - old_sizes[band];
  }
  const auto lines = static_cast<double>(safe_.owned().count() * rows_.strips * rows_.side);
  walks_ = !exchange_.any(static_cast<double>(bytes) >
                          (finds_wins() ? kWalkBytesBeforeLosses : kWalkBytesBeforeWins) * lines);
  last_losses_ = std::move(old_sizes);
}

// After a move the waiting side moves, so the children of a strip are the band of the same number.
void MovementSolver::sweep_all() {
  if (finds_wins() && !lost_) {
    return exchange_.for_each_log_band(
        rows_.strips,
        [&](std::size_t band, std::string& bytes) { log_.read(band, last_losses_[band], bytes); },
        [&](std::size_t band, std::string_view losses) { sweep_after_losses(band, losses); });
  }
  exchange_.for_each_band(finds_wins() ? *lost_ : safe_,
                          [&](const Band& band) { sweep_after_band(band); });
}

void MovementSolver::sweep_after_losses(std::size_t strip, std::string_view losses) {
  Line* const children = own_children();
  const std::vector<Change> changes = changes_by_tile(losses);
  std::vector<Line> lines(rows_.side);
  auto change = changes.begin();
  for (std::size_t first = 0; first < rows_.strips * rows_.side; first += rows_.side) {
    const auto is_here = [&] {
      return change != changes.end() && change->head.tile * kTileLines < first + rows_.side;
    };
    if (!is_here()) {
      std::fill_n(&children[first], rows_.side, Line{});
      continue;
    }
    std::ranges::fill(lines, Line{});
    for (; is_here(); ++change)
      kernel_.unpack(*change, 1, 1, &lines[change->head.tile * kTileLines - first]);
    kernel_.transpose(lines.data(), lines.data(), rows_.side, &children[first]);
  }
  sweep(strip, children);
}

void MovementSolver::sweep_after_band(const Band& children) {
  Line* const transposed = own_children();
  for (std::size_t strip = 0; strip < rows_.strips; ++strip) {
    kernel_.transpose(children.by_strip[strip], children.by_strip[(strip + 1) % rows_.strips],
                      rows_.side, &transposed[strip * rows_.side]);
  }
  sweep(children.number, transposed);
}

void MovementSolver::sweep(std::size_t strip, Line* children) {
  const StripMasks& masks = masks_[owned_place(strip)];
  const DropRule& drop_rule = *drop_rules_[owned_place(strip)];
  Tile decided;
  Mask any_lines = 0;
  auto special = masks.special.begin();
  for (std::size_t row = 0; row < rows_.rows(); row += kTileLines) {
    if (row == rows_.strips * rows_.side) drop_rule.narrow(children);
    const TilePlace place = rows_.place_of(strip, row);
    const bool logs = rows_.drops(row) || !finds_wins();
    if (logs) log_.expect(place.band);
    const auto first_special = special;
    while (special != masks.special.end() && special->mover < row + kTileLines) ++special;
    const Mask lines =
        kernel_.decide(moves_,
                       {.finds_wins = finds_wins(),
                        .oblong = rows_.turns < kSymmetries,
                        .complement = rows_.drops(row) && drop_rule.opponent_picks(),
                        .first_row = row,
                        .usually_in_play = &masks.in_play,
                        .special = {first_special, special},
                        .children = children,
                        .safe = safe_.strip(strip) + row,
                        .lost = lost_ ? lost_->strip(strip) + row : kEmptyTile.data()},
                       decided.data());
    any_lines |= lines;
    if (logs) record(Distance::of(ply_), place, lines, decided.data());
  }
  if (any_lines != 0) decided_any_ = true;
}

void MovementSolver::walk_parents() {
  const ParentWalk& walk = walk_ ? *walk_ : walk_.emplace(game_.board(), moves_by_row(game_));
  const StripRange owned = safe_.owned();
  std::vector<std::string> last_ply(owned.count());
  exchange_.for_each_log_band(
      rows_.strips,
      [&](std::size_t band, std::string& bytes) {
        if (finds_wins()) return log_.read(band, last_losses_[band], bytes);
        bytes += last_wins_[band].changes;
      },
      [&](std::size_t band, std::string_view bytes) { last_ply[owned_place(band)] = bytes; });

  const auto work_on = [&](const Band& children) {
    const std::size_t strip = children.number;
    const std::size_t place = owned_place(strip);
    Line* const decided = own_decided();
    std::vector<Mask> changed(rows_.rows() / kTileLines);
    walk.decide(finds_wins(), last_ply[place], children,
                {masks_[place], *drop_rules_[place], safe_.strip(strip),
                 lost_ ? lost_->strip(strip) : nullptr, decided, changed});
    for (std::size_t row = 0; row < rows_.rows(); row += kTileLines) {
      const Mask lines = changed[row / kTileLines];
      if (finds_wins()) flip(lines, &decided[row], safe_.strip(strip) + row);
      record(Distance::of(ply_), rows_.place_of(strip, row), lines, &decided[row]);
    }
    if (std::ranges::max(changed) != 0) decided_any_ = true;
  };
  if (finds_wins() && !lost_) {
    parallel_for(owned.count(), [&](std::size_t i) { work_on({owned.first + i, {}}); });
  } else {
    exchange_.for_each_band(finds_wins() ? *lost_ : safe_, work_on);
  }
}

/// Keeps positions that are newly decided for whoever needs them later, and empties `decided`.
void MovementSolver::record(Distance distance, TilePlace place, Mask lines, Line* decided) {
  if (lines == 0) return;
  if (lost_ && distance.is_loss()) flip(lines, decided, lost_->tile(place));
  std::array<std::uint8_t, kMostChangeBytes> bytes;  // NOLINT(*-member-init): filled next
  ChangeHead head{
      .lines = lines, .tile = static_cast<std::uint16_t>(place.tile), .distance = distance};
  kernel_.pack(decided, head, bytes.data());
  std::memcpy(&bytes[head.size()], &head, sizeof(head));
  const std::string_view change(reinterpret_cast<const char*>(bytes.data()),
                                head.size() + sizeof(head));
  if (distance.is_loss() || place.band >= rows_.strips) return log_.append(place.band, change);
  const std::lock_guard lock(last_wins_[place.band].mutex);
  last_wins_[place.band].changes += change;
}

/// Those before the last drop, so that the read-out can tell them from illegal pairs.
void MovementSolver::record_draws() {
  parallel_for(safe_.owned().count(), [&](std::size_t i) {
    const std::size_t strip = safe_.owned().first + i;
    Tile tile{};
    for (std::size_t row = rows_.strips * rows_.side; row < rows_.rows(); row += kTileLines) {
      const Line* const lost = lost_ ? lost_->strip(strip) + row : kEmptyTile.data();
      Mask lines = 0;
      for (std::size_t line = 0; line < kTileLines; ++line) {
        tile[line] = safe_.strip(strip)[row + line] - lost[line];
        lines |= Mask{tile[line] != Line{}} << line;
      }
      record(Distance::never(), rows_.place_of(strip, row), lines, tile.data());
    }
  });
}

/// Notes in the matrix what each band of the log has decided after its start.
void MovementSolver::play_back(const std::vector<std::uint64_t>& starts) {
  std::vector<std::string> scratches(thread_count());
  parallel_for(rows_.bands, [&](std::size_t band) {
    std::string& bytes = scratches[thread_number()];
    bytes.clear();
    log_.read(band, starts[band], bytes);
    for_each_change(bytes, [&](const Change& change) {
      BitMatrix& matrix = lost_ && change.head.distance.is_loss() ? *lost_ : safe_;
      kernel_.unpack(change, 1, 1, matrix.tile({band, change.head.tile}));
    });
  });
}

}  // namespace teeko
