#include <atomic>

#include "core/table/late_rows.hpp"
#include "tests/support.hpp"

namespace teeko::test {

TEST_CASE("the quick walks over subsets give the ranks of the plain one") {
  std::mt19937_64 random(11);
  for (int i = 0; i < 50; ++i) {
    const CellSet cells = CellSet(random() & (i < 10 ? 0xff : UINT64_MAX)) - CellSet(random());
    std::vector<std::pair<std::size_t, std::size_t>> plain;
    std::vector<std::pair<std::size_t, std::size_t>> quick;
    for_each_subset(cells, i % 6, [&](CellSet set, std::size_t rank) {
      REQUIRE(((set - cells).empty() && set.size() == i % 6 && subset_rank(set) == rank));
      REQUIRE((plain.empty() || plain.back().second < rank));
      plain.emplace_back(plain.size(), rank);
    });
    REQUIRE(plain.size() == choose(cells.size(), i % 6));
    for_each_subset_rank(cells, i % 6, [&](std::size_t place, std::size_t rank) {
      quick.emplace_back(place, rank);
    });
    REQUIRE(quick == plain);
  }
}

TEST_CASE("streamed rows have the values and the zugzwangs that single probes derive") {
  const Solution solution = solved(GENERATE(from_range(awkward_games())));
  const Table& table = solution.table();
  const GoalPlace goal{table.game().goals().size() / 2};
  const int plies = GENERATE(0, 5, 1000);
  std::atomic<std::uint64_t> compared{0};
  std::atomic<std::uint64_t> wrong{0};
  const auto derived = [&](const Position& position) {
    return table.game().legal(position) ? table.derive(position, goal) : Distance::never();
  };
  const auto check_row = [&](std::size_t row, std::span<const LateRow> by_goal) {
    const LateRow& late = by_goal[number(goal)];
    for (const int pieces : {table.all_pieces() - 1, table.all_pieces()}) {
      const LayerIndex& index = table.index(pieces);
      index.for_each_position(row, [&](const Position& position, std::uint64_t entry) {
        const Distance value = derived(position);
        ++compared;
        if (late.layer(index)[entry % index.row_length()] != value) ++wrong;
        if (!index.is_movement()) return;
        const bool stuck = table.game().legal(position) && !value.within(plies).is_win() &&
                           derived({position.waiting, position.mover}).within(plies).is_loss();
        const bool won =
            table.game().legal(position) && table.game().outcome(position).figure != nullptr;
        if (!won && std::ranges::binary_search(late.in_zugzwang, position.waiting) != stuck)
          ++wrong;
      });
    }
  };
  for_each_late_row(table.file(), {.memory = 200'000, .zugzwang_plies = plies}, check_row);
  CHECK(compared ==
        table.index(table.all_pieces() - 1).size() + table.index(table.all_pieces()).size());
  CHECK(wrong == 0);
}

TEST_CASE("the cache stays within its budget, and changes no value") {
  const Solution whole = solved("base");
  whole.table().unpack();
  const std::uint64_t budget = GENERATE(0, 300'000);
  const Table table(whole.table().file(), budget);
  std::mt19937_64 random(12);
  std::vector<Position> positions;
  std::vector<Distance> expected;
  for (int i = 0; i < 30'000; ++i) {
    positions.push_back(random_position(table.game(), i % 9, random));
    expected.push_back(whole.table().probe(positions.back(), GoalPlace::first));
    if (i < 200) REQUIRE(table.probe(positions.back(), GoalPlace::first) == expected.back());
  }
  CHECK(table.probe_all(positions, GoalPlace::first) == expected);
  CHECK(table.probe_all(positions, GoalPlace::first) ==
        expected);  // now past the work that makes one unpack
  CHECK_FALSE(table.unpacked());
  CHECK(table.cached_bytes() <= budget);
  CHECK(table.cached_bytes() >= budget / 2);

  const Table roomy(whole.table().file());
  for (int round = 0; round < 2; ++round)
    CHECK(roomy.probe_all(positions, GoalPlace::first) == expected);
  CHECK(roomy.unpacked());
}

}  // namespace teeko::test
