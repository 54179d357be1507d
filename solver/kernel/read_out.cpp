#include "solver/kernel/read_out.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "core/platform/parallel.hpp"
#include "core/table/format.hpp"

namespace teeko {
namespace {

static_assert(kTileSide % BlockLayout::kMostRows == 0, "a block must lie within one band");

/// The band's matrices are the code bits and then the safe positions.
void expand_row(const Band& band, std::size_t place, const VectorKernel& kernel,
                std::span<Merits> row) {
  static constexpr Line kZero{};
  const std::size_t code_bits = band.matrices() - 1;
  CodeLines lines;
  assert(code_bits < lines.size());
  lines.fill(&kZero);
  for (std::size_t strip = 0; strip < band.strips(); ++strip) {
    for (std::size_t bit = 0; bit < code_bits; ++bit) lines[bit] = band.tile(bit, strip) + place;
    lines.back() = band.tile(code_bits, strip) + place;
    kernel.expand(lines, &row[strip * kTileSide]);
  }
}

struct RowScratch {
  std::vector<Merits> merits;
  std::vector<Distance> entries;
};

}  // namespace

std::vector<std::string> read_out(Board board, const MovementState& state,
                                  std::span<DropRound> last_rounds, const SolveOptions& options) {
  const LayerIndex& index = LayerIndex::of(board, kAllPieces);
  const BlockLayout layout(index);
  const RowFlattener flattener(index);
  std::vector<const BitMatrix*> matrices;
  for (const BitMatrix& bits : state.code_bits) matrices.push_back(&bits);
  matrices.push_back(&state.safe);

  const std::size_t per_band = kTileSide / layout.rows_per_block();
  std::vector<std::string> blocks(layout.block_count());
  std::vector<RowScratch> scratches(thread_count());
  std::atomic<std::size_t> bands_done{0};
  options.exchange->for_each_band(matrices, [&](const Band& band) {
    options.progress.status(
        fmt::format("placement and packing: {}%", 100 * bands_done++ / state.safe.owned().count()));
    auto& [merits, entries] = scratches[thread_number()];
    merits.resize(band.strips() * kTileSide);
    const std::size_t first = band.number() * per_band;
    for (std::size_t block = first; block < std::min(first + per_band, blocks.size()); ++block) {
      const BlockRows rows = layout.rows_of(block);
      entries.resize(rows.count * index.row_length());
      for (std::size_t i = 0; i < rows.count; ++i) {
        const std::size_t row = rows.first + i;
        expand_row(band, row % kTileSide, *options.kernel, merits);
        flattener.flatten(row, merits, &entries[i * index.row_length()]);
        for (DropRound& round : last_rounds) round.add_row(row, merits);
      }
      blocks[block] = pack_block(entries, options.compression);
    }
  });
  std::erase(blocks, "");  // those of other processes
  return blocks;
}

}  // namespace teeko
