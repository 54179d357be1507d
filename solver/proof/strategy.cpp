// Lines that meet share their entries, so the smallest strategy is hard to find. The search starts
// from the moves with the smallest trees. Then it changes one move at random, tidies the entries
// that this brings in, and keeps the change unless the strategy has grown.
#include "solver/proof/strategy.hpp"

#include <algorithm>
#include <limits>
#include <random>
#include <unordered_map>

#include "core/index/quick.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

/// Against a poor defence the winner may take this many plies longer, to reach a known position.
constexpr int kDetourPlies = 4;
constexpr int kTreeDepth = 3;            ///< of the first guess, in replies
constexpr std::size_t kRoomToTidy = 10;  ///< entries that a change may add before it is tidied
constexpr std::size_t kTriesPerEntry = 300;
constexpr std::size_t kMostSteps = 40'000'000;  ///< about half a second
constexpr std::size_t kWorkPerStatus = 1000;

// A game that is not quick has more moves and slow look-ups, so its search is narrower.
constexpr int kTreeDepthOfLargeGame = 1;
constexpr std::size_t kStepsPerLookUpOfLargeGame = 100;
constexpr std::size_t kMostPositionsOfLargeGame = 1'000'000;  ///< about 300 MB

/// Whether the game is over, or the winner is to pick a move and has one that wins with a figure.
bool needs_no_entry(const Game& game, const Strategy& strategy, const Position& position) {
  if (game.outcome(position).over()) return true;
  if (position.to_move != strategy.side || game.chooser(position) != strategy.side) return false;
  return std::ranges::any_of(game.moves(position), [&](Move move) {
    const Figure* const figure = game.figure_made(position, move);
    return figure != nullptr && figure->points >= strategy.points;
  });
}

class StrategySearch {
 public:
  StrategySearch(const Solution& solution, Strategy claim, const Progress& progress)
      : table_(solution.table()),
        progress_(progress),
        game_(table_.game()),
        twins_(game_.board()),
        strategy_(std::move(claim)),
        goal_(game_.place_of(strategy_.points)),
        start_(node_at(strategy_.start, strategy_.plies)) {}

  Strategy run() {
    if (!wins_with(std::numeric_limits<std::size_t>::max())) throw self_contradiction();
    may_refuse_ = false;
    std::vector<Node*> entries = found_;
    std::mt19937_64 random;
    steps_ = 0;
    for (std::size_t tries = 0; tries < kTriesPerEntry * entries.size() && steps_ < kMostSteps;
         ++tries) {
      if (tries % kWorkPerStatus == 0)
        progress_.status(
            coded_note("shrinking", "making the strategy smaller: {} entries", entries.size()));
      Node& entry = *entries[random() % entries.size()];
      try_choice(entry, random() % entry.next.size(), entries);
    }
    for (const Node* entry : entries)
      strategy_.moves.emplace(entry->position, entry->next[entry->choice].move);
    return strategy_;
  }

 private:
  struct Node;
  struct Edge {
    Move move;
    Node* to;
  };
  /// A position that the winner wins.
  struct Node {
    Position position;
    int plies = 0;  ///< with best play
    bool is_open = false;
    bool is_entry = false;
    std::vector<Edge> next{};  ///< of an entry, the moves worth trying; else every reply
    std::size_t choice = 0;    ///< an entry's, in `next`
    std::array<std::optional<std::size_t>, kTreeDepth + 1> tree_sizes{};  ///< by depth

    std::size_t last_walk = 0;
    int longest = 0;  ///< the longest game from here in that walk
  };

  Node& node_at(const Position& position, int plies) {
    const Position least = twins_.least(position).position;
    const auto [node, is_new] = nodes_.try_emplace(least, Node{least, plies});
    if (is_new && nodes_.size() % kWorkPerStatus == 0)
      progress_.status(coded_note("finding_strategy", "finding a strategy: {} positions",
                                  with_commas(nodes_.size())));
    if (may_refuse_ && nodes_.size() > kMostPositionsOfLargeGame) {
      refuse(
          "a strategy for this win in {} plies takes a search of more than {} positions; start "
          "later in the game, or see best play with `teeko query --line`",
          strategy_.plies, with_commas(kMostPositionsOfLargeGame));
    }
    return node->second;
  }

