#include "solver/proof/verify.hpp"

#include "solver/proof/plain_check.hpp"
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

TEST_CASE("one wrong value under valid checksums is found and named") {
  const Rules rules = parse_rules(GENERATE("scarne-standard --board 4", "torneo --board 4"));
  const int pieces = GENERATE(5, 8);
  const SolvedTable good = solve_table(rules);
  const auto table = good.in_memory();
  const LayerIndex& index = table->index(pieces);
  const std::size_t goal = pieces == kAllPieces ? table->game().goals().size() - 1 : 0;
  const auto values = table->layer(goal, pieces);
  std::mt19937_64 random(5);

  const auto check = [&](const char* what, auto is_victim, auto change) {
    INFO(what);
    REQUIRE(std::ranges::any_of(values, is_victim));
    std::uint64_t entry = 0;
    do {
      entry = random() % index.size();
    } while (!is_victim(values[entry]) || !table->game().legal(index.unrank(entry)));
    const Proof proof =
        verify(*tampered(good, goal, pieces, entry, change(values[entry])).in_memory());
    CHECK(std::ranges::any_of(proof.faults, [&](const ValueFault& fault) {
      return symmetric(rules.board, fault.position, index.unrank(entry));
    }));
  };
  const auto lost = [](Distance value) { return value.is_loss(); };
  const auto drawn = [](Distance value) { return !value.decided(); };
  const auto won = [](Distance value) { return value.decided() && !value.is_loss(); };
  check("a wrong distance", lost, [](Distance value) { return value.before().before(); });
  check("a false draw", lost, [](Distance) { return Distance::never(); });
  check("a loss for a draw", drawn, [](Distance) { return Distance::of(6); });
  check("a loss for a win", won, [](Distance value) { return value.before(); });
}

}  // namespace teeko::test
