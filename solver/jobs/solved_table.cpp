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
  std::string all;
  Exchange alone;
  write(alone, [&](std::string_view part) { all += part; });
  return all;
}

std::shared_ptr<const Table> SolvedTable::in_memory(
    std::optional<std::uint64_t> cache_bytes) const {
  return std::make_shared<const Table>(TableFile(ByteSource::memory(bytes())), cache_bytes);
}

}  // namespace teeko
