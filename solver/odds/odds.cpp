// Retrograde analysis again, with averages in the place of maxima. A player picks evenly among the
// moves that appeal to it most, so a position's chances are the mean of those children's. They
// depend on the clock, so the work goes back one ply at a time from the limit, where all is drawn.
//
// As in the kernel, a set's moves are the same whichever set waits. So 16 waiting sets share the
// lanes of a vector, and a move onto one of their cells leads to a pair that has no appeal.
#include "solver/odds/odds.hpp"

#include "core/index/quick.hpp"
#include "core/platform/memory_limits.hpp"
#include "core/platform/parallel.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

static_assert(kMostPieces + kMostOddsPlies < DistanceCodes::kAbsent - 2);

// The measures of a position. A game with no scores has only the first two. If there is just one,
// it is Black's score instead, in which a draw counts half.
constexpr float kDrawnScore = 0.5;
constexpr std::size_t wins_of(Side side) { return static_cast<std::size_t>(side); }
constexpr std::size_t points_of(Side side) { return 2 + wins_of(side); }

std::span<float> flat(std::span<Floats> floats) {
  return {reinterpret_cast<float*>(floats.data()), floats.size() * Floats::kLanes};
}

/// The chances at one ply. A tile has a group of the mover's classes, in all their places, against
/// one group of waiting representatives.
class ChanceMatrix {
 public:
  /// All draws.
  ChanceMatrix(Board board, std::size_t measures)
      : groups_(SetPlaces(board, board.pieces_each()).groups()), measures_(measures) {
    const std::size_t row_bytes = column_size() * sizeof(Floats);
    require_memory(groups_ * row_bytes, "working out the odds");
    for (std::size_t row = 0; row < groups_; row += kBandRows) {
      const Pages& band = bands_.emplace_back(std::min(kBandRows, groups_ - row) * row_bytes);
      if (measures == 1) std::ranges::fill(flat(band.as<Floats>()), kDrawnScore);
    }
  }

  std::size_t measures() const { return measures_; }
  std::size_t tile_size() const { return SetPlaces::kPerGroup * measures_; }
  std::size_t column_size() const { return groups_ * tile_size(); }

  std::span<Floats> tile(std::size_t movers, std::size_t waiting) const {
    if (turned_) std::swap(movers, waiting);
    return bands_[movers / kBandRows].as<Floats>().subspan(
        (movers % kBandRows * groups_ + waiting) * tile_size(), tile_size());
  }

  /// The parents in which one group waits need only the tiles in which it moves, and are written
  /// over those. This then makes them the positions of the matrix.
  void swap_sides() { turned_ = !turned_; }

 private:
  /// A browser never takes memory back, so pieces that fit its gaps cost less than one block.
  static constexpr std::size_t kBandRows = 7;

  std::size_t groups_;
  std::size_t measures_;
  std::vector<Pages> bands_;
  bool turned_ = false;
};

/// One move, as all positions at one ply of the game have it.
struct Choice {
  const Player& player;
  Side chooser;
  Side mover;
  bool drops;
  int horizon = 0;                       ///< how far the player sees past the move
  std::vector<float> appeal_by_sight{};  ///< see `sight_of`

  void look_ahead(const Game& game, int plies_after) {
    horizon = *player.horizon(plies_after);
    for (const Points goal : game.goals()) {
      for (int code = 0; code < DistanceCodes::kAbsent; ++code) {
        const Value seen = Value::of(Distance::from_code(code).within(horizon), goal);
        appeal_by_sight.push_back(
            static_cast<float>(seen.before().seen_by(chooser, mover).preference()));
      }
      appeal_by_sight.push_back(kNoAppeal);
    }
  }

  /// What the player sees of 16 children: for each, the highest goal that is in sight, or else the
  /// first, and the code of its distance, as one number.
  std::array<std::uint16_t, Floats::kLanes> sight_of(const OddsGroup& group,
                                                     std::size_t place) const {
    auto sights = group.codes.front().at_place(place);
    for (std::size_t goal = 1; goal < group.codes.size(); ++goal) {
      const auto codes = group.codes[goal].at_place(place);
      for (std::size_t i = 0; i < sights.size(); ++i) {
        const bool seen =
            Distance::from_code(codes[i]).ends_within(static_cast<std::uint16_t>(horizon));
        const auto sight =
            static_cast<std::uint16_t>(goal * (DistanceCodes::kAbsent + 1) + codes[i]);
        sights[i] = seen ? sight : sights[i];
      }
    }
    return sights;
  }
};

