#include "core/platform/atomic_file.hpp"
#include "core/platform/memory_limits.hpp"
#include "tests/support.hpp"

namespace teeko::test {
namespace {

std::uint64_t memory_on(const std::map<std::string, std::string>& files) {
  const Scratch root;
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories((root.path() / name).parent_path());
    write_file(root.path() / name, text);
  }
  write_file(root.path() / "proc/meminfo", "MemTotal: 2000 kB\nMemAvailable: 1000 kB\n");
  return available_memory(root.path());
}

}  // namespace

TEST_CASE("the memory check sees the limit of every control group above the process") {
  CHECK(memory_on({{"proc/self/cgroup", "0::/\n"}}) == 1'024'000);

  // A job under Slurm, whose other tasks use some of the memory.
  CHECK(memory_on(
            {{"proc/self/cgroup", "0::/slurm/job_7/step_0\n"},
             {"proc/self/mountinfo",
              "35 24 0:30 / /sys/fs/cgroup rw shared:9 - cgroup2 cgroup2 rw\n"},
             {"sys/fs/cgroup/slurm/job_7/step_0/memory.max", "max\n"},
             {"sys/fs/cgroup/slurm/job_7/memory.max", "500000\n"},
             {"sys/fs/cgroup/slurm/job_7/memory.current", "300000\n"},
             {"sys/fs/cgroup/slurm/job_7/memory.stat", "inactive_file 70000\nactive_file 30000\n"},
             {"sys/fs/cgroup/slurm/job_8/memory.max", "1\n"}}) == 300'000);

  // A container under version 1, which has only its own group mounted.
  CHECK(memory_on({{"proc/self/cgroup", "5:cpu:/other\n4:memory:/docker/abc\n0::/\n"},
                   {"proc/self/mountinfo",
                    "40 24 0:31 / /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu\n"
                    "41 24 0:32 /docker/abc /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory\n"},
                   {"sys/fs/cgroup/memory/memory.limit_in_bytes", "200000\n"},
                   {"sys/fs/cgroup/memory/memory.usage_in_bytes", "50000\n"},
                   {"sys/fs/cgroup/memory/memory.stat",
                    "inactive_file 1\ntotal_inactive_file 20000\n"}}) == 170'000);
}

}  // namespace teeko::test
