// Lines that meet share their entries, so a move costs only the entries that are not in use yet.
// The search takes the cheapest move of each entry, as far as it looks ahead. It starts anew with a
// longer look while its steps last, and with the full look it is never beaten by the least tree.
// Then it tries other moves at random, and keeps each unless the repertoire has grown.
#include "solver/play/repertoire.hpp"

#include <algorithm>
#include <limits>
#include <random>
#include <tuple>
#include <unordered_map>

#include "core/game/twins.hpp"
#include "core/support/text.hpp"
#include "solver/play/answer.hpp"
#include "solver/play/playbook_tree.hpp"

namespace teeko {
namespace {

constexpr std::size_t kStepsPerStage = 60'000'000;
constexpr std::size_t kStepsPerLookUp = 8;
constexpr std::size_t kRepertoireTriesPerEntry = 1000;
constexpr std::size_t kAnySize = std::numeric_limits<std::size_t>::max();
constexpr int kAllLevels = kMostPieces;

class RepertoireSearch {
 public:
  RepertoireSearch(const Solution& solution, const Position& start, Side side,
                   const Progress& progress)
      : solution_(solution),
        game_(solution.game()),
        progress_(progress),
        twins_(game_.board()),
        repertoire_{start, side},
        result_(solution.value(start).seen_by(side, start.to_move).result) {
    for (int pieces = 0; pieces < game_.board().all_pieces(); ++pieces) {
      const Side owner = pieces % 2 == 0 ? Side::black : Side::white;
      if (game_.owner_picks(pieces) == (owner == side)) last_pick_ = pieces;
    }
  }

  Playbook run() {
    if (!leads_to_entries(repertoire_.start)) return repertoire_;
    Node& start = node_at(repertoire_.start);
    take(start, kAllLevels, kAnySize);
    last_step_ = steps_ + kStepsPerStage;
    while (look_ahead_ < game_.board().pieces_each() && steps_ < last_step_) {
      ++look_ahead_;
      show_size();
      replace(start, start);
    }
    if (steps_ >= last_step_) --look_ahead_;
    last_step_ = steps_ + kStepsPerStage;
    shake(start);
    write_down(start);
    return repertoire_;
  }

 private:
  struct Node;
  struct Edge {
    Move move;
    Node* to;
  };
  struct Node {
    Position position;
    bool is_entry = false;
    bool is_open = false;
    std::uint8_t choice = 0;   ///< an entry's, in `next`
    std::uint32_t uses = 0;    ///< by the nodes in use
    std::vector<Edge> next{};  ///< of an entry, its best moves; else the replies to be met
  };
  /// How a node was, so that a trial can be undone.
  struct Change {
    Node* node;
    std::uint32_t uses;
    std::uint8_t choice;
  };

  bool leads_to_entries(const Position& position) const {
    return position.pieces() <= last_pick_ && !game_.outcome(position).over();
  }
  /// No entry follows it, so its move is picked only at the end.
  bool is_last(const Node& node) const { return node.position.pieces() == last_pick_; }

  Node& node_at(const Position& position) {
    const Position least = twins_.least(position).position;
    const auto [place, is_new] = nodes_.try_emplace(least, Node{least});
    if (is_new)
      place->second.is_entry = game_.chooser(least) == repertoire_.side && leads_to_entries(least);
    return place->second;
  }

  Value own_value(const Position& position) const {
    return solution_.value(position).seen_by(repertoire_.side, position.to_move);
  }

  std::vector<Move> best_moves(const Position& position) const {
    return most_preferred_moves(
        game_, position, [&](const Position& child) { return own_value(child).preference(); });
  }

