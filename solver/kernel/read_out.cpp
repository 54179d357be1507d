#include "solver/kernel/read_out.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "core/platform/parallel.hpp"
#include "core/table/format.hpp"

namespace teeko {
namespace {

static_assert(kTileSide % BlockLayout::kMostRows == 0, "a block must lie within one band");

/// Stands for a draw where the log has those, so that 0 is left for the illegal pairs.
constexpr std::uint16_t kDrawNumber = 1;

std::uint16_t number_of(Distance distance) { return distance.code() + kDrawNumber; }

/// The log of one band as a number for each position, with a line for each bit of those numbers.
class BandPlanes {
 public:
  explicit BandPlanes(std::size_t strips) : by_strip_(strips), row_(strips * Bit::kPerLine) {}

  template <class NumberOf>
  void fill(std::string_view log, const VectorKernel& kernel, NumberOf number_of) {
    unsigned all_bits = 1;
    for_each_change(log, [&](const Change& change) {
      by_strip_[change.head.strip].push_back(change);
      all_bits |= number_of(change.head.distance);
    });
    planes_ = std::bit_width(all_bits);
    lines_.resize(std::max(lines_.size(), by_strip_.size() * lines_per_strip()));
    // A strip at a time, so that its tiles stay in the cache.
    for (std::size_t strip = 0; strip < by_strip_.size(); ++strip) {
      Line* const tiles = &lines_[strip * lines_per_strip()];
      std::fill_n(tiles, lines_per_strip(), Line{});
      for (const Change& change : by_strip_[strip])
        kernel.unpack(change, number_of(change.head.distance), planes_, tiles);
      by_strip_[strip].clear();
    }
  }

  /// By class and symmetry. The numbers last until the next call.
  std::span<const std::uint16_t> row(std::size_t place, const VectorKernel& kernel) {
    const std::size_t strips = by_strip_.size();
    const Line* const first = &lines_[place * planes_];
    for (std::size_t strip = 0; strip < strips; ++strip) {
      const Line* const soon = first + std::min(strip + 4, strips - 1) * lines_per_strip();
      for (std::size_t plane = 0; plane < planes_; ++plane) __builtin_prefetch(soon + plane);
      kernel.expand(first + strip * lines_per_strip(), planes_, &row_[strip * Bit::kPerLine]);
    }
    return row_;
  }

 private:
  std::size_t lines_per_strip() const { return planes_ * kTileSide; }

  std::vector<std::vector<Change>> by_strip_;
  std::vector<Line> lines_;
  std::size_t planes_ = 0;
  std::vector<std::uint16_t> row_;
};

}  // namespace

MeritLayer read_out_placement(const Game& game, Points goal, const PlyLog& log,
                              const VectorKernel& kernel, Exchange& exchange) {
  const MatrixRows rows(game.board());
  DropPass pass(game, goal, game.board().all_pieces() - 2, kernel);
  std::vector<BandPlanes> scratches(thread_count(), BandPlanes(rows.strips()));
  const auto read_band = [&](std::size_t band, std::string_view changes) {
    BandPlanes& planes = scratches[thread_number()];
    planes.fill(changes, kernel, number_of);
    std::vector<Merits> merits(rows.strips() * kTileSide);
    for (std::size_t place = 0; place < kTileSide; ++place) {
      if (!rows.mover((rows.strips() + band) * kTileSide + place)) break;
      std::ranges::transform(planes.row(place, kernel), flat(std::span(merits)).begin(),
                             [](std::uint16_t number) {
                               const Merit merit = merit_of_code(number - kDrawNumber);
                               return number == 0 ? Merit::none : merit;
                             });
      pass.add_row(band * kTileSide + place, merits);
    }
  };
  exchange.for_each_log_band(
      rows.bands() - rows.strips(),
      [&](std::size_t band, std::string& bytes) { log.read(rows.strips() + band, 0, bytes); },
      read_band);
  return pass.finish(exchange);
}

std::vector<std::string> read_out_losses(Board board, const PlyLog& log, const VectorKernel& kernel,
                                         Exchange& exchange, int compression,
                                         const Progress& progress) {
  const LayerIndex& index = LayerIndex::of_movement(board);
  const BlockLayout layout(index);
  const RowFlattener flattener(index);
  const std::size_t strips = MatrixRows(board).strips();
  const std::size_t own_bands = exchange.strips_of(exchange.process(), strips).count();
  const std::size_t per_band = kTileSide / layout.rows_per_block();
  std::vector<std::string> blocks(layout.block_count());
  std::vector<BandPlanes> scratches(thread_count(), BandPlanes(strips));
  std::atomic<std::size_t> bands_done{0};
  const auto read_band = [&](std::size_t band, std::string_view changes) {
    progress.status(fmt::format("packing: {}%", 100 * bands_done++ / own_bands));
    BandPlanes& planes = scratches[thread_number()];
    planes.fill(changes, kernel, [](Distance loss) { return loss.code(); });
    std::vector<Distance> entries;
    const std::size_t first = band * per_band;
    for (std::size_t block = first; block < std::min(first + per_band, blocks.size()); ++block) {
      const BlockRows rows = layout.rows_of(block);
      entries.resize(rows.count * index.row_length());
      for (std::size_t i = 0; i < rows.count; ++i) {
        const std::size_t row = rows.first + i;
        flattener.flatten(row, planes.row(row % kTileSide, kernel).data(),
                          &entries[i * index.row_length()]);
      }
      blocks[block] = pack_block(entries, compression);
    }
  };
  exchange.for_each_log_band(
      strips, [&](std::size_t band, std::string& bytes) { log.read(band, 0, bytes); }, read_band);
  std::erase(blocks, "");  // those of other processes
  return blocks;
}

}  // namespace teeko
