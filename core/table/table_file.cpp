#include "core/table/table_file.hpp"

#include <memory>

#include "core/platform/file.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"

namespace teeko {
namespace {

constexpr std::size_t kFixedHeaderBytes = 16;
constexpr std::size_t kMostRulesBytes = 1 << 16;
constexpr std::size_t kIndexEntryBytes = 12;
constexpr std::size_t kFooterBytes = 16;
constexpr std::size_t kMostBlockBytes = 1 << 24;

Rules parse_rules_text(std::string_view text) {
  Settings settings;
  for (const auto line : split(text, "\n")) {
    const auto equals = std::min(line.find('='), line.size() - 1);
    settings.emplace_back(line.substr(0, equals), line.substr(equals + 1));
  }
  Rules rules;
  rules.variant = variants().front().name;
  if (settings.empty()) refuse("it names none");
  return with_settings(rules, settings).without_limit();
}

}  // namespace

ByteSource ByteSource::file(const std::filesystem::path& path) {
  auto file = std::make_shared<InputFile>(path);
  return {printable(path.string()), file->size(),
          [file](std::uint64_t offset, std::span<char> buffer) {
            return file->read_at(offset, buffer);
          }};
}

ByteSource ByteSource::memory(std::string bytes) {
  auto kept = std::make_shared<const std::string>(std::move(bytes));
  return {"the table in memory", kept->size(),
          [kept](std::uint64_t offset, std::span<char> buffer) {
            return offset > kept->size() ? 0 : kept->copy(buffer.data(), buffer.size(), offset);
          }};
}

TableFile::TableFile(ByteSource source, const Rules* expected)
    : source_(std::move(source)),
      solve_command_(expected != nullptr ? "teeko solve --force --variant " + rules_label(*expected)
                                         : "teeko solve --force"),
      game_(read_header(expected)) {
  const int all_pieces = game_.board().all_pieces();
  for (int pieces = 0; pieces <= all_pieces; ++pieces) {
    if (pieces == all_pieces - 1) continue;  // that layer follows from the last
    first_blocks_[pieces] = blocks_per_goal_;
    blocks_per_goal_ += BlockLayout(LayerIndex::of(game_.board(), pieces)).block_count();
  }
  read_index();
}

Rules TableFile::read_header(const Rules* expected) {
  if (!kTableMagic.starts_with(
          read_bytes(0, std::min(source_.size, std::uint64_t{kTableMagic.size()})))) {
    fail(TableError::Kind::foreign, "is not a teeko table");
  }
  const std::string fixed = read_bytes(0, kFixedHeaderBytes);
  std::string_view fields = std::string_view(fixed).substr(kTableMagic.size());
  const auto version = take_number(fields, 4);
  const auto rules_size = take_number(fields, 4);
  if (version > kTableVersion) {
    fail(TableError::Kind::newer,
         fmt::format("has format version {}, newer than version {} that this teeko reads", version,
                     kTableVersion));
  }
  if (version == 0 || rules_size > kMostRulesBytes)
    fail(TableError::Kind::damaged, "is damaged in its header");

  header_ = read_bytes(0, kFixedHeaderBytes + rules_size + 8);
  const auto covered = std::string_view(header_).substr(0, header_.size() - 8);
  fields = std::string_view(header_).substr(covered.size());
  if (take_number(fields, 8) != checksum(covered)) {
    fail(TableError::Kind::damaged, "is damaged: its header fails its checksum");
  }
  Rules rules;
  try {
    rules = parse_rules_text(covered.substr(kFixedHeaderBytes));
  } catch (const InputError& error) {
    fail(TableError::Kind::newer,
         fmt::format("has rules that this teeko does not know ({})", error.what()));
  }
  if (expected != nullptr && table_settings(rules) != table_settings(*expected)) {
    fail(TableError::Kind::foreign,
         fmt::format("holds the table of other rules ({})", rules_label(rules)));
  }
  return rules;
}

void TableFile::read_index() {
  const std::size_t count = blocks_per_goal_ * game_.goals().size();
  const std::size_t index_size = count * kIndexEntryBytes;
  if (source_.size < header_.size() + index_size + kFooterBytes) {
    fail(TableError::Kind::damaged, "is truncated");
  }
  const std::uint64_t index_offset = source_.size - index_size - kFooterBytes;
  const std::string tail = read_bytes(index_offset, index_size + kFooterBytes);
  if (!tail.ends_with(kTableEndMark))
    fail(TableError::Kind::damaged, "is truncated or damaged at its end");

  std::string_view fields = tail;
  std::uint64_t offset = header_.size();
  bool sound = true;
  blocks_.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t size = take_number(fields, 4);
    blocks_.push_back({offset, size, take_number(fields, 8)});
    offset += size;
    sound = sound && size <= kMostBlockBytes;
  }
  if (!sound || offset != index_offset ||
      take_number(fields, 8) != checksum(header_ + tail.substr(0, index_size))) {
    fail(TableError::Kind::damaged, "is damaged: its index fails its checksum");
  }
}

std::string TableFile::read_bytes(std::uint64_t offset, std::size_t size) const {
  std::string bytes(size, '\0');
  if (source_.read(offset, bytes) != size) fail(TableError::Kind::damaged, "is truncated");
  return bytes;
}

std::string TableFile::read_packed(std::size_t block) const {
  std::string packed = read_bytes(blocks_[block].offset, blocks_[block].size);
  if (checksum(packed) != blocks_[block].checksum) {
    fail(TableError::Kind::damaged, fmt::format("is damaged: block {} fails its checksum", block));
  }
  return packed;
}

PlainBlock TableFile::read_block(GoalPlace goal, int pieces, std::size_t block) const {
  const LayerIndex& index = LayerIndex::of(game_.board(), pieces);
  const std::size_t place = first_block(goal, pieces) + block;
  auto plain = PlainBlock::unpack(read_packed(place),
                                  BlockLayout(index).rows_of(block).count * index.row_length());
  if (!plain)
    fail(TableError::Kind::damaged, fmt::format("is damaged: block {} does not unpack", place));
  return std::move(*plain);
}

void TableFile::check() const {
  for (std::size_t block = 0; block < blocks_.size(); ++block) read_packed(block);
}

void TableFile::fail(TableError::Kind kind, std::string_view fault) const {
  throw TableError(
      kind, fmt::format("{} {}. {} it with: {}", source_.name, fault,
                        kind == TableError::Kind::newer ? "Upgrade teeko, or replace" : "Replace",
                        solve_command_));
}

}  // namespace teeko
