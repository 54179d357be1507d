#pragma once

#include "core/table/solution.hpp"
#include "tools/analysis/shared_cache.hpp"

namespace teeko {

/// The tables that were used last.
class TableCache {
 public:
  /// Each goal of a 5×5 table takes 26 MB once it is unpacked.
  static constexpr std::size_t kMostGoals = 16;

  template <class Open>
  Solution solution(const Rules& rules, Open open) {
    const std::size_t goals = rules.scored() ? Game(rules).goals().size() : 1;
    return {rules, tables_.get(rules_text(rules), goals, open)};
  }

 private:
  SharedCache<Table> tables_{kMostGoals};
};

}  // namespace teeko
