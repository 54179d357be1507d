// What one thread does with one group of the movement layer. In each pass every group *offers* its
// losses to the pass's own groups, and then each of those *collects* its wins. See crossings.hpp.
//
// The losses are rechecked the other way round, in the same squares: once an own group is whole, it
// *predicts* the losses that its rows lead to, and in the next pass every group *compares* those
// with its own before it offers them.
#pragma once

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "core/index/special_positions.hpp"
#include "core/table/late_rows.hpp"
#include "core/table/stream/pass_store.hpp"
#include "core/table/stream/row_group.hpp"
#include "core/table/stream/worth.hpp"

namespace teeko {

/// What the threads of a stream share.
template <class Number>
struct StreamParts {
  StreamParts(const TableFile& table, const StreamOptions& chosen)
      : file(table),
        options(chosen),
        loops(*lane_loops<Number>().at(chosen.instruction_set)),
        movement(LayerIndex::of_movement(table.game().board())),
        last_drop(LayerIndex::of(table.game().board(), movement.index().pieces() - 1)),
        drops(table.game(), all_column_sets(last_drop.index())),
        crossings(table.game(), kLaneCount<Number>),
        store(crossings, table.game().goals().size(), chosen.memory) {}

  static std::vector<CellSet> all_column_sets(const LayerIndex& index) {
    std::vector<CellSet> sets;
    for_each_subset(index.board().cells(), index.column_set_size(),
                    [&](CellSet set, std::size_t) { sets.push_back(set); });
    return sets;
  }

  const TableFile& file;
  const StreamOptions& options;
  const LaneLoops<Number>& loops;
  ColumnMasks movement;
  ColumnMasks last_drop;
  MoveLists drops;  ///< by rank
  Crossings crossings;
  PassStore<Number> store;
};

template <class Number>
class GroupWork {
 public:
  static constexpr std::size_t kRows = kLaneCount<Number>;

  explicit GroupWork(const StreamParts<Number>& parts)
      : parts_(parts), sheet_(parts.movement), drop_sheet_(parts.last_drop) {
    for (std::size_t goal = 0; goal < game_.goals().size(); ++goal)
      rows_.push_back({{parts.movement, loops_}, {parts.last_drop, loops_}, {}});
  }

  /// Compares with what `last` predicted, and offers to `next`. False if some loss is too long for
  /// `Number`.
  bool serve(GoalPlace goal, std::size_t group, Pass last, Pass next) {
    turn_to(goal, group);
    if (!load(rows_[0].movement, [](const Position&, std::size_t, Number, bool) {})) return false;
    for_each_square_to(last, [&](Square square) { compare(square, last); });
    for_each_square_to(next, [&](Square square) { offer(square, next); });
    return true;
  }

  /// Once all groups have served `pass`.
  void finish(std::size_t group, Pass pass, const LateRowVisit& visit) {
    for (const GoalPlace goal : game_.goal_places()) {
      turn_to(goal, group);
      make_rows(pass);
    }
    by_goal_.resize(rows_.size());
    for (std::size_t lane = 0; lane < real_rows(group); ++lane) {
      for (const GoalPlace goal : game_.goal_places()) read_row(goal, lane);
      visit(group * kRows + lane, by_goal_);
    }
  }

 private:
  using W = Worth<Number>;
  using Line = Lanes<Number>;
  using Lines = std::array<Line, kRows>;

  struct GoalGroups {
    RowGroup<Number> movement;
    RowGroup<Number> last_drop;
    std::array<std::vector<CellSet>, kRows> in_zugzwang;
  };

  /// What is offered is a draw or a loss, so its top bit is free. It is cleared for a zugzwang.
  static constexpr Number kNoZugzwang = W::kDraw;

  void turn_to(GoalPlace goal, std::size_t group) {
    goal_ = goal;
    group_ = group;
  }

  std::size_t real_rows(std::size_t group) const {
    return std::min(kRows, index_.rows().count() - group * kRows);
  }

  template <class Visit>
  void for_each_square_to(Pass pass, Visit visit) const {
    for (int symmetry = 0; symmetry < crossings_.turns(); ++symmetry) {
      for (std::size_t own = pass.first; own < pass.last; ++own) visit({own, group_, symmetry});
    }
  }

