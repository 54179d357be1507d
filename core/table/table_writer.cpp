#include "core/table/table_writer.hpp"

#include "core/table/format.hpp"

namespace teeko {

TableWriter::TableWriter(const Rules& rules, ByteSink sink)
    : sink_(std::move(sink)), header_(table_header(rules_text(rules))) {
  sink_(header_);
}

void TableWriter::add_block(std::string_view packed) {
  append_number(index_, packed.size(), 4);
  append_number(index_, checksum(packed), 8);
  sink_(packed);
}

void TableWriter::finish() {
  std::string tail = index_;
  append_number(tail, checksum(header_ + index_), 8);
  sink_(tail + std::string(kTableEndMark));
}

}  // namespace teeko
