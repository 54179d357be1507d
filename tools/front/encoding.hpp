// Where bytes become text, for the command line and the server. ICU tells the form of Unicode, with
// or without a byte-order mark, and converts. What is not Unicode is Windows-1252, as Windows and
// its spreadsheets save it.
#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace teeko {

/// Turns a stream into UTF-8, a piece at a time.
class Decoder {
 public:
  /// Holds back the start of a line or a character, unless these are the `last` bytes.
  std::string decode(std::string_view bytes, bool last);

  /// The way back, to the encoding of what has been decoded.
  std::string encode(std::string_view text) const;

 private:
  std::shared_ptr<UConverter> converter_;  ///< none while every encoding would read the same
  std::string held_back_;
};

inline std::string decoded(std::string_view bytes) { return Decoder().decode(bytes, true); }

}  // namespace teeko
