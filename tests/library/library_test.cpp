// Uses the public header alone, as a user would.
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <random>
#include <teeko/teeko.hpp>
#include <thread>

#include "tests/catch.hpp"

namespace {

std::filesystem::path folder() { return std::filesystem::current_path() / "library-tables"; }

}  // namespace

TEST_CASE("the library answers as the program does") {
  const teeko::Tablebase table("scarne-standard", folder());
  teeko::Position position = table.parse_position("5/5/2xox/1xoo1/2xo1");
  CHECK(table.rules() == "scarne-standard");
  CHECK(table.board_size() == 5);
  CHECK(table.to_string(position) == "...../...../..bwb/.bww./..bw. b 0");
  CHECK(table.probe(position) == teeko::Value{teeko::Result::win, 9, 1});
  CHECK(table.ranked_moves(position).front().move == teeko::Move{14, 18});
  CHECK(table.parse_move(position, "E3D4") == teeko::Move{14, 18});
  CHECK(table.chooser(position) == teeko::Side::black);
  position.clock = 44;
  CHECK(table.probe(position).result == teeko::Result::draw);
  CHECK(table.probe_unlimited(position).plies == 9);
}

TEST_CASE("the library refuses what is not a position or a move") {
  const teeko::Tablebase table("base --board 4", folder());
  using teeko::Position;
  using teeko::Side;
  for (const Position& wrong :
       {Position{1, 1}, Position{1 << 16, 0, Side::white}, Position{3, 0, Side::white},
        Position{1, 0}, Position{0x1f, 0x1f00}, Position{0x1f, 0x1700, Side::white, 1},
        Position{0x17, 0x1700, Side::black, 1}, Position{0x17, 0x1700, Side::black, -2},
        Position{0xf, 0x1700}, Position{0, 0, Side::black, 2}}) {
    CHECK_THROWS_AS(table.probe(wrong), teeko::InputError);
  }
  CHECK_THROWS_AS(table.play({}, {0, 1}), teeko::InputError);
  CHECK_THROWS_AS(table.play({}, {teeko::Move::none, 99}), teeko::InputError);
  CHECK_THROWS_AS(teeko::Tablebase("chess", folder()), teeko::InputError);
  CHECK_THROWS_AS(teeko::Tablebase("base --board 8", folder()), teeko::TableError);
}

TEST_CASE("the library takes pictures and leaps") {
  const teeko::Tablebase table("--board 4 --figures xox/x.x --steps 0:1+2:1", folder());
  const teeko::Position pinned = table.parse_position("..../wbw./wbw./b..b b");
  CHECK(table.rules() == "base --board 4 --figures xox/x.x --steps orthogonal+knight");
  CHECK_THROWS_AS(table.parse_move(pinned, "b2-b1"), teeko::InputError);
  CHECK(table.to_string(table.parse_move(pinned, "d1-c1")) == "d1-c1");
}

TEST_CASE("the library reads and writes other notations") {
  const teeko::Tablebase table("base --board 4 --swap-colours --notation course", folder());
  const teeko::Position position = table.parse_position("0:   r\n1:\n2:\n3:");
  CHECK(table.rules() == "base --board 4");
  CHECK(table.to_string(position) == ".b../..../..../.... w 0");
  CHECK(table.parse_move(position, "A3") == teeko::Move{teeko::Move::none, 0});
  CHECK(table.to_string(teeko::Move{0, 4}) == "A3-A2");
}

TEST_CASE("threads share a table while it unpacks itself") {
  const teeko::Tablebase table("junior --board 4", folder());
  std::atomic<int> wrong{0};
  const auto play_games = [&](int seed) {
    std::mt19937 random(seed);
    for (int game = 0; game < 100; ++game) {
      teeko::Position position;
      for (auto moves = table.ranked_moves(position); !moves.empty();
           moves = table.ranked_moves(position)) {
        wrong += !(table.probe(position) == moves.front().value);
        position = table.play(position, moves[random() % moves.size()].move);
      }
    }
  };
  std::vector<std::thread> threads(4);
  for (std::size_t i = 0; i < threads.size(); ++i) threads[i] = std::thread(play_games, i);
  for (std::thread& thread : threads) thread.join();
  CHECK(wrong == 0);
}

TEST_CASE("a small cache gives the same values") {
  const teeko::Tablebase usual("base", folder());
  const teeko::Tablebase small("base", folder(), 100'000);
  teeko::Position position;
  for (int ply = 0; ply < 11; ++ply) {
    REQUIRE(small.probe(position) == usual.probe(position));
    position = small.play(position, small.ranked_moves(position).front().move);
  }
  CHECK(small.moves(position).empty());
}

// The thread sanitizer does not support threads in a child.
TEST_CASE("a child of fork goes on with the library, whatever other threads were doing", "[fork]") {
  teeko::Tablebase("base --board 4", folder()).warm_up();
  for (int round = 0; round < 10; ++round) {
    const teeko::Tablebase table("base", folder());
    std::thread unpacking([&] { table.warm_up(); });
    std::this_thread::sleep_for(std::chrono::milliseconds(2 * round));
    const pid_t child = fork();
    if (child == 0) {
      alarm(120);  // a hang is a failure, not a wait
      table.warm_up();
      teeko::Tablebase("base --board 4", folder()).warm_up();
      _exit(table.probe({}).plies);
    }
    unpacking.join();
    int status = 0;
    waitpid(child, &status, 0);
    REQUIRE((WIFEXITED(status) && WEXITSTATUS(status) == 11));
  }
}
