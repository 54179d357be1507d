#include <random>

#include "core/support/text.hpp"
#include "tools/api/questions.hpp"
#include "tools/front/cli/call.hpp"
#include "tools/front/cli/play_dialogue.hpp"

namespace teeko {
namespace {

/// What the command line says takes the place of `settings`.
PlaySettings with_flags(const Call& call, PlaySettings settings) {
  call.exclude("colour", {"color"});
  for (const char* flag : {"colour", "color"}) {
    if (call.has(flag))
      settings.person =
          call.choice(flag, {"black", "white"}) == "black" ? Side::black : Side::white;
  }
  settings.level = level_of(call, settings.level);
  settings.seed = call.seed(settings.seed);
  if (const auto target = call.integer("to", 1, kMostMatchPoints)) settings.target = *target;
  if (call.has("score")) {
    const MatchScore score = *open_match_of(call);
    settings.target = score.target;
    settings.points = {score.points_of(settings.person),
                       score.points_of(opponent(settings.person))};
  }
  return settings;
}

SavedPlay play_to_start(const Call& call, RecordFile& file) {
  call.exclude("resume", {"position", "moves", "score"});
  SavedPlay play;
  play.settings.seed = std::random_device()() % 1'000'000;
  if (const auto path = call.text("resume")) {
    if (!call.operands().empty()) refuse("give a position or --resume, not both");
    const Rules rules = call.rules();
    play = at_place(printable(*path), [&] {
      return resumed_play(file.load(*path, rules, call.notation()), play.settings);
    });
    call.note_overridden_rules(play.record.rules);
  } else {
    const auto [game, position] = given_position(call.with_position(), call.workshop());
    play.record.rules = game->rules();
    play.record.start = position;
  }
  if (call.has("notation")) play.record.notation = call.notation();
  if (play.record.rules.scored() && !play.settings.target) play.settings.target = kUsualMatchPoints;
  play.settings = with_flags(call, play.settings);
  return play;
}

ExitStatus run_play(const Call& call) {
  const std::string resumed = call.text("resume").value_or("");
  const std::string own_file = call.output_file("save", "pgn").value_or(resumed);
  if (call.text("save") == "-") refuse("--save needs a file; standard output has the game");
  RecordFile file = call.has("resume") ? RecordFile(call.decoder(refuse_damage)) : RecordFile();
  SavedPlay play = play_to_start(call, file);
  std::error_code different;
  if (call.has("save") && std::filesystem::exists(own_file) &&
      !std::filesystem::equivalent(own_file, resumed, different)) {
    refuse("{0} exists; add --resume {0} to go on with it, or choose another name",
           printable(own_file));
  }
  const Solution solution = call.workshop().solution(play.record.rules);
  PlaySession session(solution, std::move(play));
  PlayDialogue(call, solution, session, std::move(file), own_file).run();
  return ExitStatus::success;
}

}  // namespace

Command play_command() {
  return {"play",
          "[POSITION]",
          "play against the table, in a terminal or over pipes",
          position_parameters() +
              Parameters{
                  {"colour", "black|white", "your side (default black)"},
                  {"color", "black|white", "the same"},
                  level_parameter(),
                  {"seed", "N", "repeat the program's choices"},
                  score_parameters().front(),
                  {"to", "N", "play a match to N points (default 20 in torneo, or else one game)"},
                  {"save", "FILE", "save after every move"},
                  {"resume", "FILE", "go on with the last game in a file"}},
          {"play --level easy", "play --variant torneo --colour white --seed 7"},
          run_play};
}

}  // namespace teeko
