#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/notation/line_reader.hpp"

namespace teeko {

/// A line of a list of positions, not yet parsed.
struct ListedPosition {
  std::size_t line_number = 0;
  std::string text;
};

/// Reads a position a line, or the `position` column of a CSV file with a header. Passes over
/// blank lines, comments, and titles above a header.
class PositionList {
 public:
  explicit PositionList(LineReader lines) : lines_(std::move(lines)) {}

  /// As many as can be had without waiting, but at least one unless the list has ended.
  std::vector<ListedPosition> next_chunk();

 private:
  struct Columns {
    char separator = ',';
    std::size_t position = 0;
    std::optional<std::size_t> side;
    std::optional<std::size_t> clock;
  };

  static std::optional<Columns> read_header(std::string_view line);
  std::string whole_record(std::string_view line);
  std::string position_in(std::string_view record) const;

  LineReader lines_;
  std::optional<Columns> columns_;
};

}  // namespace teeko
