#include "solver/kernel/checkpoint_file.hpp"

#include "core/table/format.hpp"

namespace teeko {
namespace {

/// A part's size, and then its checksum.
constexpr std::size_t kPartHeadBytes = 16;

}  // namespace

void write_checkpoint_parts(AtomicFile& file, std::uint64_t key,
                            std::span<const std::string_view> parts) {
  for (const std::string_view part : parts) {
    key = checksum(part, key);
    std::string head;
    append_number(head, part.size(), 8);
    append_number(head, key, 8);
    file.write(head);
    file.write(part);
  }
}

std::unique_ptr<CheckpointReader> CheckpointReader::open(const std::filesystem::path& path,
                                                         std::uint64_t key) {
  try {
    return std::make_unique<CheckpointReader>(path, key);
  } catch (const std::system_error&) {
    return nullptr;
  }
}

bool CheckpointReader::read(std::span<char> part) {
  std::string head(kPartHeadBytes, '\0');
  file_.read_at(offset_, head);
  std::string_view fields = head;
  if (take_number(fields, 8) != part.size() ||
      file_.read_at(offset_ + kPartHeadBytes, part) != part.size())
    return false;
  offset_ += kPartHeadBytes + part.size();
  chain_ = checksum({part.data(), part.size()}, chain_);
  return take_number(fields, 8) == chain_;
}

std::optional<std::string> CheckpointReader::read() {
  std::string head(8, '\0');
  file_.read_at(offset_, head);
  std::string_view field = head;
  const std::uint64_t size = take_number(field, 8);
  if (size > file_.size()) return std::nullopt;
  std::string part(size, '\0');
  if (!read(part)) return std::nullopt;
  return part;
}

}  // namespace teeko
