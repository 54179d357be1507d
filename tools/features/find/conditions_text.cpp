#include "tools/features/find/conditions_text.hpp"

#include "core/support/text.hpp"

namespace teeko {
namespace {

/// An end at `most` is open.
std::string range_text(Range range, int most, std::string_view one, std::string_view many) {
  const auto [first, last] = range;
  if (first == last) return counted(first, one, many);
  return last == most ? fmt::format("{} or more {}", first, many)
                      : fmt::format("{} to {} {}", first, last, many);
}

std::string pieces_text(const std::set<int>& pieces) {
  const Range ends{*pieces.begin(), *pieces.rbegin()};
  if (ends.second - ends.first + 1 == std::ssize(pieces))
    return range_text(ends, -1, "piece", "pieces");
  std::vector<std::string> numbers;
  numbers.reserve(pieces.size());
  for (const int count : pieces) numbers.push_back(std::to_string(count));
  return listed(numbers, " or ") + " pieces";
}

std::string pattern_rows(Board board, const BoardPattern& pattern) {
  std::vector<std::string> rows(board.ranks(), std::string(board.files(), '?'));
  for (const auto& [cells, letter] :
       {std::pair(pattern.black, 'b'), {pattern.white, 'w'}, {pattern.empty, '.'}}) {
    for (const Cell cell : cells)
      rows[board.ranks() - 1 - board.rank(cell)][board.file(cell)] = letter;
  }
  return join(rows, "/");
}

}  // namespace

std::string conditions_text(Board board, const PositionFilter& filter) {
  const PositionFilter any;
  std::vector<std::string> parts;
  if (filter.pieces != any.pieces) parts.push_back(pieces_text(filter.pieces));
  if (filter.clocks) {
    const auto [first, last] = *filter.clocks;
    parts.push_back(first == last ? fmt::format("clock {}", first)
                                  : fmt::format("clock {} to {}", first, last));
  }
  if (filter.results != any.results) {
    std::vector<std::string> results;
    results.reserve(filter.results.size());
    for (const Result result : filter.results) results.emplace_back(name(result));
    parts.push_back(listed(results, " or ") + " for the side to move");
  }
  if (filter.plies)
    parts.push_back("decided in " + range_text(*filter.plies, Distance::kLongest, "ply", "plies"));
  if (filter.zugzwang)
    parts.emplace_back(filter.zugzwang == Zugzwang::mutual ? "mutual zugzwang" : "half zugzwang");
  if (filter.right_moves) {
    parts.push_back(
        range_text(*filter.right_moves, MoveList::static_capacity, "right move", "right moves"));
  }
  if (filter.only_moves) parts.emplace_back("won by only moves");
  if (filter.pattern != any.pattern) parts.push_back("like " + pattern_rows(board, filter.pattern));
  if (filter.only_reachable) parts.emplace_back("reachable");
  if (filter.one_of_each_class) parts.emplace_back("symmetric ones counted once");
  return parts.empty() ? "All positions" : "Positions: " + join(parts, ", ");
}

}  // namespace teeko
