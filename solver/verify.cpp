#include "solver/verify.hpp"

#include <algorithm>
#include <atomic>
#include <limits>
#include <mutex>

#include "core/support/parallel.hpp"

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

/// For some positions in turn, the ranks of the mover's sets after each move.
struct Children {
  std::vector<std::uint32_t> ranks;
  std::vector<std::size_t> ends;

  std::span<const std::uint32_t> of(std::size_t i) const {
    if (ends.empty()) return {};
    const std::size_t start = i == 0 ? 0 : ends[i - 1];
    return std::span(ranks).subspan(start, ends[i] - start);
  }
};

class Verifier {
 public:
  explicit Verifier(const Table& table) : table_(table), game_(table.game()) {}

  /// Checks the positions in which the waiting side holds `waiting`. With one set of each class,
  /// that covers every position up to symmetry.
  void check_against_children(const LayerIndex& index, CellSet waiting) {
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
    const Children children =
        game_.figure(waiting) == nullptr ? list_children(positions) : Children{};

    std::vector<Distance> stored(positions.size());
    for (std::size_t goal = 0; goal < game_.goals().size(); ++goal) {
      // These look-ups miss the cache, and overlap in a loop of their own.
      const auto values = table_.layer(goal, pieces);
      std::ranges::transform(entries, stored.begin(),
                             [&](std::uint64_t entry) { return values[entry]; });
      const std::vector<int> merits = merits_after_move(goal, pieces, waiting);
      for (std::size_t i = 0; i < positions.size(); ++i) {
        const Distance expected =
            by_the_rules(positions[i], game_.goals()[goal], children.of(i), merits);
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
  Children list_children(const std::vector<Position>& positions) const {
    Children children;
    children.ranks.reserve(positions.size() * game_.board().cell_count());
    for (const Position& position : positions) {
      game_.for_each_move(position, [&](Move move) {
        children.ranks.push_back(subset_rank(position.after(move).waiting));
      });
      children.ends.push_back(children.ranks.size());
    }
    return children;
  }

  /// The merits of the children, by the rank of the set that has just moved.
  std::vector<int> merits_after_move(std::size_t goal, int pieces, CellSet waiting) const {
    const int size = std::min(pieces / 2 + 1, kPiecesEach);
    std::vector<int> merits(choose(game_.board().cell_count(), size));
    for_each_subset(game_.board().cells() - waiting, size, [&](CellSet moved, std::size_t rank) {
      merits[rank] = table_.probe({waiting, moved}, goal).merit();
    });
    return merits;
  }

  Distance by_the_rules(const Position& position, int goal, std::span<const std::uint32_t> children,
                        const std::vector<int>& merits) const {
    if (children.empty()) {
      const Figure* const figure = game_.figure(position.waiting);
      const bool lost =
          figure != nullptr ? figure->points >= goal : game_.rules().blocked == Blocked::loss;
      return lost ? Distance::of(0) : Distance::never();
    }
    // The owner wants the child that is worst for the other side; an opponent who picks, the best.
    const int sign = game_.chooser(position) == position.to_move ? -1 : 1;
    int best = std::numeric_limits<int>::min();
    for (const auto child : children) best = std::max(best, sign * merits[child]);
    return Distance::from_merit(best).before();
  }

  void compare(const Position& position, std::size_t goal, Distance stored, Distance expected) {
    if (stored == expected) return;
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
      if (!table.game().legal(index.unrank(first))) return;
      positions += index.rows().class_size(row) * index.row_length();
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
