#include "tools/features/review/review_report.hpp"

#include <nlohmann/json.hpp>

#include "core/text/format.hpp"
#include "tools/report/answer_report.hpp"
#include "tools/report/reason_report.hpp"
#include "tools/report/record_text.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

const char* mark_name(Mark mark) {
  return mark == Mark::best ? "best" : mark == Mark::slower ? "slower" : "mistake";
}

std::string better_text(const Rules& rules, const ReviewedMove& move, Notation notation) {
  if (move.mark == Mark::best) return "";
  return fmt::format("better {}, {}", format_move(rules.board, move.best_move, notation),
                     format_value(rules, move.best));
}

std::string why_text(const Rules& rules, const ReviewedMove& move, Notation notation) {
  std::vector<Reason> reasons = move.reasons;
  reasons.insert(reasons.end(), move.best_reasons.begin(), move.best_reasons.end());
  return reasons_text(rules, reasons, notation);
}

Json reviewed_move_json(const Rules& rules, const ReviewedMove& move, std::size_t number,
                        Notation notation) {
  Json object = object_with_room();
  object["number"] = number;
  object["move"] = format_move(rules.board, move.move, notation);
  object["chooser"] = side_json(move.chooser);
  object["mark"] = mark_name(move.mark);
  add_value(object, rules, move.played);
  if (move.mark != Mark::best) {
    Json& better = object["better"] = object_with_room();
    better["move"] = format_move(rules.board, move.best_move, notation);
    add_value(better, rules, move.best);
    if (!move.best_reasons.empty())
      better["reasons"] = reasons_json(rules, move.best_reasons, notation);
  }
  if (move.mark == Mark::mistake) object["reasons"] = reasons_json(rules, move.reasons, notation);
  return object;
}

}  // namespace

Json review_json(const Solution& solution, const ReadGame& game, const Review& review) {
  const GameRecord& record = game.record;
  const Rules& rules = solution.rules();
  const Notation notation = record.notation;
  Json object = object_naming(rules, solution.label());
  object["game"] = game.number;
  object["input_line"] = game.first_line;
  for (const Side side : {Side::black, Side::white}) object[side_json(side)] = record.player(side);
  object["tags"] = Json::object();
  for (const auto& [name, value] : record.tags) object["tags"][name] = value;
  object["position"] = format_position(rules.board, record.start);
  object["start"] = value_json(rules, review.start);
  if (review.match) add_match(object, *review.match);
  for (const Note& note : game.notes) add_note(object, note);
  if (review.unused_tags) add_note(object, *review.unused_tags);
  object["result"] = result_by_rules(solution.game(), record);
  if (record.forfeit) object["forfeit"] = format_move(rules.board, *record.forfeit, notation);
  add_end(object, solution.game(), record, notation);
  object["recorded_result"] = record.result.empty() ? Json() : Json(record.result);
  object["turning_point"] = review.turning_point ? Json(*review.turning_point + 1) : Json();
  Json& moves = object["moves"] = Json::array();
  for (const ReviewedMove& move : review.moves)
    moves.push_back(reviewed_move_json(rules, move, moves.size() + 1, notation));
  add_notation(object, notation);
  if (!game.error.empty()) object.update(bad_game_json(game));
  return object;
}

