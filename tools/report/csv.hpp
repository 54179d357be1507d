#pragma once

#include <string>
#include <string_view>

#include "core/text/notation.hpp"
#include "solver/survey/labels.hpp"
#include "tools/input/json.hpp"

namespace teeko {

/// Text as one field, which a spreadsheet shows as text and never runs as a formula.
std::string csv_text(std::string_view text);

// CSV from an answer's JSON, so that the two cannot differ. `columns` are the names of fields, with
// commas between them. "start/result" is a field inside another, and is headed "start_result".

std::string csv_heading(std::string_view columns);

/// A field that the row lacks is that of the `whole` answer, or else empty. A list is its words.
std::string csv_row(const Json& row, const Json& whole, std::string_view columns);
std::string csv_rows(const Json& whole, const char* list, std::string_view columns);

/// A header, and a row for each of some flat objects that have the same fields. Null is empty.
std::string csv_of_objects(const Json& objects);

/// The columns that `export` and `book` share: a position, its value, its best moves and the rules.
std::string labels_csv_header(const Rules& rules);
void append_labels_csv(const Solution& solution, const LabelledPosition& row, std::string& output,
                       Notation notation);

}  // namespace teeko