  void open(Node& node) {
    if (std::exchange(node.is_open, true) || needs_no_entry(game_, strategy_, node.position))
      return;
    node.is_entry = game_.chooser(node.position) == strategy_.side;
    game_.for_each_move(node.position, [&](Move move) {
      const Position child = node.position.after(move);
      const Distance distance = table_.probe(child, goal_);
      if (is_large_) steps_ += kStepsPerLookUpOfLargeGame;
      const bool won =
          distance.decided() && distance.is_loss() != (child.to_move == strategy_.side);
      if (!node.is_entry && (!won || distance.plies() >= node.plies)) throw self_contradiction();
      if (!won || distance.plies() >= node.plies + kDetourPlies) return;
      // Most replies lose at once, and would only slow the walks.
      if (!node.is_entry && distance.plies() <= 1 && needs_no_entry(game_, strategy_, child))
        return;
      Node* const to = &node_at(child, distance.plies());
      if (std::ranges::count(node.next, to, &Edge::to) == 0) node.next.push_back({move, to});
    });
  }

  /// The entries that `node` needs if no lines meet. Past `depth` replies it is a guess.
  std::size_t tree_size(Node& node, int depth) {
    if (depth == 0) return node.plies * node.plies / 8;
    std::optional<std::size_t>& size = node.tree_sizes[depth];
    if (size) return *size;
    open(node);
    if (!node.is_entry) {
      size = 0;
      for (const Edge& reply : node.next) *size += tree_size(*reply.to, depth - 1);
      return *size;
    }
    for (std::size_t choice = 0; choice < node.next.size(); ++choice) {
      Node& child = *node.next[choice].to;
      if (child.plies >= node.plies || (size && 1 + tree_size(child, depth) >= *size)) continue;
      size = 1 + tree_size(child, depth);
      if (depth == tree_depth_) node.choice = choice;
    }
    if (!size) throw self_contradiction();
    return *size;
  }

  /// Whether the choices win in time with at most that many entries, which it leaves in `found_`.
  bool wins_with(std::size_t most_entries) {
    ++walk_;
    found_.clear();
    return walk(start_, strategy_.plies, most_entries);
  }

  bool walk(Node& node, int plies_left, std::size_t most_entries) {
    ++steps_;
    if (node.last_walk == walk_) return node.longest <= plies_left;
    if (node.plies > plies_left) return false;
    tree_size(node, tree_depth_);  // which opens it, and makes its first choice
    node.last_walk = walk_;
    node.longest = std::numeric_limits<int>::max();  // to come back here is to go in a circle
    std::span<const Edge> next = node.next;
    if (node.is_entry) {
      found_.push_back(&node);
      if (found_.size() > most_entries) return false;
      next = next.subspan(node.choice, 1);
    }
    int longest = node.plies;
    for (const Edge& edge : next) {
      if (!walk(*edge.to, plies_left - 1, most_entries)) return false;
      longest = std::max(longest, edge.to->longest + 1);
    }
    node.longest = longest;
    return true;
  }

  void try_choice(Node& entry, std::size_t choice, std::vector<Node*>& entries) {
    const std::size_t old_choice = std::exchange(entry.choice, choice);
    if (choice != old_choice && wins_with(entries.size() + kRoomToTidy)) {
      std::vector<Node*> changed = found_;
      if (changed.size() > entries.size()) tidy(changed, entries);
      if (changed.size() <= entries.size()) {
        entries = std::move(changed);
        return;
      }
    }
    entry.choice = old_choice;
  }

  /// Gives each of the `entries` that is not among the `old` ones its best choice.
  void tidy(std::vector<Node*>& entries, std::vector<Node*> old) {
    std::ranges::sort(old);
    steps_ += 10 * old.size();
    for (Node* const entry : std::vector(entries)) {
      if (std::ranges::binary_search(old, entry)) continue;
      for (std::size_t choice = 0; choice < entry->next.size(); ++choice) {
        const std::size_t kept = std::exchange(entry->choice, choice);
        if (choice != kept && wins_with(entries.size() - 1)) {
          entries = found_;
        } else {
          entry->choice = kept;
        }
      }
    }
  }

  const Table& table_;
  const Progress& progress_;
  const Game& game_;  ///< with no limit, which a win in time never meets
  bool is_large_ = !is_quick(game_.rules());
  bool may_refuse_ = is_large_;  ///< until it has a strategy
  int tree_depth_ = is_large_ ? kTreeDepthOfLargeGame : kTreeDepth;
  Twins twins_;
  Strategy strategy_;
  GoalPlace goal_;
  std::unordered_map<Position, Node, PositionHash> nodes_;
  Node& start_;
  std::vector<Node*> found_;
  std::size_t walk_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace

Strategy winning_strategy(const Solution& solution, const Position& start,
                          const Progress& progress) {
  const Value value = solution.value(start);
  assert(value.decided());
  const Side winner = value.result == Result::win ? start.to_move : opponent(start.to_move);
  return StrategySearch(solution, {{start, winner}, value.stake(), value.plies}, progress).run();
}

}  // namespace teeko
