#include "tools/features/review/review_stream.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "core/platform/parallel.hpp"
#include "core/platform/terminal.hpp"
#include "tools/features/review/review_report.hpp"
#include "tools/input/match_tags.hpp"
#include "tools/report/csv.hpp"

namespace teeko {
namespace {

constexpr std::size_t kGamesPerBunch = 256;
constexpr std::size_t kGameBytesAtOnce = 1 << 20;
constexpr std::size_t kTablesAtOnce = 4;
constexpr const char* kReviewColumns =
    "game,black,white,number,chooser,move,mark,result,plies,points,better/move,better/result,"
    "better/plies,better/points,rules";

/// Reviews games in bunches on all threads, and writes them in their order.
class Reviewer {
 public:
  Reviewer(SolutionFor solution_of, std::string format, const ReviewOptions& options, Notes note)
      : format_(std::move(format)),
        solution_of_(std::move(solution_of)),
        options_(options),
        note_(std::move(note)) {}

  void add(ReadGame game) {
    Job job{std::move(game), {}, {}, {}};
    job.solution = prepare_review(
        job.game, [this](const Rules& rules) { return solution_for(rules); }, options_);
    // A bunch keeps its tables open, so it must not gather many.
    if (job.solution) tables_.insert(&job.solution->table());
    bytes_ += job.game.text.size();
    jobs_.push_back(std::move(job));
    if (jobs_.size() == kGamesPerBunch || bytes_ > kGameBytesAtOnce ||
        tables_.size() > kTablesAtOnce)
      flush();
  }

  void flush() {
    parallel_for(jobs_.size(), [&](std::size_t i) { run(jobs_[i]); });
    for (const Job& job : jobs_) {
      if (format_ == "json") print(games_ == 0 ? "{\"games\":[\n" : ",\n");
      if (format_ == "csv" && games_ == 0) print(csv_heading(kReviewColumns));
      ++games_;
      print(job.output);
      if (job.solution) players_.add(job.game.record, job.review);
      for (const Note& note : job.game.notes)
        note_(fmt::format("game {}: {}", job.game.number, note.text));
      if (!job.game.error.empty()) {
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
    if (format_ == "text" && !players_.by_name().empty()) print(players_text(players_));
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
    if (!latest_ || latest_->rules() != rules) latest_ = solution_of_(rules);
    return latest_;
  }

  void run(Job& job) const {
    const ReadGame& game = job.game;
    if (!job.solution) {
      job.output = format_ == "json"   ? json_text(bad_game_json(game))
                   : format_ == "text" ? fmt::format("Game {}: not reviewed. {}\n\n", game.number,
                                                     game.error_with_place())
                   : format_ == "pgn"  ? game.text + '\n'
                                       : "";
      return;
    }
    job.review = review_game(*job.solution, game.record);
    job.output = format_ == "json"   ? json_text(review_json(*job.solution, game, job.review))
                 : format_ == "csv"  ? csv_rows(review_json(*job.solution, game, job.review),
                                                "moves", kReviewColumns)
                 : format_ == "text" ? review_text(*job.solution, game, job.review)
                                     : annotated_record(*job.solution, game, job.review);
  }

  std::string format_;
  SolutionFor solution_of_;
  ReviewOptions options_;
  Notes note_;
  std::shared_ptr<const Solution> latest_;
  std::vector<Job> jobs_;
  std::set<const Table*> tables_;
  std::size_t bytes_ = 0;
  PlayerSummaries players_;
  std::size_t games_ = 0;
  std::size_t bad_games_ = 0;
};

}  // namespace

std::shared_ptr<const Solution> prepare_review(ReadGame& game, const SolutionFor& solution_of,
                                               const ReviewOptions& options) {
  if (options.output) game.record.notation = *options.output;
  if (options.match && !add_match_tags(game.record, *options.match))
    game.notes.push_back(coded_note(
        "unused_score", "not used: the score that was given, since the game's tags have one"));
  try {
    return game.whole ? solution_of(game.record.rules) : nullptr;
  } catch (const TableError& error) {
    if (error.kind() != TableError::Kind::missing) throw;
    game.fail(InputError(error.what(), {"no_table"}), game.first_line);
    return nullptr;
  }
}

GameCounts print_reviews(GameReader& games, SolutionFor solution_of, std::string format,
                         const ReviewOptions& options, Notes note) {
  Reviewer reviewer(std::move(solution_of), std::move(format), options, std::move(note));
  try {
    while (auto game = games.next()) reviewer.add(std::move(*game));
  } catch (const InputError&) {
    reviewer.finish();  // the games before the fault still count
    throw;
  }
  reviewer.finish();
  return {reviewer.games(), reviewer.bad_games()};
}

}  // namespace teeko
