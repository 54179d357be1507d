#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/support/note.hpp"
#include "solver/play/answer.hpp"
#include "solver/play/match_score.hpp"
#include "tools/input/game_record.hpp"

namespace teeko {

enum class Mark {
  best,
  slower,   ///< the same result, but a longer win or a shorter loss
  mistake,  ///< a worse result, or fewer points
};

/// Values are for the chooser, who is the one to answer for the move.
struct ReviewedMove {
  Move move;
  Side chooser = Side::black;
  Mark mark = Mark::best;
  Value played;  ///< of a forfeit, a loss in 1 for the most points
  Move best_move;
  Value best;
  bool could_go_wrong = false;         ///< whether any move would have been a mistake
  std::vector<Reason> reasons{};       ///< of a mistake, but not of a forfeit
  std::vector<Reason> best_reasons{};  ///< where a mistake gives up a win, or some of its points
};

struct Review {
  std::vector<ReviewedMove> moves;
  std::optional<std::size_t> turning_point;  ///< the last mistake, after which the result stood
  Value start;
  Value last;
  std::optional<MatchScore>
      match;  ///< from the tags of a scored game; all values are at this score
  std::optional<Note> unused_tags;  ///< why they give no score, if they are at fault
};

Review review_game(const Solution& with_no_score, const GameRecord& record);

struct PlayerSummary {
  std::uint64_t games = 0;
  std::uint64_t best = 0;
  std::uint64_t slower = 0;
  std::uint64_t mistakes = 0;
  std::uint64_t critical = 0;  ///< moves in positions where a mistake was possible

  std::uint64_t moves() const { return best + slower + mistakes; }

  /// The share of moves that kept the result; 1 if there were none.
  double kept_share() const;

  /// The same of the critical moves alone. A lost player's moves all keep the result.
  std::optional<double> critical_kept_share() const;
};

/// By name. Names past the limit share one entry, so that memory stays flat.
class PlayerSummaries {
 public:
  static constexpr std::size_t kMostNames = 10'000;
  static constexpr std::size_t kLongestName = 200;

  void add(const GameRecord& record, const Review& review);
  const std::map<std::string, PlayerSummary>& by_name() const { return by_name_; }

 private:
  std::map<std::string, PlayerSummary> by_name_;
};

}  // namespace teeko
