#include "solver/kernel/read_out.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "core/platform/parallel.hpp"
#include "core/table/format.hpp"

namespace teeko {
namespace {

static_assert(kTileSide % BlockLayout::kMostRows == 0, "a block must lie within one band");

/// The distances of one band, with a line for each bit of their codes and one for the draws.
class CodeTiles {
 public:
  void fill(std::size_t strips, std::string_view log, const VectorKernel& kernel) {
    by_strip_.resize(strips);
    unsigned all_codes = 0;
    for_each_change(log, [&](const Change& change) {
      by_strip_[change.head.strip].push_back(change);
      all_codes |= change.head.distance.code();
    });
    code_bits_ = std::bit_width(all_codes);
    if (lines_.size() < strips * lines_per_strip()) lines_.resize(strips * lines_per_strip());
    // A strip at a time, so that its tiles stay in the cache.
    for (std::size_t strip = 0; strip < strips; ++strip) {
      Line* const tiles = &lines_[strip * lines_per_strip()];
      std::fill_n(tiles, lines_per_strip(), Line{});
      for (const Change& change : by_strip_[strip]) {
        const Distance distance = change.head.distance;
        kernel.unpack(change, distance.decided() ? distance.code() : Mask{1} << code_bits_,
                      planes(), tiles);
      }
      by_strip_[strip].clear();
    }
  }

  void expand_row(std::size_t place, const VectorKernel& kernel, std::span<Merits> row) const {
    const std::size_t strips = by_strip_.size();
    const Line* const first = &lines_[place * planes()];
    for (std::size_t strip = 0; strip < strips; ++strip) {
      const Line* const soon = first + std::min(strip + 2, strips - 1) * lines_per_strip();
      for (std::size_t plane = 0; plane < planes(); ++plane) __builtin_prefetch(soon + plane);
      kernel.expand(first + strip * lines_per_strip(), code_bits_, &row[strip * kTileSide]);
    }
  }

 private:
  std::size_t planes() const { return code_bits_ + 1; }
  std::size_t lines_per_strip() const { return planes() * kTileSide; }

  std::vector<std::vector<Change>> by_strip_;
  std::vector<Line> lines_;
  std::size_t code_bits_ = 0;
};

struct BandScratch {
  CodeTiles codes;
  std::vector<Merits> merits;
  std::vector<Distance> entries;
};

}  // namespace

std::vector<std::string> read_out(Board board, const PlyLog& log, std::span<DropRound> last_rounds,
                                  const VectorKernel& kernel, Exchange& exchange, int compression,
                                  const Progress& progress) {
  const LayerIndex& index = LayerIndex::of(board, kAllPieces);
  const BlockLayout layout(index);
  const RowFlattener flattener(index);
  const std::size_t own_bands = exchange.strips_of(exchange.process(), log.bands()).count();
  const std::size_t per_band = kTileSide / layout.rows_per_block();
  std::vector<std::string> blocks(layout.block_count());
  std::vector<BandScratch> scratches(thread_count());
  std::atomic<std::size_t> bands_done{0};
  const auto read_band = [&](std::size_t band, std::string_view changes) {
    progress.status(fmt::format("placement and packing: {}%", 100 * bands_done++ / own_bands));
    auto& [codes, merits, entries] = scratches[thread_number()];
    codes.fill(log.bands(), changes, kernel);
    merits.resize(log.bands() * kTileSide);
    const std::size_t first = band * per_band;
    for (std::size_t block = first; block < std::min(first + per_band, blocks.size()); ++block) {
      const BlockRows rows = layout.rows_of(block);
      entries.resize(rows.count * index.row_length());
      for (std::size_t i = 0; i < rows.count; ++i) {
        const std::size_t row = rows.first + i;
        codes.expand_row(row % kTileSide, kernel, merits);
        flattener.flatten(row, merits, &entries[i * index.row_length()]);
        for (DropRound& round : last_rounds) round.add_row(row, merits);
      }
      blocks[block] = pack_block(entries, compression);
    }
  };
  exchange.for_each_log_band(
      log.bands(), [&](std::size_t band, std::string& bytes) { log.read(band, 0, bytes); },
      read_band);
  std::erase(blocks, "");  // those of other processes
  return blocks;
}

}  // namespace teeko
