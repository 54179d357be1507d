#include "core/platform/atomic_file.hpp"
#include "core/platform/memory_limits.hpp"
#include "core/platform/parallel.hpp"
#include "tests/support.hpp"

namespace teeko::test {
namespace {

struct MadeUpSystem : Scratch {
  explicit MadeUpSystem(const std::map<std::string, std::string>& files) {
    for (const auto& [name, text] : files) {
      std::filesystem::create_directories((path() / name).parent_path());
      write_file(path() / name, text);
    }
  }
};

std::uint64_t memory_on(const std::map<std::string, std::string>& files) {
  const MadeUpSystem root(files);
  write_file(root.path() / "proc/meminfo", "MemTotal: 2000 kB\nMemAvailable: 1000 kB\n");
  return available_memory(root.path());
}

int cores_on(const std::map<std::string, std::string>& files) {
  return cpu_quota(MadeUpSystem(files).path());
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

TEST_CASE("the CPU quota is the least of every control group above the process, rounded up") {
  const auto in_pod = [](const char* pod, const char* container) {
    return cores_on(
        {{"proc/self/cgroup", "0::/pod/container\n"},
         {"proc/self/mountinfo", "35 24 0:30 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw\n"},
         {"sys/fs/cgroup/pod/cpu.max", pod},
         {"sys/fs/cgroup/pod/container/cpu.max", container},
         {"sys/fs/cgroup/other/cpu.max", "1000 100000\n"}});
  };
  CHECK(in_pod("max 100000\n", "max 100000\n") == kMostThreads);
  CHECK(in_pod("300000 100000\n", "max 100000\n") == 3);
  CHECK(in_pod("300000 100000\n", "800000 100000\n") == 3);
  CHECK(in_pod("300000 100000\n", "75000 50000\n") == 2);
  CHECK(in_pod("max 100000\n", "1000 100000\n") == 1);
  CHECK(in_pod("", "100000 0\n") == kMostThreads);

  const auto under_version_1 = [](const char* quota) {
    return cores_on(
        {{"proc/self/cgroup", "6:cpuset:/other\n5:cpu,cpuacct:/docker/abc\n0::/\n"},
         {"proc/self/mountinfo",
          "39 24 0:30 / /sys/fs/cgroup/cpuset rw - cgroup cgroup rw,cpuset\n"
          "40 24 0:31 /docker/abc /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu,cpuacct\n"},
         {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", quota},
         {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"}});
  };
  CHECK(under_version_1("400000\n") == 4);
  CHECK(under_version_1("-1\n") == kMostThreads);
  CHECK(cores_on({}) == kMostThreads);
}

}  // namespace teeko::test
