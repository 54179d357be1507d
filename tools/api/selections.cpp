#include "tools/api/selections.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "solver/survey/reachability.hpp"
#include "tools/input/pattern_text.hpp"

namespace teeko {
namespace {

constexpr int kMostShown = 10'000;

/// So that a count on the largest board fits in 64 bits.
constexpr int kMostCountedClocks = 1'000'000;

void require_with(const Request& request, const std::string& name, const std::string& other) {
  if (request.has(name) && !request.has(other))
    refuse("{} needs {}", request.spelled(name), request.spelled(other));
}

std::set<Result> results_of(const Request& request) {
  std::set<Result> all = PositionFilter().results;
  const auto list = request.text("result");
  if (!list) return all;
  std::set<Result> wanted;
  for (const auto word : split(*list, ", ")) {
    const auto found = std::ranges::find(all, lower(word), [](Result one) { return name(one); });
    if (found == all.end())
      refuse("{}: {} is not one of win|loss|draw", request.spelled("result"), excerpt(word));
    wanted.insert(*found);
  }
  if (wanted.empty()) refuse("{} needs a value", request.spelled("result"));
  return wanted;
}

std::optional<Split> split_of(const Request& request) {
  require_with(request, "test-percent", "split");
  if (!request.has("split")) return std::nullopt;
  Split side{request.choice("split", {"train", "test"}) == "test"};
  side.test_percent = request.integer("test-percent", 1, 99).value_or(side.test_percent);
  return side;
}

std::optional<Range> clocks_of(const Request& request, const Rules& rules) {
  const auto clocks =
      request.range("clock", 0, std::max(0, rules.limit_plies.value_or(kLongestClock) - 1));
  if (clocks && clocks->second > Reachability::kLatestClock && request.flag("reachable")) {
    refuse("with {}, {} must be at most {}", request.spelled("reachable"), request.spelled("clock"),
           Reachability::kLatestClock);
  }
  return clocks;
}

PositionFilter filter_of(const Request& request, const Rules& rules, Notation notation) {
  PositionFilter filter;
  filter.pieces = request.integers("pieces", 0, rules.board.all_pieces()).value_or(filter.pieces);
  filter.clocks = clocks_of(request, rules);
  if (filter.clocks && !filter.pieces.contains(rules.board.all_pieces())) {
    request.notes()(fmt::format("{} changes only the positions with {} pieces, which {} leaves out",
                                request.spelled("clock"), rules.board.all_pieces(),
                                request.spelled("pieces")));
  }
  filter.results = results_of(request);
  filter.plies = request.range("plies", 0, Distance::kLongest);
  filter.right_moves = request.range("right-moves", 0, MoveList::static_capacity);
  filter.only_moves = request.flag("only-moves");
  filter.only_reachable = request.flag("reachable");
  filter.one_of_each_class = request.flag("unique");
  if (const auto rows = request.text("pattern")) {
    filter.pattern = at_place(request.spelled("pattern"),
                              [&] { return parse_pattern(rules.board, *rows, notation); });
  }
  if (request.has("zugzwang")) {
    const bool mutual = request.choice("zugzwang", {"mutual", "half"}) == "mutual";
    filter.zugzwang = mutual ? Zugzwang::mutual : Zugzwang::half;
  }
  return filter;
}

}  // namespace

Parameters condition_parameters() {
  return {
      {"pieces", "LIST", "only these layers, such as 0-3,8"},
      {"result", "LIST", "only these of win, loss, draw"},
      {"plies", "RANGE", "only these distances, such as 9 or 5-15"},
      {"pattern", "ROWS", "only positions with these cells: b, w, . for empty, ? for any"},
      {"zugzwang", "mutual|half",
       "only losses that the other side, if it had to move, would lose too, or draw"},
      {"right-moves", "RANGE", "only where this many moves keep the result, such as 1 or 1-2"},
      {"only-moves", "", "only wins in which each of the winner's moves is the only one"},
      {"reachable", "", "only what play can reach: with either side to move, or at the --clock"},
      {"unique", "", "only one of each class of symmetric positions"}};
}

Parameters diff_parameters() {
  return condition_parameters() + Parameters{{"clock", "RANGE",
                                              "count each movement position at each of these "
                                              "clocks; White moves at the odd ones (default 0)"},
                                             {"show", "N", "how many to show (default 10)"}};
}

Parameters find_parameters() {
  return diff_parameters() + Parameters{{"longest", "", "show the longest first"}};
}

Search search_of(const Request& request, const Rules& rules, Notation notation) {
  Search search{filter_of(request, rules, notation)};
  if (const auto [first, last] = search.filter.movement_clocks();
      last - first >= kMostCountedClocks)
    refuse("{}: a count takes at most {} clocks", request.spelled("clock"),
           with_commas(kMostCountedClocks));
  search.most_shown = request.integer("show", 0, kMostShown).value_or(search.most_shown);
  search.longest_first = request.flag("longest");
  search.names_results = request.has("result");
  return search;
}

Parameters selection_parameters() {
  return Parameters{
             {"sample", "N", "draw N positions at random, with no repeats"},
             {"seed", "N", "which sample (default 0)"},
             {"balance", "", "take as many wins, losses and draws"},
             {"balance-layers", "", "take as many from each layer, as far as the early ones last"},
             {"clock", "RANGE",
              "give each movement position one of these clocks, such as 0-49, and so a side to "
              "move (default 0)"},
             {"split", "train|test",
              "only one side of a split that keeps symmetric positions together"},
             {"test-percent", "N", "the size of that split's test side (default 10)"}} +
         condition_parameters();
}

Selection selection_of(const Request& request, const Rules& rules, Notation notation) {
  Selection selection;
  selection.filter = filter_of(request, rules, notation);
  selection.most = request.integer("sample", 1, kLargestInteger);
  selection.balanced = request.flag("balance");
  selection.balanced_layers = request.flag("balance-layers");
  require_with(request, "balance-layers", "sample");
  selection.filter.split = split_of(request);
  if (selection.most || selection.balanced || request.has("seed")) selection.seed = request.seed();
  return selection;
}

}  // namespace teeko
