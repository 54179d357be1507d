#include "tools/api/open_table.hpp"

#include "core/support/error.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"
#include "tools/api/questions.hpp"
#include "tools/input/move_list.hpp"
#include "tools/input/parse_position.hpp"
#include "tools/input/saved_position.hpp"

namespace teeko {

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

Position OpenTable::read_position(std::string_view text) const {
  const ListedPosition saved = unwrap_position(std::string(text), no_notes);
  return parse_position(game(), saved.text, notation_, saved.turn);
}

Move OpenTable::read_move(const Position& position, std::string_view text) const {
  return parse_one_move(game(), position, text, notation_);
}

}  // namespace teeko
