#include "core/index/layer_index.hpp"
#include "tests/support.hpp"

namespace teeko::test {

TEST_CASE("symmetries compose as their numbers say") {
  const Board board(5);
  const Cell cell = board.at(1, 0);
  for (int first = 0; first < kSymmetries; ++first) {
    CHECK(compose(inverse(first), first) == 0);
    for (int second = 0; second < kSymmetries; ++second) {
      CHECK(apply_symmetry(compose(second, first), board, cell) ==
            apply_symmetry(second, board, apply_symmetry(first, board, cell)));
    }
  }
}

TEST_CASE("the hash is a bijection on every layer") {
  const int size = GENERATE(4, 5);
  for (int pieces = 0; pieces <= (size == 4 ? 8 : 6); ++pieces) {
    const LayerIndex& index = LayerIndex::of(Board(size), pieces);
    std::uint64_t faults = 0;
    std::uint64_t seen = 0;
    for (std::size_t row = 0; row < index.rows().count(); ++row) {
      index.for_each_position(row, [&](const Position& position, std::uint64_t entry) {
        faults += entry != seen++ || index.rank(position) != entry ||
                  index.unrank(entry) != position || position.pieces() != pieces;
      });
    }
    CHECK(faults == 0);
    CHECK(seen == index.size());
  }
}

TEST_CASE("the classes cover every pair of 5x5 once") {
  const std::array<std::uint64_t, 9> pairs{1,       25,        600,        6'900,     75'900,
                                           531'300, 3'542'000, 16'824'500, 75'710'250};
  for (int pieces = 0; pieces <= kAllPieces; ++pieces) {
    const LayerIndex& index = LayerIndex::of(Board(5), pieces);
    std::uint64_t count = 0;
    for (std::size_t row = 0; row < index.rows().count(); ++row)
      count += index.rows().class_size(row) * index.row_length();
    CHECK(count == pairs[pieces]);
  }
  CHECK(LayerIndex::of(Board(5), 8).rows().count() == 1666);
}

TEST_CASE("classes are counted without being built") {
  for (const Board board : {Board(3), Board(4), Board(3, 4), Board(5, 3), Board(5), Board(4, 6)}) {
    for (int size = 0; size <= kMostEach; ++size)
      CHECK(SetClasses::count_on(board, size) == SetClasses::of(board, size).count());
  }
}

TEST_CASE("rank and unrank agree up to symmetry, past 32 bits too") {
  std::mt19937_64 random(2);
  CHECK(LayerIndex::of(Board(8), 8).size() > std::uint64_t{1} << 35);
  for (int size = kSmallestBoard; size <= kLargestBoard; ++size) {
    const Game game(parse_rules(fmt::format("--board {}", size)));
    for (int i = 0; i < 900; ++i) {
      const LayerIndex& index = LayerIndex::of(game.board(), i % 9);
      const std::uint64_t entry = random() % index.size();
      REQUIRE(index.rank(index.unrank(entry)) == entry);

      const Position position = random_position(game, i % 9, random);
      REQUIRE(symmetric(game.board(), position, index.unrank(index.rank(position))));
    }
  }
}

}  // namespace teeko::test
