// Each reason against a forward search, by the oracle's rules and with no table.
#include "solver/play/reasons.hpp"

#include <set>

#include "solver/play/answer.hpp"
#include "tests/oracle/plain_game.hpp"
#include "tests/support.hpp"

namespace teeko::test {
namespace {

using oracle::Mask;
using Masks = std::set<Mask>;

Mask mask_of(CellSet cells) { return static_cast<Mask>(cells.bits()); }

class ForwardSearch {
 public:
  explicit ForwardSearch(const std::string& rules) : game_(rules) {}

  int points(const Position& ended) const {
    return game_.points(mask_of(ended.waiting), mask_of(ended.mover));
  }

  /// The mover's sets after each legal move, a pass among them.
  Masks successors(Mask mover, Mask other) const {
    Masks all;
    if (game_.points(other, mover) > 0) return all;
    game_.for_each_successor(mover, other, [&](Mask after) { all.insert(after); });
    if (all.empty() && game_.blocked == "pass") all.insert(mover);
    return all;
  }

  /// Those that hold a figure, if the mover picks.
  Masks figures(Mask mover, Mask other) const {
    Masks made = owner_picks(mover) ? successors(mover, other) : Masks{};
    std::erase_if(made, [&](Mask after) { return game_.points(after, other) == 0; });
    return made;
  }

  /// Whether the mover wins within `plies`, or with `losing` loses within them.
  bool forced(Mask mover, Mask other, int plies, bool losing) const {
    if (game_.points(other, mover) > 0) return losing;
    const Masks next = successors(mover, other);
    if (next.empty()) return losing && game_.blocked == "loss";
    if (plies == 0) return false;
    const auto holds = [&](Mask after) { return forced(other, after, plies - 1, !losing); };
    return owner_picks(mover) == losing ? std::ranges::all_of(next, holds)
                                        : std::ranges::any_of(next, holds);
  }

  bool wins(Side side, const Position& position, int plies) const {
    return forced(mask_of(position.mover), mask_of(position.waiting), plies,
                  side != position.to_move);
  }

 private:
  bool owner_picks(Mask own) const {
    return game_.count(own) == game_.each || game_.drops[game_.count(own)] == 's';
  }