  /// Calls `visit(the list of its set, line)` for the lines that the store has of a square.
  template <class Visit>
  void for_each_line(Square square, Pass pass, Visit visit) const {
    Line* line = parts_.store.lines(goal_, square, pass);
    const std::size_t first = crossings_.first_list(square.own, square.symmetry);
    for (std::size_t list = first; list < first + kRows; ++list) {
      if (crossings_.may_meet(list, square.other)) visit(list, *line++);
    }
  }

  /// Starts to fetch a square of the store.
  void expect(Square square, Pass pass) const {
    const Line* const lines = parts_.store.lines(goal_, square, pass);
    for (std::size_t i = 0; i < kRows; ++i) __builtin_prefetch(lines + i, 0, 2);
  }

  /// Puts the stored losses into the sheet, with no illegal position. On the way it calls
  /// `special(position, lane, what is stored, whether it is legal)`.
  template <class Special>
  bool load(const RowGroup<Number>& rows, Special special) {
    const std::size_t per_block = BlockLayout(index_).rows_per_block();
    PlainBlock block;
    for (std::size_t lane = 0; lane < real_rows(group_); ++lane) {
      const std::size_t row = group_ * kRows + lane;
      if (lane == 0 || row % per_block == 0)
        block = parts_.file.read_block(goal_, index_.pieces(), row / per_block);
      const auto worths = rows.row(lane);
      if (!read_worths(block, row % per_block * worths.size(), worths)) return false;
      for_each_special_position(game_, index_, row, [&](const Position& position, CellSet waiting) {
        Number& worth = worths[index_.column(row, waiting)];
        const bool legal = game_.legal(position);
        special(position, lane, worth, legal);
        if (!legal) worth = W::kNone;
      });
    }
    for (std::size_t lane = real_rows(group_); lane < kRows; ++lane)
      std::ranges::fill(rows.row(lane), W::kNone);
    rows.copy_to(sheet_, group_);
    return true;
  }

  static bool read_worths(const PlainBlock& block, std::size_t first, std::span<Number> worths) {
    if constexpr (sizeof(Number) > 1) {
      for (std::size_t i = 0; i < worths.size(); ++i)
        worths[i] = W::of_stored(block[first + i].code());
      return true;
    } else {
      const auto codes = block.short_codes();
      if (!codes) return false;
      const Number* const from = &(*codes)[first];
      Number longest = 0;
      for (std::size_t i = 0; i < worths.size(); ++i) {
        longest = std::max(longest, from[i]);
        worths[i] = W::of_stored(from[i]);
      }
      return longest <= W::kLongestCode;
    }
  }

  /// The best child of the positions in which the rows' sets wait, and that of `list` moves.
  void best_step(std::size_t list, Line& best) const {
    static constexpr Line kDraws = [] {
      Line draws{};
      draws.fill(W::kDraw);
      return draws;
    }();
    loops_.greatest(&sheet_[0], steps_.moves(list), passes_ ? sheet_[steps_.rank(list)] : kDraws,
                    best);
  }

  void offer(Square square, Pass pass) const {
    if (square.own + 1 < pass.last) expect({square.own + 1, square.other, square.symmetry}, pass);
    const auto plies = parts_.options.zugzwang_plies;
    const Number too_late_to_lose = W::below_losses_under(plies ? *plies + 1 : 0);
    const Number too_late_to_win = W::below_losses_under(plies.value_or(0));
    for_each_line(square, pass, [&](std::size_t list, Line& line) {
      Line best;  // NOLINT(*-member-init): filled next
      best_step(list, best);
      const Line swapped = sheet_[steps_.rank(list)];
      for (std::size_t lane = 0; lane < kRows; ++lane) {
        const Number if_lost = swapped[lane] > too_late_to_lose ? kNoZugzwang : 0;
        const Number cleared = best[lane] > too_late_to_win ? 0 : if_lost;
        line[lane] = (best[lane] | kNoZugzwang) ^ cleared;
      }
    });
  }

