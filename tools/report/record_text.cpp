#include "tools/report/record_text.hpp"

#include <fmt/format.h>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"

namespace teeko {
namespace {

std::string tag_line(const std::string& name, std::string_view value) {
  std::string line = '[' + name + " \"";
  for (const char c : printable(value)) {
    if (c == '"' || c == '\\') line += '\\';
    line += c;
  }
  return line + "\"]\n";
}

/// Fills lines with words.
class Paragraph {
 public:
  void add(std::string_view word) {
    constexpr std::size_t kWidth = 79;
    if (text_.size() > line_start_) {
      const bool fits = text_.size() - line_start_ + word.size() < kWidth;
      text_ += fits ? ' ' : '\n';
      if (!fits) line_start_ = text_.size();
    }
    text_ += word;
  }

  /// Braces cannot hold a closing brace, so such a comment runs to the end of its line instead.
  void add_comment(const std::string& comment) {
    if (comment.find('}') == std::string::npos) return add('{' + comment + '}');
    add("# " + comment + '\n');
    line_start_ = text_.size();
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t line_start_ = 0;
};

}  // namespace

std::string format_record(GameRecord record, const std::vector<Annotation>& annotations) {
  const Board board = record.rules.board;
  if (record.result.empty()) record.result = "*";
  record.set_tag("Variant", rules_label(record.rules));
  // Every tag that holds the start gets its full form, which no option reads in another way.
  if (record.start != Position{}) record.set_tag("Position", "");
  for (const char* start : kPositionTags) {
    if (record.tag(start)) record.set_tag(start, format_position(board, record.start));
  }
  record.set_tag("Result", record.result);
  const Notation notation = record.notation;
  const bool usual = notation.cells == CellNames::teeko;
  if (!usual || find_cell_names(record.tag("Notation").value_or("")))
    record.set_tag("Notation", std::string(name(notation.cells)));
  record.set_tag("TeekoFormat", usual ? "1" : "2");
  std::string text;
  for (const auto& [name, value] : record.tags) text += tag_line(name, value);

  if (record.forfeit) record.moves.push_back(*record.forfeit);
  Paragraph moves;
  const auto add_comment_after = [&](std::size_t count) {
    if (record.asides.contains(count)) moves.add(record.asides[count]);
    if (record.comments.contains(count)) moves.add_comment(record.comments[count]);
  };
  add_comment_after(0);
  const std::size_t first_ply = record.start.pieces() + record.start.clock;
  for (std::size_t i = 0; i < record.moves.size(); ++i) {
    const std::size_t ply = first_ply + i;
    const std::string number = ply % 2 == 0 ? fmt::format("{}. ", ply / 2 + 1)
                               : i == 0     ? fmt::format("{}... ", ply / 2 + 1)
                                            : "";
    const Annotation added = annotations.empty() ? Annotation{} : annotations[i];
    moves.add(number + format_move(board, record.moves[i], notation) +
              (added.mark.empty() ? record.marks[i + 1] : added.mark));
    add_comment_after(i + 1);
    if (!added.remark.empty()) moves.add_comment(std::string(kRemarkMark) + added.remark);
  }
  moves.add(record.result);
  return text + '\n' + moves.text() + "\n\n";
}

}  // namespace teeko
