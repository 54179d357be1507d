#include "tools/features/claims/measures.hpp"

#include <array>

#include "core/support/text.hpp"
#include "solver/survey/mistakes.hpp"

namespace teeko {
namespace {

using Pieces = std::optional<int>;
using Unit = Measure::Unit;

template <auto Field>
double census_count(Laboratory& laboratory, const Rules& rules, Pieces pieces) {
  return static_cast<double>(std::invoke(Field, laboratory.census(rules, pieces)));
}

template <auto Field>
double share_of_legal(Laboratory& laboratory, const Rules& rules, Pieces pieces) {
  const LayerCensus& census = laboratory.census(rules, pieces);
  return share_of(std::invoke(Field, census), census.legal());
}

double top_score_wins(Laboratory& laboratory, const Rules& rules, Pieces pieces) {
  auto by_points = laboratory.census(rules, pieces).by_points;
  return static_cast<double>(by_points[number(Game(rules).goals().back())].positions);
}

constexpr std::array kMeasures{
    Measure{"figures", "figures", Unit::count,
            [](Laboratory&, const Rules& rules, Pieces) {
              return static_cast<double>(Game(rules).figures().size());
            },
            "stats", false},
    Measure{"positions", "legal positions", Unit::count, census_count<&LayerCensus::legal>},
    Measure{"wins", "won positions", Unit::count, census_count<&LayerCensus::wins>},
    Measure{"losses", "lost positions", Unit::count, census_count<&LayerCensus::losses>},
    Measure{"draws", "drawn positions", Unit::count, census_count<&LayerCensus::draws>},
    Measure{"drawn_by_limit", "positions that the limit turns into draws", Unit::count,
            census_count<&LayerCensus::drawn_by_limit>},
    Measure{"top_score_wins", "positions won for the highest score", Unit::count, top_score_wins},
    Measure{"decided_share", "share of decided positions", Unit::share,
            share_of_legal<&LayerCensus::decided>},
    Measure{"draw_share", "share of drawn positions", Unit::share,
            share_of_legal<&LayerCensus::draws>},
    Measure{"longest_win", "longest win", Unit::plies,
            census_count<&LayerCensus::longest_win_plies>},
    Measure{"mistake_share",
            "share of moves that worsen the result (sampled, lost positions left out)", Unit::share,
            [](Laboratory& laboratory, const Rules& rules, Pieces pieces) {
              return mistake_shares(laboratory.open(rules),
                                    pieces.value_or(rules.board.all_pieces()))
                  .unless_lost;
            },
            "atlas"},
};

}  // namespace

const LayerCensus& Laboratory::census(const Rules& rules, std::optional<int> pieces) {
  const Settings key = all_settings(rules);
  if (!censuses_.contains(key)) censuses_.emplace(key, take_census(open(rules)));
  return pieces ? censuses_[key].layers.at(*pieces) : censuses_[key].total;
}

std::string Measure::text(double amount) const {
  if (unit == Unit::share) return fmt::format("{:.1f}%", 100 * amount);
  return with_commas(static_cast<std::uint64_t>(amount)) + (unit == Unit::plies ? " plies" : "");
}

std::span<const Measure> measures() { return kMeasures; }

const Measure& measure_named(std::string_view name) {
  std::vector<std::string> names;
  for (const Measure& measure : kMeasures) {
    if (measure.name == name) return measure;
    names.emplace_back(measure.name);
  }
  refuse("{} is not one of {}", excerpt(name), join(names, ", "));
}

}  // namespace teeko
