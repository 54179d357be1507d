#include "solver/play/player.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

#include "core/support/lazy.hpp"
#include "core/support/text.hpp"
#include "solver/play/answer.hpp"

namespace teeko {
namespace {

Player without_noise(const std::string& word) {
  if (const auto level = std::ranges::find(levels(), word, &Player::name); level != levels().end())
    return *level;
  if (word == "random") return {word, 0};
  if (word == "best-reply") return {word, 0, Player::Kind::best_reply};
  if (word == "sight:all") return {word, std::nullopt};
  if (const std::string_view key = "sight:"; word.starts_with(key)) {
    const auto plies = parse_integer(word.substr(key.size()), 0, Distance::kLongest, "a sight");
    return {fmt::format("sight:{}", plies), static_cast<int>(plies)};
  }
  std::vector<std::string> names;
  for (const Player& level : levels()) names.push_back(level.name);
  refuse(
      "{} is not a level or a player; choose {}, random, sight:N or sight:all, or for odds "
      "best-reply",
      excerpt(word), join(names, ", "));
}

/// In [0, 1), and the same with every standard library.
double fraction_of(std::uint64_t bits) { return static_cast<double>(bits >> 11) * 0x1p-53; }

}  // namespace

std::span<const Player> levels() {
  return lasting([] {
    return std::array{
        Player{"beginner", 1}, Player{"easy", 2},
        Player{"medium", 4},   Player{"hard", 8},
        Player{"expert", 14},  Player{"perfect", std::nullopt, Player::Kind::trap_setter}};
  });
}

Player player_named(std::string_view text) {
  std::string word = lower(text);
  std::erase_if(word, is_space);
  const std::string_view key = ",noise:";
  const std::size_t end = word.find(key);
  Player player = without_noise(word.substr(0, std::min(end, word.find(','))));
  if (end != word.find(','))
    refuse("{}: only a noise may follow a player, as in {},noise:0.1", excerpt(text), player.name);
  if (end == std::string::npos) return player;
  const auto noise = to_fraction(word.substr(end + key.size()));
  if (!noise || *noise < 0 || *noise > 1)
    refuse("{}: the noise must be a chance from 0 to 1, such as 0.1", excerpt(text));
  player.noise = std::abs(*noise);
  player.name += fmt::format("{}{}", key, player.noise);
  return player;
}

Player level_named(std::string_view text) {
  Player player = player_named(text);
  if (player.kind == Player::Kind::best_reply)
    refuse("a best reply needs to know its opponent, so only `teeko odds` and `ladder` take it");
  return player;
}

Move choose_move(const Solution& solution, const Position& position, const Player& player,
                 std::uint64_t seed) {
  assert(player.kind != Player::Kind::best_reply);
  const Game& game = solution.game();
  if (game.outcome(position).over()) refuse_as("game_over", "the game is already over");
  const Side chooser = game.chooser(position);
  const auto best = most_preferred_moves(game, position, [&](const Position& child) {
    const Value value = solution.within(child, player.horizon(game.plies_left(child)))
                            .before()
                            .seen_by(chooser, position.to_move);
    const bool sets_traps = player.kind == Player::Kind::trap_setter && !value.decided();
    const int traps = sets_traps ? ways_to_go_wrong(solution, child, opponent(chooser)) : 0;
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
  std::mt19937_64 random(seeds);
  const std::uint64_t pick = random();
  if (fraction_of(random()) >= player.noise) return best.at(pick % best.size());
  const MoveList all = game.moves(position);
  return all.at(pick % all.size());
}

}  // namespace teeko
