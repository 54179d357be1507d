#include "tools/input/position_list.hpp"

#include <algorithm>
#include <map>

#include "core/support/error.hpp"
#include "core/support/lazy.hpp"
#include "core/support/text.hpp"
#include "tools/input/csv.hpp"

namespace teeko {
namespace {

constexpr std::size_t kChunkLines = 8192;
constexpr std::size_t kChunkBytes = 1 << 20;
constexpr std::size_t kMostTitleLines = 20;
constexpr std::size_t kMostColumnsNamed = 100;

/// Whether a text has the characters of a board in it, and so is no title or name.
bool looks_like_position(std::string_view text) {
  const auto count = [&](std::string_view marks) {
    return std::ranges::count_if(text,
                                 [&](char c) { return marks.find(c) != std::string_view::npos; });
  };
  constexpr std::size_t kLongestSmallBoard = 40;  // which may have too few of either
  return count("/[") > 2 || count(".-_0") > 7 ||
         (text.size() <= kLongestSmallBoard && is_board(text));
}

}  // namespace

Role role_of(std::string_view name) {
  const auto& roles = lasting([] {
    return std::map<std::string, Role, std::less<>>{
        {"position", Role::position}, {"side", Role::side},         {"tomove", Role::side},
        {"sidetomove", Role::side},   {"playertomove", Role::side}, {"toplay", Role::side},
        {"sidetoplay", Role::side},   {"mover", Role::side},        {"whoseturn", Role::side},
        {"turn", Role::side},         {"clock", Role::clock},       {"rules", Role::rules},
        {"variant", Role::variant}};
  });
  std::string letters = lower(plain_punctuation(name));
  std::erase_if(letters, [](char c) { return is_space(c) || c == '_' || c == '-'; });
  const auto found = roles.find(letters);
  return found == roles.end() ? Role::none : found->second;
}

void add_field(ListedPosition& row, Role role, Field field) {
  if (role == Role::none || trim(field.value).empty()) return;
  if (role == Role::side || role == Role::clock)
    return (role == Role::side ? row.turn.sides : row.turn.clocks).push_back(std::move(field));
  std::string& place = role == Role::position ? row.text
                       : role == Role::rules  ? row.rules
                                              : row.variant;
  if (!place.empty()) refuse_as("field_twice", "the field {} is given twice", excerpt(field.name));
  place = role == Role::position ? field.value : trim(field.value);
}

std::size_t PositionList::Header::position() const {
  return std::ranges::find(roles, Role::position) - roles.begin();
}

std::vector<ListedPosition> PositionList::next_chunk() {
  std::vector<ListedPosition> chunk;
  std::size_t bytes = 0;
  while (chunk.empty() || ((lines_.ready() || !ahead_.empty()) && chunk.size() < kChunkLines &&
                           bytes < kChunkBytes)) {
    // Lines that a stray quote ran over start no search of their own, which bounds the work.
    const bool may_continue = ahead_.empty();
    if (line_ahead(0) == nullptr) break;
    ListedPosition row = std::move(ahead_.front());
    drop_lines(1);
    const bool among_titles = !header_ && row.line_number <= kMostTitleLines;
    if (take_header(row, may_continue && among_titles)) {
      std::erase_if(chunk, [&](const auto& above) {
        if (!among_titles || looks_like_position(above.text) || !above.fault.empty()) return false;
        note_(fmt::format("not used: line {}, above the header", above.line_number));
        return true;
      });
    } else if (!row.fault.empty() || !says_nothing(row.text)) {
      bytes += row.text.size();
      if (row.fault.empty()) read_row(row, may_continue);
      chunk.push_back(std::move(row));
    }
  }
  return chunk;
}

const ListedPosition* PositionList::line_ahead(std::size_t place) {
  if (place == ahead_.size()) {
    const auto line = lines_.next_or_fault();
    if (!line) return nullptr;
    ahead_.push_back({lines_.line_number(), std::string(line->text), line->fault});
  }
  return &ahead_[place];
}

void PositionList::drop_lines(std::size_t count) {
  for (; count > 0; --count) ahead_.pop_front();
}

// A cell in quotes may run over lines. If it never closes, or if only another stray quote closes
// it, those lines are rows after all.
std::optional<PositionList::Record> PositionList::record_from(const ListedPosition& line,
                                                              char separator, bool may_continue) {
  if (auto fields = csv_fields(line.text, separator)) return Record{std::move(*fields)};
  if (!may_continue) return std::nullopt;
  std::string text = line.text;
  bool over_rows = false;
  for (std::size_t count = 1; text.size() <= LineReader::kLongestLine; ++count) {
    const ListedPosition* const next = line_ahead(count - 1);
    if (next == nullptr || !next->fault.empty()) return std::nullopt;
    text.append("\n").append(next->text);
    over_rows = over_rows || looks_like_position(fields_of(next->text, '"').front());
    if (!csv_fields('"' + next->text, separator)) continue;
    auto fields = csv_fields(text, separator, over_rows ? Quoting::strict : Quoting::loose);
    return fields ? std::optional(Record{std::move(*fields), count}) : std::nullopt;
  }
  if (!over_rows) refuse("line {}: a quote is never closed", line.line_number);
  return std::nullopt;
}

bool PositionList::take_header(const ListedPosition& line, bool may_continue) {
  const std::string_view text = line.text;
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  // A program on a pipe may be waiting for the answer to a board, even one with a stray quote.
  may_continue = may_continue && has("\"") && !is_board(trim(text, " \""));
  if (!may_continue && !has("osition") && !has("OSITION")) return false;
  if (trim(text, " \"").starts_with("# ") || trim(text).starts_with('{')) return false;
  for (const char separator : {',', ';', '\t', '|'}) {
    const auto record = record_from(line, separator, may_continue);
    if (!record) continue;
    const auto& names = record->fields;
    // A lone column has no separator, so its commas are the position's own.
    Header header{names.size() > 1 ? separator : '\n', names, {}};
    std::vector<std::string> unused;
    for (const std::string& name : names) {
      const Role role = role_of(name);
      const bool repeated =
          role != Role::side && role != Role::none && std::ranges::count(header.roles, role) > 0;
      header.roles.push_back(repeated ? Role::none : role);
      if (header.roles.back() == Role::none) unused.push_back(name);
    }
    if (header.position() == names.size() || is_row(names)) continue;
    header_ = std::move(header);
    drop_lines(record->more_lines);
    note_unused(unused);
    return true;
  }
  return false;
}

// A row may have the word "position" in one of its cells.
bool PositionList::is_row(const std::vector<std::string>& fields) const {
  if (!header_) return std::ranges::any_of(fields, is_board);
  return header_->position() < fields.size() && looks_like_position(fields[header_->position()]);
}

// Spreadsheets save an empty row as separators alone, and quote a comment with a comma in it. A row
// whose first cell is "#1" is no comment.
bool PositionList::says_nothing(std::string_view line) const {
  const auto text = trim(line, " \t,;\"\x1a");
  if (text.empty() || text.starts_with("sep=") || text.starts_with("```")) return true;
  if (text[0] != '#') return false;
  if (!header_ || header_->position() == 0) return true;
  const auto fields = csv_fields(line, header_->separator);
  if (!fields || fields->size() <= header_->position()) return true;
  const std::string& position = (*fields)[header_->position()];
  return !looks_like_position(position) && (text.starts_with("# ") || trim(position).empty());
}

void PositionList::read_row(ListedPosition& row, bool may_continue) {
  if (!header_) {
    if (const auto cell = row.text.starts_with('"') ? csv_fields(row.text, '\n') : std::nullopt)
      row.text = cell->front();
    return;
  }
  if (header_->names.size() == 1 && row.text.find('"') == std::string::npos) return;
  auto record = record_from(row, header_->separator, may_continue);
  row.text.clear();
  if (!record) {
    row.fault = "a quote is never closed";
    return;
  }
  drop_lines(record->more_lines);
  for (std::size_t i = 0; i < record->fields.size(); ++i) {
    std::string& value = record->fields[i];
    if (trim(value).empty()) continue;
    if (i >= header_->names.size() || trim(header_->names[i]).empty()) {
      note_unused({fmt::format("number {}, which has no name", i + 1)});
    } else {
      add_field(row, header_->roles[i], {header_->names[i], std::move(value)});
    }
  }
}

void PositionList::note_unused(const std::vector<std::string>& names) {
  std::vector<std::string> fresh;
  for (const std::string& name : names) {
    if (!trim(name).empty() && noted_.size() < kMostColumnsNamed && noted_.insert(name).second)
      fresh.push_back(excerpt(trim(name)));
  }
  if (!fresh.empty())
    note_(fmt::format("not used: the column{} {}", fresh.size() > 1 ? "s" : "", join(fresh, ", ")));
}

}  // namespace teeko
