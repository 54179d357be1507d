#pragma once

#include <string>

#include "tools/input/position_list.hpp"

namespace teeko {

/// Takes apart an answer that was saved as text or JSON, or any JSON object with a `position`.
/// Other text is a position and no more. `note` hears of fields that are neither used nor teeko's
/// own.
ListedPosition unwrap_position(std::string text, const Notes& note);

/// The same for a row of a batch, which may be a line of JSON. An error becomes the row's fault.
void unwrap_row(ListedPosition& row, const Notes& note);

}  // namespace teeko
