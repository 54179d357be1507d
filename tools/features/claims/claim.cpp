#include "tools/features/claims/claim.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "core/support/embedded.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "solver/odds/ladder.hpp"
#include "tools/features/claims/json_fields.hpp"
#include "tools/input/json.hpp"
#include "tools/input/move_list.hpp"
#include "tools/input/parse_position.hpp"

namespace teeko {
namespace {

Bounds read_bounds(Fields& fields) {
  const auto equals = fields.number("equals");
  const Bounds range{fields.number("at_least"), fields.number("at_most")};
  if (equals.has_value() == (range.at_least || range.at_most)) {
    fields.refuse_others();
    refuse(R"(give either "equals", or "at_least" or "at_most")");
  }
  return equals ? Bounds{equals, equals} : range;
}

ValueTest read_value_test(Fields& fields, const std::vector<Rules>& all_rules, Notation notation) {
  static const std::map<std::string, std::vector<Result>> results{
      {"win", {Result::win}},
      {"loss", {Result::loss}},
      {"draw", {Result::draw}},
      {"decided", {Result::win, Result::loss}}};
  const auto wanted = results.find(lower(trim(fields.text("result"))));
  if (wanted == results.end()) refuse(R"("result" must be win, loss, draw or decided)");
  ValueTest test{{},
                 wanted->second,
                 fields.integer("plies", 0, Distance::kLongest),
                 fields.integer("points", -kMostPoints, kMostPoints)};
  const std::string position = fields.text("position");
  const std::string moves = fields.text("moves");
  for (const Rules& rules : all_rules) {
    const Game game(rules);
    const Position start = position.empty() ? Position{} : parse_position(game, position, notation);
    test.positions.push_back(after_moves(start, parse_moves(game, start, moves, notation)));
  }
  return test;
}

LadderTest read_ladder_test(Fields& fields, const std::vector<Rules>& all_rules) {
  const auto names = fields.texts("players");
  if (names.size() < 2 || names.size() > kMostRungs)
    refuse(R"(a ladder needs from 2 to {} "players")", kMostRungs);
  LadderTest test{{}, read_bounds(fields)};
  for (const Rules& rules : all_rules) test.players = players_for_odds(rules, names);
  return test;
}

decltype(ClaimTest::check) read_check(Fields& fields, const std::vector<Rules>& rules,
                                      Notation notation) {
  const std::string kind = lower(trim(fields.text("test")));
  const auto measure = [&] {
    return at_place("\"of\"", [&] { return &measure_named(lower(trim(fields.text("of")))); });
  };
  const auto pieces = [&] {
    int most = kMostPieces;
    for (const Rules& one : rules) most = std::min(most, one.board.all_pieces());
    const auto layer = fields.integer("pieces", 0, most);
    if (layer && kind != "longest" && !measure()->has_layers)
      refuse(R"("pieces" does not go with {})", measure()->name);
    return layer;
  };
  if (kind == "value") return read_value_test(fields, rules, notation);
  if (kind == "count") return CountTest{measure(), pieces(), read_bounds(fields)};
  if (kind == "longest")
    return CountTest{&measure_named("longest_win"), pieces(), read_bounds(fields)};
  if (kind == "measure") return CountTest{measure(), pieces(), std::nullopt};
  if (kind == "distinct") return DistinctTest{read_bounds(fields)};
  if (kind == "ladder") return read_ladder_test(fields, rules);
  if (kind != "compare")
    refuse(R"("test" must be value, count, longest, compare, distinct, ladder or measure)");

  static const std::map<std::string, int> directions{
      {"decreasing", -1}, {"equal", 0}, {"increasing", 1}};
  const auto direction = directions.find(lower(trim(fields.text("order"))));
  if (direction == directions.end()) refuse(R"("order" must be increasing, decreasing or equal)");
  if (rules.size() < 2) refuse(R"(a comparison needs two or more "rules")");
  return CompareTest{measure(), pieces(), direction->second};
}

ClaimKind read_kind(Fields& fields) {
  const std::string word = lower(trim(fields.text("kind")));
  if (word.empty()) return ClaimKind::own;
  const auto kind = std::ranges::find(kClaimKinds, word);
  if (kind == kClaimKinds.end()) refuse(R"("kind" must be scarne, published, question or own)");
  return static_cast<ClaimKind>(kind - kClaimKinds.begin());
}

class ClaimReader {
 public:
  ClaimReader(const Rules& usual_rules, Notation notation)
      : usual_label_(rules_label(usual_rules)), notation_(notation) {}

