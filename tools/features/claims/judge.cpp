#include "tools/features/claims/judge.hpp"

#include <algorithm>
#include <set>

#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "core/text/variants.hpp"
#include "solver/odds/odds.hpp"
#include "solver/proof/certificate.hpp"
#include "tools/report/text.hpp"

namespace teeko {
namespace {

Criterion criterion_of(const Bounds& bounds) {
  Criterion criterion;
  if (bounds.at_least == bounds.at_most) {
    criterion.limits.emplace_back("equals", *bounds.at_least);
    return criterion;
  }
  if (bounds.at_least) criterion.limits.emplace_back("at_least", *bounds.at_least);
  if (bounds.at_most) criterion.limits.emplace_back("at_most", *bounds.at_most);
  return criterion;
}

std::string bounds_text(const Bounds& bounds) {
  if (bounds.at_least == bounds.at_most) return fmt::format("{}", *bounds.at_least);
  std::vector<std::string> parts;
  if (bounds.at_least) parts.push_back(fmt::format("at least {}", *bounds.at_least));
  if (bounds.at_most) parts.push_back(fmt::format("at most {}", *bounds.at_most));
  return join(parts, " and ");
}

void hold_to(const Bounds& bounds, Evidence& found) {
  found.holds = bounds.allow(*found.amount);
  found.claimed = bounds_text(bounds);
  found.criterion = criterion_of(bounds);
}

std::string command_about(std::string_view command, const Rules& rules, const Position& position) {
  const std::string operand =
      position == Position{} ? "" : fmt::format(" \"{}\"", format_position(rules.board, position));
  return fmt::format("teeko {}{} --variant {}", command, operand, rules_label(rules));
}

std::string query_command_for(const Rules& rules, const Position& position) {
  return command_about("query", rules, position) + " --line";
}

/// A strategy shows that there is a win. Only an exact certificate shows that none is quicker.
std::string prove_command_for(const Rules& rules, const Position& position, bool exact) {
  if (!is_quick(rules)) return "";
  return command_about("prove", rules, position) + (exact ? " --exact" : "") +
         " --output claim.proof";
}

/// Runs one test, whichever kind it is.
struct TestRunner {
  Laboratory& laboratory;
  const std::vector<Rules>& all_rules;
  std::vector<Evidence>& evidence;
  const Progress& progress;

  void operator()(const ValueTest& test) const {
    std::string claimed =
        test.results.size() > 1 ? "decided" : std::string(name(test.results.front()));
    const Criterion criterion{claimed, test.plies, test.points, {}};
    if (test.plies) claimed += fmt::format(" in {}", *test.plies);
    if (test.points) claimed += fmt::format(" ({} points)", *test.points);
    for (std::size_t i = 0; i < all_rules.size(); ++i) {
      const Rules& rules = all_rules[i];
      const Position& position = test.positions[i];
      const Solution solution = laboratory.open(rules);
      const Value value = solution.value(position);
      const bool holds = std::ranges::count(test.results, value.result) > 0 &&
                         test.plies.value_or(value.plies) == value.plies &&
                         test.points.value_or(value.points) == value.points;
      const Example example =
          value.decided() ? example_at(solution, position) : Example{position, value, {}};
      const std::string finding =
          fmt::format("{} for {}", format_value(rules, value), name(position.to_move));
      evidence.push_back(
          {rules,
           holds,
           value.decided() ? finding : "draw",
           claimed,
           {},
           example,
           query_command_for(rules, position),
           prove_command_for(rules, position, value.decided() && (test.plies || test.points))});
      evidence.back().criterion = criterion;
    }
  }

  void operator()(const CountTest& test) const {
    for (const Rules& rules : all_rules) {
      Evidence& found = measured(*test.measure, rules, test.pieces);
      if (!test.bounds) continue;
      hold_to(*test.bounds, found);
      // One win that is too long settles it. That none is longer rests on the whole table.
      if (found.example && found.amount > test.bounds->at_most.value_or(*found.amount))
        found.prove = prove_command_for(rules, found.example->position, true);
    }
  }

  void operator()(const CompareTest& test) const {
    std::optional<double> last;
    for (const Rules& rules : all_rules) {
      Evidence& found = measured(*test.measure, rules, test.pieces);
      const double amount = *found.amount;
      if (last) {
        found.holds =
            static_cast<int>(amount > *last) - static_cast<int>(amount < *last) == test.direction;
        found.claimed = (test.direction > 0   ? "more than "
                         : test.direction < 0 ? "less than "
                                              : "") +
                        test.measure->text(*last);
        found.criterion.limits.emplace_back(test.direction > 0   ? "more_than"
                                            : test.direction < 0 ? "less_than"
                                                                 : "equals",
                                            *last);
      }
      last = amount;
    }
  }

