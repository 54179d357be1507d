#include <nlohmann/json.hpp>

#include "tools/api/questions.hpp"
#include "tools/features/book/book_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

constexpr int kUsualBookPlies = 2;
constexpr int kMostBookPlies = 100;

ExitStatus run_book(const Call& call) {
  const std::string format = call.format();
  const auto plies = call.integer("plies", 1, kMostBookPlies).value_or(kUsualBookPlies);
  const auto [game, start] = given_position(call.with_position(), call.workshop());
  const auto match = open_match_of(call);
  auto openings = list_openings(*game, start, static_cast<int>(plies));
  const Solution solution = in_match(call.workshop().solution(game), match);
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
          position_parameters() + score_parameters() +
              Parameters{{"plies", "N", "the length of the longest (default 2)"}} +
              format_flags({"csv", "markdown"}),
          {"book --plies 2", "book --moves c3 --plies 3 --variant junior --csv"},
          run_book};
}

}  // namespace teeko
