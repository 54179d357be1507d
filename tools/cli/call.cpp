#include "tools/cli/call.hpp"

#include "core/game/parse_move.hpp"
#include "core/game/parse_position.hpp"
#include "core/game/variants.hpp"
#include "core/support/line_reader.hpp"
#include "core/support/text.hpp"

namespace teeko {

Settings Call::rule_settings() const {
  Settings settings;
  for (const Option& flag : rule_flags()) {
    if (const auto value = text(flag.name)) settings.emplace_back(flag.name, *value);
  }
  return settings;
}

Rules Call::rules() const { return make_rules(rule_settings()); }

std::vector<Rules> Call::all_or_one_rules() const {
  if (!has("all")) return {rules()};
  exclude("all", {"variant"});
  std::vector<Rules> all = named_rules();
  for (Rules& named : all) named = with_settings(named, rule_settings());
  return all;
}

TableStore Call::store(SolveOptions options) const {
  const auto folder = text("tables");
  if (folder && folder->empty()) refuse("--tables needs a folder");
  options.progress = progress();
  return TableStore(folder, std::move(options));
}

Position Call::position(const Game& game, const std::vector<std::string>& words) const {
  std::string given = join(words, " ");
  if (given == "-") given = LineReader::of_file("-").rest(kLongestPositionText);
  const Position start = words.empty() ? Position{} : parse_position(game, given);
  return after_moves(start, parse_moves(game, start, text("moves").value_or("")));
}

}  // namespace teeko
