#pragma once

#include <string>
#include <vector>

#include "tools/input/game_record.hpp"

namespace teeko {

/// What the program says of a move. The mark takes the place of the record's own.
struct Annotation {
  std::string mark;
  std::string remark;
};

/// The record as text that reads back in. `annotations` are by move, or empty.
std::string format_record(GameRecord record, const std::vector<Annotation>& annotations = {});

}  // namespace teeko
