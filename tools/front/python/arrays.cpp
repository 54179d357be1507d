#include "core/platform/parallel.hpp"
#include "core/support/error.hpp"
#include "tools/api/selections.hpp"
#include "tools/features/export/data_set.hpp"
#include "tools/front/python/native.hpp"

namespace teeko::python {
namespace {

constexpr std::size_t kBoardsAtOnce = 1 << 17;
constexpr std::size_t kBoardsPerTask = 4096;

/// A flat buffer of `count` numbers, held for as long as this lives.
template <class Number>
class Numbers {
 public:
  Numbers(const py::buffer& buffer, std::size_t count)
      : info_(buffer.request(/*writable=*/!std::is_const_v<Number>)) {
    const auto width = static_cast<py::ssize_t>(sizeof(Number));
    if (info_.ndim != 1 || info_.itemsize != width ||
        info_.size != static_cast<py::ssize_t>(count) || (count > 1 && info_.strides[0] != width))
      throw std::invalid_argument("an array has the wrong type, length or layout");
  }

  Number& operator[](std::size_t place) const { return static_cast<Number*>(info_.ptr)[place]; }

 private:
  py::buffer_info info_;
};

Position position_of(const OpenTable& table, const std::int8_t* cells, int side, int clock) {
  const int size = table.board().size();
  std::uint64_t black = 0;
  std::uint64_t white = 0;
  for (int rank = size - 1; rank >= 0; --rank) {
    for (int file = 0; file < size; ++file, ++cells) {
      black |= std::uint64_t{*cells == 1} << (rank * size + file);
      white |= std::uint64_t{*cells == -1} << (rank * size + file);
    }
  }
  Arrangement given{CellSet(black), CellSet(white)};
  if (side != 0) given.to_move = side == 1 ? Side::black : Side::white;
  if (clock != -1) given.clock = clock;
  return table.checked(given);
}

}  // namespace

void probe_many(const OpenTable& table, const py::buffer& boards, const py::buffer& sides,
                const py::buffer& clocks, const py::buffer& results, const py::buffer& plies,
                const py::buffer& points) {
  const std::size_t count = py::len(sides);
  const std::size_t cells = table.board().cell_count();
  const Numbers<const std::int8_t> cell(boards, count * cells);
  const Numbers<const std::int8_t> side(sides, count);
  const Numbers<const std::int32_t> clock(clocks, count);
  const Numbers<std::int8_t> result(results, count);
  const Numbers<std::int16_t> distance(plies, count);
  const Numbers<std::int8_t> score(points, count);
  std::vector<Position> positions;
  for (std::size_t first = 0; first < count; first += kBoardsAtOnce) {
    check_signals();
    const py::gil_scoped_release unlocked;
    positions.resize(std::min(kBoardsAtOnce, count - first));
    parallel_for_each(positions.size(), kBoardsPerTask, [&](std::size_t i) {
      const std::size_t at = first + i;
      try {
        positions[i] = position_of(table, &cell[at * cells], side[at], clock[at]);
      } catch (const InputError& error) {
        refuse("boards[{}]: {}", at, error.what());
      }
    });
    std::size_t at = first;
    for (const Value value : table.values(positions)) {
      result[at] = static_cast<std::int8_t>(value.result);
      distance[at] = static_cast<std::int16_t>(value.decided() ? value.plies : -1);
      score[at++] = static_cast<std::int8_t>(value.points);
    }
  }
}

py::bytes sample(const OpenTable& table, const Request::Values& options) {
  table.require_no_match("a sample");
  Selection selection = selection_of(Request(options));
  std::string file;
  run_interruptibly([&](const Progress& progress) {
    selection.progress = progress;
    write_rows(
        table, selection, data_format("npy"), [&](std::string_view bytes) { file += bytes; },
        table.notation());
  });
  return file;
}

}  // namespace teeko::python
