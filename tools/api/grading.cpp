#include "tools/api/grading.hpp"

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"

namespace teeko {

Parameters grade_parameters() {
  return {{"timeout", "SECONDS", "the time for each answer, with any start-up (default 5)"},
          {"questions", "N", "positions of each depth in each phase (default 10)"},
          {"games", "N", "games with each colour against each opponent (default 1)"},
          {"random-drops", "N", "how the games after the first start (default 2)"},
          {"seed", "N", "which exam and games (default 0)"}};
}

GradeSettings grade_settings_of(const Request& request) {
  constexpr double kDay = 86'400;
  GradeSettings settings;
  settings.seed = request.seed(settings.seed);
  settings.how_to_choose = [](const OtherRules& other) {
    return "give --variant " + rules_label(other.rules);
  };
  settings.questions = request.integer("questions", 1, 1000).value_or(settings.questions);
  auto& [rounds, random_drops] = settings.bouts;
  rounds = static_cast<int>(request.integer("games", 0, 1000).value_or(rounds));
  random_drops = static_cast<int>(request.integer("random-drops", 0, 6).value_or(random_drops));
  if (const auto text = request.text("timeout")) {
    settings.timeout_seconds = to_fraction(*text).value_or(0);
    if (settings.timeout_seconds <= 0 || settings.timeout_seconds > kDay) {
      refuse_as("bad_seconds",
                "{}: {} is not a number of seconds, such as 0.5, above 0 and up to {}",
                request.spelled("timeout"), excerpt(*text), kDay);
    }
  }
  return settings;
}

}  // namespace teeko
