#include "core/platform/parallel.hpp"
#include "core/support/error.hpp"
#include "tools/api/selections.hpp"
#include "tools/export/data_set.hpp"
#include "tools/python/native.hpp"

namespace teeko::python {
namespace {

constexpr std::size_t kBoardsAtOnce = 1 << 17;
constexpr std::size_t kBoardsPerTask = 4096;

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
  if (side == 0) {
    const bool whites_turn = CellSet(black).size() > CellSet(white).size() || clock % 2 == 1;
    side = whites_turn ? -1 : 1;
  }
  if (clock == -1) clock = side == -1 && CellSet(white).size() == kPiecesEach ? 1 : 0;
  return table.checked(CellSet(black), CellSet(white), side == 1 ? Side::black : Side::white,
                       clock);
}

}  // namespace

py::tuple probe_many(const OpenTable& table, const Array<std::int8_t>& boards,
                     const Array<std::int8_t>& sides, const Array<std::int32_t>& clocks) {
  const std::size_t count = sides.size();
  const std::size_t cells = table.board().cell_count();
  if (clocks.size() != sides.size() || static_cast<std::size_t>(boards.size()) != count * cells)
    refuse("the arrays differ in length");
  Array<std::int8_t> results(sides.size());
  Array<std::int16_t> plies(sides.size());
  Array<std::int8_t> points(sides.size());
  const auto inputs = std::tuple(boards.data(), sides.data(), clocks.data());
  auto [result, distance, score] =
      std::tuple(results.mutable_data(), plies.mutable_data(), points.mutable_data());
  std::vector<Position> positions;
  for (std::size_t first = 0; first < count; first += kBoardsAtOnce) {
    check_signals();
    const py::gil_scoped_release unlocked;
    positions.resize(std::min(kBoardsAtOnce, count - first));
    parallel_for_each(positions.size(), kBoardsPerTask, [&](std::size_t i) {
      const auto [board, side, clock] = inputs;
      const std::size_t at = first + i;
      try {
        positions[i] = position_of(table, board + at * cells, side[at], clock[at]);
      } catch (const InputError& error) {
        refuse("boards[{}]: {}", at, error.what());
      }
    });
    for (const Value value : table.values(positions)) {
      *result++ = static_cast<std::int8_t>(value.result);
      *distance++ = static_cast<std::int16_t>(value.decided() ? value.plies : -1);
      *score++ = static_cast<std::int8_t>(value.points);
    }
  }
  return py::make_tuple(results, plies, points);
}

py::bytes sample(const OpenTable& table, const Request::Values& options) {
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