  void operator()(const DistinctTest& test) const {
    // The layers before the last two are quick to read, and all later play feeds into them.
    std::set<std::uint64_t> games;

    for (const Rules& rules : all_rules) {
      const Solution solution = laboratory.open(rules);
      std::string values;
      for (int pieces = 0; pieces < rules.board.all_pieces() - 1; ++pieces) {
        const LayerValues layer(solution, pieces);
        for (std::uint64_t entry = 0; entry < layer.index().size(); ++entry) {
          append_number(values, layer.value(entry).plies * 32 + layer.value(entry).points, 4);
        }
      }
      games.insert(checksum(values));
    }
    const auto count = static_cast<double>(games.size());
    evidence.push_back({all_rules.front(),
                        test.bounds.allow(count),
                        fmt::format("{} of these {} rule sets differ in their values", games.size(),
                                    all_rules.size()),
                        bounds_text(test.bounds),
                        count,
                        {},
                        "teeko variants",
                        "",
                        "distinct"});
    evidence.back().criterion = criterion_of(test.bounds);
  }

  void operator()(const LadderTest& test) const {
    for (const Rules& rules : all_rules) {
      const Odds odds(laboratory.open(rules));
      for (std::size_t i = 1; i < test.players.size(); ++i) {
        const Player& player = test.players[i];
        const Player& rival = test.players[i - 1];
        Evidence& found = evidence.emplace_back();
        found.rules = rules;
        found.measure = "score_share";
        found.players = {player.name, rival.name};
        found.amount = odds.score(player, rival, progress);
        found.finding = fmt::format("{} scores {} against {}, over both colours", player.name,
                                    percent(*found.amount), rival.name);
        found.command = fmt::format("teeko ladder {} {} --variant {}", rival.name, player.name,
                                    rules_label(rules));
        hold_to(test.bounds, found);
      }
    }
  }

  Evidence& measured(const Measure& measure, const Rules& rules, std::optional<int> pieces) const {
    Evidence found;
    found.rules = rules;
    found.measure = measure.name;
    found.pieces = pieces;
    found.amount = measure.take(laboratory, rules, pieces);
    found.finding = fmt::format("{}{}: {}", measure.meaning,
                                pieces ? fmt::format(" with {} pieces", *pieces) : "",
                                measure.text(*found.amount));
    found.command = fmt::format("teeko {} --variant {}", measure.command, rules_label(rules));
    if (measure.command == "atlas" &&
        pieces.value_or(rules.board.all_pieces()) != rules.board.all_pieces())
      found.command = "teeko claims --file FILE";  // the atlas has it for movement alone
    if (measure.unit == Measure::Unit::plies) {
      if (const auto position = laboratory.census(rules, pieces).longest_win) {
        found.example = example_at(laboratory.open(rules), *position);
        found.command = query_command_for(rules, *position);
      }
    }
    return evidence.emplace_back(std::move(found));
  }
};

ClaimVerdict verdict_of(const std::vector<Evidence>& evidence) {
  const auto any = [&](bool holds) {
    return std::ranges::count(evidence, std::optional(holds), &Evidence::holds) > 0;
  };
  return any(false)  ? ClaimVerdict::refuted
         : any(true) ? ClaimVerdict::confirmed
                     : ClaimVerdict::untestable;
}

}  // namespace

std::vector<Judgement> judge_claims(const std::vector<Claim>& claims, const TableStore& store,
                                    const Progress& progress) {
  std::vector<Rules> needed;
  for (const Claim& claim : claims) {
    for (const ClaimTest& test : claim.tests)
      needed.insert(needed.end(), test.rules.begin(), test.rules.end());
  }
  store.prepare(needed);

  Laboratory laboratory(store);
  std::vector<Judgement> judgements;
  for (const Claim& claim : claims) {
    progress.status(fmt::format("checking claim {} of {}", judgements.size() + 1, claims.size()));
    std::vector<Evidence> evidence;
    for (const ClaimTest& test : claim.tests)
      std::visit(TestRunner{laboratory, test.rules, evidence, progress}, test.check);
    judgements.push_back({claim, verdict_of(evidence), evidence});
  }
  return judgements;
}

}  // namespace teeko
