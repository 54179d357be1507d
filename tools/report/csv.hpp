#pragma once

#include <string>
#include <string_view>

#include "core/text/notation.hpp"
#include "solver/survey/labels.hpp"
#include "tools/input/json.hpp"

namespace teeko {

/// Text as one field, which a spreadsheet shows as text and never runs as a formula.
std::string csv_text(std::string_view text);

/// A header, and a row for each of some flat objects that have the same fields. Null is empty.
std::string csv_of_objects(const Json& objects);

/// The columns that `export` and `book` share: a position, its value, its best moves and the rules.
std::string labels_csv_header(const Rules& rules);
void append_labels_csv(const Solution& solution, const LabelledPosition& row, std::string& output,
                       Notation notation);

}  // namespace teeko