  Claim read(const Json& object, std::size_t number) {
    Fields fields(object);
    Claim claim{printable(fields.text("id")),        read_kind(fields),
                printable(fields.text("statement")), printable(fields.text("source")),
                printable(fields.text("reading")),   {}};
    if (claim.id.empty()) claim.id = fmt::format("claim-{}", number);
    auto rules = fields.texts("rules");
    if (rules.empty()) rules = {usual_label_};
    const auto* const tests = fields.find("tests");
    fields.refuse_others();
    if (claim.statement.empty()) refuse(R"("statement" is missing)");
    if (!ids_.insert(claim.id).second) refuse("the id {} is used twice", excerpt(claim.id));
    if (tests == nullptr || !tests->is_array()) refuse(R"("tests" must be a list in [ ])");
    for (const auto& test : *tests) {
      claim.tests.push_back(at_place(fmt::format("test {}", claim.tests.size() + 1),
                                     [&] { return read_test(test, rules); }));
    }
    return claim;
  }

 private:
  ClaimTest read_test(const Json& object, const std::vector<std::string>& claim_rules) {
    Fields fields(object);
    auto names = fields.texts("rules");
    auto extras = fields.texts("with");
    if (names.empty()) names = claim_rules;
    if (extras.empty()) extras = {""};
    rule_sets_ += names.size() * extras.size();
    if (rule_sets_ > kMostClaimRuleSets)
      refuse("a file's tests name at most {} rule sets in all", kMostClaimRuleSets);
    ClaimTest test;
    for (const std::string& name : names) {
      for (const std::string& extra : extras)
        test.rules.push_back(parse_rules(fmt::format("{} {}", name, extra)));
    }
    test.check = read_check(fields, test.rules, notation_);
    fields.refuse_others();
    return test;
  }

  std::string usual_label_;
  Notation notation_;
  std::set<std::string> ids_;
  std::size_t rule_sets_ = 0;
};

}  // namespace

std::vector<Claim> parse_claims(std::string_view text, const Rules& usual_rules, Notation notation,
                                const Notes& note) {
  if (text.size() > kMostClaimsBytes)
    refuse("a claims file is at most {} bytes", with_commas(kMostClaimsBytes));
  Json list = parse_json(text);
  if (list.contains("claims")) {
    for (const auto& field : list.items()) {
      if (field.key() != "claims") note("not used: the field " + excerpt(field.key()));
    }
    list = Json(list["claims"]);
  }
  if (!list.is_array()) list = Json::array({list});
  if (list.empty()) refuse("the file holds no claims");
  ClaimReader reader(usual_rules, notation);
  std::vector<Claim> claims;
  for (const auto& object : list) {
    const std::size_t number = claims.size() + 1;
    claims.push_back(
        at_place(fmt::format("claim {}", number), [&] { return reader.read(object, number); }));
  }
  return claims;
}

std::vector<Claim> published_claims() {
  return parse_claims(embedded_file("data/claims.json").value(), make_rules({}));
}

std::vector<Claim> only_claim(std::vector<Claim> claims, const std::optional<std::string>& id) {
  if (!id) return claims;
  std::erase_if(claims, [&](const Claim& claim) { return claim.id != *id; });
  if (claims.empty()) refuse("no claim has the id {}", excerpt(*id));
  return claims;
}

}  // namespace teeko
