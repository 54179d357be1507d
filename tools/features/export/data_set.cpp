#include "tools/features/export/data_set.hpp"

#include <nlohmann/json.hpp>

#include <cstring>

#include "core/platform/parallel.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/features/export/array_layout.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/json.hpp"

namespace teeko {
namespace {

constexpr std::size_t kRowsPerPart = 1024;
constexpr std::size_t kTasksAtOnce = 16;

std::string csv_header(const DataSet& set, std::uint64_t /*rows*/) {
  return labels_csv_header(set.solution.rules());
}

void append_csv(const DataSet& set, const LabelledPosition& row, std::string& output) {
  append_labels_csv(set.solution, row, output, set.notation);
}

void append_json(const DataSet& set, const LabelledPosition& row, std::string& output) {
  const Solution& solution = set.solution;
  const auto& [position, value, best_moves] = row;
  Json object = object_naming(solution.rules(), solution.label());
  object["position"] = format_position(solution.board(), position);
  add_value(object, solution.rules(), value);
  object["best_moves"] = move_names(solution.board(), best_moves, set.notation);
  output += json_text(object);
}

void append_json_line(const DataSet& set, const LabelledPosition& row, std::string& output) {
  append_json(set, row, output);
  output += '\n';
}

/// A record is laid out as a C struct would be, so that a tensor library takes each field as it is.
struct NpyLayout {
  explicit NpyLayout(const DataSet& set) : after_clock(set.selection.filter.clocks ? 4 : 0) {
    const Board board = set.solution.board();
    position_bytes = board.cell_count() + board.ranks() + std::strlen("b ") +
                     fmt::format_int(set.selection.filter.movement_clocks().second).size();
    const std::size_t single_bytes = position_bytes + board.cell_count();
    before_plies = single_bytes % 2;
    before_best = -(single_bytes + before_plies + 5) % 8;
  }

  std::size_t position_bytes = 0;
  std::size_t before_plies = 0;
  std::size_t before_best = 0;
  std::size_t after_clock;
};

/// Version 1.0 of NumPy's format: a Python dictionary that pads the header to a multiple of 64
/// bytes.
std::string npy_header(const DataSet& set, std::uint64_t rows) {
  constexpr std::size_t kPrefixBytes = 10;
  const NpyLayout layout(set);
  const Board board = set.solution.board();
  const auto gap = [](std::size_t bytes) {
    return bytes == 0 ? "" : fmt::format("('', '|V{}'), ", bytes);
  };
  std::string fields = fmt::format(
      "{{'descr': [('position', '|S{0}'), ('board', '|i1', ({1}, {7})), ('to_move', '|i1'), "
      "('result', '|i1'), {2}('plies', '<i2'), ('points', '|i1'), {3}('best', '<u8', ({8},)), "
      "{4}{5}], 'fortran_order': False, 'shape': ({6},), }}",
      layout.position_bytes, board.ranks(), gap(layout.before_plies), gap(layout.before_best),
      set.selection.filter.clocks ? "('clock', '<i4'), " : "", gap(layout.after_clock), rows,
      board.files(), board.pieces_each());
  fields.append(63 - (kPrefixBytes + fields.size()) % 64, ' ') += '\n';
  std::string header = "\x93NUMPY";
  append_number(header, 1, 2);
  append_number(header, fields.size(), 2);
  return header + fields;
}

void append_npy(const DataSet& set, const LabelledPosition& row, std::string& output) {
  const Board board = set.solution.board();
  const auto& [position, value, best_moves] = row;
  const NpyLayout layout(set);
  std::string text = format_position(board, position);
  text.resize(layout.position_bytes);
  output += text;
  std::array<std::int8_t, kMostCells> cells{};
  write_cells(board, position, cells);
  output.append(cells.begin(), cells.begin() + board.cell_count());
  append_number(output, side_code(position.to_move), 1);
  append_number(output, static_cast<std::uint64_t>(value.result), 1);
  output.append(layout.before_plies, '\0');
  append_number(output, value.decided() ? value.plies : -1, 2);
  append_number(output, value.points, 1);
  output.append(layout.before_best, '\0');
  std::array<std::uint64_t, kMostEach> targets{};
  for (const Move move : best_moves) {
    if (move.kind == Move::Kind::pass) continue;
    const auto [piece, cell] = MoveSlot::of(board, position, move);
    targets[piece] |= std::uint64_t{1} << cell;
  }
  for (const std::uint64_t mask : std::span(targets).first(board.pieces_each()))
    append_number(output, mask, 8);
  if (set.selection.filter.clocks) append_number(output, position.clock, 4);
  output.append(layout.after_clock, '\0');
}

constexpr std::array kDataFormats{
    DataFormat{"csv", false, csv_header, append_csv},
    DataFormat{"jsonl", false, [](const DataSet&, std::uint64_t) { return std::string(); },
               append_json_line},
    DataFormat{"json", false, [](const DataSet&, std::uint64_t) { return std::string("[\n"); },
               append_json, ",\n", "\n]\n"},
    DataFormat{"npy", true, npy_header, append_npy}};

}  // namespace

const DataFormat& data_format(std::string_view name) {
  return kDataFormats.at(std::ranges::find(kDataFormats, name, &DataFormat::name) -
                         kDataFormats.begin());
}

std::uint64_t write_rows(const DataSet& set, const DataFormat& format, const ByteSink& sink) {
  const auto for_each_bunch = [&](auto visit) {
    SelectionStream stream(set.solution, set.selection);
    std::uint64_t rows = 0;
    while (true) {
      const auto positions = stream.take(kRowsPerPart * kTasksAtOnce);
      if (positions.empty()) return rows;
      visit(positions);
      rows += positions.size();
      set.selection.progress.status(fmt::format("export: {} rows", with_commas(rows)));
    }
  };
  // A pipe cannot be wound back to fill in the count, so it takes a pass of its own.
  sink(format.header(set, format.needs_count ? for_each_bunch([](const auto&) {}) : 0));
  bool started = false;
  const auto count = for_each_bunch([&](const std::vector<Position>& positions) {
    const auto rows = label_positions(set.solution, positions);
    std::vector<std::string> parts((positions.size() + kRowsPerPart - 1) / kRowsPerPart);
    parallel_for(parts.size(), [&](std::size_t part) {
      const std::size_t end = std::min(positions.size(), (part + 1) * kRowsPerPart);
      for (std::size_t i = part * kRowsPerPart; i < end; ++i) {
        if (started || i > 0) parts[part] += format.between_rows;
        format.append_row(set, rows[i], parts[part]);
      }
    });
    for (const std::string& part : parts) sink(part);
    started = true;
  });
  sink(format.footer);
  return count;
}

}  // namespace teeko
