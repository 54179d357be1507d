#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/game/rules.hpp"

namespace teeko {

using ByteSink = std::function<void(std::string_view)>;

/// Frames packed blocks as a table. They must come in the order of the file.
class TableWriter {
 public:
  TableWriter(const Rules& rules, ByteSink sink);

  void add_block(std::string_view packed);
  void finish();

 private:
  ByteSink sink_;
  std::string header_;
  std::string index_;
};

}  // namespace teeko
