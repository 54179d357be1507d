#include "tools/report/answer_report.hpp"

#include <fmt/color.h>

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/input/move_list.hpp"
#include "tools/report/reason_report.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

const char* ending_json(Ending ending) {
  return ending == Ending::figure ? "figure" : ending == Ending::blocked ? "blocked" : "limit";
}

/// A forfeit concedes the highest score.
Points forfeit_points(const Game& game) { return game.goals().back(); }

/// What the winner scores is a fact of the game. Its value in a match may be less, since it counts
/// only the points that are needed.
void add_outcome(Json& object, const Rules& rules, const Outcome& outcome, Side winner,
                 Notation notation) {
  object["ending"] = ending_json(outcome.ending);
  object["winner"] = outcome.won() ? Json(side_json(winner)) : Json();
  if (rules.scored()) object["points_scored"] = outcome.points;
  if (outcome.figure != nullptr) object["figure"] = figure_json(rules, *outcome.figure, notation);
}

std::string conceded_text(const Rules& rules, Points points) {
  return rules.scored() ? fmt::format(" That concedes {}.", counted(number(points), "point")) : "";
}

bool wins_match(const Solution& solution, const Answer& answer) {
  return solution.needed(answer.position).met_by(answer.verdict.value);
}

Json moves_json(const Solution& solution, const std::vector<RankedMove>& moves, Notation notation) {
  Json list = Json::array();
  for (const RankedMove& ranked : moves) {
    Json move = object_with_room();
    move["move"] = format_move(solution.board(), ranked.move, notation);
    add_value(move, solution.rules(), ranked.verdict.value);
    move["best"] = ranked.best;
    if (ranked.verdict.too_late())
      move["unlimited"] = value_json(solution.rules(), ranked.verdict.unlimited);
    list.push_back(std::move(move));
  }
  return list;
}

std::string tinted(const std::string& text, Result result, bool colour) {
  if (!colour || result == Result::draw) return text;
  return fmt::format(
      fg(result == Result::win ? fmt::terminal_color::green : fmt::terminal_color::red), "{}",
      text);
}

/// Moves of equal value share a line.
std::string moves_text(const Solution& solution, const std::vector<RankedMove>& moves, bool colour,
                       Notation notation) {
  std::size_t width = 0;
  for (const RankedMove& move : moves)
    width = std::max(width, verdict_text(solution.rules(), move.verdict).size());
  std::string text;
  std::string last_value;
  for (const RankedMove& move : moves) {
    if (std::string value = verdict_text(solution.rules(), move.verdict); value != last_value) {
      text += fmt::format(
          "\n{} {} ", move.best ? '*' : ' ',
          tinted(fmt::format("{:<{}}", value, width), move.verdict.value.result, colour));
      last_value = value;
    }
    text += ' ' + format_move(solution.board(), move.move, notation);
  }
  return text + '\n';
}

/// What the plies of a scored win do not say.
std::string points_text(const Solution& solution, const Answer& answer) {
  const Position& position = answer.position;
  const Value value = answer.verdict.value;
  const auto winner =
      name(value.result == Result::win ? position.to_move : opponent(position.to_move));
  std::string text;
  if (wins_match(solution, answer))
    text += fmt::format(
        "That wins the match, so {} plays for speed, though the figure may score more.\n", winner);
  if (solution.game().goals().size() == 1 || !value.decided()) return text;
  if (const int plies = std::ssize(best_line(solution, position)); plies < value.plies) {
    text += fmt::format(
        "The {} plies are against the longest defence, which concedes more points. Best play takes "
        "{}.\n",
        value.plies, plies);
  }
  for (const Value quicker : quicker_wins(solution, position)) {
    text += fmt::format("Quicker, for fewer points: {}.\n",
                        outcome_text(solution.rules(), position.to_move, quicker));
  }
  return text;
}

std::string line_text(const Solution& solution, const Answer& answer, Notation notation) {
  const Position last = after_moves(answer.position, *answer.line);
  const bool goes_on = !solution.game().outcome(last).over();
  return fmt::format("Best play: {}{}\n",
                     join(move_names(solution.board(), *answer.line, notation), " "),
                     goes_on ? " and so on" : "");
}

}  // namespace

Json answer_json(const Solution& solution, const Answer& answer, Notation notation) {
  const Board board = solution.board();
  Json object = object_naming(solution.rules(), solution.label());
  object["position"] = format_position(board, answer.position);
  object["to_move"] = side_json(answer.position.to_move);
  object["chooser"] = side_json(answer.chooser);
  object["game_over"] = answer.outcome.over();
  add_value(object, solution.rules(), answer.verdict.value);
  object["unlimited"] = value_json(solution.rules(), answer.verdict.unlimited);
  if (const PointsNeeded needed = solution.needed(Position()); needed.change_values())
    object["points_needed"] = {needed.by_mover, needed.by_waiting};
  if (wins_match(solution, answer)) object["ends_match"] = true;
  if (answer.outcome.over())
    add_outcome(object, solution.rules(), answer.outcome, opponent(answer.position.to_move),
                notation);
  if (answer.moves) object["moves"] = moves_json(solution, *answer.moves, notation);
  if (answer.line) object["line"] = move_names(board, *answer.line, notation);
  if (answer.reasons) object["reasons"] = reasons_json(solution.rules(), *answer.reasons, notation);
  add_notation(object, notation);
  return object;
}

