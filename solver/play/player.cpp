#include "solver/play/player.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "core/support/text.hpp"
#include "solver/play/answer.hpp"

namespace teeko {
namespace {

constexpr std::array kLevels{Level{"beginner", 1}, Level{"easy", 2},
                             Level{"medium", 4},   Level{"hard", 8},
                             Level{"expert", 14},  Level{"perfect", std::nullopt}};

}  // namespace

std::span<const Level> levels() { return kLevels; }

const Level& level_named(std::string_view name) {
  std::vector<std::string> names;
  for (const Level& level : kLevels) {
    if (level.name == lower(trim(name))) return level;
    names.emplace_back(level.name);
  }
  refuse("{} is not a level; choose {}", excerpt(name), join(names, ", "));
}

Move choose_move(const Solution& solution, const Position& position, const Level& level,
                 std::uint64_t seed) {
  const Game& game = solution.game();
  if (game.outcome(position).over()) refuse_as("game_over", "the game is already over");
  const Side chooser = game.chooser(position);
  const auto best = most_preferred_moves(game, position, [&](const Position& child) {
    std::optional<int> plies = game.plies_left(child);
    if (level.sight) plies = std::min(plies.value_or(kLongestClock), *level.sight - 1);
    const Value value = solution.within(child, plies).before().seen_by(chooser, position.to_move);
    const int traps =
        level.sight || value.decided() ? 0 : ways_to_go_wrong(solution, child, opponent(chooser));
    return std::pair(value.preference(), traps);
  });
  const std::uint64_t mover = position.mover.bits();
  const std::uint64_t waiting = position.waiting.bits();
  std::seed_seq seeds{seed,
                      seed >> 32,
                      mover,
                      mover >> 32,
                      waiting,
                      waiting >> 32,
                      static_cast<std::uint64_t>(position.clock)};
  return best.at(std::mt19937_64(seeds)() % best.size());
}

}  // namespace teeko
