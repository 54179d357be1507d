// teeko-mpi, the part of the program that `teeko solve` hands over to under mpirun.
#include <algorithm>
#include <thread>

#include "core/platform/parallel.hpp"
#include "solver/jobs/mpi/mpi_exchange.hpp"
#include "tools/front/cli/companion.hpp"
#include "tools/front/cli/program.hpp"

int main(int count, char** words) {
  teeko::set_program_name(words[0]);
  const auto exchange = std::make_shared<teeko::MpiExchange>();
  // Ranks that are not bound to cores would each start a thread for every core, and those in a
  // container share its quota.
  const int cores =
      std::min(static_cast<int>(std::thread::hardware_concurrency()), teeko::cpu_quota());
  const int fair_share = cores / static_cast<int>(exchange->processes_on_this_machine());
  teeko::set_thread_count(std::clamp(fair_share, 1, teeko::thread_count()));

  const int status = teeko::run_program({words + 1, words + count}, exchange);
  teeko::MpiExchange::finish(status);
  return status;
}
