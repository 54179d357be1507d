// Most entries of a strategy do one thing: they make two threats at once. One rule stands for them.
#pragma once

#include <optional>
#include <vector>

#include "solver/play/playbook_tree.hpp"
#include "solver/play/threats.hpp"
#include "solver/proof/strategy.hpp"

namespace teeko {

/// The threats that the branch's answer makes, if they are two and win. Otherwise none.
std::vector<Threat> double_threat_of(const Game& game, const Strategy& strategy,
                                     const Branch& branch);

struct FoldedTree {
  struct Example {
    std::vector<Move> line;  ///< from the start to the branch's position
    Branch branch;
    std::vector<Threat> threats;
  };

  std::vector<Branch> branches;      ///< the others, numbered anew
  std::size_t folded = 0;            ///< entries
  std::optional<Example> example{};  ///< the first of the shortest
};

/// The first move is always shown.
FoldedTree folded_tree(const Game& game, const Strategy& strategy);

}  // namespace teeko
