#include "core/notation/position_list.hpp"

#include <algorithm>

#include "core/notation/csv.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

constexpr std::size_t kChunkLines = 8192;
constexpr std::size_t kChunkBytes = 1 << 20;
constexpr std::size_t kMostTitleLines = 20;

/// Spreadsheets save an empty row as separators alone, and quote a comment with a comma in it.
bool says_nothing(std::string_view line) {
  const auto text = trim(line, " \t,;\"\x1a");
  return text.empty() || text[0] == '#' || text.starts_with("sep=") || text.starts_with("```");
}

/// Whether a line has the characters of a board in it, and so is no title.
bool looks_like_position(std::string_view line) {
  return std::ranges::count_if(line, [](char c) {
           return c == '/' || c == '.' || c == '-' || c == '_' || c == '[';
         }) > 3;
}

std::string unquoted(std::string_view line) {
  return line.starts_with('"') ? csv_fields(line, '\n').front() : std::string(line);
}

}  // namespace

std::vector<ListedPosition> PositionList::next_chunk() {
  std::vector<ListedPosition> chunk;
  std::size_t bytes = 0;
  while (chunk.empty() || (lines_.ready() && chunk.size() < kChunkLines && bytes < kChunkBytes)) {
    const auto line = lines_.next();
    if (!line) break;
    if (says_nothing(*line)) continue;
    if (const auto header = read_header(*line)) {
      const auto is_title = [](const ListedPosition& above) {
        return !looks_like_position(above.text);
      };
      if (!columns_ && lines_.line_number() <= kMostTitleLines) std::erase_if(chunk, is_title);
      columns_ = header;
      continue;
    }
    bytes += line->size();
    const std::size_t line_number = lines_.line_number();
    chunk.push_back({line_number, columns_ ? position_in(whole_record(*line)) : unquoted(*line)});
  }
  return chunk;
}

std::optional<PositionList::Columns> PositionList::read_header(std::string_view line) {
  if (line.find("osition") == std::string_view::npos &&
      line.find("OSITION") == std::string_view::npos) {
    return std::nullopt;
  }
  for (const char separator : {',', ';', '\t', '|'}) {
    auto names = csv_fields(lower(plain_punctuation(line)), separator);
    for (std::string& name : names) name = trim(name);
    const auto column = [&](std::initializer_list<std::string_view> spellings) {
      const auto found = std::ranges::find_first_of(names, spellings);
      return found == names.end() ? std::nullopt
                                  : std::optional<std::size_t>(found - names.begin());
    };
    if (const auto position = column({"position"})) {
      // A lone column has no separator, so its commas are the position's own.
      return Columns{names.size() > 1 ? separator : '\n', *position,
                     column({"side", "to_move", "to move"}), column({"clock"})};
    }
  }
  return std::nullopt;
}

std::string PositionList::whole_record(std::string_view line) {
  const std::size_t first_line = lines_.line_number();
  std::string record(line);
  for (bool open = csv_continues(line, columns_->separator, false); open;) {
    const auto more = lines_.next();
    if (!more || record.size() > LineReader::kLongestLine)
      refuse("line {}: a quote is never closed", first_line);
    record.append("\n").append(*more);
    open = csv_continues(*more, columns_->separator, true);
  }
  return record;
}

std::string PositionList::position_in(std::string_view record) const {
  const auto fields = csv_fields(record, columns_->separator);
  const auto field = [&](std::optional<std::size_t> column) {
    return column && *column < fields.size() ? trim(fields[*column]) : std::string_view();
  };
  // Columns for the side and the clock count only where the position leaves them out.
  std::string text(field(columns_->position));
  if (!columns_->side && !columns_->clock) return text;
  const auto words = split(text).size();
  const bool list = text.ends_with(']');
  const bool rows_alone = list || words == 1;
  const bool has_side = !rows_alone || !field(columns_->side).empty();
  if (rows_alone && has_side) text.append(" ").append(field(columns_->side));
  if ((rows_alone || words == 2) && !field(columns_->clock).empty()) {
    text.append(has_side ? " " : " b ").append(field(columns_->clock));
  }
  return text;
}

}  // namespace teeko
