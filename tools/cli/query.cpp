#include "core/game/parse_position.hpp"
#include "core/support/parallel.hpp"
#include "tools/analysis/position_list.hpp"
#include "tools/cli/call.hpp"
#include "tools/report/answer_report.hpp"

namespace teeko {
namespace {

constexpr std::size_t kLinesPerTask = 256;

struct BatchPart {
  std::string output;
  std::size_t bad_lines = 0;
};

/// As text if `json` is null.
BatchPart answer_lines(const Solution& solution, std::span<const ListedPosition> lines,
                       AnswerParts parts, AnswerJsonWriter* json) {
  BatchPart part;
  for (const auto& [line_number, text] : lines) {
    try {
      const Answer found = answer(solution, parse_position(solution.game(), text), parts);
      if (json != nullptr) {
        json->append(found, part.output);
      } else {
        part.output += answer_line(solution, found);
      }
    } catch (const InputError& error) {
      ++part.bad_lines;
      part.output += json ? json_text({{"input_line", line_number}, {"error", error.what()}})
                          : fmt::format("error: line {}: {}", line_number, error.what());
    }
    part.output += '\n';
  }
  return part;
}

ExitStatus run_batch(const Call& call) {
  call.exclude("batch", {"moves"});
  if (!call.operands().empty()) refuse("give a position or --batch, not both");
  const Rules rules = call.rules();
  PositionList list(LineReader::of_file(*call.text("batch")));
  const Solution solution = call.store().open(rules);
  const AnswerParts wanted{call.has("with-moves"), call.has("line")};
  std::vector writers(thread_count(), AnswerJsonWriter(solution));

  std::size_t bad_lines = 0;
  for (auto chunk = list.next_chunk(); !chunk.empty(); chunk = list.next_chunk()) {
    std::vector<BatchPart> parts((chunk.size() + kLinesPerTask - 1) / kLinesPerTask);
    parallel_for(parts.size(), [&](std::size_t i) {
      const auto rest = std::span(chunk).subspan(i * kLinesPerTask);
      parts[i] = answer_lines(solution, rest.first(std::min(kLinesPerTask, rest.size())), wanted,
                              call.json() ? &writers[thread_number()] : nullptr);
    });
    for (const BatchPart& part : parts) {
      print(part.output);
      bad_lines += part.bad_lines;
    }
    flush_output();  // a program on a pipe may be waiting for these before it sends more
  }
  if (bad_lines > 0) refuse("{} of the lines could not be read", bad_lines);
  return ExitStatus::success;
}

ExitStatus run_query(const Call& call) {
  if (call.has("batch")) return run_batch(call);
  const Game game(call.rules());
  const Position position = call.position(game, call.operands());
  const Solution solution = call.store().open(game.rules());
  const Answer found = answer(solution, position, {true, call.has("line")});
  if (call.json()) {
    print_json(answer_json(solution, found));
  } else {
    print(answer_text(solution, found, output_has_colour()));
  }
  return ExitStatus::success;
}

}  // namespace

Command query_command() {
  return {"query",
          "[POSITION]",
          "give the exact value of a position and of each move",
          {{"moves", "MOVES", "play these from the position first"},
           {"line", "", "add best play to the end"},
           {"batch", "FILE", "answer a position a line (- is standard input)"},
           {"with-moves", "", "in a batch, add the value of each move"}},
          {"query --moves \"c3 b2\" --line",
           "query \"...../...../..bwb/.bww./..bw. b 0\" --variant scarne-standard",
           "query --batch data/positions.csv --json"},
          run_query};
}

}  // namespace teeko
