#include "tools/features/grade/grade.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "tools/features/grade/other_rules.hpp"

namespace teeko {
namespace {

Grade examine(const Game& game, const std::vector<Question>& exam, Candidate& candidate,
              const Progress& progress) {
  std::vector<BotReply> replies;
  while (replies.size() < exam.size() && !candidate.conduct().given_up) {
    progress.status(
        fmt::format("{}: question {} of {}", candidate.name(), replies.size() + 1, exam.size()));
    replies.push_back(candidate.ask(game, exam[replies.size()].position));
  }
  const Marks marks(exam, replies);
  return {candidate.name(), marks, likelier_variants(game, marks, candidate)};
}

}  // namespace

Grading grade_bots(const Solution& solution, std::vector<Bot> bots, const GradeSettings& settings,
                   const Progress& progress) {
  const Game& game = solution.game();
  const auto exam = make_exam(solution, settings.questions, settings.seed, progress);
  if (exam.empty()) refuse("these rules give no position in which few moves are right");

  Grading grading{solution, settings, {}, {}};
  const auto play = [&](Candidate& first, Candidate& second) {
    Bout bout = play_bout(game, first, second, settings.rounds, settings.seed, progress);
    std::ranges::move(bout.games, std::back_inserter(grading.games));
    return bout.standing;
  };
  std::vector<Candidate> candidates;
  candidates.reserve(bots.size());
  std::map<std::string, int> namesakes;
  for (Bot& bot : bots) {
    if (const int count = ++namesakes[bot.name]; count > 1) bot.name += fmt::format(" ({})", count);
    Candidate& candidate = candidates.emplace_back(std::move(bot));
    Grade& grade = grading.grades.emplace_back(examine(game, exam, candidate, progress));
    grade.against_bots.resize(bots.size());
    for (const Player& level : levels()) {
      Candidate opponent(level_bot(solution, level, settings.seed, {}));
      grade.against_levels.push_back(play(candidate, opponent));
    }
  }
  for (std::size_t first = 0; first < candidates.size(); ++first) {
    for (std::size_t second = first + 1; second < candidates.size(); ++second) {
      const BoutStanding standing = play(candidates[first], candidates[second]);
      grading.grades[first].against_bots[second] = standing;
      grading.grades[second].against_bots[first] = standing.reversed();
    }
    grading.grades[first].conduct = candidates[first].conduct();
  }
  return grading;
}

}  // namespace teeko
