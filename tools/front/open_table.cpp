#include "tools/front/open_table.hpp"

#include <iconv.h>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"
#include "tools/api/questions.hpp"
#include "tools/input/move_list.hpp"
#include "tools/input/parse_position.hpp"
#include "tools/input/saved_position.hpp"

namespace teeko {
namespace {

/// What some bytes say in one encoding.
struct Reading {
  std::string text;
  std::ptrdiff_t plainness = 0;  ///< its ASCII characters, less its nulls and its bad bytes
};

Reading reading_of(std::string bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return {bytes};
  Reading reading{std::string(3 * bytes.size(), '\0')};
  char* from = bytes.data();
  char* to = reading.text.data();
  std::size_t left = bytes.size();
  std::size_t room = reading.text.size();
  while (iconv(converter, &from, &left, &to, &room), left > 0) {
    const std::size_t written = std::string_view("\ufffd").copy(to, room);
    to += written;
    room -= written;
    ++from;
    --left;
    --reading.plainness;
  }
  iconv_close(converter);
  reading.text.resize(reading.text.size() - room);
  reading.plainness +=
      std::ranges::count_if(reading.text, [](char c) { return c >= ' ' && c <= '~'; }) -
      std::ranges::count(reading.text, '\0');
  return reading;
}

/// A program may hand over a file's bytes as they are. A position or a move reads in one encoding
/// at most, so they can be tried in turn. If none reads, the plainest text names the cause.
template <class Read>
auto in_any_encoding(std::string_view bytes, Read read) {
  try {
    return read(bytes);
  } catch (const InputError&) {
    if (printable(bytes) == bytes) throw;
  }
  std::vector<Reading> readings;
  for (const char* encoding : {"UTF-8", "CP1252", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    readings.push_back(reading_of(std::string(bytes), encoding));
  for (const Reading& reading : readings) {
    try {
      return read(reading.text);
    } catch (const InputError&) {
      continue;
    }
  }
  return read(std::ranges::max_element(readings, {}, &Reading::plainness)->text);
}

}  // namespace

SpelledRules::SpelledRules(std::string_view text) {
  Settings settings = parse_settings(text);
  const auto others = notation_parameters() + score_parameters();
  Request::Values values;
  std::erase_if(settings, [&](const auto& setting) {
    return std::ranges::count(others, setting.first, &Parameter::name) > 0 &&
           values.insert(setting).second;
  });
  const Request request(values, "--");
  notation = request.notation();
  match = open_match_of(request);
  rules = make_rules(settings);
}

OpenTable::OpenTable(const SpelledRules& spelled, const TableStore& store)
    : Solution(spelled.match ? spelled.match->applied_to(store.open(spelled.rules))
                             : store.open(spelled.rules)),
      notation_(spelled.notation),
      match_(spelled.match) {}

std::string OpenTable::rules_and_score() const {
  if (!match_) return label();
  return fmt::format("{} --score {}-{} --to {}", label(), match_->points[0], match_->points[1],
                     match_->target);
}

void OpenTable::require_no_match(std::string_view job) const {
  if (match_) refuse("{} is of single games, so its rules take no --score or --to", job);
}

Position OpenTable::read_position(std::string_view bytes) const {
  return in_any_encoding(bytes, [&](std::string_view text) {
    const ListedPosition saved = unwrap_position(std::string(text), no_notes);
    return parse_position(game(), saved.text, notation_, saved.turn);
  });
}

Move OpenTable::read_move(const Position& position, std::string_view bytes) const {
  return in_any_encoding(bytes, [&](std::string_view text) {
    return parse_one_move(game(), position, text, notation_);
  });
}

}  // namespace teeko
