#include "solver/kernel/ply_log.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "core/support/text.hpp"
#include "core/table/format.hpp"

namespace teeko {
namespace {

constexpr std::size_t kSlabBytes = 16 << 20;
constexpr std::size_t kUsualAppendBytes = 1024;
constexpr std::size_t kCacheLine = 64;

}  // namespace

PlyLog::PlyLog(std::size_t bands, std::filesystem::path path, std::uint64_t most_in_memory,
               WithRoom with_room)
    : bands_(bands),
      chunk_bytes_(chunk_bytes(bands)),
      path_(std::move(path)),
      memory_left_(path_.empty() ? UINT64_MAX : most_in_memory),
      with_room_(std::move(with_room)) {}

// Large chunks suit the disk, but each band has one that is partly empty.
std::size_t PlyLog::chunk_bytes(std::size_t bands) {
  return std::clamp<std::size_t>(std::bit_floor(bands) << 8, 16 << 10, 256 << 10);
}

char* PlyLog::take_memory(bool needed) {
  const std::lock_guard lock(mutex_);
  if (!needed) {
    if (memory_left_ < chunk_bytes_) return nullptr;
    memory_left_ -= chunk_bytes_;
  }
  if (unused_.empty()) unused_ = slabs_.emplace_back(kSlabBytes).as<char>();
  char* const memory = unused_.data();
  unused_ = unused_.subspan(chunk_bytes_);
  return memory;
}

void PlyLog::append(std::size_t band_number, std::string_view bytes) {
  BandLog& band = bands_[band_number];
  const std::lock_guard lock(band.mutex);
  if (band.open.memory == nullptr) band.open.memory = take_memory(true);
  band.size += bytes.size();
  while (!bytes.empty()) {
    if (band.open.size == chunk_bytes_) close_chunk(band);
    const std::size_t count =
        bytes.copy(band.open.memory + band.open.size, chunk_bytes_ - band.open.size);
    band.open.size += count;
    bytes.remove_prefix(count);
  }
  band.end.store(band.open.memory + band.open.size, std::memory_order_relaxed);
}

void PlyLog::expect(std::size_t band) const {
  __builtin_prefetch(&bands_[band], 1);
  const char* const end = bands_[band].end.load(std::memory_order_relaxed);
  if (end == nullptr) return;
  for (std::size_t i = 0; i < kUsualAppendBytes; i += kCacheLine) __builtin_prefetch(end + i, 1);
}

void PlyLog::close_chunk(BandLog& band) {
  if (char* const more = take_memory(false)) {
    band.closed.push_back(band.open);
    band.open.memory = more;
  } else {
    with_room_([&] { band.closed.push_back(written(band.open)); });
    band.closed.back().memory = nullptr;
  }
  band.open.size = 0;
}

PlyLog::Chunk PlyLog::written(Chunk chunk) {
  {
    const std::lock_guard lock(mutex_);
    if (!file_) {
      std::filesystem::create_directories(path_.parent_path());
      file_.emplace(path_).truncate(0);
    }
    chunk.offset = file_size_;
    file_size_ += chunk.size;
  }
  const std::string_view bytes(chunk.memory, chunk.size);
  chunk.checksum = quick_checksum(bytes);
  file_->write_at(*chunk.offset, bytes);
  return chunk;
}

void PlyLog::read_chunk(const Chunk& chunk, std::string& bytes) const {
  if (chunk.memory != nullptr) {
    bytes.append(chunk.memory, chunk.size);
    return;
  }
  bytes.resize(bytes.size() + chunk.size);
  const auto part = std::span(bytes).last(chunk.size);
  if (!file_->read_at(*chunk.offset, part) ||
      quick_checksum({part.data(), part.size()}) != chunk.checksum) {
    throw DamagedLog(fmt::format("{} is damaged: it fails its checksum. Run the solve again",
                                 printable(path_.string())));
  }
}

void PlyLog::read(std::size_t band_number, std::uint64_t skipped, std::string& bytes) const {
  const BandLog& band = bands_[band_number];
  const auto read_rest_of = [&](const Chunk& chunk) {
    if (skipped < chunk.size) {
      read_chunk(chunk, bytes);
      bytes.erase(bytes.size() - chunk.size, skipped);
    }
    skipped -= std::min(skipped, chunk.size);
  };
  std::ranges::for_each(band.closed, read_rest_of);
  read_rest_of(band.open);
}

std::uint64_t PlyLog::disk_to_save_and_reach(std::uint64_t bytes) const {
  std::uint64_t unsaved = 0;
  std::uint64_t to_come = bytes;
  for (const BandLog& band : bands_) {
    unsaved += band.open.size;
    for (const Chunk& chunk : band.closed) {
      unsaved += chunk.offset ? 0 : chunk.size;
      to_come -= std::min(to_come, chunk.size);
    }
  }
  return unsaved + to_come - std::min(to_come, memory_left_);
}

std::string PlyLog::save() {
  const std::uint64_t old_size = file_size_;
  std::string list;
  const auto add_to_list = [&](std::size_t band, const Chunk& chunk) {
    for (const std::uint64_t field :
         {std::uint64_t{band}, chunk.size, *chunk.offset, chunk.checksum})
      append_number(list, field, sizeof(field));
  };
  std::vector<std::pair<Chunk*, Chunk>> now_written;
  try {
    for (std::size_t band = 0; band < bands(); ++band) {
      for (Chunk& chunk : bands_[band].closed) {
        if (!chunk.offset) now_written.emplace_back(&chunk, written(chunk));
        add_to_list(band, chunk.offset ? chunk : now_written.back().second);
      }
      add_to_list(band, written(bands_[band].open));  // a copy, as it will grow
    }
    file_->keep();
  } catch (const std::system_error&) {
    // The solve may go on without checkpoints, and then needs the room.
    file_size_ = old_size;
    if (file_) file_->truncate(old_size);
    throw;
  }
  for (const auto& [chunk, in_file] : now_written) *chunk = in_file;
  return list;
}

void PlyLog::restore(std::string_view list) {
  assert(!file_ && slabs_.empty());
  while (!list.empty()) {
    const auto field = [&] { return take_number(list, sizeof(std::uint64_t)); };
    BandLog& band = bands_.at(field());
    const Chunk& chunk = band.closed.emplace_back(Chunk{field(), nullptr, field(), field()});
    band.size += chunk.size;
    file_size_ = std::max(file_size_, *chunk.offset + chunk.size);
  }
  file_.emplace(path_).keep();
  file_->truncate(file_size_);  // what was written after the checkpoint
}

}  // namespace teeko
