#include "solver/proof/verify.hpp"

#include "core/table/stream/lane_loops.hpp"
#include "solver/proof/plain_check.hpp"
#include "solver/survey/census.hpp"
#include "tests/tampering.hpp"

namespace teeko::test {

TEST_CASE("the digest depends on the values and not on the compression") {
  const Rules rules = parse_rules("base --board 4");
  SolveOptions tight;
  tight.compression = 12;
  const Proof proof = verify(*solve_table(rules).in_memory());
  CHECK(proof.fault_count == 0);
  CHECK(solve_table(rules, tight).bytes() != solve_table(rules).bytes());
  CHECK(verify(*solve_table(rules, tight).in_memory()).digest == proof.digest);
  CHECK(verify(solved("avanzata --board 4").table()).digest != proof.digest);
}

TEST_CASE("the proof by rows and the plain one agree, in any number of passes") {
  const Solution solution = solved(GENERATE(from_range(awkward_games())));
  const Proof plain = verify_plainly(solution.table());
  CHECK(plain.fault_count == 0);
  for (const std::uint64_t memory : {0, 100'000, 100'000'000}) {
    StreamOptions options;
    options.memory = memory;
    const Proof proof = verify(solution.table(), options);
    CHECK(proof.fault_count == 0);
    CHECK(proof.positions == plain.positions);
    CHECK(proof.digest == plain.digest);
    CHECK(proof.longest_plies == take_census(solution).layers.back().longest_unlimited_plies);
  }
}

TEST_CASE("the proof is the same at any vector width") {
  const Solution solution = solved("junior --board 4x5");
  const Proof plain = verify_plainly(solution.table());
  for (std::size_t place = 0; place < lane_loops<std::uint8_t>().size(); ++place) {
    INFO(lane_loops<std::uint8_t>()[place]->name);
    const Proof proof = verify(solution.table(), {.instruction_set = place});
    CHECK((proof.fault_count == 0 && proof.digest == plain.digest));
  }
}

TEST_CASE("one wrong value under valid checksums is found and named, in any layer", "[damage]") {
  const Rules rules = parse_rules(
      GENERATE("scarne-standard --board 4", "torneo --board 4", "torneo --board 4 --drops saas"));
  const int pieces = GENERATE(0, 1, 2, 3, 4, 5, 6, kAllPieces);
  const SolvedTable good = solve_table(rules);
  const auto table = good.in_memory();
  const LayerIndex& index = table->index(pieces);
  const GoalPlace goal =
      pieces == kAllPieces ? table->game().goal_places().back() : GoalPlace::first;
  const auto values = table->layer(goal, pieces);
  std::mt19937_64 random(5);

  int tried = 0;
  const auto check = [&](const char* what, auto is_victim, auto change) {
    INFO(what << " with " << pieces << " pieces");
    if (std::ranges::none_of(values, is_victim)) return;
    ++tried;
    std::uint64_t entry = 0;
    do {
      entry = random() % index.size();
    } while (!is_victim(values[entry]) || !table->game().legal(index.unrank(entry)));
    const auto wrong = tampered(good, goal, pieces, entry, change(values[entry])).in_memory();
    for (const Proof& proof : {verify(*wrong), verify_plainly(*wrong)}) {
      CHECK(std::ranges::any_of(proof.faults, [&](const ValueFault& fault) {
        return symmetric(rules.board, fault.position, index.unrank(entry));
      }));
    }
  };
  const auto lost = [](Distance value) { return value.is_loss(); };
  const auto drawn = [](Distance value) { return !value.decided(); };
  const auto won = [](Distance value) { return value.decided() && !value.is_loss(); };
  check("a wrong distance", lost, [](Distance value) { return value.before().before(); });
  check("a false draw", lost, [](Distance) { return Distance::never(); });
  check("a loss for a draw", drawn, [](Distance) { return Distance::of(6); });
  check("a loss too long for a byte", drawn, [](Distance) { return Distance::of(256); });
  check("a loss for a win", won, [](Distance value) { return value.before(); });
  const bool has_every_kind = pieces == kAllPieces || (pieces == 5 && rules.drops == Rules{}.drops);
  CHECK(tried >= (has_every_kind ? 5 : 1));
}

TEST_CASE("a wrong value is found where games end during the drops", "[damage]") {
  const SolvedTable good = solve_table(parse_rules(kFamilyRules[0]));
  const auto table = good.in_memory();
  const LayerIndex& index = table->index(6);
  const auto values = table->layer(GoalPlace::first, 6);
  std::map<std::pair<bool, int>, std::uint64_t> victims;
  for (std::uint64_t entry = 0; entry < index.size(); ++entry)
    victims.emplace(std::pair(table->game().legal(index.unrank(entry)), values[entry].plies()),
                    entry);
  CHECK((victims.contains({false, -1}) && victims.contains({true, 0})));
  for (const auto& [kind, entry] : victims) {
    const Distance wrong = values[entry].decided() ? Distance::never() : Distance::of(0);
    CHECK(verify(*tampered(good, GoalPlace::first, 6, entry, wrong).in_memory()).fault_count > 0);
  }
}

TEST_CASE("no kind of movement entry escapes the proof", "[damage]") {
  const Rules rules = parse_rules(GENERATE(from_range(awkward_games())));
  const SolvedTable good = solve_table(rules);
  const auto table = good.in_memory();
  const Game& game = table->game();
  const LayerIndex& index = table->index(table->all_pieces());
  const auto values = table->layer(GoalPlace::first, index.pieces());

  // One of each mixture of these, from a random start.
  std::map<std::array<bool, 8>, std::uint64_t> victims;
  const std::uint64_t start = std::mt19937_64(6)() % index.size();
  for (std::uint64_t i = 0; i < index.size(); ++i) {
    const std::uint64_t entry = (start + i) % index.size();
    const Position position = index.unrank(entry);
    victims.emplace(
        std::array{game.legal(position), game.blocked(position), game.is_special(position.mover),
                   game.is_special(position.waiting), index.leads_its_class(position),
                   entry / index.row_length() + 1 == index.rows().count(), values[entry].decided(),
                   values[entry].is_loss()},
        entry);
  }
  CHECK(victims.size() > 6);
  for (const auto& [kind, entry] : victims) {
    INFO(format_position(rules.board, index.unrank(entry)));
    const Distance wrong = values[entry].is_loss() ? Distance::never() : Distance::of(0);
    CHECK(verify(*tampered(good, GoalPlace::first, index.pieces(), entry, wrong).in_memory())
              .fault_count > 0);
  }
}

}  // namespace teeko::test
