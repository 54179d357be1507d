#include "tools/features/grade/course_bot.hpp"

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "core/support/stopwatch.hpp"
#include "core/support/text.hpp"
#include "tools/features/grade/candidate.hpp"
#include "tools/report/json.hpp"

namespace teeko {
namespace {

/// Libraries may take longer to load than a move is given.
constexpr double kLeastSecondsToLoad = 10;
constexpr Notation kRowsAndColumns{CellNames::rowcol};
constexpr std::size_t kMostNotes = 2;
constexpr int kRepeatsOfATrial = 3;

class CourseProgram {
 public:
  CourseProgram(LineChannel channel, const Game& game, double timeout_seconds)
      : channel_(std::move(channel)), game_(game), timeout_seconds_(timeout_seconds) {}

  Readiness prepare(std::span<const Moment> trials) {
    restart();
    was_late_ = false;
    if (const auto fault = begin_game(Side::black).fault) {
      return {was_late_ ? fmt::format("it was still loading after {} s", seconds_to_load())
                        : fault->cause,
              was_late_};
    }
    rehearses_ =
        steps(trials, false) ? opens_differently_if_rehearsed(trials) : steps(trials, true);
    return {"", was_late_};
  }

  Utterance ask(const Moment& moment) {
    channel_.turn_to(moment.position);
    const bool goes_on = moment.goes_on && side_ == moment.position.to_move;
    if (!goes_on) {
      if (Utterance said = begin_game(moment.position.to_move); said.fault) return said;
    }
    for (const std::size_t first = told_; told_ < moment.moves.size(); ++told_) {
      const bool own = (told_ % 2 == 0) == (side_ == Side::black);
      if (moment.moves[told_].kind == Move::Kind::pass) continue;
      const bool was_asked = goes_on && told_ == first;
      if (rehearses_ && own && !was_asked) {
        Utterance said = choose();
        if (said.fault && said.fault->kind != FaultKind::illegal) return said;
      }
      if (Utterance said = tell(moment.moves[told_], own); said.fault) return said;
    }
    return choose();
  }

  std::set<std::string> notes() const {
    std::set<std::string> all = notes_;
    if (rehearses_) {
      all.emplace(
          "Its answers depend on how often it has been asked, as if it counts its own moves. So it "
          "was also asked for those that led up to each position.");
    }
    return all;
  }

  void restart() {
    channel_.close();
    side_.reset();
  }

 private:
  bool steps(std::span<const Moment> trials, bool rehearsed) {
    return std::ranges::any_of(trials, [&](const Moment& trial) {
      return !game_.placing(trial.position) && is_legal(trial, answer_to(trial, rehearsed));
    });
  }

  /// As one does that has a fixed first move. Both answers must repeat, or it may be chance.
  bool opens_differently_if_rehearsed(std::span<const Moment> trials) {
    return std::ranges::any_of(trials, [&](const Moment& trial) {
      if (!game_.placing(trial.position)) return false;
      const std::string told = answer_to(trial, false);
      const std::string rehearsed = answer_to(trial, true);
      bool differs = rehearsed != told && is_legal(trial, rehearsed);
      for (int i = 0; differs && i < kRepeatsOfATrial; ++i)
        differs = answer_to(trial, false) == told && answer_to(trial, true) == rehearsed;
      return differs;
    });
  }

  /// Empty after a fault.
  std::string answer_to(const Moment& trial, bool rehearsed) {
    rehearses_ = rehearsed;
    const Utterance said = ask(trial);
    if (said.fault) restart();
    return said.fault ? "" : said.text;
  }

  bool is_legal(const Moment& trial, const std::string& move) const {
    return !read_reply(game_, trial.position, {move}, kRowsAndColumns).fault;
  }

  double seconds_to_load() const { return std::max(timeout_seconds_, kLeastSecondsToLoad); }

  Utterance begin_game(Side side) {
    side_ = side;
    told_ = 0;
    return call({"begin", side == Side::black, board_.ranks(), board_.files()}, seconds_to_load());
  }

  Utterance tell(Move move, bool own) {
    const auto place = [&](Cell cell) {
      return Json{board_.ranks() - 1 - board_.rank(cell), board_.file(cell)};
    };
    Json cells = Json::array({place(move.to)});
    if (move.kind == Move::Kind::step) cells.push_back(place(move.from));
    return call({"tell", own, cells}, timeout_seconds_);
  }

  Utterance choose() {
    const Stopwatch stopwatch;
    Utterance said = call(Json::array({"choose"}), timeout_seconds_);
    said.seconds = said.seconds.value_or(stopwatch.seconds());
    if (said.fault && said.fault->kind == FaultKind::late)
      said.fault->cause = fmt::format("no move came in {} s", timeout_seconds_);
    return said;
  }

  /// The adapter's own comment gives the requests and the replies.
  Utterance call(const Json& request, double seconds) {
    Utterance said = channel_.exchange(json_text(request), seconds);
    was_late_ = was_late_ || (said.fault && said.fault->kind == FaultKind::late);
    if (said.fault) return said;
    const Json reply = json_or_null(said.text);
    if (!reply.is_array() || reply.size() != 2 || !reply[1].is_string())
      return {"", Fault{FaultKind::flooded, "it wrote into the grader's own pipe"}};
    const std::string text = printable(reply[1].get<std::string>());
    if (reply[0] == "error") return {"", Fault{FaultKind::crashed, text}};
    if (reply[0] == "no move") return no_move(text);
    if (reply[0] == "backward") {
      notes_.emplace(
          "It gives a step as [from, to]. That was accepted here, but a course's own "
          "game expects [(row, col), (from_row, from_col)].");
    }
    if (reply[0] == "note" && notes_.size() < kMostNotes) notes_.insert(text);
    return {text, std::nullopt, said.seconds};
  }

  LineChannel channel_;
  const Game& game_;
  Board board_ = game_.board();
  double timeout_seconds_;

  /// Whether it is asked for its own moves of a lead-up too, before it is told which were played.
  bool rehearses_ = false;
  bool was_late_ = false;
  std::set<std::string> notes_;
  std::optional<Side> side_;  ///< of its player in the game that it is in
  std::size_t told_ = 0;      ///< how many moves of that game it knows
};

}  // namespace

Bot course_bot(const std::string& name, const LineChannel& channel, const Game& game,
               double timeout_seconds) {
  const auto program = std::make_shared<CourseProgram>(channel, game, timeout_seconds);
  return {.name = name,
          .notation = kRowsAndColumns,
          .ask = std::bind_front(&CourseProgram::ask, program),
          .restart = std::bind_front(&CourseProgram::restart, program),
          .prepare = std::bind_front(&CourseProgram::prepare, program),
          .notes = std::bind_front(&CourseProgram::notes, program)};
}

}  // namespace teeko