std::string review_text(const Solution& solution, const ReadGame& game, const Review& review) {
  const GameRecord& record = game.record;
  const Rules& rules = solution.rules();
  const Notation notation = record.notation;
  std::string text =
      fmt::format("Game {}: {} (Black) against {} (White), {}\n", game.number,
                  record.player(Side::black), record.player(Side::white), solution.label());
  if (const auto& match = review.match) {
    text +=
        fmt::format("  At {}-{} in a match to {}, where points past that are worth nothing.\n",
                    match->points_of(Side::black), match->points_of(Side::white), match->target);
  }
  if (review.unused_tags) text += fmt::format("  Note: {}.\n", review.unused_tags->text);
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const ReviewedMove& move = review.moves[i];
    text += fmt::format("{:>5}  {}  {:<5}  {:<7}  {}", i + 1, name(move.chooser),
                        format_move(rules.board, move.move, notation), mark_name(move.mark),
                        format_value(rules, move.played));
    if (move.mark != Mark::best) text += "; " + better_text(rules, move, notation);
    text += '\n' + wrapped(why_text(rules, move, notation), std::string(14, ' '), 100);
  }
  if (const auto turn = review.turning_point) {
    const ReviewedMove& move = review.moves[*turn];
    text +=
        fmt::format("  Turning point: move {}, where {}'s {} turned a {} into a {}.\n", *turn + 1,
                    name(move.chooser), format_move(rules.board, move.move, notation),
                    format_value(rules, move.best), format_value(rules, move.played));
  } else {
    text += "  No turning point: no move changed the result.\n";
  }
  const Position last = record.last_position();
  const std::string result = result_by_rules(solution.game(), record);
  text += record.forfeit  ? "  " + forfeit_text(solution.game(), last, *record.forfeit, notation)
          : result == "*" ? fmt::format("  Unfinished. With best play: {}.",
                                        outcome_text(rules, last.to_move, review.last))
                          : "  " + ending_text(solution.game(), last, notation);
  if (record.result.size() > 1 && record.result != result)
    text += fmt::format(" The record says {}.", record.result);
  if (!game.error.empty())
    text += fmt::format("\n  The record goes on, at {}.", game.error_with_place());
  return text + "\n\n";
}

std::string annotated_record(const Solution& solution, const ReadGame& game, const Review& review) {
  std::vector<Annotation> annotations(review.moves.size());
  for (std::size_t i = 0; i < annotations.size(); ++i) {
    const ReviewedMove& move = review.moves[i];
    if (move.mark == Mark::best) continue;
    const std::string why = why_text(solution.rules(), move, game.record.notation);
    annotations[i] = {move.mark == Mark::slower ? "?!" : "?",
                      fmt::format("{}{}: {}; {}{}", mark_name(move.mark),
                                  review.turning_point == i ? ", the turning point" : "",
                                  format_value(solution.rules(), move.played),
                                  better_text(solution.rules(), move, game.record.notation),
                                  why.empty() ? "" : ". " + why)};
  }
  GameRecord record = game.record;
  if (record.result.empty()) record.result = result_by_rules(solution.game(), record);
  return format_record(record, annotations);
}

Json bad_game_json(const ReadGame& game) {
  Json object = {{"game", game.number}, {"move", nullptr}};
  object.update(error_json(game.error_with_place(), game.cause));
  return object;
}

Json players_json(const PlayerSummaries& players) {
  Json list = Json::array();
  for (const auto& [player, summary] : players.by_name()) {
    const auto when_critical = summary.critical_kept_share();
    list.push_back({{"name", player},
                    {"games", summary.games},
                    {"moves", summary.moves()},
                    {"best", summary.best},
                    {"slower", summary.slower},
                    {"mistakes", summary.mistakes},
                    {"kept_share", summary.kept_share()},
                    {"critical_moves", summary.critical},
                    {"critical_kept_share", when_critical ? Json(*when_critical) : Json()}});
  }
  return list;
}

std::string players_text(const PlayerSummaries& players) {
  TextTable table({"games>", "moves>", "best>", "slower>", "mistakes>", "kept the result>",
                   "critical>", "kept then>", "player"});
  for (const auto& [player, summary] : players.by_name()) {
    const auto when_critical = summary.critical_kept_share();
    table.add({std::to_string(summary.games), std::to_string(summary.moves()),
               std::to_string(summary.best), std::to_string(summary.slower),
               std::to_string(summary.mistakes), percent(summary.kept_share()),
               std::to_string(summary.critical), when_critical ? percent(*when_critical) : "-",
               player});
  }
  return table.text() + "  A move is critical if a mistake was possible.\n";
}

}  // namespace teeko
