#include "solver/play/playbook_tree.hpp"

#include <set>

#include "core/game/twins.hpp"

namespace teeko {
namespace {

class TreeMaker {
 public:
  TreeMaker(const Game& game, const Playbook& playbook)
      : game_(game), playbook_(playbook), twins_(game.board()) {}

  std::vector<Branch> make() {
    add_defences(playbook_.start, 0);
    return std::move(branches_);
  }

 private:
  void add_defences(const Position& position, int depth) {
    std::set<Position> siblings;
    add(position, {}, depth, siblings);
  }

  void add(const Position& position, std::vector<Move> defence, int depth,
           std::set<Position>& siblings) {
    const auto [least, symmetry] = twins_.least(position);
    if (game_.outcome(position).over() || !siblings.insert(least).second) return;
    if (game_.chooser(position) != playbook_.side) {
      defence.emplace_back();
      for (const Move move : game_.moves(position)) {
        defence.back() = move;
        add(position.after(move), defence, depth, siblings);
      }
      return;
    }
    const auto planned = playbook_.moves.find(least);
    if (planned == playbook_.moves.end()) return;
    const Move answer = apply_symmetry(inverse(symmetry), game_.board(), planned->second);
    const auto [entry, is_new] = numbers_.try_emplace(least, numbers_.size() + 1);
    branches_.push_back({depth, std::move(defence), position, answer, entry->second, !is_new});
    if (is_new) add_defences(position.after(answer), depth + 1);
  }

  const Game& game_;
  const Playbook& playbook_;
  Twins twins_;
  std::map<Position, std::size_t> numbers_;
  std::vector<Branch> branches_;
};

}  // namespace

std::vector<Branch> playbook_tree(const Game& game, const Playbook& playbook) {
  return TreeMaker(game, playbook).make();
}

}  // namespace teeko
