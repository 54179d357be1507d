#include "tools/features/odds/odds_report.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

/// A side's wins are a sum, so that even a tiny chance has good digits. The draws are a difference.
double with_good_digits(double sum) { return to_fraction(fmt::format("{:.7g}", sum)).value(); }

/// A chance that is not 0 does not read as 0.
std::string chance_text(double chance) {
  return chance > 0 && chance < 1e-5 ? fmt::format("{:.2g}%", 100 * chance)
                                     : fmt::format("{:.3f}%", 100 * chance);
}

Json pairing_fields(const Pairing& pairing) {
  Json object = {{"black", pairing.black.name},
                 {"white", pairing.white.name},
                 {"position", format_position(pairing.solution.board(), pairing.start)}};
  add_chances(object, pairing.solution.rules(), pairing.chances);
  return object;
}

}  // namespace

double rounded_chance(double chance) { return std::round(chance * 1e6) / 1e6; }

void add_chances(Json& object, const Rules& rules, const Chances& chances) {
  object["black_wins"] = with_good_digits(chances.black_wins);
  object["white_wins"] = with_good_digits(chances.white_wins);
  object["draws"] = rounded_chance(chances.draws());
  object["score"] = rounded_chance(chances.black_score());
  if (!rules.scored()) return;
  object["black_points"] = with_good_digits(chances.black_points);
  object["white_points"] = with_good_digits(chances.white_points);
}

Json pairing_json(const Pairing& pairing) {
  Json object = object_naming(pairing.solution.rules());
  add_version(object);
  object.update(pairing_fields(pairing));
  return object;
}

std::string pairing_csv(const Pairing& pairing) {
  Json row = {{"rules", pairing.solution.label()}};
  row.update(pairing_fields(pairing));
  return csv_of_objects(Json::array({row}));
}

std::string pairing_text(const Pairing& pairing) {
  const auto& [solution, start, black, white, chances] = pairing;
  std::string text = fmt::format("Rules: {}\n", rules_heading(solution.game()));
  if (start != Position{})
    text += fmt::format("From:  {}\n", format_position(solution.board(), start));
  text += fmt::format("Black: {}\nWhite: {}\n\n", black.name, white.name);
  const auto add = [&](std::string_view what, const std::string& amount) {
    text += fmt::format("{:<15}{:>9}\n", what, amount);
  };
  add("Black wins", chance_text(chances.black_wins));
  add("Draw", fmt::format("{:.3f}%", 100 * chances.draws()));
  add("White wins", chance_text(chances.white_wins));
  add("Black's score", fmt::format("{:.3f}%", 100 * chances.black_score()));
  if (solution.rules().scored()) {
    add("Black's points", fmt::format("{:.5f}", chances.black_points));
    add("White's points", fmt::format("{:.5f}", chances.white_points));
  }
  return text;
}

}  // namespace teeko
