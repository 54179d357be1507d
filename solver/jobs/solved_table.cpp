#include "solver/jobs/solved_table.hpp"

#include <cerrno>
#include <system_error>

#include "core/platform/atomic_file.hpp"
#include "core/platform/file.hpp"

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

void SolvedTable::save(Exchange& exchange, const std::filesystem::path& path) const {
  std::optional<AtomicFile> file;
  // A full disk must not stop process 0 from taking the others' blocks, since all will try again.
  int full = 0;
  const auto attempt = [&](const auto& step) {
    try {
      if (exchange.process() == 0 && full == 0) step();
    } catch (const std::system_error& error) {
      if (!lacks_room(error)) throw;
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
