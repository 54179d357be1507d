#include "tools/features/prove/folded_tree.hpp"

#include <map>

namespace teeko {

std::vector<Threat> double_threat_of(const Game& game, const Strategy& strategy,
                                     const Branch& branch) {
  const Position after = branch.position.after(branch.answer);
  // Where the winner picks the loser's drop, more entries follow.
  if (after.to_move == strategy.side || game.chooser(after) == strategy.side) return {};
  std::vector<Threat> threats = sure_threats_in(game, after, strategy.points);
  return are_two_threats(threats) ? threats : std::vector<Threat>{};
}

FoldedTree folded_tree(const Game& game, const Strategy& strategy) {
  FoldedTree tree;
  std::map<std::size_t, std::size_t> numbers;
  std::vector<std::vector<Move>> lines{{}};  // that lead to each depth
  for (Branch branch : playbook_tree(game, strategy)) {
    lines.resize(branch.depth + 1);
    std::vector<Move> line = lines.back();
    line.insert(line.end(), branch.defence.begin(), branch.defence.end());
    const auto threats = double_threat_of(game, strategy, branch);
    if (!line.empty() && !threats.empty()) {
      if (!tree.example || line.size() < tree.example->line.size())
        tree.example = {line, branch, threats};
      tree.folded += branch.is_repeat ? 0 : 1;
      continue;
    }
    line.push_back(branch.answer);
    lines.push_back(std::move(line));
    branch.entry = numbers.try_emplace(branch.entry, numbers.size() + 1).first->second;
    tree.branches.push_back(std::move(branch));
  }
  return tree;
}

}  // namespace teeko