  void collect(Square square, Pass pass) {
    // A line that is left out gets the next one's lanes, which no position reads.
    Lines lines;  // NOLINT(*-member-init): filled next
    const Line* line = parts_.store.lines(goal_, square, pass);
    const std::size_t own = crossings_.first_list(square.own, square.symmetry);
    const std::size_t first = crossings_.first_list(square.other, inverse(square.symmetry));
    for (std::size_t i = 0; i < kRows; ++i) {
      __builtin_prefetch(line + kRows, 0, 2);
      __builtin_prefetch(&sheet_[steps_.rank(std::min(first + kRows + i, steps_.count() - 1))], 0,
                         2);
      lines[i] = *line;
      line += static_cast<int>(crossings_.may_meet(own + i, square.other));
    }
    Lines by_waiting;  // NOLINT(*-member-init): filled next
    loops_.transpose(lines[0].data(), kRows, by_waiting[0].data(), kRows);
    for (std::size_t i = 0; i < kRows; ++i) {
      if (!crossings_.may_meet(first + i, group_)) continue;
      const Line& children = by_waiting[i];
      Line worths = sheet_[steps_.rank(first + i)];
      Line zugzwangs;  // NOLINT(*-member-init): filled next
      for (std::size_t lane = 0; lane < kRows; ++lane) {
        const Number stored = worths[lane];
        const Number win = W::reversed(children[lane] | kNoZugzwang);
        zugzwangs[lane] = std::min<Number>(stored, ~children[lane] & kNoZugzwang);
        worths[lane] = stored ^ ((stored ^ win) & -static_cast<Number>(stored == W::kDraw));
      }
      sheet_[steps_.rank(first + i)] = worths;
      for_each_set_lane(zugzwangs, [&](std::size_t lane) {
        rows_[number(goal_)].in_zugzwang[lane].push_back(steps_.set(first + i));
      });
    }
  }

  void predict(Square square, Pass pass) const {
    Lines by_mover;  // NOLINT(*-member-init): filled next
    expect(square, pass);
    const std::size_t first = crossings_.first_list(square.other, inverse(square.symmetry));
    for (std::size_t i = 0; i < kRows; ++i) {
      by_mover[i] = {};
      if (crossings_.may_meet(first + i, group_)) best_step(first + i, by_mover[i]);
    }
    Lines lines;  // NOLINT(*-member-init): filled next
    loops_.transpose(by_mover[0].data(), kRows, lines[0].data(), kRows);
    for_each_line(square, pass, [&](std::size_t list, Line& line) { line = lines[list % kRows]; });
  }

  void compare(Square square, Pass pass) const {
    if (square.own + 1 < pass.last) expect({square.own + 1, square.other, square.symmetry}, pass);
    for_each_line(square, pass, [&](std::size_t list, const Line& children) {
      __builtin_prefetch(&sheet_[steps_.rank(std::min(list + kRows, steps_.count() - 1))], 0, 2);
      const Line& stored = sheet_[steps_.rank(list)];
      Line differences;  // NOLINT(*-member-init): filled next
      for (std::size_t lane = 0; lane < kRows; ++lane) {
        // A win is stored as a draw.
        const Number loss = std::max(static_cast<Number>(~children[lane]), W::kDraw);
        differences[lane] = std::min<Number>(stored[lane], loss ^ stored[lane]);
      }
      if (list % kRows >= real_rows(square.own)) return;
      for_each_set_lane(differences, [&](std::size_t lane) {
        const Position position{index_.rows().representative(group_ * kRows + lane),
                                steps_.set(list)};
        if (!game_.outcome(position).over())  // `make_rows` checks those
          recheck(position, stored[lane], W::distance(W::before(children[lane])));
      });
    });
  }

  /// For lanes that are nearly always 0.
  template <class Visit>
  static void for_each_set_lane(const Line& line, Visit visit) {
    std::uint64_t any = 0;
    for (const auto word : std::bit_cast<std::array<std::uint64_t, 8>>(line)) any |= word;
    for (std::size_t lane = 0; any != 0 && lane < kRows; ++lane) {
      if (line[lane] != 0) visit(lane);
    }
  }

  void recheck(const Position& position, Number stored, Distance expected) const {
    if (parts_.options.on_wrong_loss && W::distance(stored) != expected)
      parts_.options.on_wrong_loss(position, goal_, W::distance(stored), expected);
  }