/// The children of the positions in which one group waits. For one thread.
class Children {
 public:
  explicit Children(const ChanceMatrix& matrix)
      : measures_(matrix.measures()),
        chances_(matrix.column_size()),
        appeal_(matrix.column_size() / measures_) {}

  /// Turning (g·m, w) back by g gives (m, g⁻¹·w), which has the mover's representative.
  void take_tile(std::size_t waiting, std::span<const Floats> tile, const OddsLoops& loops) {
    const std::size_t first_class = waiting * Floats::kLanes;
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const Floats* const from = &tile[SetPlaces::place(0, symmetry) * measures_];
      Floats* const to = &chances_[SetPlaces::place(first_class, inverse(symmetry)) * measures_];
      for (std::size_t i = 0; i < measures_; ++i)
        loops.transpose_floats(from + i, measures_, to + i);
    }
  }

  void end_games(const OddsGroup& group, Side last_mover) {
    for (const auto [entry, points] : group.finished) {
      std::array<float, 4> measures{};
      measures[wins_of(last_mover)] = points == Points::none ? 0 : 1;
      measures[points_of(last_mover)] = static_cast<float>(number(points));
      if (measures_ == 1) measures[0] = kDrawnScore * (1 + measures[0] - measures[1]);
      for (std::size_t i = 0; i < measures_; ++i) chance(entry, i) = measures[i];
    }
  }

  AveragePass judged(const OddsGroup& group, const Choice& choice, const PlaceLists& moves) {
    const auto appeal = flat(appeal_).first(group.codes.front().size());
    for (std::size_t place = 0; place < appeal.size() / Floats::kLanes; ++place) {
      std::ranges::transform(choice.sight_of(group, place), appeal_[place].lanes.begin(),
                             [&](std::uint16_t sight) { return choice.appeal_by_sight[sight]; });
    }
    if (choice.player.kind == Player::Kind::best_reply)
      judge_by_score(appeal.size(), choice.chooser);
    if (choice.drops) {
      for (const std::uint32_t entry : group.banned) appeal[entry] = kNoAppeal;
    }
    return {moves, measures_, static_cast<float>(choice.player.noise), appeal_.data(),
            chances_.data()};
  }

 private:
  float& chance(std::size_t entry, std::size_t measure) {
    return chances_[entry / Floats::kLanes * measures_ + measure].lanes[entry % Floats::kLanes];
  }

  /// A best reply sees nothing, so each legal move has had an appeal of 0.
  void judge_by_score(std::size_t entries, Side chooser) {
    const auto measure = [&](std::size_t place, Side side) {
      return wins_of(side) < measures_ ? chances_[place * measures_ + wins_of(side)] : Floats{};
    };
    for (std::size_t place = 0; place < entries / Floats::kLanes; ++place) {
      const Floats wins = measure(place, chooser);
      const Floats losses = measure(place, opponent(chooser));
      for (std::size_t i = 0; i < Floats::kLanes; ++i)
        appeal_[place].lanes[i] += wins.lanes[i] - losses.lanes[i];
    }
  }

  std::size_t measures_;
  std::vector<Floats> chances_;  ///< by place, and then measure
  std::vector<Floats> appeal_;   ///< by place
};

Chances chances_at(const ChanceMatrix& matrix, Board board, const Position& position) {
  const auto waiting = SetClasses::of(board, position.waiting.size()).member(position.waiting);
  const std::size_t place =
      SetPlaces(board, position.mover.size())
          .place(Symmetries(board).apply(waiting.first_symmetry(), position.mover));
  const auto tile = matrix.tile(place / SetPlaces::kPerGroup, waiting.set_class / Floats::kLanes);
  const auto measure = [&](std::size_t which) -> double {
    return tile[place % SetPlaces::kPerGroup * matrix.measures() + which % matrix.measures()]
        .lanes[waiting.set_class % Floats::kLanes];
  };
  return {measure(wins_of(Side::black)), measure(wins_of(Side::white)),
          measure(points_of(Side::black)), measure(points_of(Side::white))};
}

