#pragma once

#include <map>
#include <random>
#include <string>

#include "core/support/error.hpp"
#include "core/table/solution.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"
#include "solver/jobs/solve.hpp"
#include "tests/catch.hpp"
#include "tools/input/parse_position.hpp"

namespace teeko::test {

/// Of the games with four pieces each, which most tests play.
inline constexpr int kAllPieces = 2 * kUsualEach;

/// For 4×4: passes, blocks, points, hollow figures, bans, and more leaps than eight.
inline constexpr std::array kAwkwardRules{
    "--variant torneo --drops asas",
    "--steps orthogonal",
    "--steps diagonal --blocked loss",
    "--figures line,xox/x.x --steps orthogonal --blocked draw",
    "--figures xox/xox,xx/xo/x. --steps 0:3+diagonal --drop-wins forbid",
    "--steps king+knight"};

/// Small games on other boards and with other pieces.
inline constexpr std::array kFamilyRules{
    "--board 3x4 --figures line3,square2 --points square2:2 --drops asas",
    "--board 4x3 --pieces-each 5 --figures line,xox/x.x --steps orthogonal",
    "--board 3x5 --pieces-each 3 --figures line3,xox/.x. --centre forbid --drop-wins forbid"};

/// All of those, each with its board.
inline std::vector<std::string> awkward_games() {
  std::vector<std::string> games(kFamilyRules.begin(), kFamilyRules.end());
  for (const char* rules : kAwkwardRules) games.push_back(rules + std::string(" --board 4"));
  return games;
}

/// Solved in memory, once for each table.
inline Solution solved(const std::string& text) {
  static std::map<std::string, std::shared_ptr<const Table>> tables;
  const Rules rules = parse_rules(text);
  auto& table = tables[rules_text(rules)];
  if (!table) table = solve_table(rules).in_memory();
  return {share_game(rules), table};
}

/// A legal position at clock 0 or 1.
inline Position random_position(const Game& game, int pieces, std::mt19937_64& random) {
  while (true) {
    Position position;
    while (position.pieces() < pieces) {
      const Cell cell = cell_numbered(static_cast<int>(random() % game.board().cell_count()));
      if (!position.occupied().contains(cell)) position = position.after(Move::drop(cell));
    }
    if (pieces == game.board().all_pieces() && random() % 2 == 0)
      position = position.after(Move::pass());
    if (game.legal(position)) return position;
  }
}

inline bool symmetric(Board board, const Position& one, const Position& other) {
  const Symmetries symmetries(board);
  for (int symmetry = 0; symmetry < symmetries.count(); ++symmetry) {
    if (symmetries.apply(symmetry, one.mover) == other.mover &&
        symmetries.apply(symmetry, one.waiting) == other.waiting)
      return true;
  }
  return false;
}

/// The message with which `action` refuses its input.
template <class Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "not refused";
}

/// A new, empty folder that goes away again.
class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(path_); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { std::filesystem::remove_all(path_); }
  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                ("teeko-test-" + std::to_string(std::random_device()()));
};

}  // namespace teeko::test

/// Shows both texts when it fails.
#define CHECK_CONTAINS(text, part)                     \
  do {                                                 \
    const std::string& whole_text = std::string(text); \
    INFO(whole_text);                                  \
    CHECK(whole_text.find(part) != std::string::npos); \
  } while (false)
