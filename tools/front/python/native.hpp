// The native half of the package. It speaks in text and tuples, and teeko/*.py gives them types.
// Arrays cross as Python's own buffers, so that it does not depend on the version of NumPy.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "tools/api/request.hpp"
#include "tools/front/open_table.hpp"
#include "tools/front/python/interpreter.hpp"

namespace teeko::python {

namespace py = pybind11;

/// The bytes of the cells, of the sides and of the clocks. A side of 0 or a clock of -1 is worked
/// out.
using BoardArrays = std::array<py::buffer, 3>;

/// These fill their last argument, and leave in it what they have nothing to say of. An illegal
/// board is refused unless they `skip_illegal`.
void probe_many(const OpenTable& table, const BoardArrays& arrays, bool skip_illegal,
                const py::buffer& records);
void move_values(const OpenTable& table, const BoardArrays& arrays, bool skip_illegal,
                 const py::buffer& records);
void play_many(const OpenTable& table, const BoardArrays& arrays, const py::buffer& pieces,
               const py::buffer& targets, const BoardArrays& next);
void game_over_many(const OpenTable& table, const BoardArrays& arrays, const py::buffer& flags);

/// A .npy file in memory, for the options of `export`.
py::bytes sample(const OpenTable& table, const Request::Values& options);

/// The JSON of the commands of these names.
std::string find(const OpenTable& table, const Request::Values& options);
std::string diff(const OpenTable& first, const OpenTable& second, const Request::Values& options);
std::string odds(const OpenTable& table, const std::string& black, const std::string& white,
                 const std::string& position);

/// The report as text, JSON, SVG, game records and CSV, and the pages by their file names.
using Reports = std::pair<std::array<std::string, 5>, std::map<std::string, std::string>>;

/// A name, a function that replies to a position, and one that hears of many, as in _grading.py.
using FunctionPlayer = std::tuple<std::string, py::function, py::function>;

Reports grade_functions(const OpenTable& table, const std::vector<FunctionPlayer>& functions,
                        const Request::Values& options);

}  // namespace teeko::python
