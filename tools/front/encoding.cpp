#include "tools/front/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

namespace teeko {
namespace {

constexpr std::size_t kMostHeldBack = 1 << 16;

/// ICU gives this much to UTF-8 for plain ASCII, and less to UTF-16 for any bytes at all.
constexpr int kIdleGuess = 15;

void check_icu(UErrorCode status) {
  if (U_FAILURE(status) != 0)
    throw std::runtime_error(std::string("cannot convert text: ") + u_errorName(status));
}

std::shared_ptr<UConverter> converter_named(const char* name) {
  UErrorCode status = U_ZERO_ERROR;
  std::shared_ptr<UConverter> converter(ucnv_open(name, &status), ucnv_close);
  check_icu(status);
  return converter;
}

/// Only the forms of Unicode can be told from a few bytes. ICU's other answers are guesses.
std::shared_ptr<UConverter> converter_for(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const std::shared_ptr<UCharsetDetector> detector(ucsdet_open(&status), ucsdet_close);
  ucsdet_setText(detector.get(), bytes.data(), static_cast<int>(bytes.size()), &status);
  int count = 0;
  const auto** const matches = ucsdet_detectAll(detector.get(), &count, &status);
  for (int i = 0; i < count; ++i) {
    const char* const name = ucsdet_getName(matches[i], &status);
    if (std::string_view(name).starts_with("UTF") &&
        ucsdet_getConfidence(matches[i], &status) > kIdleGuess)
      return converter_named(name);
  }
  return converter_named("windows-1252");
}

std::string converted(UConverter* from, UConverter* to, std::string_view bytes, bool last) {
  std::string result(4 * bytes.size() + 16, '\0');
  char* end = result.data();
  const char* next = bytes.empty() ? "" : bytes.data();
  std::array<UChar, 1024> pivot{};
  UChar* pivot_start = pivot.data();
  UChar* pivot_end = pivot.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_convertEx(to, from, &end, end + result.size(), &next, next + bytes.size(), pivot.data(),
                 &pivot_start, &pivot_end, pivot.data() + pivot.size(), /*reset=*/0,
                 static_cast<UBool>(last), &status);
  check_icu(status);
  result.resize(end - result.data());
  return result;
}

}  // namespace

std::string Decoder::decode(std::string_view bytes, bool last) {
  held_back_ += bytes;
  if (!converter_) {
    // Whole lines, since a pipe must be answered by the line and a character must not be cut.
    const auto line_end = bytes.find_last_of("\r\n");
    std::size_t end =
        line_end == std::string_view::npos ? 0 : held_back_.size() - bytes.size() + line_end + 1;
    if (last || held_back_.size() - end > kMostHeldBack) end = held_back_.size();
    if (end == 0) return "";
    const auto is_ascii = [](char c) { return static_cast<signed char>(c) > 0; };
    if (std::ranges::all_of(std::string_view(held_back_).substr(0, end), is_ascii)) {
      std::string rest = held_back_.substr(end);
      held_back_.resize(end);
      return std::exchange(held_back_, std::move(rest));
    }
    converter_ = converter_for(held_back_);
  }
  return converted(converter_.get(), converter_named("UTF-8").get(), std::exchange(held_back_, {}),
                   last);
}

std::string Decoder::encode(std::string_view text) const {
  if (!converter_) return std::string(text);
  return converted(converter_named("UTF-8").get(), converter_.get(), text, true);
}

}  // namespace teeko
