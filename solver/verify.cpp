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

class Verifier {
 public:
  explicit Verifier(const Table& table) : table_(table), game_(table.game()) {}

  /// Checks the positions in which the waiting side holds `waiting`. With one set of each class,
  /// that covers every position up to symmetry.
  void check_against_children(std::size_t goal, int pieces, CellSet waiting) {
    const CellSet free = game_.board().cells() - waiting;
    std::vector<int> child_merits;  // by the rank of the mover's set after the move
    if (game_.figure(waiting) == nullptr) {
      const int size_after = std::min(pieces / 2 + 1, kPiecesEach);
      child_merits.resize(choose(game_.board().cell_count(), size_after));
      for_each_subset(free, size_after, [&](CellSet moved, std::size_t rank) {
        child_merits[rank] = table_.probe({waiting, moved}, goal).merit();
      });
    }
    // The look-ups miss the cache, and overlap better in a loop of their own.
    std::vector<std::pair<Position, Distance>> stored;
    stored.reserve(choose(free.size(), pieces / 2));
    for_each_subset(free, pieces / 2, [&](CellSet mover, std::size_t) {
      const Position position{mover, waiting, pieces % 2 == 0 ? Side::black : Side::white};
      if (game_.legal(position)) stored.emplace_back(position, table_.probe(position, goal));
    });
    for (std::size_t i = 0; i < stored.size(); ++i) {
      const auto& [position, value] = stored[i];
      const Distance expected = by_the_rules(position, game_.goals()[goal], child_merits);
      compare(position, goal, value, expected);
      if (value == expected && i % kDerivedSampleStride == 0)
        compare(position, goal, table_.derive(position, goal), expected);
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
  Distance by_the_rules(const Position& position, int goal,
                        const std::vector<int>& child_merits) const {
    if (const Figure* figure = game_.figure(position.waiting)) {
      return figure->points >= goal ? Distance::of(0) : Distance::never();
    }
    // The owner wants the child that is worst for the other side; an opponent who picks, the best.
    const int sign = game_.chooser(position) == position.to_move ? -1 : 1;
    constexpr int kNoMove = std::numeric_limits<int>::min();
    int best = kNoMove;
    game_.for_each_move(position, [&](Move move) {
      best = std::max(best, sign * child_merits[subset_rank(position.after(move).waiting)]);
    });
    if (best == kNoMove)
      return game_.rules().blocked == Blocked::loss ? Distance::of(0) : Distance::never();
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
  const std::size_t goals = table.game().goals().size();
  for (std::size_t goal = 0; goal < goals; ++goal) {
    for (int pieces = 0; pieces <= kAllPieces; ++pieces) {
      // The waiting side has as many pieces as the row set, so the rows list its classes too.
      const LayerIndex& index = table.index(pieces);
      const auto values = table.layer(goal, pieces);
      std::vector<std::optional<std::uint64_t>> digests(index.rows().count());
      std::atomic<std::size_t> done{0};
      parallel_for(digests.size(), [&](std::size_t row) {
        verifier.check_against_children(goal, pieces, index.rows().representative(row));
        if (table.game().legal(index.unrank(row * index.row_length()))) {
          verifier.check_copies(goal, index, row);
          digests[row] = row_digest(values.subspan(row * index.row_length(), index.row_length()));
        }
        progress.status(fmt::format("verifying: goal {} of {}, {} pieces, {}%", goal + 1, goals,
                                    pieces, 100 * ++done / digests.size()));
      });
      for (std::size_t row = 0; row < digests.size(); ++row) {
        if (!digests[row]) continue;
        append_number(row_digests, *digests[row], 8);
        if (goal == 0)
          verifier.proof.positions += index.rows().class_size(row) * index.row_length();
      }
    }
  }
  verifier.proof.digest = checksum(row_digests);
  return verifier.proof;
}

}  // namespace teeko
