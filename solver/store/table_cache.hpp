#pragma once

#include "core/support/shared_cache.hpp"
#include "core/table/solution.hpp"

namespace teeko {

/// The tables that were used last.
class TableCache {
 public:
  /// Each goal of a 5×5 table takes 26 MB once it is unpacked.
  static constexpr std::size_t kMostGoals = 16;

  template <class Open>
  Solution solution(const SharedGame& game, Open open) {
    return {game, tables_.get(game->table_key(), game->goals().size(), open)};
  }

 private:
  SharedCache<Table> tables_{kMostGoals};
};

}  // namespace teeko
