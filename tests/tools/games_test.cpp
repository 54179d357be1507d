#include <atomic>

#include "core/support/text.hpp"
#include "solver/play/answer.hpp"
#include "solver/play/player.hpp"
#include "solver/survey/position_stream.hpp"
#include "tests/support.hpp"
#include "tools/input/game_reader.hpp"
#include "tools/report/record_text.hpp"

namespace teeko::test {
namespace {

/// Each game as its moves, or as its error.
std::vector<std::string> games_in(const std::string& text) {
  GameReader reader(LineReader::of_text(text), parse_rules("base"));
  std::vector<std::string> games;
  while (const auto game = reader.next()) {
    games.push_back(game->error.empty()
                        ? join(move_names(game->record.rules.board, game->record.moves), " ")
                        : game->error_with_place());
  }
  return games;
}

}  // namespace

TEST_CASE("games are told apart however they are laid out") {
  const std::vector<std::string> two{"a1 e1 a2 e2 a3 e3 a4", "c3 b2 c4 d2 a1 e5 a5 e1 c4-b3"};
  for (const char* text :
       {"a1 e1 a2 e2 a3 e3 a4\nc3 b2 c4 d2 a1 e5 a5 e1 c4-b3",
        "a1\ne1\na2\ne2\na3\ne3\na4\n\nc3\nb2\nc4\nd2\na1\ne5\na5\ne1\nc4-b3\n",
        "1. a1 e1\n\n2. a2 e2\n\n3. a3 e3\n\n4. a4\n1. c3 b2 2. c4 d2\n3. a1 e5 4. a5 e1\n5. c4-b3",
        "a1 e1 a2 e2 a3 e3 a4 1-0 {short} c3 b2 c4 d2\na1 e5 a5 e1\n\nc4-b3 *",
        "# games\n[Black \"A \\\"B\\\" ]\"] [white 'C']\n\na1 e1 {one\n\n[two]} a2 e2 a3 e3 a4\n"
        "[Event: none]\r\n[Variant \u201cjunior --steps king\u201d]\r\nc3 b2 c4 d2 a1 e5 a5 e1 "
        "c4-b3"}) {
    INFO(text);
    CHECK(games_in(text) == two);
  }
}

TEST_CASE("where a game ends does not hang on which cells are free") {
  using Games = std::vector<std::string>;
  CHECK(games_in("c3 b2 c4\n\na1 e5 a2") == Games{"c3 b2 c4", "a1 e5 a2"});
  CHECK(games_in("c3\nb2\n\n# next\nc3\nb2") == Games{"c3 b2", "c3 b2"});
  CHECK(games_in("1. c3 {why}\n\nb2\n\n2. c4") == Games{"c3 b2 c4"});
  CHECK(games_in("1. c3 b2 2. c4\n\na1 e5 a2") == Games{"c3 b2 c4", "a1 e5 a2"});
  CHECK(games_in("c3\r\r\nb2\r\r\n\r\r\nc4\rd2\r\ra1") == Games{"c3 b2", "c4 d2", "a1"});
  CHECK(games_in("[Black A] c3\n\nb2") == Games{"c3 b2"});
  CHECK(games_in("c3 b2 c4\nc3 e5 a2") == Games{"line 2: move 4: c3 is occupied"});
  GameReader unsure(LineReader::of_text("c3 b2 c4\na1 e5 a2"), parse_rules("base"));
  CHECK_CONTAINS(unsure.next().value().notes.at(0), "line 2 is read as more of this game");
}

TEST_CASE("the tags of a game with no moves stay with it") {
  const auto variants_in = [](const std::string& text) {
    GameReader reader(LineReader::of_text(text), parse_rules("base"));
    std::string found;
    while (const auto game = reader.next())
      found += fmt::format("{}:{}:{} ", game->record.player(Side::black),
                           game->record.rules.variant, game->record.moves.size());
    return found;
  };
  for (const char* text : {"[Black A]\n[Variant junior]\n\n[Round 2]\n[Black B]\n\nc3",
                           "[Black A][Variant junior][Black B] c3",
                           "[Black A]\n\n[Variant junior]\n\n\n\n[Site here]\n\n[Black B]\n\nc3",
                           "[Black A]\n[Variant junior]\n{forfeit}\n\n[Black B]\nc3",
                           "[Black A][Variant junior] 1-0 [Black B] c3"}) {
    INFO(text);
    CHECK(variants_in(text) == "A:junior:0 B:base:1 ");
  }
  CHECK(variants_in("[Variant junior]\n[Result 1-0]\n\n[Black B]\nc3") ==
        "Black:junior:0 B:base:1 ");
  CHECK(variants_in("[Result 1-0]\n\n[Variant junior]\n\n[Black B]\n\nc3") == "B:junior:1 ");
  CHECK(variants_in("[Variant junior]\n[Note a]\n[Note b]\n[Black B]\nc3") == "B:junior:1 ");
}

TEST_CASE("in index notation 1-0 is a step, a result, or refused as either") {
  const std::string start = "[Notation index] 1 5 12 6 17 8 24 20 1-0";
  const std::string drops = "b5 a4 c3 b4 c2 d4 e1 a1";
  CHECK(games_in(start + " *") == std::vector{drops + " b5-a5"});
  CHECK(games_in("[Result 1-0]" + start) == std::vector{drops});
  CHECK_CONTAINS(games_in(start).at(0), "could be a step or the result");
}

TEST_CASE("a bad game is placed, and the next is still read") {
  const std::map<std::string, std::string> errors{
      {"c3 b2\nc4 b2 d2", "line 2: move 4: b2 is occupied"},
      {"[Variant \"chess\"]\nc3", "line 1: in the tags: 'chess' is not a variant"},
      {"[Variant base][Rules junior] c3", "Variant is 'base', but Rules is 'junior'"},
      {"[Variant base][Rules club] c3", "in 'rules': 'club' is not a variant"},
      {"8.\n13.", "'8.' is a move number"},
      {"[Position \"bb\"]\nc3", "line 1: in the tags: the board has 2 cells"},
      {"[Black \"Ann\nc3", "line 1: a tag is not closed"},
      {"c3\nb2 {oops", "line 2: a comment is never closed"},
      {"[TeekoFormat \"3\"]\nc3", "upgrade teeko"}};
  for (const auto& [text, error] : errors) {
    const auto games = games_in(text + "\n\n[Black \"next\"]\nd4");
    REQUIRE(games.size() == 2);
    CHECK_CONTAINS(games[0], error);
    CHECK(games[1] == "d4");
  }
}

TEST_CASE("random games read back from their records") {
  std::mt19937_64 random(7);
  for (int i = 0; i < 200; ++i) {
    const Game game(parse_rules(i % 2 == 0 ? "junior --board 4 --figures line,xox/x.x --limit 9"
                                           : "torneo --board 7 --steps knight"));
    GameRecord record;
    record.rules = game.rules();
    record.notation.cells = kAllCellNames[i / 2 % 4];
    record.start = random_position(game, i % 9, random);
    record.set_tag("Black", "A \"]\\ {caf\u00e9}");
    for (auto moves = game.moves(record.start); !moves.empty();
         moves = game.moves(record.last_position())) {
      if (random() % 9 == 0)
        record.comments[record.moves.size()] = random() % 2 == 0 ? "c3 (1-0" : "a } b";
      record.moves.push_back(moves[random() % moves.size()]);
    }
    const std::string text = format_record(record);
    INFO(text);
    GameReader reader(LineReader::of_text(text), parse_rules("base"));
    const GameRecord back = reader.next().value().record;
    REQUIRE(std::tie(back.rules, back.start, back.moves, back.comments) ==
            std::tie(record.rules, record.start, record.moves, record.comments));
    REQUIRE(back.player(Side::black) == record.player(Side::black));
  }
}

TEST_CASE("each level keeps every result within its sight") {
  const Solution solution = solved("scarne-standard-two-move-standard --board 4");
  std::mt19937_64 random(8);
  std::map<std::string_view, int> mistakes;
  for (int i = 0; i < 1500; ++i) {
    const Position position = random_position(solution.game(), 3 + i % 6, random);
    const auto moves = ranked_moves(solution, position);
    if (moves.empty()) continue;
    const Side chooser = solution.game().chooser(position);
    const Value best = moves.front().verdict.value.seen_by(chooser, position.to_move);
    for (const Player& level : levels()) {
      const Move move = choose_move(solution, position, level, i);
      const Value got =
          solution.value(position.after(move)).before().seen_by(chooser, position.to_move);
      mistakes[level.name] += got.result != best.result;
      const int sight = level.sight.value_or(1000);
      if (best.result == Result::win && best.plies <= sight) REQUIRE(got == best);
      if (best.result != Result::loss && got.result == Result::loss) REQUIRE(got.plies > sight);
    }
  }
  CHECK(mistakes["beginner"] > mistakes["medium"]);
  CHECK(mistakes["perfect"] == 0);
}

TEST_CASE("in a draw the perfect player leaves the most ways to go wrong") {
  const Solution solution = solved("scarne-standard --board 4");
  const auto traps = [&](const Position& position) {
    return std::ranges::count(ranked_moves(solution, position), Result::loss,
                              [](auto& move) { return move.verdict.value.result; });
  };
  std::mt19937_64 random(9);
  for (int i = 0; i < 200; ++i) {
    const Position position = random_position(solution.game(), 8, random);
    if (solution.value(position).decided()) continue;
    const auto left = traps(position.after(choose_move(solution, position, levels().back(), i)));
    for (const RankedMove& other : ranked_moves(solution, position))
      REQUIRE((!other.best || traps(position.after(other.move)) <= left));
  }
}

TEST_CASE("a stream gives each pair once, in any order") {
  const Solution solution = solved("base --board 4");
  for (const auto seed : {std::optional<std::uint64_t>(), std::optional<std::uint64_t>(1)}) {
    PositionFilter filter;
    filter.pieces = {0, 3, 5};
    PositionStream stream(solution, filter, seed);
    std::set<Position> seen;
    std::size_t count = 0;
    for (; const auto position = stream.next(); ++count) seen.insert(*position);
    CHECK(count == 1 + 120 * 14 + 560 * 78);
    CHECK(seen.size() == count);
  }
}

TEST_CASE("a stream gives the same rare positions from a table that it cannot unpack", "[slow]") {
  const Solution whole = solved("base --limit none");
  whole.table().unpack();
  const Solution streamed(share_game(whole.rules()),
                          std::make_shared<Table>(whole.table().file(), 1'000'000));
  const auto seed = GENERATE(std::optional<std::uint64_t>(), std::optional<std::uint64_t>(2));
  PositionFilter filter;
  filter.pieces = {6, 7, 8};
  filter.plies = {52, 100};
  filter.one_of_each_class = true;
  std::atomic<bool> searched{false};
  Progress progress;
  progress.status = [&](std::string_view) { searched = true; };
  PositionStream expected(whole, filter, seed);
  PositionStream found(streamed, filter, seed, progress);
  std::size_t count = 0;
  for (; const auto position = expected.next(); ++count) REQUIRE(found.next() == position);
  CHECK_FALSE(found.next());
  CHECK(count > 100);
  CHECK(searched.load());
}

}  // namespace teeko::test
