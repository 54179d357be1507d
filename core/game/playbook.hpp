#pragma once

#include <map>

#include "core/game/position.hpp"

namespace teeko {

/// What one side picks in the positions that it meets. Each of them is an entry.
struct Playbook {
  Position start;
  Side side = Side::black;
  std::map<Position, Move> moves{};  ///< by least twin
};

}  // namespace teeko
