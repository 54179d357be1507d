#include "tools/features/grade/grade.hpp"

#include <algorithm>

#include "core/platform/parallel.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "tools/features/grade/chance.hpp"

namespace teeko {
namespace {

constexpr std::size_t kTrialsOfSteps = 3;

/// The same for all bots.
class Examiner {
 public:
  Examiner(const Solution& solution, const GradeSettings& settings, const Progress& progress)
      : game_(solution.game()), settings_(settings), progress_(progress) {
    const std::vector<Scene> scenes = held_out_scenes(game_, settings.seed, progress);
    exam_ = make_exam(solution, settings.questions, scenes, settings.seed, progress);
    if (exam_.questions.empty())
      refuse("these rules give no held-out position in which few moves are right");
    probes_ = make_shape_probes(game_, scenes);
  }

  std::size_t size() const { return exam_.questions.size(); }

  Grade examine(Candidate& candidate) const {
    candidate.prepare(trials());
    Grade grade;
    grade.name = candidate.name();
    grade.readiness = candidate.readiness();
    if (!grade.loaded()) return grade;

    candidate.foresee(all_positions());
    const std::vector<Question>& questions = exam_.questions;
    std::vector<BotReply> replies;
    while (replies.size() < questions.size() && candidate.takes_part()) {
      progress_.status(coded_note("question", "{}: question {} of {}", candidate.name(),
                                  replies.size() + 1, questions.size()));
      replies.push_back(candidate.ask(game_, questions[replies.size()].moment()));
    }
    grade.marks = Marks(questions, replies);
    if (is_worth_a_check(grade.marks))
      grade.figures = check_figures(game_, exam_, probes_, grade.marks, candidate, progress_);
    grade.advice = advice_on(grade.figures.likelier);
    return grade;
  }

 private:
  std::vector<Position> all_positions() const {
    std::vector<Position> positions;
    const auto add = [&](const std::vector<Question>& questions) {
      for (const Question& question : questions) positions.push_back(question.position);
    };
    add(exam_.questions);
    for (const auto& place : exam_.by_figure) add(place.second);
    for (const auto& shape : probes_) {
      add(shape.second.plain);
      add(shape.second.dares);
    }
    return positions;
  }

  std::string advice_on(const std::vector<OtherRules>& likelier) const {
    std::vector<std::string> sentences;
    sentences.reserve(likelier.size());
    for (const OtherRules& other : likelier) {
      sentences.push_back(
          fmt::format("{} {}. To grade it so, {}.",
                      sentences.empty() ? "It seems to play for" : "Its moves would also fit",
                      spoken_figures(other.rules), settings_.how_to_choose(other)));
    }
    return join(sentences, " ");
  }

  /// Some of the movement phase, and one of the drops.
  std::vector<Moment> trials() const {
    std::vector<Moment> moments;
    std::size_t drops = 0;
    std::size_t steps = 0;
    for (const Question& question : exam_.questions) {
      if (question.placing ? drops++ == 0 : steps++ < kTrialsOfSteps)
        moments.push_back(question.moment());
    }
    return moments;
  }

  /// Not for a bot that completes figures only by chance, nor to lengthen a short exam for nothing.
  bool is_worth_a_check(const Marks& marks) const {
    if (!marks.by_plies.contains(1)) return false;
    const Tally& wins = marks.by_plies.at(1);
    return static_cast<double>(wins.right) > 2 * wins.right_by_chance &&
           (settings_.questions >= kUsualQuestions || wins.right < wins.asked);
  }

  const Game& game_;
  const GradeSettings& settings_;
  const Progress& progress_;
  Exam exam_;
  ShapeProbes probes_;
};

void number_namesakes(std::vector<Bot>& bots) {
  std::map<std::string, int> namesakes;
  for (Bot& bot : bots) {
    if (const int count = ++namesakes[bot.name]; count > 1) bot.name += fmt::format(" ({})", count);
  }
}

void rank(std::vector<Grade>& grades) {
  std::vector<Grade*> order;
  for (Grade& grade : grades) {
    if (grade.loaded() && grade.marks.unasked() == 0) order.push_back(&grade);
  }
  std::ranges::stable_sort(order, std::greater(),
                           [](Grade* grade) { return grade->marks.total.right; });
  const auto pairs = static_cast<double>(order.size() * (order.size() - 1)) / 2;
  for (std::size_t place = 0, head = 0; place < order.size(); ++place) {
    if (place > 0 && chance_of_gap(order[head]->marks, order[place]->marks) * pairs < kFalseAlarms)
      head = place;
    order[place]->rank = head + 1;
  }
}

}  // namespace

Grading grade_bots(const Solution& solution, std::vector<Bot> bots, const GradeSettings& settings,
                   const Progress& progress) {
  const Examiner examiner(solution, settings, progress);
  const std::size_t count = bots.size();
  const bool crowded = settings.side_by_side && count > 1 && thread_count() > 1;
  const auto for_each_bot = [&](const std::function<void(std::size_t)>& body) {
    if (crowded) return parallel_for(count, body);
    for (std::size_t i = 0; i < count; ++i) body(i);
  };
  SharedCores cores;
  std::vector<Candidate> candidates;
  candidates.reserve(count);
  number_namesakes(bots);
  for (Bot& bot : bots) candidates.emplace_back(std::move(bot), crowded ? &cores : nullptr);

  Grading grading{solution, settings, examiner.size(), std::vector<Grade>(count), {}};
  std::vector<std::vector<GameRecord>> games(count);
  const auto play = [&](std::size_t first, Candidate& second) {
    Bout bout = play_bout(solution.game(), candidates[first], second, settings.bouts, settings.seed,
                          progress);
    std::ranges::move(bout.games, std::back_inserter(games[first]));
    return bout.standing;
  };
  for_each_bot([&](std::size_t i) {
    Grade& grade = grading.grades[i] = examiner.examine(candidates[i]);
    if (count == 1 && !grade.loaded()) refuse("{}: {}", grade.name, grade.readiness.load_error);
    grade.against_bots.resize(count);
    for (const Player& level : levels()) {
      Candidate opponent(level_bot(solution, level, settings.seed));
      grade.against_levels.push_back(play(i, opponent));
    }
  });
  // In a round, the places of the two in a bout have one sum, so nobody is in two bouts at once.
  for (std::size_t sum = 0; sum < count; ++sum) {
    for_each_bot([&](std::size_t first) {
      const std::size_t second = (count + sum - first) % count;
      if (second <= first) return;
      const BoutStanding standing = play(first, candidates[second]);
      grading.grades[first].against_bots[second] = standing;
      grading.grades[second].against_bots[first] = standing.reversed();
    });
  }
  for (std::size_t i = 0; i < count; ++i) {
    grading.grades[i].conduct = candidates[i].conduct();
    grading.grades[i].notes = candidates[i].notes();
    std::ranges::move(games[i], std::back_inserter(grading.games));
  }
  rank(grading.grades);
  return grading;
}

}  // namespace teeko
