#include "core/platform/parallel.hpp"
#include "core/support/error.hpp"
#include "core/text/format.hpp"
#include "solver/survey/labels.hpp"
#include "tools/features/export/array_layout.hpp"
#include "tools/front/python/native.hpp"

namespace teeko::python {
namespace {

/// Few enough that Ctrl-C is soon noticed, and enough to share the blocks that they unpack.
constexpr std::size_t kProbesAtOnce = 1 << 17;
constexpr std::size_t kUsualMoves = 16;
constexpr std::size_t kBoardsPerTask = 1024;

/// The bytes of `count` items, held for as long as this lives.
template <class Item>
class Items {
 public:
  Items(const py::buffer& bytes, std::size_t count)
      : info_(bytes.request(/*writable=*/!std::is_const_v<Item>)),
        items_(static_cast<Item*>(info_.ptr), count) {
    if (info_.ndim != 1 || info_.itemsize != 1 ||
        std::cmp_not_equal(info_.size, items_.size_bytes()) ||
        (info_.size > 1 && info_.strides[0] != 1) ||
        reinterpret_cast<std::uintptr_t>(info_.ptr) % alignof(Item) != 0)
      throw std::invalid_argument("an array has the wrong type, length or layout");
  }

  Item& operator[](std::size_t place) const { return items_[place]; }
  std::span<Item> row(std::size_t place, std::size_t length) const {
    return items_.subspan(place * length, length);
  }

 private:
  py::buffer_info info_;
  std::span<Item> items_;
};

/// As RECORD in _arrays.py.
struct ValueRecord {
  bool legal = false;
  std::int8_t result = 0;
  std::int16_t plies = -1;
  std::int8_t points = 0;
  bool best = false;

  static ValueRecord of(Value value, bool best = false) {
    return {true, static_cast<std::int8_t>(value.result),
            static_cast<std::int16_t>(value.decided() ? value.plies : -1),
            static_cast<std::int8_t>(value.points), best};
  }
};

/// Some of the boards that were given, without those that are illegal.
struct Batch {
  std::vector<Position> positions;
  std::vector<std::size_t> places;
};

class GivenBoards {
 public:
  GivenBoards(const OpenTable& table, const BoardArrays& arrays)
      : table_(table),
        count_(py::len(arrays[1])),
        cells_(arrays[0], count_ * table.board().cell_count()),
        sides_(arrays[1], count_),
        clocks_(arrays[2], count_) {}

  std::size_t count() const { return count_; }

  /// Calls `visit` with the interpreter lock released.
  template <class Visit>
  void for_each_batch(std::size_t size, bool skip_illegal, Visit visit) const {
    std::vector<std::optional<Position>> read;
    Batch batch;
    for (std::size_t first = 0; first < count_; first += size) {
      const Unlocked unlocked;
      check_signals();
      read.resize(std::min(size, count_ - first));
      parallel_for_each(read.size(), kBoardsPerTask, [&](std::size_t i) {
        const Arrangement given = arrangement(first + i);
        const bool legal = flaw_in(table_.game(), given) == Flaw::none;
        read[i] = legal ? std::optional(given.position(table_.board())) : std::nullopt;
      });
      batch.positions.clear();
      batch.places.clear();
      for (std::size_t place = first; const auto& position : read) {
        if (position) {
          batch.positions.push_back(*position);
          batch.places.push_back(place);
        } else if (!skip_illegal) {
          at_place(fmt::format("boards[{}]", place), [&] { table_.checked(arrangement(place)); });
        }
        ++place;
      }
      visit(batch);
    }
  }

 private:
  Arrangement arrangement(std::size_t place) const {
    Arrangement given = read_cells(table_.board(), cells_.row(place, table_.board().cell_count()));
    if (sides_[place] != 0) given.to_move = sides_[place] == 1 ? Side::black : Side::white;
    if (clocks_[place] != -1) given.clock = clocks_[place];
    return given;
  }

