#pragma once

#include <string>

#include "tools/features/review/review.hpp"
#include "tools/input/game_builder.hpp"
#include "tools/report/json.hpp"

namespace teeko {

Json review_json(const Solution& solution, const ReadGame& game, const Review& review);
std::string review_text(const Solution& solution, const ReadGame& game, const Review& review);
std::string annotated_record(const Solution& solution, const ReadGame& game, const Review& review);

Json bad_game_json(const ReadGame& game);
Json players_json(const PlayerSummaries& players);
std::string players_text(const PlayerSummaries& players);

}  // namespace teeko
