// The grader's conclusions, over many bots whose traits are known.
#include <cmath>
#include <random>

#include "tests/support.hpp"
#include "tools/api/grading.hpp"
#include "tools/features/grade/chance.hpp"
#include "tools/features/grade/verdict.hpp"

namespace teeko::test {
namespace {

constexpr int kExams = 3;
constexpr int kBotsOfAKind = 40;

/// It asks `careful` on `share` of its turns, and else `careless`.
Bot mixed_bot(const Bot& careful, const Bot& careless, double share, std::uint64_t seed) {
  return {"mixed", {}, [=, random = std::mt19937_64(seed)](const Moment& moment) mutable {
            return (std::bernoulli_distribution(share)(random) ? careful : careless).ask(moment);
          }};
}

std::vector<Grade> grades_of(std::vector<Bot> bots, std::uint64_t seed) {
  GradeSettings settings = grade_settings_of(Request(Request::Values{{"games", "0"}}));
  settings.seed = seed;
  return grade_bots(solved("scarne-standard"), std::move(bots), settings, {}).grades;
}

TEST_CASE("Fisher's test gives the chances that counting gives") {
  CHECK(std::abs(chance_of_shortfall({0, 6}, {24, 24}) - 1.0 / 593775) < 1e-12);
  CHECK(std::abs(chance_of_shortfall({1, 4}, {3, 4}) - 17.0 / 70) < 1e-12);
  CHECK(std::abs(chance_of_shortfall({5, 5}, {0, 9}) - 1) < 1e-12);
}

TEST_CASE("a bot that treats all figures alike is seldom told otherwise", "[slow]") {
  const Solution solution = solved("scarne-standard");
  // What it does when it is careless, and how often it is careful.
  const std::vector<std::pair<const char*, double>> kinds{
      {"beginner", 0.5}, {"beginner", 0.85}, {"random", 0.96}, {"random", 0.85}, {"random", 0.6}};
  std::vector<int> alarms(kinds.size());
  std::uint64_t seed = 0;
  for (int exam = 0; exam < kExams; ++exam) {
    std::vector<Bot> bots;
    for (int i = 0; i < kBotsOfAKind; ++i) {
      for (const auto& [careless, share] : kinds) {
        ++seed;
        bots.push_back(mixed_bot(level_bot(solution, player_named("easy"), seed),
                                 level_bot(solution, player_named(careless), seed), share, seed));
      }
    }
    for (std::size_t i = 0; const Grade& grade : grades_of(bots, exam)) {
      const bool named = plain_verdict(grade).find(" a ") != std::string::npos;
      alarms[i++ % kinds.size()] +=
          named || !grade.figures.missed.empty() || !remarks_on(grade).empty() ? 1 : 0;
    }
  }
  for (const int count : alarms) CHECK(20 * count <= kExams * kBotsOfAKind);
}

TEST_CASE("true blind spots are found, also in a bot that slips", "[slow]") {
  const Solution blind = solved("base --figures xxxx,square2");
  std::vector<Bot> bots;
  bots.reserve(kBotsOfAKind);
  for (int seed = 0; seed < kBotsOfAKind; ++seed)
    bots.push_back(level_bot(blind, player_named(seed % 2 == 0 ? "easy" : "easy,noise:0.1"), seed));
  int found = 0;
  int alarms = 0;
  for (const Grade& grade : grades_of(bots, 1)) {
    found += plain_verdict(grade).find("completes a diagonal in") != std::string::npos ? 1 : 0;
    alarms += std::ranges::any_of(grade.figures.missed, [](const Figure* figure) {
      return !figure_name(parse_rules("base"), *figure).name.ends_with("diagonal");
    });
  }
  CHECK(20 * alarms <= kBotsOfAKind);
  CHECK(found >= kBotsOfAKind * 3 / 4);
}

}  // namespace
}  // namespace teeko::test
