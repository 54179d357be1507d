// The quantities that claims can speak of.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/text/rule_settings.hpp"
#include "solver/jobs/table_store.hpp"
#include "solver/survey/census.hpp"

namespace teeko {

/// Opens and counts tables for claims, and remembers the counts.
class Laboratory {
 public:
  explicit Laboratory(const TableStore& store) : store_(store) {}

  Solution open(const Rules& rules) const { return store_.open(rules); }

  /// Of one layer, or of all.
  const LayerCensus& census(const Rules& rules, std::optional<int> pieces);

 private:
  const TableStore& store_;
  std::map<Settings, Census> censuses_;
};

struct Measure {
  enum class Unit { count, share, plies };

  std::string_view name;
  std::string_view meaning;
  Unit unit;
  double (*take)(Laboratory&, const Rules&, std::optional<int> pieces);
  std::string_view command = "stats";  ///< the one that shows it too
  bool has_layers = true;

  std::string text(double amount) const;
};

std::span<const Measure> measures();
const Measure& measure_named(std::string_view name);

}  // namespace teeko
