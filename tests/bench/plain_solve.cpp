// The benchmark's baseline: solves the rules in the arguments with the plain solver.
#include <fmt/format.h>

#include "core/support/text.hpp"
#include "tests/oracle/plain_solver.hpp"

int main(int count, char** words) {
  const oracle::PlainGame game(teeko::join({words + 1, words + count}, " "));
  fmt::print("{}\n", oracle::PlainSolver(game, 1).plies(0, 0));
}
