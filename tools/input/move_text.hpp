// Cuts moves and games, as people write them, into tokens. It reads each byte a few times at most.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace teeko {

struct MoveToken {
  enum class Kind {
    move,    ///< in lower case, with no spaces; row and column are "(1,2)"; see `moves_in`
    number,  ///< of a move
    mark,    ///< such as "!?", after its move
    aside,   ///< a glyph such as "$2", or a line's part of a variation with its brackets
    comment,
    result,
    tag,
    bad_tag,  ///< its text is the cause
    blank,    ///< a line with none of the others
  };

  Kind kind;
  std::size_t start;  ///< in its line
  std::string text;
  std::string value{};     ///< of a tag, whose text is its name
  bool like_data = false;  ///< of an aside or a comment such as "('put', 1, 2)"
};

/// Takes a text a line at a time, since a comment or a variation may run over several.
class MoveScanner {
 public:
  /// There is at least one.
  std::vector<MoveToken> scan(std::string_view line);

  /// Whether a comment or a variation is still open.
  bool in_comment() const { return depth_ > 0; }

 private:
  class Line;

  char opener_ = 0;
  int depth_ = 0;
};

}  // namespace teeko
