#include "tools/features/grade/marks.hpp"

#include <algorithm>
#include <cmath>

#include "solver/survey/census.hpp"
#include "tools/features/grade/chance.hpp"

namespace teeko {

void Tally::add(const Question& question, bool is_right) {
  ++asked;
  right += is_right ? 1 : 0;
  right_by_chance += share_of(question.right.size(), question.move_count);
}

Tally& Tally::operator+=(const Tally& more) {
  return *this = {right + more.right, asked + more.asked, right_by_chance + more.right_by_chance};
}

double Tally::share() const { return share_of(right, asked); }

std::pair<double, double> Tally::interval() const {
  constexpr double kZ = 1.96;
  if (asked == 0) return {0, 1};
  const auto count = static_cast<double>(asked);
  const double middle = static_cast<double>(right) + kZ * kZ / 2;
  const double reach = kZ * std::sqrt(count * share() * (1 - share()) + kZ * kZ / 4);
  return {right == 0 ? 0 : (middle - reach) / (count + kZ * kZ),
          right == asked ? 1 : (middle + reach) / (count + kZ * kZ)};
}

Marks::Marks(std::span<const Question> exam, std::span<const BotReply> replies) {
  for (std::size_t i = 0; i < exam.size(); ++i) {
    const Question& question = exam[i];
    const bool asked = i < replies.size();
    const bool right = asked && question.is_right(replies[i].move);
    if (asked) rights.push_back(right);
    total.add(question, right);
    (question.placing ? placement : movement).add(question, right);
    by_plies[question.plies].add(question, right);
    if (asked && question.figure) {
      FigureTallies& figure = by_figure[*question.figure];
      (question.is_win() ? figure.completed : figure.blocked).add(question, right);
    }
    if (asked && !right) failures.push_back({question, replies[i]});
  }
  std::ranges::stable_sort(failures, {}, [](const Failure& failure) {
    return std::tuple(failure.question.plies, failure.question.position.pieces(),
                      failure.question.right.size());
  });
}

std::vector<FigureName> Marks::blind_spots(Tally FigureTallies::*task) const {
  std::vector<Tally> tallies;
  tallies.reserve(by_figure.size());
  for (const auto& figure : by_figure) tallies.push_back(figure.second.*task);
  std::vector<FigureName> names;
  for (const std::size_t place : worse_than_the_rest(tallies))
    names.push_back(std::next(by_figure.begin(), static_cast<std::ptrdiff_t>(place))->first);
  std::ranges::sort(names);
  return names;
}

int Marks::sees_plies() const {
  int seen = 0;
  for (const auto& [plies, tally] : by_plies) {
    if (plies % 2 == 0) continue;
    if (tally.right < tally.asked) break;
    seen = plies;
  }
  return seen;
}

}  // namespace teeko
