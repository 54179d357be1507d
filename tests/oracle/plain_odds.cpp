#include "tests/oracle/plain_odds.hpp"

#include "tests/oracle/plain_solver.hpp"

namespace oracle {
namespace {

struct Model {
  const PlainGame& game;
  const std::vector<int>& goals;
  const std::array<PlainPlayer, 2>& players;
  std::vector<PlainSolver> solvers{};

  /// For the side that has just moved, if it sees `horizon` plies further.
  double seen_merit(Mask mover, Mask other, int horizon) const {
    double merit = 0;
    for (std::size_t i = 0; i < goals.size(); ++i) {
      const int plies = solvers[i].plies(mover, other);
      if (plies != PlainSolver::kDraw && plies <= horizon)
        merit = (plies % 2 == 0 ? 1 : -1) * (1000 * goals[i] - plies);
    }
    return merit;
  }

  Expectation at(int ply, Mask mover, Mask other, const std::vector<Expectation>& next) const {
    const int side = ply % 2;
    std::vector<Mask> moves;
    game.for_each_successor(mover, other, [&](Mask after) { moves.push_back(after); });
    int points = game.points(other, mover);
    if (points == 0 && moves.empty() && game.blocked == "loss") points = goals.back();
    Expectation sum{};
    if (points > 0) {
      sum[1 - side] = 1;
      sum[3 - side] = points;
    }
    if (moves.empty() && game.blocked == "pass") moves.push_back(mover);
    if (points > 0 || moves.empty() || next.empty()) return sum;

    const int chooser = ply >= 8 || game.drops[ply / 2] == 's' ? side : 1 - side;
    const auto [sight, noise] = players[chooser];
    const auto child = [&](Mask after) {
      return next[game.slot(other, after, std::min(ply + 1, 8))];
    };
    std::vector<double> merits;
    merits.reserve(moves.size());
    for (const Mask after : moves) {
      const int horizon = std::min(sight, 8 + game.limit_plies - ply) - 1;
      merits.push_back(sight == PlainPlayer::kBestReply
                           ? child(after)[chooser] - child(after)[1 - chooser]
                           : (chooser == side ? 1 : -1) * seen_merit(other, after, horizon));
    }
    const double most = std::ranges::max(merits);
    const auto liked = static_cast<double>(std::ranges::count(merits, most));
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const double chance =
          noise / static_cast<double>(moves.size()) + (merits[i] == most ? (1 - noise) / liked : 0);
      for (std::size_t measure = 0; measure < sum.size(); ++measure)
        sum[measure] += chance * child(moves[i])[measure];
    }
    return sum;
  }
};

}  // namespace

std::vector<std::vector<Expectation>> plain_odds(const PlainGame& game,
                                                 const std::vector<int>& goals,
                                                 const std::array<PlainPlayer, 2>& players) {
  Model model{game, goals, players};
  for (const int goal : goals) model.solvers.emplace_back(game, goal);
  const int last = 8 + game.limit_plies;
  std::vector<std::vector<Expectation>> all(last + 2);
  for (int ply = last; ply >= 0; --ply) {
    const int pieces = std::min(ply, 8);
    all[ply].resize(game.slots(pieces));
    game.for_each_legal(pieces, [&](Mask mover, Mask other) {
      all[ply][game.slot(mover, other, pieces)] = model.at(ply, mover, other, all[ply + 1]);
    });
  }
  return all;
}

}  // namespace oracle
