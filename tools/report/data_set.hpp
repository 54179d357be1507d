// Positions with their values and best moves, as rows for other programs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/table/solution.hpp"

namespace teeko {

struct DataFormat {
  std::string_view name;
  bool needs_count;  ///< whether the header must know the number of rows
  std::string (*header)(const Solution&, std::uint64_t rows);
  void (*append_row)(const Solution&, const Position&, std::string& output);
};

/// "csv", "jsonl" or "npy".
const DataFormat& data_format(std::string_view name);

}  // namespace teeko
