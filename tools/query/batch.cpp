#include "tools/query/batch.hpp"

#include <nlohmann/json.hpp>

#include "core/notation/parse_position.hpp"
#include "core/platform/parallel.hpp"
#include "core/platform/terminal.hpp"
#include "tools/query/answer_report.hpp"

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

}  // namespace

std::size_t answer_batch(const Solution& solution, PositionList& list, AnswerParts wanted,
                         bool json) {
  std::vector writers(thread_count(), AnswerJsonWriter(solution));

  std::size_t bad_lines = 0;
  for (auto chunk = list.next_chunk(); !chunk.empty(); chunk = list.next_chunk()) {
    std::vector<BatchPart> parts((chunk.size() + kLinesPerTask - 1) / kLinesPerTask);
    parallel_for(parts.size(), [&](std::size_t i) {
      const auto rest = std::span(chunk).subspan(i * kLinesPerTask);
      parts[i] = answer_lines(solution, rest.first(std::min(kLinesPerTask, rest.size())), wanted,
                              json ? &writers[thread_number()] : nullptr);
    });
    for (const BatchPart& part : parts) {
      print(part.output);
      bad_lines += part.bad_lines;
    }
    flush_output();  // a program on a pipe may be waiting for these before it sends more
  }
  return bad_lines;
}

}  // namespace teeko
