#include "solver/play/repertoire.hpp"

#include <numeric>
#include <set>

#include "core/game/twins.hpp"
#include "solver/play/answer.hpp"
#include "solver/play/playbook_tree.hpp"
#include "tests/support.hpp"

namespace teeko::test {
namespace {

/// Plays one side's drops against every reply that keeps the result.
class RepertoireWalk {
 public:
  RepertoireWalk(Solution solution, Side side)
      : solution_(std::move(solution)), twins_(solution_.board()), side_(side) {}

  /// The entries that it meets.
  std::set<Position> follow(const Playbook& repertoire) {
    std::set<Position> seen;
    std::set<Position> entries;
    for (std::vector open{repertoire.start}; !open.empty();) {
      const Position position = twins_.least(open.back()).position;
      open.pop_back();
      if (!seen.insert(position).second) continue;
      std::vector<Move> moves = moves_of(position);
      if (!moves.empty() && solution_.game().chooser(position) == side_) {
        entries.insert(position);
        REQUIRE(repertoire.moves.contains(position));
        REQUIRE(std::ranges::count(moves, repertoire.moves.at(position)) == 1);
        moves = {repertoire.moves.at(position)};
      }
      for (const Move move : moves) open.push_back(position.after(move));
    }
    return entries;
  }

  /// The fewest entries if no lines meet.
  std::size_t least_tree(const Position& least) {
    if (const auto known = trees_.find(least); known != trees_.end()) return known->second;
    std::set<Position> children;
    for (const Move move : moves_of(least))
      children.insert(twins_.least(least.after(move)).position);
    std::multiset<std::size_t> sizes;
    for (const Position& child : children) sizes.insert(least_tree(child));
    const bool is_entry = !sizes.empty() && solution_.game().chooser(least) == side_;
    return trees_[least] = is_entry ? 1 + *sizes.begin() : std::reduce(sizes.begin(), sizes.end());
  }

 private:
  std::vector<Move> moves_of(const Position& position) const {
    std::vector<Move> moves;
    if (!solution_.game().placing(position)) return moves;
    const bool is_own = solution_.game().chooser(position) == side_;
    for (const auto& [move, verdict, best] : ranked_moves(solution_, position)) {
      if (is_own ? best : verdict.value.result == solution_.value(position).result)
        moves.push_back(move);
    }
    return moves;
  }

  Solution solution_;
  Twins twins_;
  Side side_;
  std::map<Position, std::size_t> trees_;
};

}  // namespace

TEST_CASE("a repertoire meets every reply, has no spare entry, and is no larger than a tree") {
  std::vector<std::string> games = awkward_games();
  games.emplace_back("--board 4x3 --figures line3 --drops saas --limit 2");
  std::mt19937_64 random(37);
  for (const std::string& rules : games) {
    const Solution solution = solved(rules);
    const int pieces = random() % 2 == 0 ? 0 : 2 + static_cast<int>(random() % 2);
    const Position start = random_position(solution.game(), pieces, random);
    for (const Side side : {Side::black, Side::white}) {
      INFO(rules << " for " << name(side) << ": " << format_position(solution.board(), start));
      const Playbook repertoire = make_repertoire(solution, start, side);
      RepertoireWalk walk(solution, side);
      CHECK(walk.follow(repertoire).size() == repertoire.moves.size());
      if (pieces == 0) CHECK(repertoire.moves.size() <= walk.least_tree(start));
      const auto tree = playbook_tree(solution.game(), repertoire);
      CHECK(std::ranges::count(tree, false, &Branch::is_repeat) == std::ssize(repertoire.moves));
    }
  }
}

}  // namespace teeko::test
