#include <nlohmann/json.hpp>

#include "tools/api/questions.hpp"
#include "tools/features/book/book_report.hpp"
#include "tools/features/book/repertoire_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

constexpr int kUsualBookPlies = 2;
constexpr int kMostBookPlies = 100;

template <class Report>
void print_book(const Call& call, const Report& book) {
  const std::string format = call.format();
  print(format == "json"       ? json_text(book.json()) + '\n'
        : format == "csv"      ? book.csv()
        : format == "markdown" ? book.markdown()
                               : book.text());
}

ExitStatus run_repertoire(const Call& call) {
  call.exclude("for", {"plies"});
  const auto [solution, repertoire] = ask_repertoire(call.with_position(), call.workshop());
  const RepertoireReport report(solution, repertoire->book, call.notation());
  if (!call.has("svg") || !call.draw(report.svg())) print_book(call, report);
  return ExitStatus::success;
}

ExitStatus run_book(const Call& call) {
  if (call.has("for")) return run_repertoire(call);
  if (call.has("svg")) refuse("--svg draws a repertoire, and so needs --for black or --for white");
  const auto plies = call.integer("plies", 1, kMostBookPlies).value_or(kUsualBookPlies);
  const auto [game, start] = given_position(call.with_position(), call.workshop());
  const auto match = open_match_of(call);
  auto openings = list_openings(*game, start, static_cast<int>(plies));
  const Solution solution = in_match(call.workshop().solution(game), match);
  value_openings(solution, openings);
  print_book(call, Book{solution, start, std::move(openings), call.notation()});
  return ExitStatus::success;
}

}  // namespace

Command book_command() {
  return {"book",
          "[POSITION]",
          "list the distinct openings with their values, or one side's repertoire",
          flags_of("repertoire") +
              Parameters{{"plies", "N", "the length of the longest (default 2)"},
                         {"svg", "[FILE]", "draw the repertoire as a sheet of diagrams"}} +
              format_flags({"csv", "markdown"}),
          {"book --plies 2", "book --moves c3 --plies 3 --variant junior --csv",
           "book --for black --variant scarne-standard"},
          run_book};
}

}  // namespace teeko
