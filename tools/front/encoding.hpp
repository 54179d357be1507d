// Where bytes become text, for every way in but the page. They are UTF-8, or what their byte-order
// mark or the user names. Nothing is detected.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/support/progress.hpp"

namespace teeko {

/// Turns a stream into UTF-8, a piece at a time. Bytes that are not text become U+FFFD.
class Decoder {
 public:
  /// Refuses an `encoding` that iconv does not know. `damage` hears of the first few lines that
  /// have bytes which are not text, and may throw.
  explicit Decoder(const std::optional<std::string>& encoding = {}, Notes damage = no_notes);

  /// Holds back the start of a character, unless these are the `last` bytes.
  std::string decode(std::string_view bytes, bool last = true);

  /// The way back, to the encoding of what has been decoded. It stops at a letter that has no place
  /// there.
  std::string encode(std::string_view text) const;

 private:
  void use(const std::string& encoding);
  void count_lines(std::string_view text);
  void report_damage();

  Notes damage_;
  std::string encoding_;
  std::shared_ptr<void> converter_;
  std::size_t unit_ = 0;  ///< the bytes to skip at a fault, or 0 until one is met
  std::string held_back_;
  bool started_ = false;
  std::size_t line_ = 1;
  std::size_t returns_ = 0;  ///< as in LineReader
  std::size_t damaged_line_ = 0;
  std::size_t damaged_lines_ = 0;
};

/// As the `damage` of a Decoder whose text is to be written back.
[[noreturn]] void refuse_damage(std::string_view message);

}  // namespace teeko
