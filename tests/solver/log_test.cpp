#include <sys/resource.h>

#include <csignal>
#include <fstream>

#include "core/platform/atomic_file.hpp"
#include "core/platform/child_process.hpp"
#include "core/support/text.hpp"
#include "solver/jobs/checkpoint_folder.hpp"
#include "solver/kernel/ply_log.hpp"
#include "tests/support.hpp"

namespace teeko::test {
namespace {

namespace fs = std::filesystem;

struct Stopped {};

/// A solve whose log goes to the disk at once, with a checkpoint after each ply.
struct SolveOnDisk {
  Scratch folder;
  Rules rules = parse_rules("junior");
  std::string notes;

  std::string run(std::string_view stop_at = "no status") {
    SolveOptions options;
    options.checkpoint_folder = folder.path();
    options.checkpoint_seconds = 0;
    options.log_memory = 0;
    options.spare_matrix_bytes = 0;
    options.progress.note = [&](std::string_view note) { notes += note; };
    options.progress.status = [&](std::string_view status) {
      if (status.ends_with(stop_at)) throw Stopped{};
    };
    return solve_table(rules, options).bytes();
  }

  bool gives_the_usual_bytes() {
    return run() == solve_table(rules).bytes() && fs::is_empty(folder.path());
  }

  fs::path log() const {
    for (const auto& entry : fs::directory_iterator(folder.path())) {
      if (entry.path().extension() == ".plies") return entry.path();
    }
    return {};
  }
};

/// As if the disk were full once a file has `bytes`.
class FileLimit {
 public:
  explicit FileLimit(rlim_t bytes) : old_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &old_);
    const rlimit lower{bytes, old_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &lower);
  }
  FileLimit(const FileLimit&) = delete;
  FileLimit& operator=(const FileLimit&) = delete;
  ~FileLimit() {
    setrlimit(RLIMIT_FSIZE, &old_);
    static_cast<void>(std::signal(SIGXFSZ, old_handler_));
  }

 private:
  void (*old_handler_)(int);
  rlimit old_{};
};

}  // namespace

TEST_CASE("a log gives back what it was given, from memory, the disk or a checkpoint") {
  const Scratch folder;
  const std::uint64_t memory = GENERATE(0, 50'000, 10'000'000);
  std::mt19937_64 random(13);
  std::array<std::string, 3> bands;
  const auto grow = [&](PlyLog& log) {
    for (int i = 0; i < 60; ++i) {
      std::string bytes(random() % 5000, '\0');
      for (char& byte : bytes) byte = static_cast<char>(random());
      const std::size_t band = random() % 2;  // the last stays empty
      log.append(band, bytes);
      bands[band] += bytes;
    }
    for (std::size_t band = 0; band < bands.size(); ++band) {
      for (const std::size_t skipped :
           {std::size_t{0}, bands[band].size() / 3, bands[band].size()}) {
        std::string bytes = "kept";
        log.read(band, skipped, bytes);
        REQUIRE((bytes == "kept" + bands[band].substr(skipped)));
      }
    }
  };
  std::string list;
  {
    PlyLog log(bands.size(), folder.path() / "log", memory);
    grow(log);
    log.save();
    grow(log);
    list = log.save();
    const auto saved = bands;
    grow(log);
    bands = saved;
  }
  PlyLog resumed(bands.size(), folder.path() / "log", memory);
  resumed.restore(list);
  grow(resumed);
}

TEST_CASE("a solve with its log on disk resumes to the same bytes", "[slow]") {
  SolveOnDisk solve;
  // In the sweeps, in the walks to the parents, and in the read-out.
  const char* const stop_at = GENERATE("ply 3", "ply 4", "ply 47", "ply 48", "packing: 0%");
  solve.rules = parse_rules(GENERATE("junior", "junior --drop-wins forbid --drops sssa"));
  CHECK_THROWS_AS(solve.run(stop_at), Stopped);
  CHECK(solve.gives_the_usual_bytes());
  CHECK(solve.notes.starts_with("resuming from the checkpoint"));
}

TEST_CASE("a log that is damaged, cut short or gone is not used", "[slow]") {
  SolveOnDisk solve;
  CHECK_THROWS_AS(solve.run("ply 6"), Stopped);
  SECTION("damaged") {
    std::fstream file(solve.log());
    file.seekp(100) << "bad";
  }
  SECTION("cut short") { fs::resize_file(solve.log(), 1000); }
  SECTION("gone") { fs::remove(solve.log()); }
  CHECK(solve.gives_the_usual_bytes());
  CHECK(solve.notes == "the checkpoint is damaged; starting again");
}

TEST_CASE("a disk that fills up under the log keeps the last checkpoint", "[slow]") {
  SolveOnDisk solve;
  {
    const FileLimit full(4'000'000);
    CHECK_THROWS_AS(solve.run(), std::system_error);
  }
  solve.notes.clear();
  CHECK(solve.gives_the_usual_bytes());
  CHECK(solve.notes.starts_with("resuming from the checkpoint"));
}

TEST_CASE("checkpoints leave the log its room") {
  const Scratch mount_point;
  ChildProcess keeper(fmt::format(
      "exec unshare -rm sh -c 'mount -t tmpfs -o size=3m none \"$0\" && echo $$ && read -r _' '{}'",
      mount_point.path().string()));
  std::string process;
  while (!process.ends_with('\n') && keeper.receive(process, 1)) {
  }
  if (process.empty()) {
    WARN("mounting is not allowed here");
    return;
  }
  // The disk holds what of the log is not in memory, but not all of it.
  SolveOptions options;
  options.checkpoint_folder =
      fmt::format("/proc/{}/root{}", trim(process), mount_point.path().string());
  options.checkpoint_seconds = 0;
  options.log_memory = 2'500'000;
  const Rules rules = parse_rules("junior");
  const bool own = GENERATE(true, false);
  const auto stale =
      checkpoint_path(options.checkpoint_folder, own ? table_file_name(rules) : "other.teeko", 1);
  write_file(stale, std::string(2'500'000, 'x'));
  if (own) {
    CHECK((solve_table(rules, options).bytes() == solve_table(rules).bytes()));
  } else {
    CHECK_THROWS_AS(solve_table(rules, options), std::system_error);
  }
  CHECK(fs::exists(stale) == !own);
}

}  // namespace teeko::test
