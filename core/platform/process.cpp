#include "core/platform/process.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <new>
#include <system_error>

#include "core/platform/file.hpp"
#include "core/platform/parallel.hpp"
#include "core/platform/system.hpp"
#include "core/platform/terminal.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {

int exit_status_of(const std::function<ExitStatus()>& program) {
  // A closed pipe and a file past its size limit then show up as failed writes.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  ExitStatus status = ExitStatus::success;
  try {
    status = program();
    flush_output();
  } catch (const std::system_error& error) {
    // Whoever read the output has gone, as after `| head`. That ends the program quietly.
    if (error.code() == std::errc::broken_pipe) return static_cast<int>(status);
    print_error(error.what());
    status = ExitStatus::fault;
  } catch (const InputError& error) {
    print_error(error.what());
    status = ExitStatus::bad_input;
  } catch (const std::bad_alloc&) {
    print_error("out of memory");
    status = ExitStatus::fault;
  } catch (const std::exception& error) {
    print_error(error.what());
    status = ExitStatus::fault;
  }
  return static_cast<int>(status);
}

void become(const std::filesystem::path& program, std::vector<std::string> words) {
  words.insert(words.begin(), program.string());
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  os::run_on(cores_of_all_places());
  execv(program.c_str(), pointers.data());
  throw_file_fault("run", program);
}

std::size_t allow_open_files(std::size_t wanted) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::clamp<rlim_t>(wanted, limit.rlim_cur, limit.rlim_max);
  if (setrlimit(RLIMIT_NOFILE, &limit) != 0) getrlimit(RLIMIT_NOFILE, &limit);
  return std::min<rlim_t>(wanted, limit.rlim_cur);
}

bool launched_by_mpi() {
  // Open MPI's mpirun, MPICH's, and Slurm's srun with PMIx.
  for (const char* size : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE",
                           std::getenv("PMIX_RANK") != nullptr ? "SLURM_NTASKS" : ""}) {
    const char* const ranks = std::getenv(size);
    if (ranks != nullptr && to_integer(ranks).value_or(1) > 1) return true;
  }
  return false;
}

}  // namespace teeko
