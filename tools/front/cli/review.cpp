#include "core/support/text.hpp"
#include "tools/api/questions.hpp"
#include "tools/features/review/review_stream.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

ExitStatus run_review(const Call& call) {
  if (call.operands().size() != 1) refuse("review takes one file, or - for standard input");
  const std::string& path = call.operands().front();
  const std::string format = call.format();
  const Decoder decoder = format == "pgn" ? call.decoder(refuse_damage) : call.decoder();
  GameReader games(lines_of_file(path, decoder), call.rules(), call.notation());
  const GameCounts counts = print_reviews(
      games,
      [&](const Rules& rules) {
        call.note_overridden_rules(rules);
        return std::make_shared<const Solution>(call.workshop().solution(rules));
      },
      format, review_options_of(call), call.notes());
  if (counts.all == 0) games.refuse_as_empty(path == "-" ? "the input" : printable(path));
  if (counts.bad > 0)
    refuse("{} of the {} games could not be read to the end", counts.bad, counts.all);
  return ExitStatus::success;
}

}  // namespace

Command review_command() {
  return {"review",
          "FILE",
          "mark each move of some games, and sum up the players",
          flags_of("review") + format_flags({"csv", "pgn"}),
          {"review data/games.pgn", "review data/games.pgn --pgn"},
          run_review};
}

}  // namespace teeko
