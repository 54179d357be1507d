#include "tools/review/review.hpp"

#include <algorithm>

#include "core/support/text.hpp"
#include "tools/stats/census.hpp"

namespace teeko {

Review review_game(const Solution& solution, const GameRecord& record) {
  Review review;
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
                            for_chooser(played), best->move, for_chooser(best)});
    position = position.after(move);
  }
  if (record.forfeit) {
    const RankedMove best = ranked_moves(solution, position).front();
    const Value played{Result::loss, 1, -solution.game().goals().back()};
    const bool kept = played.points == best.verdict.value.points;
    if (!kept) review.turning_point = review.moves.size();
    review.moves.push_back({*record.forfeit, position.to_move, kept ? Mark::slower : Mark::mistake,
                            played, best.move, best.verdict.value});
  }
  return review;
}

double PlayerSummary::kept_share() const { return 1 - share_of(mistakes, moves()); }

void PlayerSummaries::add(const GameRecord& record, const Review& review) {
  for (const Side side : {Side::black, Side::white}) {
    const std::string player = printable(cut_short(record.player(side), kLongestName));
    PlayerSummary& summary =
        by_name_[by_name_.size() < kMostNames || by_name_.contains(player) ? player : "(others)"];
    ++summary.games;
    for (const ReviewedMove& move : review.moves) {
      if (move.chooser != side) continue;
      ++(move.mark == Mark::best     ? summary.best
         : move.mark == Mark::slower ? summary.slower
                                     : summary.mistakes);
    }
  }
}

}  // namespace teeko
