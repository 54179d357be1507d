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

/// Fills `results`, `plies` and `points`. All are flat, and all but `boards` have one entry for
/// each board. A side of 0 or a clock of -1 is worked out.
void probe_many(const OpenTable& table, const py::buffer& boards, const py::buffer& sides,
                const py::buffer& clocks, const py::buffer& results, const py::buffer& plies,
                const py::buffer& points);

/// A .npy file in memory, for the options of `export`.
py::bytes sample(const OpenTable& table, const Request::Values& options);

/// A name, and a shell command or a function from a position to (move, kind of fault, cause).
using GivenBot = std::pair<std::string, std::variant<std::string, py::function>>;

/// The report as text, JSON, SVG and game records.
std::array<std::string, 4> grade(const OpenTable& table, const std::vector<GivenBot>& given,
                                 const Request::Values& options, const std::string& prefix,
                                 bool show_progress);

}  // namespace teeko::python
