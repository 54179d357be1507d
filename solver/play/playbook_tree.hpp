// A playbook as people learn it: from the start, with the board never turned.
#pragma once

#include <vector>

#include "core/game/game.hpp"
#include "core/game/playbook.hpp"

namespace teeko {

/// One defence and its answer. The branches under it follow it, one level deeper.
struct Branch {
  int depth = 0;
  std::vector<Move> defence;  ///< none or two where a side picks twice in a row
  Position position;          ///< after it
  Move answer;
  std::size_t entry = 0;   ///< counted from 1, in the order in which they first come
  bool is_repeat = false;  ///< the position or a twin has come before, and its branches are there
};

/// It leaves out the defences that have no entry, and those that mirror an earlier one.
std::vector<Branch> playbook_tree(const Game& game, const Playbook& playbook);

}  // namespace teeko
