#include "tools/api/selections.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

void require_with(const Request& request, const std::string& name, const std::string& other) {
  if (request.has(name) && !request.has(other))
    refuse("{} needs {}", request.spelled(name), request.spelled(other));
}

}  // namespace

Parameters selection_parameters() {
  return {
      {"sample", "N", "draw N positions at random, with no repeats"},
      {"seed", "N", "which sample (default 0)"},
      {"balance", "", "take as many wins, losses and draws"},
      {"balance-layers", "", "take as many from each layer, as far as the early ones last"},
      {"split", "train|test", "only one side of a split that keeps symmetric positions together"},
      {"test-percent", "N", "the size of that split's test side (default 10)"},
      {"pieces", "LIST", "only these layers, such as 0-3,8"},
      {"result", "LIST", "only these of win, loss, draw"},
      {"plies", "RANGE", "only these distances, such as 9 or 5-15"},
      {"reachable", "", "only positions that play can reach"},
      {"unique", "", "only one of each class of symmetric positions"}};
}

Selection selection_of(const Request& request) {
  Selection selection;
  PositionFilter& filter = selection.filter;
  filter.pieces = request.integers("pieces", 0, kAllPieces).value_or(filter.pieces);
  filter.one_of_each_class = request.flag("unique");
  filter.only_reachable = request.flag("reachable");
  if (const auto range = request.text("plies"))
    filter.plies = parse_range(*range, 0, Distance::kLongest, request.spelled("plies"));
  if (const auto list = request.text("result")) {
    std::set<Result> wanted;
    for (const auto word : split(*list, ", ")) {
      const auto found = std::ranges::find(filter.results, lower(word),
                                           [](Result result) { return name(result); });
      if (found == filter.results.end())
        refuse("{}: {} is not one of win|loss|draw", request.spelled("result"), excerpt(word));
      wanted.insert(*found);
    }
    if (wanted.empty()) refuse("{} needs a value", request.spelled("result"));
    filter.results = wanted;
  }
  selection.most = request.integer("sample", 1, kLargestInteger);
  selection.balanced = request.flag("balance");
  selection.balanced_layers = request.flag("balance-layers");
  require_with(request, "balance-layers", "sample");
  require_with(request, "test-percent", "split");
  if (request.has("split")) {
    Split& side = filter.split.emplace();
    side.is_test = request.choice("split", {"train", "test"}) == "test";
    side.test_percent = request.integer("test-percent", 1, 99).value_or(side.test_percent);
  }
  if (selection.most || selection.balanced || request.has("seed")) selection.seed = request.seed();
  return selection;
}

}  // namespace teeko
