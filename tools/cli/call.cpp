#include "tools/cli/call.hpp"

#include "core/game/parse_move.hpp"
#include "core/game/parse_position.hpp"
#include "core/game/variants.hpp"
#include "core/support/file.hpp"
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

Rules Call::rules(const std::string& usual_variant) const {
  Settings settings = rule_settings();
  if (!has("variant") && !usual_variant.empty()) settings.emplace_back("variant", usual_variant);
  return make_rules(settings);
}

std::string Call::format(const std::vector<std::string>& formats) const {
  std::vector<std::string> given;
  if (has("format")) given.push_back(choice("format", formats));
  std::ranges::copy_if(formats, std::back_inserter(given),
                       [&](const auto& name) { return has(name); });
  if (given.empty()) return formats.front();
  if (std::ranges::count(given, given.front()) != std::ssize(given))
    refuse("choose one format, not {}", join(given, " and "));
  return given.front();
}

bool Call::draw(std::string_view svg) const {
  const std::string path = text("svg").value_or("");
  const bool to_output = path.empty() || path == "-";
  to_output ? print(svg) : write_file(path, svg);
  return to_output;
}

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
  if (options.exchange->process() == 0) options.progress = progress();
  return TableStore(folder, std::move(options));
}

Position Call::position(const Game& game, const std::vector<std::string>& words) const {
  std::string given = join(words, " ");
  if (given == "-") given = LineReader::of_file("-").rest(kLongestPositionText);
  const Position start = words.empty() ? Position{} : parse_position(game, given);
  return after_moves(start, parse_moves(game, start, text("moves").value_or("")));
}

}  // namespace teeko
