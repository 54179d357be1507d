#include <nlohmann/json.hpp>

#include "tools/api/questions.hpp"
#include "tools/features/book/book_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

constexpr int kUsualBookPlies = 2;
constexpr int kMostBookPlies = 100;

ExitStatus run_book(const Call& call) {
  const std::string format = call.format({"text", "csv", "markdown", "json"});
  const auto plies = call.integer("plies", 1, kMostBookPlies).value_or(kUsualBookPlies);
  const auto [game, start] = given_position(call.with_position(), call.workshop());
  auto openings = list_openings(*game, start, static_cast<int>(plies));
  const Solution solution = call.workshop().solution(game);
  value_openings(solution, openings);
  const Book book{solution, start, std::move(openings), call.notation()};
  print(format == "json"       ? json_text(book.json()) + '\n'
        : format == "csv"      ? book.csv()
        : format == "markdown" ? book.markdown()
                               : book.text());
  return ExitStatus::success;
}

}  // namespace

Command book_command() {
  return {"book",
          "[POSITION]",
          "list the distinct openings with their values and best replies",
          flags_among(position_parameters()) +
              Parameters{{"plies", "N", "the length of the longest (default 2)"},
                         {"format", "text|csv|markdown|json", "how to write it"},
                         {"csv", "", "the same as --format csv"},
                         {"markdown", "", "the same as --format markdown"}},
          {"book --plies 2", "book --moves c3 --plies 3 --variant junior --csv"},
          run_book};
}

}  // namespace teeko