  /// Of those, the ones that leave the opponent the fewest replies that keep the result. If that
  /// forces the reply, they are the ones that then leave oneself the most.
  std::vector<Move> last_moves(const Position& position) const {
    const int kept = own_value(position).points;
    return most_preferred_moves(game_, position, [&](const Position& child) {
      const Value value = own_value(child);
      const auto replies = value.points == kept ? keeping_moves(child) : std::vector<Move>{};
      const std::size_t freedom =
          replies.size() == 1 ? keeping_moves(child.after(replies.front())).size() : 0;
      return std::tuple(value.preference(), -std::ssize(replies), freedom);
    });
  }

  std::vector<Move> keeping_moves(const Position& position) const {
    const int sign = game_.chooser(position) == repertoire_.side ? 1 : -1;
    return most_preferred_moves(
        game_, position, [&](const Position& child) { return sign * own_value(child).points; });
  }

  std::span<const Edge> edges_of(Node& node) {
    if (std::exchange(node.is_open, true)) return node.next;
    std::vector<Edge> next;
    const auto add = [&](Move move) {
      Node* const to = &node_at(node.position.after(move));
      if (std::ranges::count(next, to, &Edge::to) == 0) next.push_back({move, to});
    };
    if (node.is_entry) {
      std::ranges::for_each(best_moves(node.position), add);
    } else {
      for (const Move move : game_.moves(node.position)) {
        const Position child = node.position.after(move);
        if (leads_to_entries(child) && own_value(child).result == result_) add(move);
      }
    }
    steps_ += kStepsPerLookUp * game_.board().cell_count();
    node.next.assign(next.begin(), next.end());
    return node.next;
  }

  void note(Node& node) {
    ++steps_;
    changes_.push_back({&node, node.uses, node.choice});
  }

  /// Runs `attempt`, and undoes it unless it says to keep it.
  template <class Attempt>
  bool keep_if(Attempt attempt) {
    const std::size_t changes = changes_.size();
    const std::size_t size = size_;
    if (attempt()) return true;
    for (; changes_.size() > changes; changes_.pop_back()) {
      const Change& change = changes_.back();
      change.node->uses = change.uses;
      change.node->choice = change.choice;
    }
    size_ = size;
    return false;
  }

  /// Puts the node to use, with `levels` of entries from it on. False if that takes more than
  /// `most` entries in all, or too many steps.
  bool take(Node& node, int levels, std::size_t most) {
    note(node);
    if (node.uses++ > 0) return true;
    if (!node.is_entry) {
      return steps_ < last_step_ && std::ranges::all_of(edges_of(node), [&](const Edge& reply) {
               return take(*reply.to, levels, most);
             });
    }
    if (++size_ > most) return false;
    return levels == 1 || is_last(node) ||
           (choose(node, std::min(levels - 1, look_ahead_), most) &&
            take(*node.next[node.choice].to, levels - 1, most));
  }

  /// Gives an entry the move that adds the fewest entries within `levels`.
  bool choose(Node& entry, int levels, std::size_t most) {
    const auto moves = edges_of(entry);
    const std::size_t first = random_() % moves.size();
    bool found = false;
    for (std::size_t i = 0; i < moves.size() && most >= size_; ++i) {
      const std::size_t choice = (first + i) % moves.size();
      keep_if([&] {
        if (!take(*moves[choice].to, levels, most)) return false;
        most = size_ - 1;
        entry.choice = static_cast<std::uint8_t>(choice);
        found = true;
        return false;
      });
    }
    return found;
  }

  void release(Node& node) {
    note(node);
    if (--node.uses > 0) return;
    if (!node.is_entry) {
      for (const Edge& reply : node.next) release(*reply.to);
    } else {
      --size_;
      if (!node.next.empty()) release(*node.next[node.choice].to);
    }
  }

  /// Unless the repertoire would grow.
  bool replace(Node& old, Node& fresh) {
    changes_.clear();
    return keep_if([&, most = size_] {
      release(old);
      return take(fresh, kAllLevels, most);
    });
  }

