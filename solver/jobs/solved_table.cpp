#include "solver/jobs/solved_table.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "core/platform/atomic_file.hpp"
#include "core/platform/file.hpp"

namespace teeko {

SolvedTable::Blocks SolvedTable::all_blocks_of(const Packer& pack) {
  auto blocks = std::make_shared<std::vector<std::string>>();
  pack([&](std::string_view block) { blocks->emplace_back(block); });
  return blocks;
}

SolvedTable SolvedTable::held() const {
  SolvedTable whole{rules, goals};
  for (Goal& goal : whole.goals) {
    if (!goal.movement) goal.movement = all_blocks_of(pack_rest);
  }
  return whole;
}

void SolvedTable::write(Exchange& exchange, const ByteSink& sink) const {
  TableWriter writer(
      rules, exchange.process() == 0 ? sink : [](std::string_view) {});
  const ByteSink add_block = [&](std::string_view block) { writer.add_block(block); };
  for (const Goal& goal : goals) {
    std::ranges::for_each(*goal.placement, add_block);
    goal.movement ? exchange.collect(*goal.movement, add_block) : pack_rest(add_block);
  }
  writer.finish();
}

void SolvedTable::save(Exchange& exchange, const std::filesystem::path& path) const {
  std::optional<AtomicFile> file;
  // A full disk must not stop process 0 from taking the others' blocks, since all will try again.
  int full = 0;
  const auto attempt = [&](const auto& step) {
    try {
      if (exchange.process() == 0 && full == 0) step();
    } catch (const std::system_error& error) {
      if (!lacks_room(error) || exchange.process_count() == 1) throw;
      full = error.code().value();
    }
  };
  exchange.any(false);  // all have made what room they can
  attempt([&] { file.emplace(path, AtomicFile::IfReadOnly::replace); });
  write(exchange, [&](std::string_view bytes) { attempt([&] { file->write(bytes); }); });
  attempt([&] { file->commit(); });
  if (exchange.any(full != 0)) {
    errno = full != 0 ? full : ENOSPC;
    throw_file_fault("write", path);
  }
}

std::string SolvedTable::bytes() const {
  const SolvedTable whole = held();
  Exchange alone;
  std::size_t size = 0;  // a string that grows would take up to three times as much on the way
  whole.write(alone, [&](std::string_view part) { size += part.size(); });
  std::string all;
  all.reserve(size);
  whole.write(alone, [&](std::string_view part) { all += part; });
  return all;
}

std::shared_ptr<const Table> SolvedTable::in_memory(
    std::optional<std::uint64_t> cache_bytes) const {
  return std::make_shared<const Table>(TableFile(ByteSource::memory(bytes())), cache_bytes);
}

}  // namespace teeko
