#include "solver/jobs/estimate.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "core/index/quick.hpp"
#include "core/support/stopwatch.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "solver/jobs/plan.hpp"
#include "solver/jobs/solve.hpp"
#include "solver/kernel/movement.hpp"

namespace teeko {
namespace {

// Fitted to `base` on the boards from 5 to 8.
constexpr double kTableBytesPerPair = 0.03;
constexpr std::uint64_t kLogBytesPerLine = 160;
constexpr double kSlowerWithDisk = 1.3;
constexpr std::uint64_t kProgramBytes = 12'000'000;
constexpr std::uint64_t kStripsOfLinks = 6;
constexpr std::uint64_t kStripsOfScratch = 20;  ///< for a thread that reads out

// Lower bounds, from the measurements in docs/performance.md. A table keeps this much of its share
// for each file that the board gains, up to a ceiling, and its log has a share nearly as large.
constexpr double kKeptWithSteps = 0.92;
constexpr double kKeptWithLeaps = 0.6;
constexpr double kMostKeptShare = 0.8;
constexpr double kLogShareOverTable = 0.8;

std::uint64_t scaled(std::uint64_t bytes, double factor) {
  return static_cast<std::uint64_t>(factor * static_cast<double>(bytes));
}

}  // namespace

double measure_pace() {
  const int threads = thread_count();
  set_thread_count(1);
  const Rules rules = parse_rules("base");
  std::array<double, 3> seconds{};
  for (double& taken : seconds) {
    const Stopwatch solving;
    solve_table(rules);
    taken = solving.seconds();
  }
  set_thread_count(threads);
  std::ranges::sort(seconds);
  return seconds[1] / static_cast<double>(movement_positions(rules.board));
}

std::string Estimate::text() const {
  return fmt::format("about {}, {} of memory and {} of disk", human_seconds(seconds),
                     human_bytes(memory), human_bytes(peak_disk));
}

std::uint64_t usual_log_bytes(Board board) {
  const MatrixShape matrix(board);
  return kLogBytesPerLine * matrix.strips * matrix.rows();
}

std::uint64_t usual_table_bytes(Board board) {
  return scaled(game_size(board), kTableBytesPerPair);
}

DiskShares least_disk_shares(const Rules& rules, int compression) {
  Rules small = rules;
  small.board = Board(5);
  // With another shape or other pieces, or without its figures or some of its moves, it would be
  // another game, which tells nothing.
  if (!rules.board.is_square() || rules.board.pieces_each() != small.board.pieces_each() ||
      Game(small).figures().empty() ||
      !std::ranges::all_of(rules.steps, [&](Leap leap) { return leap.fits(small.board); }))
    return {0, 0};
  SolveOptions alone;
  alone.compression = compression;
  const std::size_t bytes = solve_table(small, alone).bytes().size();
  const double share = static_cast<double>(bytes) /
                       (kTableBytesPerPair * static_cast<double>(movement_positions(small.board) *
                                                                 Game(rules).goals().size()));
  const bool leaps = std::ranges::any_of(rules.steps, [](Leap leap) { return leap.longer() > 1; });
  const double kept =
      std::pow(leaps ? kKeptWithLeaps : kKeptWithSteps, rules.board.files() - small.board.files());
  const double least = std::min(kMostKeptShare, kept * share);
  return {least, kLogShareOverTable * least, /*at_once=*/false};
}

Estimate estimate_solve(std::span<const Rules> all_rules, const SolveOptions& options, double pace,
                        const std::function<TableBytes(const Rules&)>& bytes_of) {
  const std::size_t processes = options.exchange->process_count();
  const std::size_t threads = thread_count();
  std::set<std::string> tables;
  std::vector<Game> games;
  for (const Rules& rules : all_rules) {
    if (tables.insert(rules_text(rules)).second) games.emplace_back(rules.without_limit());
  }
  Estimate estimate;
  std::uint64_t freed = 0;    // by the tables that are replaced
  std::uint64_t waiting = 0;  // goals whose table is not yet whole
  std::vector<std::size_t> goals_done(games.size());
  const auto need_disk = [&](std::uint64_t more) {
    estimate.peak_disk = std::max(estimate.peak_disk + freed, estimate.disk + more) - freed;
  };
  for (const SharedMovement& shared : plan_jobs(games)) {
    const Game& game = games[shared.front().table];
    const Board board = game.board();
    const std::uint64_t pairs = game_size(board);
    const MatrixShape matrix(board);
    const std::size_t strips = matrix.strips;
    const std::uint64_t strip_bytes = matrix.rows() * sizeof(Line);
    const std::uint64_t table_bytes = usual_table_bytes(board);
    const std::uint64_t log = scaled(usual_log_bytes(board), bytes_of(game.rules()).shares.log);
    const std::uint64_t log_in_memory = std::min(log, processes * options.log_memory);

    const bool into_file = packs_into_file(
        shared, game.goals().size() - goals_done[shared.front().table], *options.exchange);

    // The matrix is gone before the blocks are made.
    const std::uint64_t matrices =
        MovementSolver::keeps_losses(game, options.spare_matrix_bytes) ? 2 : 1;
    const std::uint64_t solving = strip_bytes * (matrices * ((strips + processes - 1) / processes) +
                                                 kStripsOfLinks + 3 * threads);
    const std::uint64_t short_classes = SetClasses::count_on(board, board.pieces_each() - 1);
    const std::uint64_t last_stored = short_classes * short_classes * sizeof(Merits);
    const std::uint64_t reading_out =
        std::max(last_stored, into_file ? 0 : table_bytes / processes) +
        threads * kStripsOfScratch * strip_bytes;
    const std::uint64_t throughout =
        kProgramBytes + matrix.bands * PlyLog::chunk_bytes(matrix.bands) +
        (log_in_memory + (game.goals().size() - 1) * table_bytes) / processes;
    estimate.memory = std::max(estimate.memory, throughout + std::max(solving, reading_out));
    estimate.log_disk = std::max(estimate.log_disk, log - log_in_memory);
    estimate.checkpoint_disk = std::max(estimate.checkpoint_disk, log_in_memory + waiting);

    need_disk(log - log_in_memory);
    for (const Job& job : shared) {
      waiting += table_bytes;
      if (++goals_done[job.table] < games[job.table].goals().size()) continue;
      const TableBytes known = bytes_of(games[job.table].rules());
      const std::uint64_t all_goals = goals_done[job.table] * table_bytes;
      const std::uint64_t stored = known.solved.value_or(scaled(all_goals, known.shares.table));
      need_disk(stored + (into_file && known.shares.at_once ? log - log_in_memory : 0));
      estimate.disk += stored;
      waiting -= all_goals;
      freed += known.replaced;
    }
    estimate.positions += movement_positions(board);
    estimate.seconds += pace * (log > log_in_memory ? kSlowerWithDisk : 1) *
                        static_cast<double>(pairs) /
                        static_cast<double>(std::min(processes * threads, strips));
  }
  return estimate;
}

}  // namespace teeko
