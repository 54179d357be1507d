#include "solver/proof/verify.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "core/game/one_ply_back.hpp"
#include "core/index/special_positions.hpp"
#include "core/platform/parallel.hpp"

namespace teeko {
namespace {

constexpr std::size_t kMostFaultsKept = 10;

/// Every so many positions are read by the reader's slower route too, which a single query takes.
constexpr std::size_t kDerivedSampleStride = 509;

auto closeness_to_the_end(const ValueFault& fault) {
  const auto plies = [](Distance distance) {
    return distance.decided() ? distance.plies() : Distance::kLongest;
  };
  return std::tuple(-fault.position.pieces(), std::min(plies(fault.stored), plies(fault.expected)),
                    fault.goal, fault.position);
}

class Verifier {
 public:
  explicit Verifier(const Table& table) : table_(table), game_(table.game()) {}

  /// Checks the positions in which the waiting side holds `waiting`. With one set of each class,
  /// that covers every position up to symmetry.
  [[gnu::flatten]] void check_against_children(const LayerIndex& index, CellSet waiting) {
    const CellSet free = game_.board().cells() - waiting;
    const int pieces = index.pieces();
    std::vector<Position> positions;
    std::vector<std::uint64_t> entries;
    positions.reserve(index.row_length());
    entries.reserve(index.row_length());
    for_each_subset(free, pieces / 2, [&](CellSet mover, std::size_t) {
      const Position position{mover, waiting, pieces % 2 == 0 ? Side::black : Side::white};
      if (!game_.legal(position)) return;
      positions.push_back(position);
      entries.push_back(index.rank(position));
    });
    std::vector<Distance> stored(positions.size());
    for (std::size_t goal = 0; goal < game_.goals().size(); ++goal) {
      // These look-ups miss the cache, and overlap in a loop of their own.
      const auto values = table_.layer(goal, pieces);
      std::ranges::transform(entries, stored.begin(),
                             [&](std::uint64_t entry) { return values[entry]; });
      const std::vector<Distance> children = after_each_move(goal, pieces, waiting);
      const auto distance_of = [&](const Position& child) {
        return children[subset_rank(child.waiting)];
      };
      for (std::size_t i = 0; i < positions.size(); ++i) {
        const Distance expected =
            one_ply_back(game_, positions[i], game_.goals()[goal], distance_of);
        compare(positions[i], goal, stored[i], expected);
        if (stored[i] == expected && i % kDerivedSampleStride == 0)
          compare(positions[i], goal, table_.derive(positions[i], goal), expected);
      }
    }
  }

  /// A row whose set is symmetric holds positions more than once, and all copies must agree.
  void check_copies(std::size_t goal, const LayerIndex& index, std::size_t row) {
    const auto member = index.rows().member(index.rows().representative(row));
    const auto values = table_.layer(goal, index.pieces());
    for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
      if (!member.has(symmetry)) continue;
      index.for_each_position(row, [&](const Position& position, std::uint64_t entry) {
        const CellSet image = index.symmetries().apply(symmetry, index.sets_of(position).second);
        compare(position, goal, values[entry], values[index.rank_in_row(row, image)]);
      });
    }
  }

  Proof proof;

 private:
  /// The distances of the children, by the rank of the set that has just moved.
  std::vector<Distance> after_each_move(std::size_t goal, int pieces, CellSet waiting) const {
    const int size = std::min(pieces / 2 + 1, kPiecesEach);
    std::vector<Distance> children(choose(game_.board().cell_count(), size));
    for_each_subset(game_.board().cells() - waiting, size, [&](CellSet moved, std::size_t rank) {
      children[rank] = table_.probe({waiting, moved}, goal);
    });
    return children;
  }

  void compare(const Position& position, std::size_t goal, Distance stored, Distance expected) {
    if (stored != expected) note_fault(position, goal, stored, expected);
  }

  [[gnu::noinline]] void note_fault(const Position& position, std::size_t goal, Distance stored,
                                    Distance expected) {
    const std::lock_guard lock(mutex_);
    ++proof.fault_count;
    proof.faults.push_back({position, game_.goals()[goal], stored, expected});
    std::ranges::sort(proof.faults, {}, closeness_to_the_end);
    proof.faults.resize(std::min(proof.faults.size(), kMostFaultsKept));
  }

  const Table& table_;
  const Game& game_;
  std::mutex mutex_;
};

std::uint64_t row_digest(std::span<const Distance> row) {
  std::string bytes(2 * row.size(), '\0');
  for (std::size_t i = 0; i < row.size(); ++i) {
    bytes[2 * i] = static_cast<char>(row[i].code());
    bytes[2 * i + 1] = static_cast<char>(row[i].code() >> 8);
  }
  return checksum(bytes);
}

}  // namespace

Proof verify(const Table& table, const Progress& progress) {
  progress.status("verifying: unpacking the table");
  table.unpack();
  Verifier verifier(table);
  std::string row_digests;
  for (int pieces = 0; pieces <= kAllPieces; ++pieces) {
    // The waiting side has as many pieces as the row set, so the rows list its classes too.
    const LayerIndex& index = table.index(pieces);
    std::vector<std::string> digests(index.rows().count());
    std::atomic<std::size_t> done{0};
    std::atomic<std::uint64_t> positions{0};
    parallel_for(digests.size(), [&](std::size_t row) {
      verifier.check_against_children(index, index.rows().representative(row));
      progress.status(
          fmt::format("verifying: {} pieces, {}%", pieces, 100 * ++done / digests.size()));
      const std::uint64_t first = row * index.row_length();
      const std::uint64_t legal = index.row_length() - count_illegal(table.game(), index, row);
      if (legal == 0) return;
      positions += index.rows().class_size(row) * legal;
      for (std::size_t goal = 0; goal < table.game().goals().size(); ++goal) {
        verifier.check_copies(goal, index, row);
        append_number(digests[row],
                      row_digest(table.layer(goal, pieces).subspan(first, index.row_length())), 8);
      }
    });
    verifier.proof.positions += positions;
    for (const std::string& digest : digests) row_digests += digest;
  }
  verifier.proof.digest = checksum(row_digests);
  return verifier.proof;
}

}  // namespace teeko
