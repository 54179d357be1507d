// Proves a table. Every legal position must have the value that the rules and its children's values
// give it. That is enough: by induction on the distance, only the true values can pass, for a false
// win or loss has no chain of children down to a finished game, and a false draw has such a child.
//
// This uses `one_ply_back` and the reader, and nothing of the kernel.
#pragma once

#include <cstdint>
#include <vector>

#include "core/support/progress.hpp"
#include "core/table/table.hpp"

namespace teeko {

struct ValueFault {
  Position position;
  int goal = 1;
  Distance stored;
  Distance expected;
};

struct Proof {
  std::uint64_t positions = 0;  ///< legal pairs, with no reduction by symmetry
  std::uint64_t digest = 0;     ///< of the values alone; see docs/table-format.md
  std::uint64_t fault_count = 0;
  std::vector<ValueFault> faults;  ///< the few nearest the end of the game, where faults start
};

Proof verify(const Table& table, const Progress& progress = {});

}  // namespace teeko
