#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tools/input/line_reader.hpp"
#include "tools/input/parse_position.hpp"

namespace teeko {

/// A row of a list of positions, not yet parsed.
struct ListedPosition {
  std::size_t line_number = 0;
  std::string text;
  std::string fault{};  ///< why the row could not be cut into its parts
  TurnFields turn{};
  std::string variant{};
  std::string rules{};
};

/// What a column of a table, or a field of a JSON object, is for.
enum class Role { position, side, clock, rules, variant, none };
Role role_of(std::string_view name);
void add_field(ListedPosition& row, Role role, Field field);

/// Reads a position a line, or the rows of a CSV file whose header has a `position` column. Passes
/// over blank lines and comments.
class PositionList {
 public:
  /// `note` hears once of each column and title that is not used.
  explicit PositionList(LineReader lines, Notes note = no_notes)
      : lines_(std::move(lines)), note_(std::move(note)) {}

  /// As many as can be had without waiting, but at least one unless the list has ended.
  std::vector<ListedPosition> next_chunk();

 private:
  struct Header {
    char separator;
    std::vector<std::string> names;
    std::vector<Role> roles;

    std::size_t position() const;
  };

  /// The fields of a record, and how many lines after its first it takes.
  struct Record {
    std::vector<std::string> fields;
    std::size_t more_lines = 0;
  };

  /// Null at the end of the input.
  const ListedPosition* line_ahead(std::size_t place);
  void drop_lines(std::size_t count);
  std::optional<Record> record_from(const ListedPosition& line, char separator, bool may_continue);

  bool take_header(const ListedPosition& line, bool may_continue);
  bool is_row(const std::vector<std::string>& fields) const;
  bool says_nothing(std::string_view line) const;
  void read_row(ListedPosition& row, bool may_continue);
  void note_unused(const std::vector<std::string>& names);

  LineReader lines_;
  Notes note_;
  std::optional<Header> header_;
  std::deque<ListedPosition> ahead_;  ///< lines that were read to see whether a quote closes
  std::set<std::string> noted_;
};

}  // namespace teeko
