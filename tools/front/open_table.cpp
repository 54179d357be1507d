#include "tools/front/open_table.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"
#include "tools/api/questions.hpp"
#include "tools/front/encoding.hpp"
#include "tools/input/move_list.hpp"
#include "tools/input/parse_position.hpp"
#include "tools/input/saved_position.hpp"

namespace teeko {
namespace {

/// A program may hand over a file's bytes as they are.
template <class Read>
auto read_as_text(std::string_view bytes, Read read) {
  // Opening a converter takes longer than a probe.
  if (std::ranges::all_of(bytes, [](char c) { return static_cast<signed char>(c) > 0; }))
    return read(bytes);
  std::string damage;
  const std::string text = Decoder({}, [&](std::string_view message) {
                             if (damage.empty())
                               damage =
                                   fmt::format(" ({}; decode them first)", split(message, ";")[0]);
                           }).decode(bytes);
  try {
    return read(text);
  } catch (const InputError& error) {
    throw error.between("", damage);
  }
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
    : Solution(in_match(store.open(spelled.rules), spelled.match)),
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

Position OpenTable::read_position(std::string_view bytes, const Notes& note) const {
  return read_as_text(bytes, [&](std::string_view text) {
    const ListedPosition saved = unwrap_position(std::string(text), note);
    return parse_position(game(), saved.text, notation_, saved.turn, note);
  });
}

Move OpenTable::read_move(const Position& position, std::string_view bytes) const {
  return read_as_text(bytes, [&](std::string_view text) {
    return parse_one_move(game(), position, text, notation_);
  });
}

}  // namespace teeko
