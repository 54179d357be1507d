#include <nlohmann/json.hpp>

#include "core/index/quick.hpp"
#include "core/support/text.hpp"
#include "solver/proof/certificate.hpp"
#include "tools/api/questions.hpp"
#include "tools/features/prove/prove_report.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

ExitStatus run_prove(const Call& call) {
  const auto output = call.output_file("output", "proof");
  const bool to_screen = output == "-";
  if (call.has("exact") && !output) refuse("--exact needs --output FILE for its certificate");
  if (to_screen && (call.format() == "json" || call.has("svg")))
    refuse("--output - writes the certificate alone; name a file to add --json or --svg");
  const GivenPosition given = given_position(call.with_position(), call.workshop());
  if (output)
    require_quick(given.game->rules(), "certificates are", "`teeko verify` proves a larger table");
  const Solution solution = call.workshop().solution(given.game);
  const Position& start = given.position;
  std::optional<Strategy> strategy;
  if (solution.value(start).decided() && !(to_screen && call.has("exact")))
    strategy = winning_strategy(solution, start, call.progress());
  const Folding folding = call.has("unfolded") ? Folding::unfolded : Folding::folded;
  if (call.has("svg") && !strategy) refuse("the position is a draw, so it has no strategy to draw");

  const auto certify = [&](const ByteSink& sink) {
    strategy && !call.has("exact") ? write_certificate(solution.rules(), *strategy, sink)
                                   : write_exact_certificate(solution, start, sink);
  };
  if (to_screen) {
    certify([](std::string_view bytes) { print(bytes); });
    return ExitStatus::success;
  }
  const bool saved = output && call.save(*output, [&](AtomicFile& file) {
    certify([&](std::string_view bytes) { file.write(bytes); });
  });
  if (call.has("svg") && call.draw(strategy_svg(solution, *strategy, folding, call.notation())))
    return ExitStatus::success;
  if (call.format() == "json") {
    print_json(prove_json(solution, start, strategy, call.notation()));
    return ExitStatus::success;
  }
  print(prove_text(solution, start, strategy, folding, call.notation()));
  if (!output && is_quick(solution.rules()))
    print_line("\nFor a certificate that can be checked without teeko, add --output FILE.");
  if (saved) {
    print_line(
        fmt::format("\nThe certificate is in {}. The program tools/checker/check.cpp, in the "
                    "source, checks it without teeko.",
                    printable(*output)));
  }
  return ExitStatus::success;
}

}  // namespace

Command prove_command() {
  return {"prove",
          "[POSITION]",
          "show how to win, and write a certificate that others can check",
          flags_of("prove") +
              Parameters{{"output", "FILE", "write the certificate there (- is standard output)"},
                         {"exact", "",
                          "certify too that no more can be won, nor as much sooner; a large file"},
                         {"unfolded", "", "show too the entries that make two threats at once"},
                         {"svg", "[FILE]", "draw the strategy as a sheet of diagrams"}},
          {"prove --output base.proof", "prove --moves \"c3 b2\" --svg strategy.svg",
           "prove --variant scarne-standard --output draw.proof"},
          run_prove};
}

}  // namespace teeko
