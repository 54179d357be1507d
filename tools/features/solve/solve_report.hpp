#pragma once

#include <string>
#include <vector>

#include "solver/jobs/table_store.hpp"
#include "tools/report/json.hpp"

namespace teeko {

Json solved_json(const TableStore& store, const std::vector<StoredTable>& stored, double seconds);
std::string solved_text(const TableStore& store, const std::vector<StoredTable>& stored,
                        double seconds);

Json budget_json(const std::vector<Rules>& all_rules, const Budget& budget);
std::string budget_text(const std::vector<Rules>& all_rules, const Budget& budget);

}  // namespace teeko
