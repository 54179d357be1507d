#include "solver/jobs/solved_table.hpp"

namespace teeko {

void SolvedTable::write(Exchange& exchange, const ByteSink& sink) const {
  TableWriter writer(
      rules, exchange.process() == 0 ? sink : [](std::string_view) {});
  for (const Goal& goal : goals) {
    for (const std::string& block : *goal.placement) writer.add_block(block);
    exchange.collect(*goal.movement, [&](std::string_view block) { writer.add_block(block); });
  }
  writer.finish();
}

std::string SolvedTable::bytes() const {
  Exchange alone;
  std::size_t size = 0;  // a string that grows would take up to three times as much on the way
  write(alone, [&](std::string_view part) { size += part.size(); });
  std::string all;
  all.reserve(size);
  write(alone, [&](std::string_view part) { all += part; });
  return all;
}

std::shared_ptr<const Table> SolvedTable::in_memory(
    std::optional<std::uint64_t> cache_bytes) const {
  return std::make_shared<const Table>(TableFile(ByteSource::memory(bytes())), cache_bytes);
}

}  // namespace teeko
