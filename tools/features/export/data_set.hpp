// Positions with their values and best moves, as rows for other programs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/table/solution.hpp"
#include "core/table/table_writer.hpp"
#include "core/text/notation.hpp"
#include "solver/survey/labels.hpp"
#include "solver/survey/selection.hpp"

namespace teeko {

struct DataSet {
  const Solution& solution;
  const Selection& selection;
  Notation notation;
};

struct DataFormat {
  std::string_view name;
  bool needs_count;  ///< whether the header must know the number of rows
  std::string (*header)(const DataSet&, std::uint64_t rows);
  void (*append_row)(const DataSet&, const LabelledPosition&, std::string& output);
  std::string_view between_rows{};
  std::string_view footer{};
};

/// "csv", "json", "jsonl" or "npy".
const DataFormat& data_format(std::string_view name);

/// Writes the header and the rows, and returns how many rows there were.
std::uint64_t write_rows(const DataSet& set, const DataFormat& format, const ByteSink& sink);

}  // namespace teeko
