#include "core/table/solution.hpp"

#include "core/game/variants.hpp"

namespace teeko {

Solution::Solution(const Rules& rules, std::shared_ptr<const Table> table)
    : game_(rules), label_(rules_label(rules)), table_(std::move(table)) {}

}  // namespace teeko
