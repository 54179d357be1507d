#include "tools/features/review/review.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "solver/survey/census.hpp"
#include "tools/input/match_tags.hpp"

namespace teeko {
namespace {

/// The loser of a forfeit concedes the most points that count.
Value forfeit_value(const Solution& solution, const Position& position) {
  return value_within(
      solution.game(), std::nullopt, [](GoalPlace) { return Distance::of(0); },
      solution.needed(position));
}

void explain_missed_win(const Solution& solution, const Position& position, ReviewedMove& mistake) {
  if (mistake.best.result == Result::win)
    mistake.best_reasons = reasons_for(solution, position, mistake.best_move);
}

}  // namespace

Review review_game(const Solution& with_no_score, const GameRecord& record) {
  Review review;
  try {
    review.match = match_of(record);
  } catch (const InputError& error) {
    // Other programs may mean something else by them.
    review.unused_tags = unused_match_tags("reviewed with no match score", error);
  }
  const Solution solution = in_match(with_no_score, review.match);
  review.start = solution.value(record.start);
  review.last = solution.value(record.last_position());
  review.moves.reserve(record.moves.size());
  Position position = record.start;
  for (const Move move : record.moves) {
    const auto ranked = ranked_moves(solution, position);
    const auto played = std::ranges::find(ranked, move, &RankedMove::move);
    const auto best = played->best ? played : ranked.begin();
    const Side chooser = solution.game().chooser(position);
    const auto for_chooser = [&](auto choice) {
      return choice->verdict.value.seen_by(chooser, position.to_move);
    };
    const bool kept = played->verdict.value.points == best->verdict.value.points;
    if (!kept) review.turning_point = review.moves.size();
    review.moves.push_back({move, chooser,
                            played->best ? Mark::best
                            : kept       ? Mark::slower
                                         : Mark::mistake,
                            for_chooser(played), best->move, for_chooser(best),
                            ranked.back().verdict.value.points != best->verdict.value.points});
    if (!kept) {
      review.moves.back().reasons = reasons_for(solution, position, move);
      explain_missed_win(solution, position, review.moves.back());
    }
    position = position.after(move);
  }
  if (record.forfeit) {
    const RankedMove best = ranked_moves(solution, position).front();
    const Value played{Result::loss, 1, forfeit_value(solution, position).points};
    const bool kept = played.points == best.verdict.value.points;
    if (!kept) review.turning_point = review.moves.size();
    review.moves.push_back({*record.forfeit, position.to_move, kept ? Mark::slower : Mark::mistake,
                            played, best.move, best.verdict.value, !kept});
    if (!kept) explain_missed_win(solution, position, review.moves.back());
  }
  return review;
}

double PlayerSummary::kept_share() const { return 1 - share_of(mistakes, moves()); }

std::optional<double> PlayerSummary::critical_kept_share() const {
  return critical == 0 ? std::nullopt : std::optional(1 - share_of(mistakes, critical));
}

void PlayerSummaries::add(const GameRecord& record, const Review& review) {
  for (const Side side : {Side::black, Side::white}) {
    const std::string player = printable(cut_short(record.player(side), kLongestName));
    PlayerSummary& summary =
        by_name_[by_name_.size() < kMostNames || by_name_.contains(player) ? player : "(others)"];
    ++summary.games;
    for (const ReviewedMove& move : review.moves) {
      if (move.chooser != side) continue;
      summary.critical += move.could_go_wrong ? 1 : 0;
      ++(move.mark == Mark::best     ? summary.best
         : move.mark == Mark::slower ? summary.slower
                                     : summary.mistakes);
    }
  }
}

}  // namespace teeko
