#include "tools/features/find/find.hpp"

#include <atomic>
#include <mutex>
#include <numeric>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "solver/survey/brief_layers.hpp"
#include "solver/survey/shortlist.hpp"

namespace teeko {
namespace {

std::size_t standing_of(const std::optional<Value>& value) {
  return value ? 1 - static_cast<int>(value->result) : kStandings.size() - 1;
}

int plies_if_decided(const std::optional<Value>& value) {
  return value && value->decided() ? value->plies : Distance::kLongest;
}

/// The first part of a run, in which a value that holds at its start in `game` keeps its result.
Match while_it_lasts(Match run, const Game& game, const std::optional<Value>& value) {
  if (run.clocks == 1 || !value || !value->decided()) return run;
  if (const auto plies_left = game.plies_left(run.position))
    run.clocks = std::min(run.clocks, (*plies_left - value->plies) / 2 + 1);
  return run;
}

void add(Difference::Counts& sum, const Difference::Counts& more) {
  for (std::size_t one = 0; one < sum.size(); ++one) {
    for (std::size_t other = 0; other < sum.size(); ++other) sum[one][other] += more[one][other];
  }
}

}  // namespace

Finding find_positions(const Solution& solution, const Search& search, const Progress& progress) {
  const Conditions conditions(solution, search.filter);
  // Where points count, best play may be shorter than the longest defence.
  const auto length_of = [&](const Match& match) {
    return search.filter.only_moves && solution.rules().scored()
               ? static_cast<int>(line_of_only_moves(solution, match.position).value().size())
               : match.value->plies;
  };
  const auto rank_of = [&](const Match& match) {
    const bool long_counts = search.longest_first && match.value->decided();
    return Shortlist::Rank{long_counts ? -1 - length_of(match) : 0, match.position.pieces()};
  };
  std::atomic<std::uint64_t> count{0};
  Shortlist first(conditions, search.most_shown, Shortlist::Takes::all_twins);
  Shortlist distinct(conditions, search.draws ? search.most_shown : 0, Shortlist::Takes::one_twin);
  for_each_match(conditions, {progress, "searching the table"},
                 [&](std::span<const Match> matches) {
                   std::uint64_t more = 0;
                   for (const Match& match : matches) more += match.count();
                   count += more;
                   first.offer(matches, rank_of);
                   distinct.offer(matches, rank_of);
                 });
  Finding finding{solution, count, {}, distinct.positions()};
  for (const Position& position : first.positions()) {
    Example& shown = finding.shown.emplace_back(Example{position, solution.value(position), {}});
    if (search.filter.only_moves) shown.line = line_of_only_moves(solution, position).value();
  }
  return finding;
}

std::uint64_t Difference::differing() const {
  std::uint64_t count = 0;
  for (std::size_t one = 0; one < all.size(); ++one)
    count += std::reduce(all[one].begin(), all[one].end()) - all[one][one];
  return count;
}

void require_same_board(const Rules& first, const Rules& second) {
  if (first.board == second.board) return;
  const auto has = [](const Rules& rules) {
    return fmt::format("{} has {} each on {}", excerpt(rules_label(rules)),
                       rules.board.pieces_each(), rules.board.size_text());
  };
  refuse("the games must be on one board with as many pieces, but {}, and {}", has(first),
         has(second));
}

Difference compare_games(const Solution& first, const Solution& second, const Search& search,
                         const Progress& progress) {
  require_same_board(first.rules(), second.rules());
  PositionFilter filter = search.filter;
  filter.with_illegal = !search.names_results;
  const Conditions conditions(first, filter);
  Difference difference{first, second, filter.movement_clocks()};
  const BriefLayers others(second, conditions.filter().pieces, difference.clocks, progress);
  Shortlist simplest(conditions, search.most_shown, Shortlist::Takes::one_twin);
  std::mutex mutex;
  for_each_match(conditions, {progress, "comparing"}, [&](std::span<const Match> matches) {
    if (matches.empty()) return;
    const int pieces = matches.front().position.pieces();
    Difference::Counts counts{};
    std::vector<Match> differing;
    for (Match rest : matches) {
      while (rest.clocks > 0) {
        const auto value = others.value(rest.position);
        const Match part = while_it_lasts(rest, second.game(), value);
        const std::size_t one = standing_of(part.value);
        const std::size_t other = standing_of(value);
        counts[one][other] += part.count();
        if (one != other) differing.push_back(part);
        rest.position.clock += 2 * part.clocks;
        rest.clocks -= part.clocks;
      }
    }
    simplest.offer(differing, [&](const Match& match) {
      return Shortlist::Rank{pieces, std::min(plies_if_decided(match.value),
                                              plies_if_decided(others.value(match.position)))};
    });
    const std::lock_guard lock(mutex);
    add(difference.layers[pieces], counts);
    add(difference.all, counts);
  });
  difference.simplest = simplest.positions();
  return difference;
}

}  // namespace teeko
