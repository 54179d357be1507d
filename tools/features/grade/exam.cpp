#include "tools/features/grade/exam.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>

#include "core/game/twins.hpp"
#include "core/index/quick.hpp"

namespace teeko {
namespace {

constexpr std::size_t kScenesAtOnce = 20000;
constexpr std::size_t kMovesPerRightOne = 4;  ///< at least
constexpr std::size_t kQuestionsPerFigure = 6;

class ExamMaker {
 public:
  ExamMaker(const Solution& solution, std::size_t per_kind)
      : solution_(solution), game_(solution.game()), twins_(game_.board()), per_kind_(per_kind) {}

  /// The look-ups go in two batches, which a large table answers far more quickly.
  void consider(std::span<const Scene> scenes) {
    std::vector<Position> positions(scenes.size());
    std::ranges::transform(scenes, positions.begin(), &Scene::position);
    const std::vector<Value> values = solution_.values(positions);
    std::vector<const Scene*> wanted;
    std::vector<Position> children;
    for (std::size_t i = 0; i < positions.size(); ++i) {
      if (!may_be_wanted(positions[i], values[i])) continue;
      wanted.push_back(&scenes[i]);
      for (const Move move : game_.moves(positions[i]))
        children.push_back(positions[i].after(move));
    }
    const std::vector<Value> child_values = solution_.values(children);
    std::span<const Value> rest = child_values;
    for (const Scene* const scene : wanted) {
      const MoveList moves = game_.moves(scene->position);
      if (auto question = question_at(*scene, moves, rest.first(moves.size()))) add(*question);
      rest = rest.subspan(moves.size());
    }
  }

  Exam exam() && { return std::move(exam_); }

 private:
  bool may_be_wanted(const Position& position, Value value) {
    if (value.result != Result::win) return value.result == Result::draw;
    return value.plies == 1 || (value.plies <= kDeepestQuestion &&
                                counts_[{value.plies, game_.placing(position), {}}] < per_kind_);
  }

  static std::optional<Question> question_at(const Scene& scene, const MoveList& moves,
                                             std::span<const Value> after) {
    const auto for_mover = [](Value child) { return child.before().preference(); };
    const Value best = std::ranges::max(after, {}, for_mover).before();
    Question question{scene, best.plies, {}, moves.size()};
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Value value = after[i].before();
      if (value == best) {
        question.right.push_back(moves[i]);
      } else if (value.result == best.result) {
        return std::nullopt;
      } else if (!best.decided()) {
        question.plies = std::max(question.plies, value.plies);
      }
    }
    if (question.plies > kDeepestQuestion ||
        question.right.size() * kMovesPerRightOne > moves.size() ||
        question.is_win() != best.decided())
      return std::nullopt;
    return question;
  }

  /// The kinds of figure that the mover can complete, or that the wrong moves let the other side.
  std::set<FigureName> figures_at_stake(const Question& question) const {
    std::set<const Figure*> figures;
    const auto add_figures = [&](const Position& position) {
      for (const Move move : game_.moves(position))
        figures.insert(game_.figure_made(position, move));
    };
    if (question.is_win()) {
      add_figures(question.position);
    } else {
      for (const Move move : game_.moves(question.position))
        add_figures(question.position.after(move));
    }
    std::set<FigureName> names;
    for (const Figure* figure : figures) {
      if (figure != nullptr) names.insert(named(*figure));
    }
    return names;
  }

  const FigureName& named(const Figure& figure) const {
    if (!names_.contains(&figure)) names_.emplace(&figure, figure_name(game_.rules(), figure));
    return names_.at(&figure);
  }

  /// At 1 and 2 plies each figure is a kind of its own, with a third as many questions.
  void add(Question& question) {
    std::size_t room = per_kind_;
    if (question.plies == 1) keep_for_its_figure(question);
    if (question.plies <= 2) {
      const auto figures = figures_at_stake(question);
      if (figures.size() > 1) return;
      if (figures.size() == 1) question.figure = *figures.begin();
      room = std::max<std::size_t>(1, per_kind_ / 3);
    }
    std::size_t& count = counts_[{question.plies, question.placing, question.figure}];
    if (count == room || !seen_.insert(twins_.least(question.position).position).second) return;
    ++count;
    exam_.questions.push_back(std::move(question));
  }

  void keep_for_its_figure(const Question& question) {
    const auto made = [&](Move move) { return game_.figure_made(question.position, move); };
    const Figure* const figure = made(question.right.front());
    if (figure == nullptr ||
        !std::ranges::all_of(question.right, [&](Move move) { return made(move) == figure; }))
      return;
    std::vector<Question>& kept = exam_.by_figure[figure];
    if (kept.size() < kQuestionsPerFigure) kept.push_back(question);
  }

  const Solution& solution_;
  const Game& game_;
  Twins twins_;
  std::size_t per_kind_;
  std::map<std::tuple<int, bool, std::optional<FigureName>>, std::size_t> counts_;
  mutable std::map<const Figure*, FigureName> names_;
  std::set<Position> seen_;
  Exam exam_;
};

}  // namespace

Exam make_exam(const Solution& solution, std::size_t per_kind, std::span<const Scene> scenes,
               std::uint64_t seed, const Progress& progress) {
  ExamMaker maker(solution, per_kind);
  // Look-ups in a large table are slow.
  const std::size_t used = is_quick(solution.rules()) ? scenes.size() : 1;
  for (std::size_t first = 0; first < used; first += kScenesAtOnce) {
    progress.status(coded_note("setting_exam", "setting the exam: {}%", 100 * first / used));
    maker.consider(scenes.subspan(first, std::min(kScenesAtOnce, scenes.size() - first)));
  }
  std::mt19937_64 random(seed);
  Exam exam = std::move(maker).exam();
  // Not std::shuffle, whose order differs from one standard library to the next.
  for (std::size_t left = exam.questions.size(); left > 1; --left)
    std::swap(exam.questions[left - 1], exam.questions[random() % left]);
  // A drop comes first, to tell a bot that cannot step from one that cannot do anything.
  std::ranges::rotate(exam.questions, std::ranges::find(exam.questions, true, &Question::placing));
  return exam;
}

}  // namespace teeko
