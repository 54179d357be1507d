// Prints the least seconds of a sweep on a board of the given side, and then those of merely
// streaming as much memory: reading one matrix, and reading and writing the other.
#include <algorithm>
#include <iostream>
#include <string>

#include "core/support/stopwatch.hpp"
#include "core/text/variants.hpp"
#include "solver/kernel/movement.hpp"

namespace teeko {
namespace {

constexpr int kRuns = 9;

/// Of the plies that find wins, since they log next to nothing. The first plies of `base` are all
/// sweeps.
double sweep_seconds(const Game& game) {
  Exchange alone;
  PlyLog log(MatrixShape(game.board()).bands);
  MovementSolver solver(game, Points::one, *vector_kernels().front(), alone, log);
  solver.start();
  std::array<double, kRuns> seconds{};
  for (double& taken : seconds) {
    const Stopwatch sweep;
    solver.advance();
    taken = sweep.seconds();
    solver.advance();
  }
  return std::ranges::min(seconds);
}

double streaming_seconds(const MatrixShape& shape) {
  BitMatrix read(shape, {0, shape.strips});
  BitMatrix written(shape, {0, shape.strips});
  // Pages that were never written are all one page.
  for (std::size_t strip = 0; strip < shape.strips; ++strip)
    std::fill_n(read.strip(strip), shape.rows(), Line{{1}});
  std::array<double, kRuns> seconds{};
  for (double& taken : seconds) {
    const Stopwatch pass;
    parallel_for(shape.strips, [&](std::size_t strip) {
      Line* const lines = written.strip(strip);
      const Line* const others = read.strip(strip);
      for (std::size_t row = 0; row < shape.rows(); ++row) lines[row].flip(Line(others[row]));
    });
    taken = pass.seconds();
  }
  return std::ranges::min(seconds);
}

}  // namespace
}  // namespace teeko

int main(int count, char** words) {
  const std::string side = count > 1 ? words[1] : "6";
  const teeko::Game game(teeko::parse_rules("base --limit none --board " + side));
  std::cout << teeko::sweep_seconds(game) << ' '
            << teeko::streaming_seconds(teeko::MatrixShape(game.board())) << '\n';
}
