#include "tests/oracle/plain_game.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace oracle {
namespace {

/// The kind and family of the figure in `set`, told from the distances between its cells.
std::pair<std::string, std::string> figure_names(Mask set, int size) {
  std::vector<int> cells;
  for (; set != 0; set &= set - 1) cells.push_back(__builtin_ctz(set));
  std::vector<std::array<int, 3>> gaps;  // squared length, then files and ranks apart
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < i; ++j) {
      const int x = std::abs(cells[i] % size - cells[j] % size);
      const int y = std::abs(cells[i] / size - cells[j] / size);
      gaps.push_back({x * x + y * y, x, y});
    }
  }
  std::ranges::sort(gaps);
  const auto [side, x, y] = gaps[0];
  const auto lengths_are = [&, unit = side](std::array<int, 6> multiples) {
    return std::ranges::equal(gaps, multiples,
                              [&](auto& gap, int times) { return gap[0] == unit * times; });
  };
  if (side <= 2 && lengths_are({1, 1, 1, 4, 4, 9})) return {"line", "line"};
  if (!lengths_are({1, 1, 1, 1, 2, 2})) return {};
  if (x == 0 || y == 0) return {"square" + std::to_string(x + y + 1), "squares"};
  if (x == y) return {"diamond" + std::to_string(2 * x + 1), "diamonds"};
  return {"skew", "skew"};
}

}  // namespace

PlainGame::PlainGame(teeko::Rules given)
    : rules(std::move(given)), cells(rules.board.cell_count()), sets(5), neighbours(cells) {
  const int size = rules.board.size();
  sets[0] = {0};
  for (int members = 1; members <= 4; ++members) {
    for (int cell = 0; cell < cells; ++cell) {
      for (const Mask smaller : sets[members - 1]) {
        if (smaller >> cell != 0) break;
        const Mask set = smaller | 1U << cell;
        low_counts_[set & kLow] = __builtin_popcount(set & kLow);
        if (set <= kLow) low_places_[set] = sets[members].size();
        high_places_[low_counts_[set & kLow]][set >> kLowBits] =
            sets[members].size() - low_places_[set & kLow];
        sets[members].push_back(set);
      }
    }
  }
  for (const Mask set : sets[4]) {
    const auto [kind, family] = figure_names(set, size);
    const bool counts =
        std::ranges::count(rules.figures, kind) + std::ranges::count(rules.figures, family) > 0;
    points_.push_back(counts ? rules.points_for(kind) : 0);
  }
  const std::vector<std::vector<int>> lengths{
      {1, 2}, {1}, {2}, {5}};  // squared, for each kind of step
  for (int from = 0; from < cells; ++from) {
    for (int to = 0; to < cells; ++to) {
      const int x = from % size - to % size;
      const int y = from / size - to / size;
      if (std::ranges::count(lengths[static_cast<int>(rules.steps)], x * x + y * y) > 0)
        neighbours[from] |= 1U << to;
    }
  }
}

bool PlainGame::legal(Mask mover, Mask other) const {
  const bool dropped_figure = count(mover) == 3 && points(other) > 0;
  return points(mover) == 0 && !(dropped_figure && rules.drop_wins == teeko::Permission::forbid);
}

bool PlainGame::may_drop(Mask mover, Mask other, Mask cell) const {
  if (rules.centre == teeko::Permission::forbid && other == 0 && cell == 1U << cells / 2)
    return false;
  return rules.drop_wins == teeko::Permission::allow || points(mover | cell) == 0;
}

}  // namespace oracle
