#include "solver/kernel/estimate.hpp"

#include <fmt/format.h>

#include <set>

#include "core/support/text.hpp"
#include "core/table/format.hpp"
#include "solver/kernel/movement.hpp"
#include "solver/kernel/plan.hpp"

namespace teeko {
namespace {

// Fitted to `base` on the boards from 5 to 7, on the machine of docs/performance.md.
constexpr double kSecondsPerPairAndPly = 4e-11;  // on one thread, with placement and packing
constexpr double kTableBytesPerPair = 0.031;
constexpr std::uint64_t kProgramBytes = 12'000'000;
int usual_plies(Board board) { return 19 * board.size() - 34; }

}  // namespace

std::string Estimate::text() const {
  return fmt::format("about {}, {} of memory and {} of disk", human_seconds(seconds),
                     human_bytes(memory), human_bytes(disk));
}

Estimate estimate_solve(std::span<const Rules> all_rules, std::size_t processes, int threads) {
  std::set<std::string> tables;
  std::vector<Game> games;
  for (const Rules& rules : all_rules) {
    if (tables.insert(rules_text(rules)).second) games.emplace_back(rules.without_limit());
  }
  Estimate estimate;
  for (const SharedMovement& shared : plan_jobs(games)) {
    const Game& game = games[shared.front().table];
    const Board board = game.board();
    const std::uint64_t pairs = choose(board.cell_count(), kPiecesEach) *
                                choose(board.cell_count() - kPiecesEach, kPiecesEach);
    const std::size_t strips = strips_for(LayerIndex::of(board, kAllPieces).rows().count());
    const std::uint64_t strip_bytes = strips * kTileSide * sizeof(Line);
    const std::uint64_t matrices = 2;
    const auto table_bytes =
        static_cast<std::uint64_t>(kTableBytesPerPair * static_cast<double>(pairs));
    const std::size_t busy_threads = std::min(processes * threads, strips);

    const std::uint64_t own_share =
        matrices * strip_bytes * ((strips + processes - 1) / processes) +
        game.goals().size() * table_bytes / processes;
    const std::uint64_t six_pieces =
        LayerIndex::of(board, kAllPieces - 2).size() * sizeof(Distance);
    const std::uint64_t scratch = threads * strip_bytes * (processes == 1 ? 3 : 3 + 2 * matrices);
    estimate.memory =
        std::max(estimate.memory, kProgramBytes + own_share + 2 * six_pieces + scratch);
    estimate.checkpoint_disk =
        std::max(estimate.checkpoint_disk, 2 * matrices * strip_bytes * strips);
    estimate.positions += pairs;
    estimate.seconds += kSecondsPerPairAndPly * static_cast<double>(pairs) * usual_plies(board) /
                        static_cast<double>(busy_threads);
    estimate.disk += shared.size() * table_bytes;
  }
  return estimate;
}

}  // namespace teeko
