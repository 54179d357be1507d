#include "solver/survey/conditions.hpp"

#include "solver/play/answer.hpp"
#include "solver/survey/reachability.hpp"

namespace teeko {
namespace {

PositionFilter narrowed(PositionFilter filter, Board board) {
  filter.pieces.erase(filter.pieces.upper_bound(board.all_pieces()), filter.pieces.end());
  const auto keep_only = [](auto& set, auto wanted) {
    std::erase_if(set, [&](auto member) { return member != wanted; });
  };
  if (filter.plies) filter.results.erase(Result::draw);
  if (filter.plies && filter.plies->first == filter.plies->second)
    keep_only(filter.results, filter.plies->first % 2 == 0 ? Result::loss : Result::win);
  if (filter.only_moves) keep_only(filter.results, Result::win);
  if (filter.zugzwang) {
    keep_only(filter.results, Result::loss);
    keep_only(filter.pieces, board.all_pieces());
  }
  if (filter.results.empty()) filter.pieces.clear();
  if (filter.results != PositionFilter().results || filter.right_moves || filter.only_reachable)
    filter.with_illegal = false;
  return filter;
}

}  // namespace

Conditions::Conditions(const Solution& solution, PositionFilter filter)
    : solution_(solution),
      filter_(narrowed(std::move(filter), solution.board())),
      twins_(solution.board()),
      has_pattern_(filter_.pattern != BoardPattern{}) {
  const Symmetries symmetries(solution.board());
  for (int symmetry = 0; symmetry < symmetry_count_; ++symmetry) {
    const auto back = [&](CellSet cells) { return symmetries.apply(inverse(symmetry), cells); };
    turned_back_[symmetry] = {back(filter_.pattern.black), back(filter_.pattern.white),
                              back(filter_.pattern.empty)};
  }
  for (const Result result : filter_.results) allowed_results_[place_of(result)] = true;
}

bool Conditions::allow_searches(const Position& position) const {
  const auto reachable = [&] {
    const Reachability play(solution_);
    return filter_.clocks ? play.has_position(position) : play.has_pair(position);
  };
  return (!filter_.split || filter_.split->contains(twins_, position)) &&
         (!filter_.only_reachable || reachable()) &&
         (!filter_.only_moves || line_of_only_moves(solution_, position));
}

}  // namespace teeko
