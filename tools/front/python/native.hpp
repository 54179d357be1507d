// The native half of the package. It speaks in text and tuples, and teeko/*.py gives them types.
// Arrays cross as Python's own buffers, so that it does not depend on the version of NumPy.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "tools/api/request.hpp"
#include "tools/front/open_table.hpp"

namespace teeko::python {

namespace py = pybind11;

/// Throws if Ctrl-C has been pressed. It takes the interpreter lock for a moment.
void check_signals();

/// Runs `job` on another thread with the interpreter lock released. On Ctrl-C the job's next word
/// of progress throws. The job never waits for the lock, so a thread that forks can wait for the
/// job.
void run_interruptibly(const std::function<void(const Progress&)>& job);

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

/// Each has a name, and goes from a position to a kind of reply and its text, as in _grading.py.
Reports grade_functions(const OpenTable& table,
                        const std::vector<std::pair<std::string, py::function>>& functions,
                        const Request::Values& options);

}  // namespace teeko::python
