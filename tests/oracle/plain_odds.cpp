#include "tests/oracle/plain_odds.hpp"

#include "tests/oracle/plain_solver.hpp"

namespace oracle {
namespace {

struct Model {
  const PlainGame& game;
  const std::vector<int>& goals;
  const std::array<PlainPlayer, 2>& players;
  std::vector<PlainSolver> solvers{};
  std::vector<double> merits{};      ///< of the next ply's positions to the chooser, by slot
  std::vector<std::size_t> moves{};  ///< the slots that one position leads to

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

  int chooser_at(int ply) const {
    return ply >= game.all || game.drops[ply / 2] == 's' ? ply % 2 : 1 - ply % 2;
  }

  void weigh_moves(int ply, const std::vector<Expectation>& next) {
    const int chooser = chooser_at(ply);
    const int sight = players[chooser].sight;
    const int horizon = std::min(sight, game.all + game.limit_plies - ply) - 1;
    const int pieces = std::min(ply + 1, game.all);
    merits.resize(next.size());
    game.for_each_legal(pieces, [&](Mask mover, Mask other) {
      const std::size_t slot = game.slot(mover, other, pieces);
      merits[slot] = sight == PlainPlayer::kBestReply
                         ? next[slot][chooser] - next[slot][1 - chooser]
                         : (chooser == ply % 2 ? 1 : -1) * seen_merit(mover, other, horizon);
    });
  }

  Expectation at(int ply, Mask mover, Mask other, const std::vector<Expectation>& next) {
    const int side = ply % 2;
    const auto add_move = [&](Mask after) {
      moves.push_back(game.slot(other, after, std::min(ply + 1, game.all)));
    };
    moves.clear();
    game.for_each_successor(mover, other, add_move);
    int points = game.points(other, mover);
    if (points == 0 && moves.empty() && game.blocked == "loss") points = goals.back();
    Expectation sum{};
    if (points > 0) {
      sum[1 - side] = 1;
      sum[3 - side] = points;
    }
    if (moves.empty() && game.blocked == "pass") add_move(mover);
    if (points > 0 || moves.empty() || next.empty()) return sum;

    const auto merit = [&](std::size_t move) { return merits[move]; };
    double most = merit(moves.front());
    for (const std::size_t move : moves) most = std::max(most, merit(move));
    const double noise = players[chooser_at(ply)].noise;
    const double by_chance = noise / static_cast<double>(moves.size());
    const double by_choice =
        (1 - noise) / static_cast<double>(std::ranges::count(moves, most, merit));
    for (const std::size_t move : moves) {
      const double chance = by_chance + (merit(move) == most ? by_choice : 0);
      for (std::size_t measure = 0; measure < sum.size(); ++measure)
        sum[measure] += chance * next[move][measure];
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
  const int last = game.all + game.limit_plies;
  std::vector<std::vector<Expectation>> all(last + 2);
  for (int ply = last; ply >= 0; --ply) {
    const int pieces = std::min(ply, game.all);
    all[ply].resize(game.slots(pieces));
    if (ply < last) model.weigh_moves(ply, all[ply + 1]);
    game.for_each_legal(pieces, [&](Mask mover, Mask other) {
      all[ply][game.slot(mover, other, pieces)] = model.at(ply, mover, other, all[ply + 1]);
    });
  }
  return all;
}

}  // namespace oracle