  oracle::PlainGame game_;
};

constexpr int kSearchedPlies = 4;

/// The sets that the reason's side would have after its threats.
Masks threatened(const Reason& reason, const Position& position) {
  Masks sets;
  for (const Threat& threat : reason.threats) {
    const CellSet after = Position{position.cells_of(reason.side), {}}.after(threat.move).waiting;
    CHECK((threat.figure->cells - after).empty());
    sets.insert(mask_of(after));
  }
  return sets;
}

void check_won_line(const ForwardSearch& search, const Solution& solution, const Position& position,
                    const Reason& reason) {
  const Position end = after_moves(position, reason.line);
  CHECK(end.to_move != reason.side);
  CHECK(search.wins(reason.side, end, 0));
  CHECK((reason.figure != nullptr) == (search.points(end) > 0));
  if (reason.figure != nullptr) CHECK((reason.figure->cells - end.waiting).empty());
  if (reason.figure != nullptr) CHECK(search.points(end) == number(reason.points));
  if (solution.rules().scored()) return;
  // It is forced, and nothing is quicker.
  const Position after = position.after(reason.line.front());
  const int plies = static_cast<int>(reason.line.size()) - 1;
  if (plies <= kSearchedPlies) CHECK(search.wins(reason.side, after, plies));
  if (plies > 0) CHECK(!search.wins(reason.side, after, std::min(plies - 1, kSearchedPlies)));
}

void check_sure_threats(const ForwardSearch& search, const Position& end, const Reason& reason) {
  const Masks sets = threatened(reason, end);
  const Mask own = mask_of(end.waiting);
  CHECK(end.to_move != reason.side);
  CHECK(std::ranges::includes(search.figures(own, mask_of(end.mover)), sets));
  for (const Mask reply : search.successors(mask_of(end.mover), own)) {
    const Masks left = search.figures(own, reply);
    CHECK(std::ranges::find_first_of(left, sets) != left.end());
  }
  Masks cells;
  for (const Mask set : sets) cells.insert(set & ~own);
  CHECK((cells.size() > 1) == (reason.kind == Reason::Kind::two_threats));
}

void check_reason(const ForwardSearch& search, const Solution& solution, const Position& position,
                  Move move, const Reason& reason) {
  Position end = position;
  for (const Move played : reason.line) {
    CHECK(search.successors(mask_of(end.mover), mask_of(end.waiting))
              .contains(mask_of(end.after(played).waiting)));
    end = end.after(played);
  }
  CHECK((reason.line.front() == move) == (reason.kind != Reason::Kind::only_move));
  const Side chooser = solution.game().chooser(position);
  const Masks before = search.figures(mask_of(position.waiting), mask_of(position.mover));
  const Masks after = search.figures(mask_of(end.mover), mask_of(end.waiting));
  switch (reason.kind) {
    case Reason::Kind::blocks:
      CHECK((threatened(reason, position) == before && !before.empty() && after.empty()));
      break;
    case Reason::Kind::missed_threat:
      CHECK(!reason.threats.empty());
      CHECK(std::ranges::includes(before, threatened(reason, position)));
      CHECK(std::ranges::includes(after, threatened(reason, position)));
      break;
    case Reason::Kind::two_threats:
    case Reason::Kind::sure_threat:
      check_sure_threats(search, end, reason);
      break;
    case Reason::Kind::only_move:
      for (const auto& [other, verdict, best] : ranked_moves(solution, position)) {
        const bool holds = symmetric(solution.board(), position.after(other), position.after(move));
        CHECK(holds == (std::ranges::count(reason.holding, other) == 1));
        CHECK(holds == !verdict.value.decided());
        if (!solution.rules().scored()) CHECK(verdict.value.plies <= std::ssize(reason.line));
      }
      CHECK(!search.wins(reason.side, position.after(move),
                         std::min(3, *solution.game().plies_left(position) - 1)));
      [[fallthrough]];
    case Reason::Kind::win:
    case Reason::Kind::refutation:
      CHECK((reason.side == chooser) == (reason.kind == Reason::Kind::win));
      check_won_line(search, solution, position, reason);
      break;
    case Reason::Kind::gives_in:
      // What is won at that speed against every defence is less.
      CHECK(solution.within(position.after(move), std::ssize(reason.line) - 1).stake() <
            solution.value(position.after(move)).stake());
      break;
    case Reason::Kind::escape:
      for (const auto& [reply, verdict, best] : ranked_moves(solution, end)) {
        const bool holds = std::ranges::count(reason.holding, reply) == 1;
        CHECK(holds == !verdict.value.decided());
        const int plies = std::min(3, *solution.game().plies_left(end) - 1);
        if (holds) CHECK(!search.wins(chooser, end.after(reply), plies));
      }
      break;
    case Reason::Kind::too_late:
      CHECK(solution.within(end, std::nullopt).plies > *solution.game().plies_left(end));
      if (!solution.rules().scored())
        CHECK(!search.wins(chooser, end, std::min(3, *solution.game().plies_left(end))));
      break;
  }
}

/// What the search can see must be told.
void check_nothing_is_left_out(const ForwardSearch& search, const Solution& solution,
                               const Position& position, Move move,
                               const std::vector<Reason>& reasons) {
  const Side chooser = solution.game().chooser(position);
  const Position after = position.after(move);
  const int plies = std::min(2, *solution.game().plies_left(after));
  const auto told = [&](Reason::Kind kind) {
    return std::ranges::count(reasons, kind, &Reason::kind) == 1;
  };
  if (search.wins(chooser, after, plies)) CHECK(told(Reason::Kind::win));
  if (search.wins(opponent(chooser), after, plies)) CHECK(told(Reason::Kind::refutation));
}

}  // namespace

TEST_CASE("each reason stands up to a forward search") {
  std::vector<std::string> games = awkward_games();
  games.emplace_back("base");
  std::map<Reason::Kind, int> seen;
  std::mt19937_64 random(37);
  for (const std::string& rules : games) {
    const Solution solution = solved(rules);
    const Game& game = solution.game();
    const ForwardSearch search(rules);
    for (int i = 0; i < 200; ++i) {
      const int all = game.board().all_pieces();
      Position position = random_position(game, all - std::max(0, i % 8 - 4), random);
      if (!game.placing(position) && i % 3 == 0) position.clock += 44 + 2 * (random() % 3);
      const auto moves = ranked_moves(solution, position);
      if (moves.empty()) continue;
      for (const Move move : {moves.front().move, moves[random() % moves.size()].move}) {
        INFO(rules << ": " << format_position(game.board(), position) << ", "
                   << format_move(game.board(), move));
        const auto reasons = reasons_for(solution, position, move);
        check_nothing_is_left_out(search, solution, position, move, reasons);
        for (const Reason& reason : reasons) {
          INFO(name(reason.kind));
          ++seen[reason.kind];
          check_reason(search, solution, position, move, reason);
        }
      }
    }
  }
  CHECK(seen.size() == static_cast<std::size_t>(Reason::Kind::too_late) + 1);
}

TEST_CASE("a threat that best play concedes too is not the mistake") {
  const Solution torneo = solved("torneo");
  const Position position = parse_position(torneo.game(), "...../bw.b./.wwb./...../..... b");
  const auto reasons = reasons_for(torneo, position, Move::drop(torneo.board().at(4, 3)));
  CHECK(reasons.front().kind == Reason::Kind::refutation);
  CHECK(number(reasons.front().points) == 4);
}

TEST_CASE("a quiet move in a draw has no reason") {
  CHECK(reasons_for(solved("scarne-standard"), {}, Move::drop(Cell{})).empty());
}

}  // namespace teeko::test
