#include "tools/front/cli/play_dialogue.hpp"

#include <nlohmann/json.hpp>

#include "core/platform/atomic_file.hpp"
#include "core/platform/terminal.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/input/move_list.hpp"
#include "tools/report/answer_report.hpp"
#include "tools/report/output_file.hpp"
#include "tools/report/text.hpp"

namespace teeko {

std::string PlayDialogue::help_text() const {
  return fmt::format("Type a move ({}), or: hint, undo, board, save FILE, help, quit.",
                     sample_moves(solution_.board(), session_.notation()));
}

void PlayDialogue::run() {
  const PlaySettings& settings = session_.settings();
  Json start = object_naming(solution_.rules());
  start.update({{"you", side_json(settings.person)},
                {"level", settings.level.name},
                {"seed", settings.seed}});
  say("start", start,
      fmt::format("Rules: {}\nYou are {}, against the {} level (seed {}).\n{}",
                  rules_heading(solution_.game()), name(settings.person), settings.level.name,
                  settings.seed, help_text()));
  advance();
  // A person may still want to save or undo after the end. A program would wait forever.
  const bool person = input_is_terminal() && call_.format() != "json";
  LineReader lines =
      lines_of_file("-", call_.has("resume") ? Decoder({}, call_.notes()) : call_.decoder());
  while (person || !session_.finished()) {
    if (person) print(session_.finished() ? "undo, save FILE or quit> " : "> ");
    flush_output();
    const auto line = lines.next();
    try {
      if (!line || !obey(trim(*line))) return;
    } catch (const InputError& error) {
      say("error", {{"error", error.what()}}, fmt::format("Not done: {}.", error.what()));
    }
  }
}

void PlayDialogue::advance() {
  while (true) {
    while (!session_.game_over() && !session_.persons_turn()) play(session_.programs_move());
    if (!session_.game_over()) break;
    show_game_over();
    if (session_.finished()) break;
    session_.next_game();
    const Side person = session_.settings().person;
    say("next_game", {{"you", side_json(person)}},
        fmt::format("\nNext game. You are {}.", name(person)));
  }
  if (call_.has("save")) call_.save(own_file_, resumed_.bytes_with(session_.games_text()));
  if (!session_.finished()) show_turn();
}

void PlayDialogue::play(Move move) {
  const Side owner = session_.position().to_move;
  const Side chooser = solution_.game().chooser(session_.position());
  const bool yours = session_.persons_turn();
  const std::string text = format_move(solution_.board(), move, session_.notation());
  session_.play(move);
  say("move", {{"move", text}, {"by", yours ? "you" : "teeko"}, {"side", side_json(owner)}},
      chooser == owner
          ? fmt::format("{} {}.", yours ? "You play" : "teeko plays", text)
          : fmt::format("{} {} for {}.", yours ? "You pick" : "teeko picks", text, name(owner)));
}

bool PlayDialogue::obey(std::string_view line) {
  const std::string word = lower(line.substr(0, line.find_first_of(kSpaces)));
  if (word == "quit" || word == "exit" || word == "q") return false;
  if (word == "help" || word == "?") {
    say("help", {{"help", help_text()}}, help_text());
  } else if (word == "hint" || word == "moves") {
    show_hint();
  } else if (word == "board") {
    show_turn();
  } else if (word == "undo") {
    if (!session_.undo()) refuse("you have no move to take back in this game");
    advance();
  } else if (word == "save" || word == "save!") {
    save(std::string(trim(line.substr(word.size()), " \t\"'")), word == "save!");
  } else if (const auto moves = parse_moves(solution_.game(), session_.position(), line,
                                            session_.notation(), false);
             moves.size() == 1) {
    play(moves.front());
    advance();
  } else if (!moves.empty()) {
    refuse("give one move at a time");
  }
  return true;
}

void PlayDialogue::save(std::string path, bool replace) {
  if (path.empty()) path = own_file_;
  if (path.empty()) refuse("save needs the name of a file");
  try {
    check_output(path, "pgn", "save");
    if (!replace && path != own_file_ && std::filesystem::exists(path)) {
      refuse("{0} exists; to replace it, type save! {0}", printable(path));
    }
    write_file(path, resumed_.bytes_with(session_.games_text()));
  } catch (const std::system_error& error) {
    throw InputError(error.what());  // the game goes on, and can be saved elsewhere
  }
  if (!call_.has("save")) own_file_ = path;
  say("saved", {{"file", path}},
      fmt::format("Saved to {}. Go on from it with teeko play --resume.", printable(path)));
}

void PlayDialogue::show_turn() const {
  const Position& position = session_.position();
  const Board board = solution_.board();
  const MoveList legal = solution_.game().moves(position);
  const Side person = session_.settings().person;
  std::string request = fmt::format("Your move as {}.", name(person));
  if (person != position.to_move)
    request = fmt::format("Pick the cell for {}'s piece.", name(position.to_move));
  if (legal.size() == 1 && legal.front() == Move::pass()) request = "You are blocked: type pass.";
  if (legal.empty()) request = ending_text(solution_.game(), position, session_.notation());
  Json fields = {{"position", format_position(board, position)},
                 {"to_move", side_json(position.to_move)},
                 {"you", side_json(person)},
                 {"moves", move_names(board, {legal.begin(), legal.end()}, session_.notation())}};
  if (session_.settings().target) fields["score"] = session_.score().points;
  say("turn", fields,
      fmt::format("\n{}\n{}{}", format_diagram(board, position, session_.notation()), score_text(),
                  request));
}

void PlayDialogue::show_hint() const {
  const Solution values = session_.values();
  const Answer found = answer(values, session_.position(), {.reasons = true});
  say("hint", answer_json(values, found, session_.notation()),
      trim(value_and_moves_text(values, found, output_has_colour(), session_.notation())));
}

void PlayDialogue::show_game_over() const {
  const Position& position = session_.position();
  const MatchScore score = session_.score();
  Json fields = {{"position", format_position(solution_.board(), position)}};
  add_value(fields, solution_.rules(),
            solution_.value(position).seen_by(session_.settings().person, position.to_move));
  if (session_.settings().target) fields["score"] = score.points;
  say("game_over", fields,
      fmt::format("\n{}\n{}{}", format_diagram(solution_.board(), position, session_.notation()),
                  score_text(), ending_text(solution_.game(), position, session_.notation())));
  if (!session_.settings().target || !score.winner()) return;
  const bool won = score.winner() == 0U;
  say("match_over", {{"winner", won ? "you" : "teeko"}, {"score", score.points}},
      won ? "You win the match." : "teeko wins the match.");
}

std::string PlayDialogue::score_text() const {
  if (!session_.settings().target) return "";
  const MatchScore score = session_.score();
  return fmt::format("Match to {}: you {}, teeko {}. ", score.target, score.points[0],
                     score.points[1]);
}

void PlayDialogue::say(const char* event, const Json& fields, std::string_view text) const {
  if (call_.format() != "json") return print_line(text);
  Json object = {{"event", event}};
  object.update(fields);
  print_line(json_text(object));
}

}  // namespace teeko
