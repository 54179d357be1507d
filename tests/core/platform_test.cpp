#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "core/platform/atomic_file.hpp"
#include "core/platform/file.hpp"
#include "core/platform/lock_file.hpp"
#include "core/platform/memory.hpp"
#include "core/platform/scratch_file.hpp"
#include "core/platform/system.hpp"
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
  return os::spare_memory(root.path());
}

std::optional<std::uint64_t> cores_on(const std::map<std::string, std::string>& files) {
  return os::allowed_cores(MadeUpSystem(files).path());
}

bool in_use_as_another_process_sees_it(const std::filesystem::path& path) {
  // The child must not allocate, so it asks for the lock itself.
  const pid_t child = fork();
  if (child == 0) {
    const int file = open(path.c_str(), O_RDWR);
    _exit(file >= 0 && lockf(file, F_TLOCK, 0) != 0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return WEXITSTATUS(status) == 1;
}

}  // namespace

TEST_CASE("a lock file has one holder, and asking about it does not release it", "[platform]") {
  using State = LockFile::State;
  const Scratch folder;
  const auto path = folder.path() / "lock";
  if (GENERATE(false, true)) write_file(path, "");  // as a kill leaves it
  CHECK(LockFile(path).state() == State::free);
  {
    LockFile first(path);
    CHECK(first.take() == State::free);
    CHECK(LockFile(path).state() == State::held);
    CHECK(LockFile(path).take() == State::held);
    CHECK(in_use_as_another_process_sees_it(path));
  }
  CHECK(std::filesystem::is_empty(folder.path()));
  CHECK(LockFile(folder.path() / "no/such").take() == State::unwritable);
}

TEST_CASE("a file's version changes with a write in the same second", "[platform]") {
  const Scratch folder;
  const auto path = folder.path() / "table";
  CHECK(file_version(path).empty());
  const ScratchFile file(path);
  file.write_at(0, "a");
  const std::string before = file_version(path);
  CHECK(file_version(path) == before);
  std::this_thread::sleep_for(std::chrono::milliseconds(25));  // the file system's clock is coarse
  file.write_at(0, "b");
  CHECK(file_version(path) != before);
}

TEST_CASE("pages are zero and aligned, also when they are used again", "[platform]") {
  for (const std::size_t size : {1, 5000, 5000, 3 << 20, 3 << 20}) {
    const Pages pages(size);
    const auto bytes = pages.as<char>();
    CHECK(reinterpret_cast<std::uintptr_t>(bytes.data()) % 4096 == 0);
    CHECK(static_cast<std::size_t>(std::ranges::count(bytes, 0)) == size);
    std::ranges::fill(bytes, 1);
  }
}

TEST_CASE("the memory check sees the limit of every control group above the process",
          "[linux_only]") {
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

TEST_CASE("the memory check takes the lower of memory.high and memory.max", "[linux_only]") {
  const auto under = [](const char* high, const char* max) {
    return memory_on({{"proc/self/cgroup", "0::/job\n"},
                      {"proc/self/mountinfo", "35 24 0:30 / /groups rw - cgroup2 cgroup2 rw\n"},
                      {"groups/job/memory.high", high},
                      {"groups/job/memory.max", max},
                      {"groups/job/memory.current", "100\n"}});
  };
  CHECK(under("4000\n", "max\n") == 3900);
  CHECK(under("4000\n", "5000\n") == 3900);
  CHECK(under("4000\n", "3000\n") == 2900);
  CHECK(under("max\n", "max\n") == 1'024'000);
}

TEST_CASE("a control group is found under a mount whose names have escapes", "[linux_only]") {
  CHECK(memory_on({{"proc/self/cgroup", "0::/my\\x2djob/step 1\n"},
                   {"proc/self/mountinfo",
                    R"(35 24 0:30 /my\134x2djob /all\040groups\040 rw - cgroup2 none rw)"},
                   {"all groups /step 1/memory.max", "4000\n"}}) == 4000);
}

TEST_CASE("the CPU quota is the least of every control group above the process, rounded up",
          "[linux_only]") {
  const auto in_pod = [](const char* pod, const char* container) {
    return cores_on(
        {{"proc/self/cgroup", "0::/pod/container\n"},
         {"proc/self/mountinfo", "35 24 0:30 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw\n"},
         {"sys/fs/cgroup/pod/cpu.max", pod},
         {"sys/fs/cgroup/pod/container/cpu.max", container},
         {"sys/fs/cgroup/other/cpu.max", "1000 100000\n"}});
  };
  CHECK(in_pod("max 100000\n", "max 100000\n") == std::nullopt);
  CHECK(in_pod("300000 100000\n", "max 100000\n") == 3U);
  CHECK(in_pod("300000 100000\n", "800000 100000\n") == 3U);
  CHECK(in_pod("300000 100000\n", "75000 50000\n") == 2U);
  CHECK(in_pod("max 100000\n", "1000 100000\n") == 1U);
  CHECK(in_pod("", "100000 0\n") == std::nullopt);

  const auto under_version_1 = [](const char* quota) {
    return cores_on(
        {{"proc/self/cgroup", "6:cpuset:/other\n5:cpu,cpuacct:/docker/abc\n0::/\n"},
         {"proc/self/mountinfo",
          "39 24 0:30 / /sys/fs/cgroup/cpuset rw - cgroup cgroup rw,cpuset\n"
          "40 24 0:31 /docker/abc /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu,cpuacct\n"},
         {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", quota},
         {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"}});
  };
  CHECK(under_version_1("400000\n") == 4U);
  CHECK(under_version_1("-1\n") == std::nullopt);
  CHECK(cores_on({}) == std::nullopt);
}

}  // namespace teeko::test
