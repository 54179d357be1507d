#include "core/notation/position_list.hpp"

#include <algorithm>
#include <map>

#include "core/notation/csv.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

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
  return count("/[") > 2 || count(".-_0") > 7;
}

}  // namespace

Role role_of(std::string_view name) {
  static const std::map<std::string, Role, std::less<>> roles{
      {"position", Role::position}, {"side", Role::side},         {"tomove", Role::side},
      {"sidetomove", Role::side},   {"playertomove", Role::side}, {"toplay", Role::side},
      {"sidetoplay", Role::side},   {"mover", Role::side},        {"whoseturn", Role::side},
      {"turn", Role::turn},         {"clock", Role::clock},       {"rules", Role::rules},
      {"variant", Role::variant}};
  std::string letters = lower(plain_punctuation(name));
  std::erase_if(letters, [](char c) { return is_space(c) || c == '_' || c == '-'; });
  const auto found = roles.find(letters);
  return found == roles.end() ? Role::none : found->second;
}

bool add_field(ListedPosition& row, Role role, std::string value) {
  if (role == Role::none ||
      (role == Role::turn && !trim(value).empty() && is_digit(trim(value).back())))
    return false;
  if (trim(value).empty()) return true;
  if (role == Role::position) {
    row.text = std::move(value);
  } else if (role == Role::side || role == Role::turn) {
    row.turn.sides.push_back(std::move(value));
  } else if (role == Role::clock) {
    row.turn.clock = std::move(value);
  } else if (role == Role::rules || row.rules.empty()) {  // a saved answer has a `variant` too
    row.rules = std::move(value);
  }
  return true;
}

std::size_t PositionList::Header::position() const {
  return std::ranges::find(roles, Role::position) - roles.begin();
}

std::vector<ListedPosition> PositionList::next_chunk() {
  std::vector<ListedPosition> chunk;
  std::size_t bytes = 0;
  while (chunk.empty() || ((lines_.ready() || !taken_back_.empty()) && chunk.size() < kChunkLines &&
                           bytes < kChunkBytes)) {
    const bool fresh = taken_back_.empty();
    ListedPosition row;
    if (!fresh) {
      row = std::move(taken_back_.front());
      taken_back_.pop_front();
    } else if (const auto line = lines_.next_or_fault()) {
      row = {lines_.line_number(), std::string(line->text), {}, {}, line->fault};
    } else {
      break;
    }
    if (auto header = header_in(row.text)) {
      if (!header_ && row.line_number <= kMostTitleLines)
        std::erase_if(chunk, [](const auto& above) {
          return !looks_like_position(above.text) && above.fault.empty();
        });
      header_ = std::move(header);
      std::vector<std::string> unused;
      for (std::size_t i = 0; i < header_->roles.size(); ++i) {
        if (header_->roles[i] == Role::none) unused.push_back(header_->names[i]);
      }
      note_unused(unused);
    } else if (!row.fault.empty() || !says_nothing(row.text)) {
      bytes += row.text.size();
      if (row.fault.empty()) read_row(row, fresh);
      chunk.push_back(std::move(row));
    }
  }
  return chunk;
}

std::optional<PositionList::Header> PositionList::header_in(std::string_view line) {
  if (line.find("osition") == std::string_view::npos &&
      line.find("OSITION") == std::string_view::npos)
    return std::nullopt;
  if (trim(line, " \"").starts_with("# ") || trim(line).starts_with('{')) return std::nullopt;
  for (const char separator : {',', ';', '\t', '|'}) {
    const auto names = csv_fields(line, separator);
    if (!names || std::ranges::any_of(*names, looks_like_position)) continue;
    // A lone column has no separator, so its commas are the position's own.
    Header header{names->size() > 1 ? separator : '\n', *names, {}};
    for (const std::string& name : *names) {
      const Role role = role_of(name);
      const bool repeated =
          role != Role::side && role != Role::none && std::ranges::count(header.roles, role) > 0;
      header.roles.push_back(repeated ? Role::none : role);
    }
    if (header.position() < names->size()) return header;
  }
  return std::nullopt;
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
  auto fields = csv_fields(row.text, header_->separator);
  if (!fields && may_continue) fields = continued_fields(row);
  row.text.clear();
  if (!fields) row.fault = "a quote is never closed, or text follows it in its cell";
  for (std::size_t i = 0; fields && i < fields->size(); ++i) {
    std::string& field = (*fields)[i];
    if (i < header_->roles.size() && !trim(header_->names[i]).empty()) {
      const Role role = header_->roles[i];
      if (!add_field(row, role, std::move(field)) && role != Role::none)
        note_unused({header_->names[i]});
    } else if (!trim(field).empty()) {
      note_unused({fmt::format("number {}, which has no name", i + 1)});
    }
  }
}

// A cell in quotes may run over lines. If it never closes, those lines are rows after all.
std::optional<std::vector<std::string>> PositionList::continued_fields(const ListedPosition& row) {
  const char separator = header_->separator;
  const auto stays_open = [&](const std::string& text) {
    return csv_fields(text + '"', separator).has_value();
  };
  std::string record = row.text;
  for (bool open = stays_open(record); open && record.size() <= LineReader::kLongestLine;) {
    const auto line = lines_.next_or_fault();
    if (!line) break;
    taken_back_.push_back({lines_.line_number(), std::string(line->text), {}, {}, line->fault});
    record.append("\n").append(line->text);
    const std::string rest = '"' + std::string(line->text);
    if (csv_fields(rest, separator)) {
      taken_back_.clear();
      return csv_fields(record, separator);
    }
    open = line->fault.empty() && stays_open(rest);
  }
  const auto is_row = [](const ListedPosition& line) { return looks_like_position(line.text); };
  if (record.size() > LineReader::kLongestLine && std::ranges::none_of(taken_back_, is_row))
    refuse("line {}: a quote is never closed", row.line_number);
  return std::nullopt;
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
