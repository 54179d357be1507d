#include "tools/features/export/data_set.hpp"

#include <nlohmann/json.hpp>

#include "core/platform/parallel.hpp"
#include "core/support/text.hpp"
#include "core/text/format.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/json.hpp"

namespace teeko {
namespace {

constexpr std::size_t kRowsPerTask = 1024;
constexpr std::size_t kTasksAtOnce = 16;

std::string csv_header(const Solution& solution, std::uint64_t /*rows*/) {
  return labels_csv_header(solution.rules());
}

void append_json(const Solution& solution, const LabelledPosition& row, std::string& output,
                 Notation notation) {
  const auto& [position, value, best_moves] = row;
  Json object = object_naming(solution.rules(), solution.label());
  object["position"] = format_position(solution.board(), position);
  add_value(object, solution.rules(), value);
  object["best_moves"] = move_names(solution.board(), best_moves, notation);
  output += json_text(object);
}

void append_json_line(const Solution& solution, const LabelledPosition& row, std::string& output,
                      Notation notation) {
  append_json(solution, row, output, notation);
  output += '\n';
}

/// Version 1.0 of NumPy's format: a Python dictionary that pads the header to a multiple of 64
/// bytes.
std::string npy_header(const Solution& solution, std::uint64_t rows) {
  constexpr std::size_t kPrefixBytes = 10;
  std::string fields = fmt::format(
      "{{'descr': [('position', '|S{0}'), ('board', '|i1', ({1}, {1})), ('to_move', '|i1'), "
      "('result', '|i1'), "
      "('plies', '<i2'), ('points', '|i1'), ('best', '<u8', (4,))], 'fortran_order': False, "
      "'shape': ({2},), }}",
      format_position(solution.board(), {}).size(), solution.board().size(), rows);
  fields.append(63 - (kPrefixBytes + fields.size()) % 64, ' ') += '\n';
  std::string header = "\x93NUMPY";
  append_number(header, 1, 2);
  append_number(header, fields.size(), 2);
  return header + fields;
}

void append_npy(const Solution& solution, const LabelledPosition& row, std::string& output,
                Notation /*notation*/) {
  const Board board = solution.board();
  const auto& [position, value, best_moves] = row;
  output += format_position(board, position);
  std::array<int, kMostCells> place_of{};
  std::array<int, kMostCells> piece_of{};
  int pieces = 0;
  for (int place = 0; place < board.cell_count(); ++place) {
    const Cell cell = board.in_reading_order(place);
    const char letter = cell_letter(position, cell);
    append_number(output, letter == 'b' ? 1 : letter == 'w' ? -1 : 0, 1);
    place_of[number(cell)] = place;
    if (position.mover.contains(cell)) piece_of[number(cell)] = pieces++;
  }
  append_number(output, position.to_move == Side::black ? 1 : -1, 1);
  append_number(output, static_cast<std::uint64_t>(value.result), 1);
  append_number(output, value.decided() ? value.plies : -1, 2);
  append_number(output, value.points, 1);
  std::array<std::uint64_t, kPiecesEach> targets{};
  for (const Move move : best_moves) {
    if (move.kind == Move::Kind::pass) continue;
    targets[move.kind == Move::Kind::step ? piece_of[number(move.from)] : 0] |=
        std::uint64_t{1} << place_of[number(move.to)];
  }
  for (const std::uint64_t cells : targets) append_number(output, cells, 8);
}

constexpr std::array kDataFormats{
    DataFormat{"csv", false, csv_header, append_labels_csv},
    DataFormat{"jsonl", false, [](const Solution&, std::uint64_t) { return std::string(); },
               append_json_line},
    DataFormat{"json", false, [](const Solution&, std::uint64_t) { return std::string("[\n"); },
               append_json, ",\n", "\n]\n"},
    DataFormat{"npy", true, npy_header, append_npy}};

}  // namespace

const DataFormat& data_format(std::string_view name) {
  return kDataFormats.at(std::ranges::find(kDataFormats, name, &DataFormat::name) -
                         kDataFormats.begin());
}

std::uint64_t write_rows(const Solution& solution, const Selection& selection,
                         const DataFormat& format, const ByteSink& sink, Notation notation) {
  const auto for_each_bunch = [&](auto visit) {
    SelectionStream stream(solution, selection);
    std::uint64_t rows = 0;
    while (true) {
      const auto positions = stream.take(kRowsPerTask * kTasksAtOnce);
      if (positions.empty()) return rows;
      visit(positions);
      rows += positions.size();
      selection.progress.status(fmt::format("export: {} rows", with_commas(rows)));
    }
  };
  // A pipe cannot be wound back to fill in the count, so it takes a pass of its own.
  sink(format.header(solution, format.needs_count ? for_each_bunch([](const auto&) {}) : 0));
  bool started = false;
  const auto count = for_each_bunch([&](const std::vector<Position>& positions) {
    const auto rows = label_positions(solution, positions);
    std::vector<std::string> parts((positions.size() + kRowsPerTask - 1) / kRowsPerTask);
    parallel_for(parts.size(), [&](std::size_t part) {
      const std::size_t end = std::min(positions.size(), (part + 1) * kRowsPerTask);
      for (std::size_t i = part * kRowsPerTask; i < end; ++i) {
        if (started || i > 0) parts[part] += format.between_rows;
        format.append_row(solution, rows[i], parts[part], notation);
      }
    });
    for (const std::string& part : parts) sink(part);
    started = true;
  });
  sink(format.footer);
  return count;
}

}  // namespace teeko
