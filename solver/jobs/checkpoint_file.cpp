#include "solver/jobs/checkpoint_file.hpp"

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

bool CheckpointReader::fill(std::uint64_t offset, std::span<char> bytes) const {
  try {
    return file_.read_at(offset, bytes) == bytes.size();
  } catch (const std::system_error&) {
    return false;
  }
}

std::optional<std::uint64_t> CheckpointReader::head_field(std::size_t place) const {
  std::string field(8, '\0');
  if (!fill(offset_ + place * field.size(), field)) return std::nullopt;
  std::string_view rest = field;
  return take_number(rest, field.size());
}

std::optional<std::string> CheckpointReader::read() {
  const auto size = head_field(0);
  if (!size || *size > file_.size()) return std::nullopt;
  std::string part(*size, '\0');
  if (!fill(offset_ + kPartHeadBytes, part)) return std::nullopt;
  chain_ = checksum(part, chain_);
  if (head_field(1) != chain_) return std::nullopt;
  offset_ += kPartHeadBytes + part.size();
  return part;
}

}  // namespace teeko
