#include "tools/features/grade/chance.hpp"

#include <algorithm>
#include <cmath>

namespace teeko {
namespace {

/// A report looks for weak spots in completing, in blocking, and among the places of figures.
constexpr double kSearchesForWeakSpots = 3;

double log_of_ways(std::size_t among, std::size_t picked) {
  double sum = 0;
  for (std::size_t i = 0; i < std::min(picked, among - picked); ++i)
    sum += std::log(static_cast<double>(among - i) / static_cast<double>(i + 1));
  return sum;
}

}  // namespace

double chance_of_shortfall(const Tally& part, const Tally& rest) {
  const std::size_t all_right = part.right + rest.right;
  const double all_ways = log_of_ways(part.asked + rest.asked, all_right);
  double chance = 0;
  for (std::size_t right = all_right - std::min(all_right, rest.asked); right <= part.right;
       ++right) {
    chance += std::exp(log_of_ways(part.asked, right) + log_of_ways(rest.asked, all_right - right) -
                       all_ways);
  }
  return chance;
}

bool is_worse(const Group& group, const Group& rest) {
  // The groups of one size share a part of the allowance, and these parts sum to 1.
  const auto parts = static_cast<double>(group.size * (group.size + 1));
  return std::log(chance_of_shortfall(group.sum, rest.sum)) +
             log_of_ways(group.size + rest.size, group.size) <
         std::log(kFalseAlarms / kSearchesForWeakSpots / parts);
}

std::vector<std::size_t> worse_than_the_rest(std::span<const Tally> tallies) {
  std::vector<std::size_t> worst;
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    if (tallies[i].asked > 0) worst.push_back(i);
  }
  std::ranges::stable_sort(worst, {}, [&](std::size_t i) { return tallies[i].share(); });
  const std::size_t compared = worst.size();
  for (Group rest; worst.size() > 1;) {
    rest.add(tallies[worst.back()]);
    worst.pop_back();
    if (!std::all_of(worst.rbegin(), worst.rend(), [&](std::size_t i) {
          return chance_of_shortfall(tallies[i], rest.sum) * static_cast<double>(compared) <
                 kFalseAlarms;
        }))
      continue;
    Group together;
    for (const std::size_t i : worst) together.add(tallies[i]);
    if (is_worse(together, rest)) return worst;
  }
  return {};
}

double chance_of_gap(const Marks& one, const Marks& other) {
  double differing = 0;
  for (std::size_t i = 0; i < one.rights.size(); ++i)
    differing += one.rights[i] != other.rights[i] ? 1 : 0;
  const double gap =
      std::abs(static_cast<double>(one.total.right) - static_cast<double>(other.total.right));
  return gap <= 1 ? 1 : std::erfc((gap - 1) / std::sqrt(2 * differing));
}

}  // namespace teeko
