#include "tools/features/grade/course_bot.hpp"

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "core/support/stopwatch.hpp"
#include "core/support/text.hpp"
#include "tools/report/json.hpp"

namespace teeko {
namespace {

/// Libraries may take longer to load than a move is given.
constexpr double kLeastSecondsToLoad = 10;
constexpr std::size_t kMostNotes = 2;

class CourseProgram {
 public:
  CourseProgram(LineChannel channel, Board board, double timeout_seconds)
      : channel_(std::move(channel)), board_(board), timeout_seconds_(timeout_seconds) {}

  Readiness prepare(std::span<const Moment> trials) {
    if (const auto fault = begin_game(Side::black).fault) {
      return {fault->kind == FaultKind::late
                  ? fmt::format("it was still loading after {} s", seconds_to_load())
                  : fault->cause};
    }
    const auto drops = [&](const Moment& moment) {
      const Utterance said = ask(moment);
      if (said.fault) restart();
      return !said.fault && std::ranges::count(said.text, '(') == 1;
    };
    const auto knows_the_phase = [&] {
      return trials.empty() || !std::ranges::all_of(trials, drops);
    };
    rehearses_ = !knows_the_phase();
    const bool can_be_led = !rehearses_ || knows_the_phase();
    rehearses_ = rehearses_ && can_be_led;
    if (rehearses_) {
      notes_.emplace(
          "It counts its own moves, so it was also asked for those that led up to each position.");
    }
    return {"", can_be_led};
  }

  Utterance ask(const Moment& moment) {
    const bool goes_on = moment.goes_on && side_ == moment.position.to_move;
    if (!goes_on) {
      if (Utterance said = begin_game(moment.position.to_move); said.fault) return said;
    }
    for (const std::size_t first = told_; told_ < moment.moves.size(); ++told_) {
      const bool own = (told_ % 2 == 0) == (side_ == Side::black);
      if (moment.moves[told_].kind == Move::Kind::pass) continue;
      if (rehearses_ && own && !(goes_on && told_ == first)) {
        Utterance said = choose();
        if (said.fault && said.fault->kind != FaultKind::illegal) return said;
      }
      if (Utterance said = tell(moment.moves[told_], own); said.fault) return said;
    }
    return choose();
  }

  std::set<std::string> notes() const { return notes_; }

  void restart() {
    channel_.close();
    side_.reset();
  }

 private:
  double seconds_to_load() const { return std::max(timeout_seconds_, kLeastSecondsToLoad); }

  Utterance begin_game(Side side) {
    side_ = side;
    told_ = 0;
    return call({"begin", side == Side::black, board_.size()}, seconds_to_load());
  }

  Utterance tell(Move move, bool own) {
    const auto place = [&](Cell cell) {
      return Json{board_.size() - 1 - board_.rank(cell), board_.file(cell)};
    };
    Json cells = Json::array({place(move.to)});
    if (move.kind == Move::Kind::step) cells.push_back(place(move.from));
    return call({"tell", own, cells}, timeout_seconds_);
  }

  Utterance choose() {
    const Stopwatch stopwatch;
    Utterance said = call(Json::array({"choose"}), timeout_seconds_);
    said.seconds = stopwatch.seconds();
    if (said.fault && said.fault->kind == FaultKind::late)
      said.fault->cause = fmt::format("no move came in {} s", timeout_seconds_);
    return said;
  }

  /// The adapter's own comment gives the requests and the replies.
  Utterance call(const Json& request, double seconds) {
    Utterance said = channel_.exchange(request.dump(), seconds);
    if (said.fault) return said;
    const Json reply = Json::parse(said.text, nullptr, /*allow_exceptions=*/false);
    if (!reply.is_array() || reply.size() != 2 || !reply[1].is_string())
      return {"", Fault{FaultKind::flooded, "it wrote into the grader's own pipe"}};
    const std::string text = printable(reply[1].get<std::string>());
    if (reply[0] == "error") return {"", Fault{FaultKind::crashed, text}};
    if (reply[0] == "no move") return no_move(text);
    if (reply[0] == "note" && notes_.size() < kMostNotes) notes_.insert(text);
    return {text};
  }

  LineChannel channel_;
  Board board_;
  double timeout_seconds_;

  /// Whether it is asked for its own moves of a lead-up too, before it is told which were played.
  bool rehearses_ = false;
  std::set<std::string> notes_;
  std::optional<Side> side_;  ///< of its player in the game that it is in
  std::size_t told_ = 0;      ///< how many moves of that game it knows
};

}  // namespace

Bot course_bot(const std::string& name, const LineChannel& channel, Board board,
               double timeout_seconds) {
  const auto program = std::make_shared<CourseProgram>(channel, board, timeout_seconds);
  return {name,
          Notation{CellNames::rowcol},
          std::bind_front(&CourseProgram::ask, program),
          std::bind_front(&CourseProgram::restart, program),
          std::bind_front(&CourseProgram::prepare, program),
          std::bind_front(&CourseProgram::notes, program)};
}

}  // namespace teeko
