#include "solver/kernel/read_out.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <map>
#include <mutex>

#include "core/platform/parallel.hpp"
#include "core/table/format.hpp"

namespace teeko {
namespace {

static_assert(kTileLines % BlockLayout::kMostRows == 0, "a block must lie within one band");

/// Stands for a draw where the log has those, so that 0 is left for the illegal pairs.
constexpr std::uint16_t kDrawNumber = 1;

std::uint16_t number_of(Distance distance) { return distance.code() + kDrawNumber; }

/// The log of one band as a number for each position, with a line for each bit of those numbers.
class BandPlanes {
 public:
  explicit BandPlanes(MatrixShape shape) : shape_(shape), row_(shape.strips * Line::kColumns) {}

  template <class NumberOf>
  void fill(std::string_view log, const VectorKernel& kernel, NumberOf number_of) {
    const std::vector<Change> changes = changes_by_tile(log);
    unsigned all_bits = 1;
    for (const Change& change : changes) all_bits |= number_of(change.head.distance);
    planes_ = std::bit_width(all_bits);
    lines_.resize(std::max(lines_.size(), shape_.strips * shape_.side * planes_));
    // A tile at a time, so that its planes stay in the cache.
    auto change = changes.begin();
    for (std::size_t tile = 0; tile < shape_.tiles_per_band(); ++tile) {
      Line* const planes = &lines_[tile * kTileLines * planes_];
      std::fill_n(planes, kTileLines * planes_, Line{});
      for (; change != changes.end() && change->head.tile == tile; ++change)
        kernel.unpack(*change, number_of(change->head.distance), planes_, planes);
    }
  }

  /// By column. The numbers last until the next call.
  std::span<const std::uint16_t> row(std::size_t place, const VectorKernel& kernel) {
    const std::size_t per_strip = shape_.side * planes_;
    const Line* const first = &lines_[place * planes_];
    for (std::size_t strip = 0; strip < shape_.strips; ++strip) {
      const Line* const soon = first + std::min(strip + 4, shape_.strips - 1) * per_strip;
      for (std::size_t plane = 0; plane < planes_; ++plane) __builtin_prefetch(soon + plane);
      kernel.expand(first + strip * per_strip, planes_, &row_[strip * Line::kColumns]);
    }
    return row_;
  }

 private:
  MatrixShape shape_;
  std::vector<Line> lines_;
  std::size_t planes_ = 0;
  std::vector<std::uint16_t> row_;
};

/// Passes on the blocks of bands that threads finish in any order.
class BandQueue {
 public:
  BandQueue(std::size_t first_band, const ByteSink& sink) : next_(first_band), sink_(sink) {}

  void add(std::size_t band, std::vector<std::string> blocks) {
    const std::lock_guard lock(mutex_);
    waiting_.emplace(band, std::move(blocks));
    while (const auto ready = waiting_.extract(next_)) {
      for (const std::string& block : ready.mapped()) sink_(block);
      ++next_;
    }
  }

 private:
  std::mutex mutex_;
  std::map<std::size_t, std::vector<std::string>> waiting_;
  std::size_t next_;
  const ByteSink& sink_;
};

}  // namespace

MeritLayer read_out_placement(const Game& game, Points goal, const PlyLog& log,
                              const VectorKernel& kernel, Exchange& exchange) {
  const MatrixRows rows(game.board());
  DropPass pass(game, goal, game.board().all_pieces() - 2, kernel);
  std::vector<BandPlanes> scratches(thread_count(), BandPlanes(rows));
  const auto merit_of_number = [](std::uint16_t number) {
    const Merit merit = merit_of_code(number - kDrawNumber);
    return number == 0 ? Merit::none : merit;
  };
  const auto read_band = [&](std::size_t band, std::string_view changes) {
    BandPlanes& planes = scratches[thread_number()];
    planes.fill(changes, kernel, number_of);
    std::vector<Merit> by_column(rows.strips * Line::kColumns);
    std::vector<Merits> merits(rows.strips * rows.side);
    std::ranges::fill(flat(std::span(merits)), Merit::none);
    for (std::size_t place = 0; place < rows.side; ++place) {
      if (!rows.mover((rows.strips + band) * rows.side + place)) break;
      std::ranges::transform(planes.row(place, kernel), by_column.begin(), merit_of_number);
      // Four at a time, which every board has, so that each copy is one instruction.
      for (std::size_t turn = 0; turn < rows.turns; turn += 4) {
        for (std::size_t i = 0; i < merits.size(); ++i)
          std::memcpy(&merits[i].by_symmetry[turn], &by_column[i * rows.turns + turn],
                      4 * sizeof(Merit));
      }
      pass.add_row(band * rows.side + place, merits);
    }
  };
  exchange.for_each_log_band(
      rows.bands - rows.strips,
      [&](std::size_t band, std::string& bytes) { log.read(rows.strips + band, 0, bytes); },
      read_band);
  return pass.finish(exchange);
}

void read_out_losses(Board board, const PlyLog& log, const VectorKernel& kernel, Exchange& exchange,
                     int compression, const Progress& progress, const ByteSink& sink) {
  const LayerIndex& index = LayerIndex::of_movement(board);
  const BlockLayout layout(index);
  const MatrixShape shape(board);
  const RowFlattener flattener(index, shape.turns);
  const StripRange own_bands = exchange.strips_of(exchange.process(), shape.strips);
  const std::size_t per_band = shape.side / layout.rows_per_block();
  BandQueue queue(own_bands.first, sink);
  std::vector<BandPlanes> scratches(thread_count(), BandPlanes(shape));
  std::atomic<std::size_t> bands_done{0};
  const auto read_band = [&](std::size_t band, std::string_view changes) {
    progress.status(coded_note("packing", "packing: {}%", 100 * bands_done++ / own_bands.count()));
    BandPlanes& planes = scratches[thread_number()];
    planes.fill(changes, kernel, [](Distance loss) { return loss.code(); });
    std::vector<Distance> entries;
    std::vector<std::string> blocks;
    const std::size_t end = std::min((band + 1) * per_band, layout.block_count());
    for (std::size_t block = band * per_band; block < end; ++block) {
      const BlockRows rows = layout.rows_of(block);
      entries.resize(rows.count * index.row_length());
      for (std::size_t i = 0; i < rows.count; ++i) {
        const std::size_t row = rows.first + i;
        flattener.flatten(row, planes.row(row % shape.side, kernel).data(),
                          &entries[i * index.row_length()]);
      }
      blocks.push_back(pack_block(entries, compression));
    }
    queue.add(band, std::move(blocks));
  };
  exchange.for_each_log_band(
      shape.strips, [&](std::size_t band, std::string& bytes) { log.read(band, 0, bytes); },
      read_band);
}

}  // namespace teeko
