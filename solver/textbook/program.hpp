// The `main` of each program: it reads rules from the command line, and prints the game's result.
#pragma once

#include <fmt/format.h>

#include "core/index/quick.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/table/solution.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"

namespace teeko::textbook {

/// `solve(game, goal)` gives the Distances of a game with no limit.
template <class Solve>
int run(int count, char** words, Solve solve) {
  if (count == 2 && words[1] == std::string_view("--help")) {
    fmt::print("Usage: {} [VARIANT] [RULE OPTION...]\nSee docs/method.md.\n", words[0]);
    return 0;
  }
  try {
    const Rules rules = parse_rules(join({words + 1, words + count}, " "));
    // On 6×6 the first program would need 14 GB.
    require_quick(rules, "the textbook programs are", "use `teeko solve`");

    // The solvers know nothing of the limit or of scores. A game is solved once for each goal, and
    // is worth the highest goal that is reached within the limit.
    const Game game(rules.without_limit());
    const Position start;
    const Value value = value_within(game, Game(rules).plies_left(start), [&](GoalPlace goal) {
      return Distance{solve(game, game.points_of(goal))[start]};
    });
    fmt::print("{}: {}{}\n", rules_label(rules), format_value(rules, value),
               value.decided() ? " for Black" : "");
    return 0;
  } catch (const InputError& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  }
}

}  // namespace teeko::textbook