  void make_rows(Pass pass) {
    GoalGroups& rows = rows_[number(goal_)];
    using Entries = std::vector<std::pair<std::uint32_t, std::uint32_t>>;  // the rank and the lane
    Entries drawn;
    Entries banned;
    load(rows.movement, [&](const Position& position, std::size_t lane, Number stored, bool legal) {
      if (!legal) return recheck(position, stored, Distance::never());
      if (!game_.ban_on_drop(position).empty())
        banned.emplace_back(subset_rank(position.waiting), lane);
      if (const Outcome outcome = game_.outcome(position); outcome.over()) {
        recheck(position, stored, outcome.distance(game_.points_of(goal_)));
        if (stored == W::kDraw) drawn.emplace_back(subset_rank(position.waiting), lane);
      }
    });
    for (std::size_t other = 0; other < crossings_.groups(); ++other) {
      for (int symmetry = 0; symmetry < crossings_.turns(); ++symmetry)
        collect({group_, other, symmetry}, pass);
    }
    for (const auto& [rank, lane] : drawn) sheet_[rank][lane] = W::kDraw;
    rows.movement.copy_from(sheet_, group_);

    for (int symmetry = 0; parts_.options.on_wrong_loss && symmetry < crossings_.turns();
         ++symmetry) {
      for (std::size_t other = 0; other < crossings_.groups(); ++other)
        predict({group_, other, symmetry}, pass);
    }
    for (const auto& [rank, lane] : banned) sheet_[rank][lane] = W::kNone;
    undo_last_drop();
    rows.last_drop.copy_from(drop_sheet_, group_);
  }

  void undo_last_drop() const {
    const auto reverse_if_opponent_picks = [&](std::span<Line> lines) {
      if (game_.owner_picks(index_.pieces() - 1)) return;
      for (Line& line : lines) std::ranges::transform(line, line.begin(), W::reversed);
    };
    reverse_if_opponent_picks(sheet_.by_rank());
    for (std::size_t rank = 0; rank < parts_.drops.count(); ++rank)
      loops_.greatest(&sheet_[0], parts_.drops.moves(rank), {}, drop_sheet_[rank]);
    reverse_if_opponent_picks(drop_sheet_.by_rank());
    for (Line& line : drop_sheet_.by_rank()) {
      for (Number& worth : line) worth = W::before(worth);
    }
  }

  void read_row(GoalPlace goal, std::size_t lane) {
    const auto widen = [](std::span<const Number> worths, std::vector<Distance>& distances) {
      distances.resize(worths.size());
      std::ranges::transform(worths, codes_of(std::span(distances)).begin(),
                             [](Number worth) { return W::code(worth); });
    };
    GoalGroups& rows = rows_[number(goal)];
    LateRow& late = by_goal_[number(goal)];
    widen(rows.movement.row(lane), late.movement);
    widen(rows.last_drop.row(lane), late.last_drop);

    const LayerIndex& index = parts_.last_drop.index();
    const std::size_t row = group_ * kRows + lane;
    for_each_special_position(game_, index, row, [&](const Position& position, CellSet white) {
      Distance& value = late.last_drop[index.column(row, white)];
      if (!game_.legal(position)) {
        value = Distance::never();
      } else if (const Outcome outcome = game_.outcome(position); outcome.over()) {
        value = outcome.distance(game_.points_of(goal));
      }
    });

    // A symmetric set comes more than once.
    auto& sets = late.in_zugzwang = std::exchange(rows.in_zugzwang[lane], {});
    std::ranges::sort(sets);
    sets.erase(std::unique(sets.begin(), sets.end()), sets.end());
  }

  const StreamParts<Number>& parts_;
  const Game& game_ = parts_.file.game();
  const LayerIndex& index_ = parts_.movement.index();
  const LaneLoops<Number>& loops_ = parts_.loops;
  const Crossings& crossings_ = parts_.crossings;
  const MoveLists& steps_ = crossings_.steps();
  bool passes_ = game_.rules().blocked == Blocked::pass;

  GoalPlace goal_ = GoalPlace::first;
  std::size_t group_ = 0;
  Sheet<Number> sheet_;
  Sheet<Number> drop_sheet_;
  std::vector<GoalGroups> rows_;
  std::vector<LateRow> by_goal_;
};

}  // namespace teeko
