#include "tools/input/game_record.hpp"

#include <algorithm>

#include "core/support/text.hpp"
#include "core/text/format.hpp"

namespace teeko {

std::optional<std::string> GameRecord::tag(std::string_view name) const {
  const auto found =
      std::ranges::find(tags, lower(name), [](const auto& tag) { return lower(tag.first); });
  return found == tags.end() ? std::nullopt : std::optional(found->second);
}

void GameRecord::set_tag(std::string_view name, std::string value) {
  auto found =
      std::ranges::find(tags, lower(name), [](const auto& tag) { return lower(tag.first); });
  if (found == tags.end()) found = tags.emplace(found, name, "");
  found->second = std::move(value);
}

std::string GameRecord::player(Side side) const {
  const std::string given = tag(name(side)).value_or("");
  return given.empty() || given == "?" ? std::string(name(side)) : given;
}

Position GameRecord::last_position() const { return after_moves(start, moves); }

std::string result_by_rules(const Game& game, const GameRecord& record) {
  const Position position = record.last_position();
  const Outcome outcome = game.outcome(position);
  if (record.forfeit || outcome.won()) return position.to_move == Side::white ? "1-0" : "0-1";
  return outcome.over() ? "1/2-1/2" : "*";
}

}  // namespace teeko
