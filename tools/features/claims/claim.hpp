// A claim is data: a statement and the tests that it must pass. docs/questions.md has the format.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/text/notation.hpp"
#include "solver/play/player.hpp"
#include "tools/features/claims/measures.hpp"

namespace teeko {

inline constexpr std::size_t kMostClaimsBytes = 1 << 20;
inline constexpr std::size_t kMostClaimRuleSets = 2000;

struct Bounds {
  std::optional<double> at_least;
  std::optional<double> at_most;

  bool allow(double amount) const {
    return amount >= at_least.value_or(amount) && amount <= at_most.value_or(amount);
  }
};

/// A position has a value under each set of rules.
struct ValueTest {
  std::vector<Position> positions;  ///< one for each set of rules
  std::vector<Result> results;      ///< any of these will do
  std::optional<int> plies;
  std::optional<int> points;
};

/// A measure lies within bounds under each set of rules. With no bounds it is only shown.
struct CountTest {
  const Measure* measure = nullptr;
  std::optional<int> pieces;
  std::optional<Bounds> bounds;
};

/// A measure rises, falls or stays the same from each set of rules to the next.
struct CompareTest {
  const Measure* measure = nullptr;
  std::optional<int> pieces;
  int direction = 0;
};

/// The number of different games among the sets of rules, told apart by their values.
struct DistinctTest {
  Bounds bounds;
};

/// Each player's score against the one before, over both colours, lies within bounds.
struct LadderTest {
  std::vector<Player> players;
  Bounds bounds;
};

struct ClaimTest {
  std::vector<Rules> rules;
  std::variant<ValueTest, CountTest, CompareTest, DistinctTest, LadderTest> check;
};

/// Who said it, in the order of the report. A question is one that only this project asks.
enum class ClaimKind { scarne, published, question, own };
inline constexpr std::array<std::string_view, 4> kClaimKinds{"scarne", "published", "question",
                                                             "own"};

struct Claim {
  std::string id;
  ClaimKind kind = ClaimKind::own;
  std::string statement;
  std::string source;
  std::string reading;  ///< how the statement was turned into tests
  std::vector<ClaimTest> tests;
};

/// Reads a claims file. A claim that names no rules gets `usual_rules`.
std::vector<Claim> parse_claims(std::string_view text, const Rules& usual_rules,
                                Notation notation = {}, const Notes& note = no_notes);

/// What Scarne and others said, from data/claims.json.
std::vector<Claim> published_claims();

/// The one with that id, or all if there is no id.
std::vector<Claim> only_claim(std::vector<Claim> claims, const std::optional<std::string>& id);

}  // namespace teeko
