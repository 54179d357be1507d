// Cuts a list of moves, as people write it, into moves, comments and a result.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace teeko {

struct MoveToken {
  enum class Kind { move, comment, result };

  Kind kind;
  std::string text;  ///< a move is in lower case, with no number or marks
};

/// Takes a text a line at a time, since a comment in braces may run over several.
class MoveScanner {
 public:
  std::vector<MoveToken> scan(std::string_view line);

  /// Whether a comment or a side line in brackets is still open.
  bool in_comment() const { return depth_ > 0; }

 private:
  void continue_comment(std::string_view& line, std::vector<MoveToken>& tokens);

  char opener_ = 0;
  int depth_ = 0;
};

}  // namespace teeko