Chances chances_after(Outcome outcome, Side last_mover) {
  const double won = outcome.won() ? 1 : 0;
  const double points = number(outcome.points);
  return last_mover == Side::black ? Chances{won, 0, points, 0} : Chances{0, won, 0, points};
}

void require_odds_rules(const Rules& rules) {
  require_quick(rules, "exact odds are", "`teeko grade` samples games of larger ones");
  if (rules.limit_plies.value_or(kLongestClock) <= kMostOddsPlies) return;
  refuse("exact odds work back from the move limit, and {}. They take up to --limit {}",
         rules.limit_plies ? fmt::format("{} plies are too many", with_commas(*rules.limit_plies))
                           : "these rules have none",
         kMostOddsPlies / 2);
}

}  // namespace

std::vector<Player> players_for_odds(const Rules& rules, const std::vector<std::string>& names) {
  std::vector<Player> players;
  for (const std::string& name : names) {
    if (players.emplace_back(player_named(name)).kind != Player::Kind::trap_setter) continue;
    refuse(
        "the odds leave out {}, which sets traps among equal moves; sight:all plays as well, and "
        "picks evenly",
        excerpt(name));
  }
  require_odds_rules(rules);
  return players;
}

Odds::Odds(const Solution& solution, const OddsLoops& loops)
    : game_(solution.shared_game()), loops_(loops) {
  require_odds_rules(solution.rules());
  const Table table(solution.table().file());  // a copy, so that what it unpacks is freed again
  for (int pieces = 1; pieces <= table.all_pieces(); ++pieces)
    layers_[pieces] = odds_layer(table, pieces);
  for (int pieces = 0; pieces <= solution.board().pieces_each(); ++pieces)
    moves_[pieces] = moves_by_place(solution.game(), pieces);
}

Chances Odds::between(const Player& black, const Player& white, const Position& start,
                      const Progress& progress) const {
  if (const Outcome outcome = game_->outcome(start); outcome.over())
    return chances_after(outcome, opponent(start.to_move));
  return work_back(black, white, start, game_->rules().scored() ? 4 : 2, progress);
}

double Odds::score(const Player& player, const Player& opponent, const Progress& progress) const {
  const auto blacks_score = [&](const Player& black, const Player& white) {
    return work_back(black, white, {}, 1, progress).black_wins;  // the first measure
  };
  return (blacks_score(player, opponent) + 1 - blacks_score(opponent, player)) / 2;
}

Chances Odds::work_back(const Player& black, const Player& white, const Position& start,
                        std::size_t measures, const Progress& progress) const {
  assert(black.kind != Player::Kind::trap_setter && white.kind != Player::Kind::trap_setter);
  const Game& game = *game_;
  ChanceMatrix matrix(game.board(), measures);
  std::vector<Children> scratches(thread_count(), Children(matrix));
  const int plies = *game.plies_left(start);
  for (int plies_after = 0; plies_after < plies; ++plies_after) {
    progress.status(
        fmt::format("{} {} against {}", progress_bar(plies_after, plies), black.name, white.name));
    const int played = start.pieces() + start.clock + plies - plies_after - 1;
    const int pieces = std::min(played, game.board().all_pieces());
    const Side mover = played % 2 == 0 ? Side::black : Side::white;
    const Side chooser = game.owner_picks(pieces) ? mover : opponent(mover);
    Choice choice{chooser == Side::black ? black : white, chooser, mover,
                  pieces < game.board().all_pieces()};
    choice.look_ahead(game, plies_after);

    const std::vector<OddsGroup>& groups = layers_[std::min(pieces + 1, game.board().all_pieces())];
    const std::size_t moved =
        SetPlaces(game.board(), std::min(pieces / 2 + 1, game.board().pieces_each())).groups();
    const std::size_t unmoved = SetPlaces(game.board(), pieces / 2).groups();
    parallel_for(groups.size(), [&](std::size_t group) {
      Children& children = scratches[thread_number()];
      for (std::size_t i = 0; i < moved; ++i) children.take_tile(i, matrix.tile(group, i), loops_);
      children.end_games(groups[group], mover);
      const AveragePass pass = children.judged(groups[group], choice, moves_[pieces / 2]);
      for (std::size_t i = 0; i < unmoved; ++i)
        loops_.average(pass, i * SetPlaces::kPerGroup, matrix.tile(group, i));
    });
    matrix.swap_sides();
  }
  return chances_at(matrix, game.board(), start);
}

}  // namespace teeko
