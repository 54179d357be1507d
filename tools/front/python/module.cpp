#include <pybind11/stl/filesystem.h>

#include "core/platform/parallel.hpp"
#include "core/platform/process.hpp"
#include "core/support/error.hpp"
#include "core/text/format.hpp"
#include "solver/play/answer.hpp"
#include "tools/api/selections.hpp"
#include "tools/features/export/array_layout.hpp"
#include "tools/front/python/native.hpp"

namespace teeko::python {
namespace {

using Folder = std::optional<std::filesystem::path>;

/// Its text, the places in reading order that it leaves and takes, and its piece; or -1 for none.
using PlainMove = std::tuple<std::string, int, int, int>;
using PlainValue = std::tuple<std::string_view, int, int>;

PlainMove plain(const OpenTable& table, const Position& position, Move move) {
  const Board board = table.board();
  const auto [piece, cell] =
      move.kind == Move::Kind::pass ? MoveSlot{-1, -1} : MoveSlot::of(board, position, move);
  return {format_move(board, move, table.notation()),
          move.kind == Move::Kind::step ? reading_place(board, move.from) : -1, cell, piece};
}

PlainValue plain(Value value) { return {name(value.result), value.plies, value.points}; }

std::unique_ptr<OpenTable> open_table(const std::string& rules, const Folder& folder,
                                      std::optional<std::uint64_t> cache_bytes, bool any_board) {
  std::unique_ptr<OpenTable> table;
  run_interruptibly([&](const Progress& progress) {
    const SpelledRules spelled(rules);
    SolveOptions options;
    options.progress = progress;
    const TableStore store(folder, options, cache_bytes);
    if (any_board) store.solve({&spelled.rules, 1}, false);
    table = std::make_unique<OpenTable>(spelled, store);
  });
  return table;
}

void translate_errors(std::exception_ptr thrown) {
  const auto raise = [](const char* type, const std::exception& error) {
    PyErr_SetString(py::module_::import("teeko._errors").attr(type).ptr(), error.what());
  };
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const InputError& error) {
    raise("InputError", error);
  } catch (const TableError& error) {
    raise("TableError", error);
  } catch (const std::system_error& error) {
    raise("TableError", error);
  } catch (const ResourceError& error) {
    raise("Error", error);
  }
}

void warn(const Note& note) {
  const Locked lock;
  if (unless_python_ends([&] { return PyErr_WarnEx(PyExc_UserWarning, note.text.c_str(), 2); }) !=
      0)
    throw py::error_already_set();
}

/// Binds a function of a table and a position's text, to run with the interpreter lock released.
template <class... More, class Function>
void define(py::class_<OpenTable>& type, const char* name, Function function) {
  type.def(
      name,
      [function](const OpenTable& table, const std::string& position, More... more) {
        // The package says how it codes a list, and so assumes nothing of one.
        const Notes note = position.starts_with('[') ? no_notes : warn;
        return function(table, table.read_position(position, note), more...);
      },
      py::call_guard<Unlocked>());
}

void define_positions(py::class_<OpenTable>& type) {
  using Table = const OpenTable&;
  define(type, "position",
         [](Table table, Position at) { return format_position(table.board(), at); });
  define(type, "chooser", [](Table table, Position at) { return name(table.game().chooser(at)); });
  define(type, "moves", [](Table table, Position at) {
    std::vector<PlainMove> list;
    for (const Move move : table.game().moves(at)) list.push_back(plain(table, at, move));
    return list;
  });
  define(type, "line", [](Table table, Position at) {
    std::vector<PlainMove> list;
    for (const Move move : best_line(table, at))
      list.push_back(plain(table, std::exchange(at, at.after(move)), move));
    return list;
  });
  define<bool>(type, "probe", [](Table table, Position at, bool unlimited) {
    return plain(unlimited ? table.within(at, std::nullopt) : table.value(at));
  });
  define<const std::string&>(type, "play", [](Table table, Position at, const std::string& move) {
    return format_position(table.board(), at.after(table.read_move(at, move)));
  });
  define(type, "ranked_moves", [](Table table, Position at) {
    std::vector<std::tuple<PlainMove, PlainValue, bool>> list;
    for (const auto& [move, verdict, best] : ranked_moves(table, at))
      list.emplace_back(plain(table, at, move), plain(verdict.value), best);
    return list;
  });
}

std::vector<std::array<std::string, 3>> plain_list(const Parameters& parameters) {
  std::vector<std::array<std::string, 3>> list;
  list.reserve(parameters.size());
  for (const Parameter& one : parameters) list.push_back({one.name, one.value, one.meaning});
  return list;
}

void define_module(py::module_& native) {
  run_as_a_guest();
  py::register_local_exception_translator(translate_errors);
  native.attr("version") = TEEKO_VERSION;
  native.attr("survey_options") = py::dict(py::arg("export") = plain_list(selection_parameters()),
                                           py::arg("find") = plain_list(find_parameters()),
                                           py::arg("diff") = plain_list(diff_parameters()));
  native.def("become", &become);

  py::class_<OpenTable> type(native, "Table");
  type.def(py::init(&open_table))
      .def("label", [](const OpenTable& table) { return table.rules_and_score(); })
      .def("size",
           [](const OpenTable& table) {
             const Board board = table.board();
             return std::tuple(board.ranks(), board.files(), board.pieces_each());
           })
      .def("start", [](const OpenTable& table) { return format_position(table.board(), {}); })
      .def(
          "warm_up", [](const OpenTable& table) { table.table().unpack(); },
          py::call_guard<Unlocked>())
      .def("probe_many", &probe_many)
      .def("move_values", &move_values)
      .def("play_many", &play_many)
      .def("game_over_many", &game_over_many)
      .def("sample", &sample)
      .def("find", &find)
      .def("diff", &diff)
      .def("odds", &odds)
      .def("grade_functions", &grade_functions);
  define_positions(type);
}

}  // namespace
}  // namespace teeko::python

PYBIND11_MODULE(_native, native) {  // NOLINT: the macro is pybind11's
  teeko::python::define_module(native);
}