  const OpenTable& table_;
  std::size_t count_;
  Items<const std::int8_t> cells_;
  Items<const std::int8_t> sides_;
  Items<const std::int32_t> clocks_;
};

/// A piece of -1 makes no move: it passes, or leaves a finished game as it is.
std::optional<Position> after_slot(const Game& game, const Position& position, MoveSlot slot) {
  if (game.outcome(position).over())
    return slot.piece == -1 ? std::optional(position) : std::nullopt;
  for (const Move move : game.moves(position)) {
    if (move.kind == Move::Kind::pass ? slot.piece == -1
                                      : slot == MoveSlot::of(game.board(), position, move))
      return position.after(move);
  }
  return std::nullopt;
}

}  // namespace

void probe_many(const OpenTable& table, const BoardArrays& arrays, bool skip_illegal,
                const py::buffer& records) {
  const GivenBoards boards(table, arrays);
  const Items<ValueRecord> output(records, boards.count());
  boards.for_each_batch(kProbesAtOnce, skip_illegal, [&](const Batch& batch) {
    const std::vector<Value> values = table.values(batch.positions);
    for (std::size_t i = 0; i < values.size(); ++i)
      output[batch.places[i]] = ValueRecord::of(values[i]);
  });
}

void move_values(const OpenTable& table, const BoardArrays& arrays, bool skip_illegal,
                 const py::buffer& records) {
  const GivenBoards boards(table, arrays);
  const std::size_t cells = table.board().cell_count();
  const Items<ValueRecord> output(records, boards.count() * table.board().pieces_each() * cells);
  boards.for_each_batch(kProbesAtOnce / kUsualMoves, skip_illegal, [&](const Batch& batch) {
    const auto all_moves = value_moves(table, batch.positions);
    parallel_for_each(all_moves.size(), kBoardsPerTask, [&](std::size_t i) {
      const auto slots = output.row(batch.places[i], table.board().pieces_each() * cells);
      for (const auto& [move, value, best] : all_moves[i]) {
        if (move.kind == Move::Kind::pass) continue;
        const auto [piece, cell] = MoveSlot::of(table.board(), batch.positions[i], move);
        slots[piece * cells + cell] = ValueRecord::of(value, best);
      }
    });
  });
}

void play_many(const OpenTable& table, const BoardArrays& arrays, const py::buffer& pieces,
               const py::buffer& targets, const BoardArrays& next) {
  const GivenBoards boards(table, arrays);
  const std::size_t cells = table.board().cell_count();
  const Items<const std::int8_t> piece(pieces, boards.count());
  const Items<const std::int8_t> target(targets, boards.count());
  const Items<std::int8_t> next_cells(next[0], boards.count() * cells);
  const Items<std::int8_t> next_side(next[1], boards.count());
  const Items<std::int32_t> next_clock(next[2], boards.count());
  boards.for_each_batch(kProbesAtOnce, false, [&](const Batch& batch) {
    parallel_for_each(batch.places.size(), kBoardsPerTask, [&](std::size_t i) {
      const std::size_t at = batch.places[i];
      const Position& position = batch.positions[i];
      const auto after = after_slot(table.game(), position, {piece[at], target[at]});
      if (!after) {
        refuse("boards[{}]: piece {} to cell {} is not a legal move in {}{}", at, piece[at],
               target[at], format_position(table.board(), position),
               table.game().outcome(position).over() ? ", where the game is over" : "");
      }
      write_cells(table.board(), *after, next_cells.row(at, cells));
      next_side[at] = side_code(after->to_move);
      next_clock[at] = after->clock;
    });
  });
}

void game_over_many(const OpenTable& table, const BoardArrays& arrays, const py::buffer& flags) {
  const GivenBoards boards(table, arrays);
  const Items<bool> output(flags, boards.count());
  boards.for_each_batch(kProbesAtOnce, false, [&](const Batch& batch) {
    for (std::size_t i = 0; i < batch.places.size(); ++i)
      output[batch.places[i]] = table.game().outcome(batch.positions[i]).over();
  });
}

}  // namespace teeko::python