Json example_json(const Rules& rules, const Example& example, Notation notation) {
  Json object = {{"position", format_position(rules.board, example.position)}};
  add_value(object, rules, example.value);
  object["line"] = move_names(rules.board, example.line, notation);
  return object;
}

void add_match(Json& object, const MatchScore& match) {
  object["score"] = {match.points_of(Side::black), match.points_of(Side::white)};
  object["to"] = match.target;
}

void add_end(Json& object, const Game& game, const GameRecord& record, Notation notation) {
  const Position before = record.last_position();
  if (!record.forfeit && !game.outcome(before).over()) return;
  const Position last = record.forfeit ? before.after(*record.forfeit) : before;
  const Outcome outcome = record.forfeit ? Outcome{Ending::figure, forfeit_points(game),
                                                   game.figure_held(last.mover, last.waiting)}
                                         : game.outcome(last);
  Json& end = object["end"] = object_with_room();
  end["position"] = format_position(game.board(), last);
  end["to_move"] = side_json(last.to_move);
  add_outcome(end, game.rules(), outcome, opponent(before.to_move), notation);
  if (record.forfeit) end["ending"] = "forfeit";
}

void AnswerJsonWriter::append(const Answer& answer, std::string& output) {
  if (answer.moves || answer.line || answer.outcome.over()) {
    output += json_text(answer_json(solution_, answer, notation_));
    return;
  }
  const auto& [value, unlimited] = answer.verdict;
  const std::string position = format_position(solution_.board(), answer.position);
  auto& [before, after] =
      around_position_[{static_cast<int>(answer.position.to_move), static_cast<int>(answer.chooser),
                        value.points, value.plies, unlimited.points, unlimited.plies}];
  if (before.empty()) {
    const std::string text = json_text(answer_json(solution_, answer, notation_));
    before = text.substr(0, text.find(position));
    after = text.substr(before.size() + position.size());
  }
  output.append(before).append(position).append(after);
}

std::string ending_text(const Game& game, const Position& position, Notation notation) {
  const auto mover = name(position.to_move);
  const Outcome outcome = game.outcome(position);
  if (outcome.ending == Ending::limit) return "The game is drawn: the move limit is reached.";
  if (outcome.ending == Ending::blocked) {
    return outcome.won() ? fmt::format("{} is blocked and has lost.{}", mover,
                                       conceded_text(game.rules(), outcome.points))
                         : fmt::format("The game is drawn: {} is blocked.", mover);
  }
  return fmt::format("{} has won with {}{}.", name(opponent(position.to_move)),
                     format_figure(game.rules(), *outcome.figure, notation),
                     game.rules().scored() ? fmt::format(", which scores {}", outcome.points) : "");
}

std::string forfeit_text(const Game& game, const Position& position, Move step, Notation notation) {
  return fmt::format("{} has lost: {}.{}", name(position.to_move),
                     std::string(illegal_move(game, position, step, notation).what()),
                     conceded_text(game.rules(), forfeit_points(game)));
}

std::string answer_text(const Solution& solution, const Answer& answer, bool colour,
                        Notation notation) {
  return fmt::format("Rules:    {}\nPosition: {}\n\n{}\n{}", rules_heading(solution),
                     format_position(solution.board(), answer.position),
                     format_diagram(solution.board(), answer.position, notation),
                     value_and_moves_text(solution, answer, colour, notation));
}

std::string value_and_moves_text(const Solution& solution, const Answer& answer, bool colour,
                                 Notation notation) {
  const Position& position = answer.position;
  const Rules& rules = solution.rules();
  if (answer.outcome.over()) return ending_text(solution.game(), position, notation) + '\n';

  std::string text = outcome_text(rules, position.to_move, answer.verdict.value) + ".\n";
  if (answer.verdict.too_late()) {
    text += fmt::format("With no limit {}, but that is too late: the draw rule leaves {}.\n",
                        outcome_text(rules, position.to_move, answer.verdict.unlimited),
                        *solution.game().plies_left(position));
  }
  text += points_text(solution, answer);
  if (answer.line) text += line_text(solution, answer, notation);
  if (answer.reasons) text += wrapped(reasons_text(rules, *answer.reasons, notation), "");
  if (answer.moves) {
    text += fmt::format("\n{}'s moves, best (*) first{}:", name(position.to_move),
                        answer.chooser == position.to_move
                            ? ""
                            : fmt::format(" for {}, who picks the cell", name(answer.chooser)));
    text += moves_text(solution, *answer.moves, colour, notation);
  }
  return text;
}

std::string valued_moves_text(const Solution& solution, const std::vector<RankedMove>& moves,
                              Notation notation) {
  std::vector<std::string> parts;
  parts.reserve(moves.size());
  for (const RankedMove& move : moves) {
    parts.push_back(format_move(solution.board(), move.move, notation) + ' ' +
                    format_value(solution.rules(), move.verdict.value));
  }
  return join(parts, ", ");
}

std::string answer_line(const Solution& solution, const Answer& answer, Notation notation) {
  const Value value = answer.verdict.value;
  std::string line = format_position(solution.board(), answer.position);
  const auto add = [&](std::string_view field) { line.append("\t").append(field); };
  add(name(value.result));
  add(value.decided() ? std::to_string(value.plies) : "-");
  if (solution.rules().scored()) add(std::to_string(value.points));
  add(solution.label());
  if (answer.moves) add(valued_moves_text(solution, *answer.moves, notation));
  if (answer.line) add(join(move_names(solution.board(), *answer.line, notation), " "));
  return line;
}

}  // namespace teeko
