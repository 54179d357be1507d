#include "tools/features/play/play_session.hpp"

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/input/match_tags.hpp"
#include "tools/input/move_list.hpp"
#include "tools/report/record_text.hpp"

namespace teeko {
namespace {

PlaySettings settings_from_tags(const GameRecord& record, PlaySettings settings) {
  const MatchTags match(record);
  settings.person = match.person.value_or(settings.person);
  settings.points = match.points.value_or(settings.points);
  if (match.target) settings.target = match.target;
  if (const auto level = record.tag("Level")) settings.level = level_named(*level);
  if (const auto seed = record.tag("Seed"))
    settings.seed = parse_integer(*seed, 0, kLargestInteger, "the tag Seed");
  return settings;
}

}  // namespace

SavedPlay resumed_play(const ReadGame& last, PlaySettings settings) {
  SavedPlay play;
  if (!last.error.empty()) last.refuse_it();
  play.record = last.record;
  if (const auto step = play.record.forfeit) {
    refuse("the last game is over: {}",
           std::string(illegal_move(Game(play.record.rules), play.record.last_position(), *step,
                                    play.record.notation)
                           .what()));
  }
  play.settings = settings_from_tags(play.record, std::move(settings));
  return play;
}

PlaySession::PlaySession(const Solution& solution, SavedPlay play)
    : solution_(solution), play_(std::move(play)), position_(play_.record.last_position()) {}

MatchScore PlaySession::score_before() const {
  return {settings().points, settings().person == Side::black ? 0U : 1U,
          settings().target.value_or(1)};
}

Solution PlaySession::values() const {
  return settings().target ? score_before().applied_to(solution_) : solution_;
}

MatchScore PlaySession::score() const {
  const MatchScore before = score_before();
  if (!game_over()) return before;
  return before.after_game(
      solution_.value(position_).seen_by(Side::black, position_.to_move).points);
}

void PlaySession::play(Move move) {
  play_.record.moves.push_back(move);
  position_ = position_.after(move);
}

Move PlaySession::programs_move() const {
  return choose_move(values(), position_, settings().level, settings().seed);
}

bool PlaySession::undo() {
  GameRecord& record = play_.record;
  std::optional<std::size_t> last_choice;
  Position position = record.start;
  for (std::size_t i = 0; i < record.moves.size(); ++i) {
    if (solution_.game().chooser(position) == settings().person) last_choice = i;
    position = position.after(record.moves[i]);
  }
  if (!last_choice) return false;
  record.moves.resize(*last_choice);
  for (auto* notes : {&record.comments, &record.marks, &record.asides})
    notes->erase(notes->upper_bound(*last_choice), notes->end());
  position_ = record.last_position();
  return true;
}

void PlaySession::next_game() {
  play_.earlier_games = games_text();
  play_.settings.points = score().points;
  play_.settings.person = opponent(settings().person);
  play_.settings.seed = (settings().seed + 1) & kLargestInteger;
  const Notation kept = notation();
  play_.record = {};
  play_.record.notation = kept;
  play_.record.rules = solution_.rules();
  position_ = {};
}

std::string PlaySession::games_text() const {
  GameRecord record = play_.record;
  const Side person = settings().person;
  for (const Side side : {Side::black, Side::white}) {
    if (!record.tag(name(side)))
      record.set_tag(name(side),
                     side == person ? "Human" : fmt::format("teeko {}", settings().level.name));
  }
  record.set_tag("Human", lower(name(person)));
  record.set_tag("Level", settings().level.name);
  record.set_tag("Seed", std::to_string(settings().seed));
  if (settings().target) {
    record.set_tag("MatchTo", std::to_string(*settings().target));
    record.set_tag("MatchScore", fmt::format("{}-{}", settings().points[0], settings().points[1]));
  }
  record.result = result_by_rules(solution_.game(), record);
  return play_.earlier_games + format_record(record);
}

}  // namespace teeko
