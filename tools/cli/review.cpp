#include <set>

#include "core/support/parallel.hpp"
#include "core/support/text.hpp"
#include "tools/analysis/game_reader.hpp"
#include "tools/analysis/table_cache.hpp"
#include "tools/cli/call.hpp"
#include "tools/report/review_report.hpp"

namespace teeko {
namespace {

constexpr std::size_t kGamesAtOnce = 256;
constexpr std::size_t kGameBytesAtOnce = 1 << 20;
constexpr std::size_t kTablesAtOnce = 4;

/// Reviews games in bunches on all threads, and writes them in their order.
class Reviewer {
 public:
  Reviewer(const Call& call, std::string format)
      : format_(std::move(format)), store_(call.store()) {}

  void add(ReadGame game) {
    Job job{std::move(game), {}, {}, {}};
    try {
      if (job.game.error.empty()) job.solution = solution_for(job.game.record.rules);
    } catch (const TableError& error) {
      if (error.kind() != TableError::Kind::missing) throw;
      job.game.error = error.what();
      job.game.error_line = job.game.first_line;
    }
    // A bunch keeps its tables open, so it must not gather many.
    if (job.solution) tables_.insert(&job.solution->table());
    bytes_ += job.game.text.size();
    jobs_.push_back(std::move(job));
    if (jobs_.size() == kGamesAtOnce || bytes_ > kGameBytesAtOnce || tables_.size() > kTablesAtOnce)
      flush();
  }

  void flush() {
    parallel_for(jobs_.size(), [&](std::size_t i) { run(jobs_[i]); });
    for (const Job& job : jobs_) {
      if (format_ == "json") print(games_ == 0 ? "{\"games\":[\n" : ",\n");
      ++games_;
      print(job.output);
      if (job.solution) {
        players_.add(job.game.record, job.review);
      } else {
        ++bad_games_;
        print_error(fmt::format("game {}: {}", job.game.number, job.game.error_with_place()));
      }
    }
    jobs_.clear();
    tables_.clear();
    bytes_ = 0;
  }

  void finish() {
    flush();
    if (games_ == 0) return;
    if (format_ == "json")
      print(fmt::format("\n],\"players\":{}}}\n", json_text(players_json(players_))));
    if (format_ == "text" && games_ > bad_games_) print(players_text(players_));
  }

  std::size_t games() const { return games_; }
  std::size_t bad_games() const { return bad_games_; }

 private:
  struct Job {
    ReadGame game;
    std::shared_ptr<const Solution> solution;  ///< null for a bad game
    Review review;
    std::string output;
  };

  std::shared_ptr<const Solution> solution_for(const Rules& rules) {
    if (!latest_ || latest_->rules() != rules) {
      latest_ = std::make_shared<const Solution>(
          cache_.solution(rules, [&] { return store_.table(rules); }));
    }
    return latest_;
  }

  void run(Job& job) const {
    const ReadGame& game = job.game;
    if (!job.solution) {
      job.output = format_ == "json"   ? json_text(bad_game_json(game))
                   : format_ == "text" ? fmt::format("Game {}: not reviewed. {}\n\n", game.number,
                                                     game.error_with_place())
                                       : game.text + '\n';
      return;
    }
    job.review = review_game(*job.solution, game.record);
    job.output = format_ == "json"   ? json_text(review_json(*job.solution, game, job.review))
                 : format_ == "text" ? review_text(*job.solution, game, job.review)
                                     : annotated_record(*job.solution, game, job.review);
  }

  std::string format_;
  TableStore store_;
  TableCache cache_;
  std::shared_ptr<const Solution> latest_;
  std::vector<Job> jobs_;
  std::set<const Table*> tables_;
  std::size_t bytes_ = 0;
  PlayerSummaries players_;
  std::size_t games_ = 0;
  std::size_t bad_games_ = 0;
};

ExitStatus run_review(const Call& call) {
  if (call.operands().size() != 1) refuse("review takes one file, or - for standard input");
  const std::string& path = call.operands().front();
  Reviewer reviewer(call, call.format({"text", "json", "pgn"}));
  GameReader games(LineReader::of_file(path), call.rules());
  try {
    while (auto game = games.next()) reviewer.add(std::move(*game));
  } catch (const InputError&) {
    reviewer.finish();  // the games before the fault still count
    throw;
  }
  reviewer.finish();
  if (reviewer.games() == 0) refuse("{} holds no games", printable(path));
  if (reviewer.bad_games() > 0)
    refuse("{} of the {} games could not be reviewed", reviewer.bad_games(), reviewer.games());
  return ExitStatus::success;
}

}  // namespace

Command review_command() {
  return {
      "review",
      "FILE",
      "mark each move of some games, and sum up the players",
      {{"format", "text|json|pgn", "how to write it; pgn is annotated records that read back in"},
       {"pgn", "", "the same as --format pgn"}},
      {"review data/games.pgn", "review data/games.pgn --pgn"},
      run_review};
}

}  // namespace teeko
