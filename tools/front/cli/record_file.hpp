#pragma once

#include <filesystem>
#include <string>

#include "tools/front/encoding.hpp"
#include "tools/input/game_builder.hpp"

namespace teeko {

/// A file of games whose last game is to be replaced. The rest stays byte for byte.
class RecordFile {
 public:
  static constexpr std::size_t kLargest = 16 << 20;

  /// Until `load` it is a new file, with nothing around its games.
  explicit RecordFile(Decoder decoder = Decoder()) : decoder_(std::move(decoder)) {}

  /// Reads the file, and returns its last game. Throws InputError if there is none.
  ReadGame load(const std::filesystem::path& path, const Rules& rules, Notation notation);

  /// The file with `games` in the place of that game, in its encoding and with its line ends.
  std::string bytes_with(std::string_view games) const;

 private:
  Decoder decoder_;
  std::string before_;
  std::string after_;
  std::string line_end_ = "\n";
  bool shares_line_ = false;
};

}  // namespace teeko
