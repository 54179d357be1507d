// The public interface of teeko: exact values of Teeko positions. Link to teeko::teeko.
//
// Programs written against this header keep working in every later release.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#pragma GCC visibility push(default)
namespace teeko {
namespace v1 {

/// The base of all that this library throws, except std::bad_alloc.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Wrong rules, text that cannot be read, or an illegal position or move.
class InputError : public Error {
 public:
  using Error::Error;
};

/// A table that is damaged, foreign, newer, too large to solve unasked, or cannot be read.
class TableError : public Error {
 public:
  using Error::Error;
};

enum class Side { black, white };
enum class Result { loss = -1, draw = 0, win = 1 };

/// Cells are numbered along the ranks from a1 = 0: rank × size + file. The default is the start.
struct Position {
  std::uint64_t black = 0;  ///< bit n is cell n
  std::uint64_t white = 0;
  Side to_move = Side::black;
  int clock = 0;  ///< plies since the last drop
};

/// A drop has no `from`, and a pass has neither cell.
struct Move {
  static constexpr int none = -1;
  int from = none;
  int to = none;
};

/// For the side to move.
struct Value {
  Result result = Result::draw;
  int plies = 0;   ///< to the end with best play; 0 for a draw
  int points = 0;  ///< negative for a loss; every win is 1 if the game is not scored
};

struct RankedMove {
  Move move;
  Value value;  ///< for the side that makes the move, with the move itself counted
  bool best = false;
};

inline bool operator==(const Position& a, const Position& b) {
  return a.black == b.black && a.white == b.white && a.to_move == b.to_move && a.clock == b.clock;
}
inline bool operator==(const Move& a, const Move& b) { return a.from == b.from && a.to == b.to; }
inline bool operator==(const Value& a, const Value& b) {
  return a.result == b.result && a.plies == b.plies && a.points == b.points;
}

/// The solution of one game. Copies share the table, and every function is safe across threads.
class Tablebase {
 public:
  /// `rules` is a variant and options, such as "junior --limit none". An empty `folder` is the one
  /// that the program uses. A missing table of a small game is solved on the spot.
  /// The options may include --notation and --swap-colours, for the functions that read and write
  /// text, and --score and --to, for the values within a match.
  explicit Tablebase(std::string_view rules = "base", const std::filesystem::path& folder = {});

  /// Probes keep what they have read of the table within `cache_bytes`, which is otherwise 64 MB,
  /// or that much for each score that a figure has.
  Tablebase(std::string_view rules, const std::filesystem::path& folder, std::uint64_t cache_bytes);

  std::string rules() const;
  int files() const;
  int ranks() const;
  int pieces_each() const;

  /// The side of a square board. An oblong one throws InputError.
  int board_size() const;

  /// These take every form that the program takes.
  Position parse_position(std::string_view text) const;
  Move parse_move(const Position& position, std::string_view text) const;
  std::string to_string(const Position& position) const;
  std::string to_string(Move move) const;

  /// None if the game is over.
  std::vector<Move> moves(const Position& position) const;
  Position play(const Position& position, Move move) const;

  /// Who picks the next move. It differs from the side to move on a drop that the opponent picks.
  Side chooser(const Position& position) const;

  Value probe(const Position& position) const;
  Value probe_unlimited(const Position& position) const;

  /// Best first for the chooser.
  std::vector<RankedMove> ranked_moves(const Position& position) const;

  /// Unpacks the whole table, which makes probes several times faster. It takes the memory that
  /// docs/large-boards.md gives, whatever the cache. A table that fits its cache does this by
  /// itself after many probes.
  void warm_up() const;

 private:
  class Inner;
  std::shared_ptr<const Inner> inner_;
};

}  // namespace v1

using namespace v1;

}  // namespace teeko
#pragma GCC visibility pop