  /// Each try walks down from the start, to an entry of a random depth.
  void shake(Node& start) {
    for (std::size_t tries = 0; tries < kRepertoireTriesPerEntry * size_ && steps_ < last_step_;
         ++tries) {
      if (tries % kRepertoireTriesPerEntry == 0) show_size();
      std::vector<Node*> entries;
      for (Node* node = &start; !node->next.empty();) {
        if (node->is_entry) entries.push_back(node);
        node = node->next[node->is_entry ? node->choice : random_() % node->next.size()].to;
      }
      if (entries.empty()) continue;
      Node* entry = entries.back();
      for (auto above = entries.rbegin(); above != entries.rend() && random_() % 8 == 0; ++above)
        entry = *above;
      const std::size_t choice = random_() % entry->next.size();
      if (replace(*entry->next[entry->choice].to, *entry->next[choice].to))
        entry->choice = static_cast<std::uint8_t>(choice);
    }
  }

  void show_size() const {
    progress_.status(
        coded_note("shrinking", "making the repertoire smaller: {} entries", with_commas(size_)));
  }

  void write_down(Node& node) {
    if (std::exchange(node.uses, 0) == 0) return;
    if (!node.is_entry) {
      answer_last_replies(node);
      for (const Edge& reply : node.next) write_down(*reply.to);
    } else if (is_last(node)) {
      if (!repertoire_.moves.contains(node.position))
        repertoire_.moves.emplace(node.position, last_moves(node.position).front());
    } else {
      repertoire_.moves.emplace(node.position, node.next[node.choice].move);
      write_down(*node.next[node.choice].to);
    }
  }

  /// One answer to many replies is easier to remember, so each takes the one that serves the most.
  void answer_last_replies(const Node& node) {
    std::vector<std::pair<Position, std::vector<Move>>> open;
    for (const auto& [move, to] : node.next) {
      if (is_last(*to) && !repertoire_.moves.contains(to->position))
        open.emplace_back(node.position.after(move), last_moves(node.position.after(move)));
    }
    while (!open.empty()) {
      std::array<int, kMostCells> served{};
      for (const auto& [position, answers] : open) {
        for (const Move answer : answers) ++served[number(answer.to)];
      }
      const Move answer = Move::drop(
          cell_numbered(static_cast<int>(std::ranges::max_element(served) - served.begin())));
      std::erase_if(open, [&](const auto& reply) {
        if (std::ranges::count(reply.second, answer) == 0) return false;
        const auto [least, symmetry] = twins_.least(reply.first);
        repertoire_.moves.emplace(least, apply_symmetry(symmetry, game_.board(), answer));
        return true;
      });
    }
  }

  const Solution& solution_;
  const Game& game_;
  const Progress& progress_;
  Twins twins_;
  Playbook repertoire_;
  Result result_;
  int last_pick_ = 0;  ///< the pieces on the board when the side picks its last drop

  std::unordered_map<Position, Node, PositionHash> nodes_;
  std::vector<Change> changes_;
  std::size_t size_ = 0;  ///< the entries in use
  int look_ahead_ = 1;    ///< in levels of entries
  std::size_t steps_ = 0;
  std::size_t last_step_ = kAnySize;
  std::mt19937_64 random_;
};

}  // namespace

Playbook make_repertoire(const Solution& solution, const Position& start, Side side,
                         const Progress& progress) {
  solution.table().unpack();
  Playbook whole = RepertoireSearch(solution, {}, side, progress).run();
  const Twins twins(solution.board());
  const Position least = twins.least(start).position;
  const auto meets_start = [&](const auto& entry) {
    return entry.first == least || twins.least(entry.first.after(entry.second)).position == least;
  };
  if (start == whole.start) return whole;
  if (std::ranges::none_of(whole.moves, meets_start))
    return RepertoireSearch(solution, start, side, progress).run();
  whole.start = start;
  Playbook part{start, side};
  for (const Branch& branch : playbook_tree(solution.game(), whole))
    part.moves.insert(*whole.moves.find(twins.least(branch.position).position));
  return part;
}

}  // namespace teeko
