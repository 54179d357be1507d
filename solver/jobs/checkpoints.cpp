#include "solver/jobs/checkpoints.hpp"

#include "core/support/text.hpp"
#include "solver/jobs/estimate.hpp"

namespace teeko {
namespace {

/// Changes whenever the layout of the log does.
constexpr int kCheckpointLayout = 4;

/// How far a log may outgrow its estimate, and still find room beside a checkpoint.
constexpr double kLogMargin = 1.25;

/// Saving waits for this many times as long as it last took, so that it costs little of the whole.
constexpr double kWorkPerSave = 10;

std::optional<std::int64_t> read_count(CheckpointReader* reader) {
  return reader == nullptr ? std::nullopt : to_integer(reader->read().value_or(""));
}

SolvedTable::Blocks read_blocks(CheckpointReader* reader) {
  const auto count = read_count(reader);
  if (!count) return nullptr;
  auto blocks = std::make_shared<std::vector<std::string>>();
  while (std::ssize(*blocks) < *count) {
    auto block = reader->read();
    if (!block) return nullptr;
    blocks->push_back(std::move(*block));
  }
  return blocks;
}

/// The same fault, with a sentence after its message.
class ExplainedFault : public std::system_error {
 public:
  ExplainedFault(const std::system_error& fault, std::string_view sentence)
      : std::system_error(fault), whole_(fmt::format("{}. {}", fault.what(), sentence)) {}
  const char* what() const noexcept override { return whole_.what(); }

 private:
  std::runtime_error whole_;  ///< unlike a string, it is copied without throwing
};

}  // namespace

Checkpoints::Checkpoints(std::span<const Rules> all_rules, const SolveOptions& options)
    : options_(options), wait_(options.checkpoint_seconds) {
  const auto& folder = options.checkpoint_folder;
  if (folder.empty()) return;
  for (const Rules& rules : all_rules) {
    const std::string table = table_file_name(rules);
    const auto found =
        claims_.try_emplace(table, folder, table, *options.exchange).first->second.found();
    if (found == LockFile::State::free) continue;
    claims_.erase(table);
    const std::string lock = printable(claim_path(folder, table).string());
    // To go on would be to start afresh, when the work may only be waiting to be resumed.
    if (found == LockFile::State::maybe_held) {
      throw ResourceError(fmt::format(
          "another solve made {}, and the file system cannot tell whether it is still running. If "
          "no solve is running in that folder, delete its *.teeko.lock files, and this command "
          "will resume the work",
          lock));
    }
    options.progress.note(fmt::format("{}; going on without checkpoints",
                                      found == LockFile::State::held
                                          ? "another solve of " + table + " is running"
                                          : "cannot write " + lock));
  }
}

void Checkpoints::write_with_room(const std::function<void()>& write,
                                  const std::set<std::filesystem::path>& spared) const {
  try {
    return write();
  } catch (const std::system_error& error) {
    if (!lacks_room(error) || options_.checkpoint_folder.empty()) throw;
  }
  const std::lock_guard lock(making_room_);
  std::uint64_t bytes = 0;
  for (const auto& [table, claim] : claims_) bytes += claim.remove_checkpoints(spared);
  if (bytes > 0) {
    options_.progress.note(fmt::format("the disk is full; removed {} of this solve's checkpoints",
                                       human_bytes(bytes)));
  }
  // It is tried again even if there were none, since another process may have removed them.
  try {
    write();
  } catch (const std::system_error& error) {
    const auto disk = checkpoint_disk(options_.checkpoint_folder, [&](const std::string& table) {
      return claims_.contains(table);
    });
    if (!lacks_room(error) || disk.others.empty()) throw;
    throw ExplainedFault(error, disk.others);
  }
}

std::uint64_t Checkpoints::key_of(const CheckpointName& name, std::size_t process) const {
  return checksum(fmt::format("{} {} {} {} of {}", kCheckpointLayout, name.table, name.piece,
                              process, options_.exchange->process_count()));
}

std::filesystem::path Checkpoints::path_of(const CheckpointName& name) const {
  return checkpoint_path(options_.checkpoint_folder, name.table, key_of(name));
}

std::filesystem::path Checkpoints::log_path_of(const CheckpointName& name) const {
  if (claimed(name)) return path_of(name).replace_extension(kLogExtension);
  return options_.checkpoint_folder.empty() ? "" : options_.checkpoint_folder / "";  // unnamed
}

std::unique_ptr<PlyLog> Checkpoints::new_log(const CheckpointName& name, Board board) const {
  // The logs that are being written must stay, and their lists are what the next try resumes from.
  std::set<std::filesystem::path> of_all_processes;
  for (std::size_t process = 0; process < options_.exchange->process_count(); ++process)
    of_all_processes.insert(
        checkpoint_path(options_.checkpoint_folder, name.table, key_of(name, process)));
  return std::make_unique<PlyLog>(
      MatrixShape(board).bands, log_path_of(name), options_.log_memory,
      [this, of_all_processes](const auto& write) { write_with_room(write, of_all_processes); });
}

std::unique_ptr<CheckpointReader> Checkpoints::open(const CheckpointName& name) const {
  return claimed(name) ? CheckpointReader::open(path_of(name), key_of(name)) : nullptr;
}

void Checkpoints::save(const CheckpointName& name,
                       const std::function<void(AtomicFile&)>& write_parts) {
  const Stopwatch saving;
  options_.progress.status("writing a checkpoint");
  std::optional<AtomicFile> file;
  const auto all_manage = [&](auto step) {
    bool managed = true;
    try {
      step();
    } catch (const std::system_error& error) {
      options_.progress.note(fmt::format("{}; going on without checkpoints", error.what()));
      managed = false;
    }
    return all(managed);
  };
  const auto write = [&] {
    file.emplace(path_of(name), AtomicFile::IfReadOnly::replace);
    write_parts(*file);
    file->sync();
  };
  // All files are on disk before any replaces its forerunner, so that they stay of one ply.
  given_up_ = !all_manage(write) || !all_manage([&] { file->commit(); });
  if (options_.checkpoint_seconds > 0)
    wait_ = std::max(options_.checkpoint_seconds, kWorkPerSave * saving.seconds());
  since_last_ = {};
}

void Checkpoints::save_movement_if_due(const CheckpointName& name, Board board, PlyLog& log,
                                       int ply) {
  if (!claimed(name) || given_up_ || !all(since_last_.seconds() >= wait_)) return;
  // A checkpoint lies in the log's own file, so it could not give way to the log later. The other
  // processes may be writing to the same disk.
  const std::size_t processes = options_.exchange->process_count();
  const auto share = static_cast<std::uint64_t>(
      kLogMargin * static_cast<double>(usual_log_bytes(board)) / static_cast<double>(processes));
  given_up_ =
      !all(processes * log.disk_to_save_and_reach(share) <= free_disk(options_.checkpoint_folder));
  if (given_up_)
    return options_.progress.note("the disk is too full; going on without checkpoints");
  save(name, [&](AtomicFile& file) {
    write_checkpoint_parts(file, key_of(name), {{std::to_string(ply), log.save()}});
  });
}

bool Checkpoints::resume_or_start(const CheckpointName& name, MovementSolver& solver,
                                  PlyLog& log) const {
  const auto reader = open(name);
  const auto ply = static_cast<std::int16_t>(read_count(reader.get()).value_or(0));
  std::array<std::int16_t, 2> extremes{ply, static_cast<std::int16_t>(-ply)};
  options_.exchange->take_greatest(extremes);
  if (ply <= 0 || extremes[0] != -extremes[1]) {
    solver.start();
    return true;
  }
  options_.progress.status("reading the checkpoint");
  std::optional<std::string> list = reader->read();
  std::string fault = "the checkpoint is damaged";
  try {
    if (list) {
      log.restore(*list);
      solver.resume(ply);
    }
  } catch (const DamagedLog&) {
    list.reset();
  } catch (const std::system_error& error) {
    list.reset();
    fault = error.what();
  }
  const bool whole = all(list.has_value());
  options_.progress.note(whole ? fmt::format("resuming from the checkpoint at ply {}", ply)
                               : fault + "; starting again");
  return whole;
}

void Checkpoints::save_goal(const CheckpointName& name, const SolvedTable::Goal& goal) {
  if (!claimed(name) || given_up_ || !all(since_start_.seconds() >= options_.checkpoint_seconds))
    return;
  const std::array counts{std::to_string(goal.placement->size()),
                          std::to_string(goal.movement->size())};
  std::vector<std::string_view> parts{counts[0]};
  parts.insert(parts.end(), goal.placement->begin(), goal.placement->end());
  parts.emplace_back(counts[1]);
  parts.insert(parts.end(), goal.movement->begin(), goal.movement->end());
  save(name, [&](AtomicFile& file) { write_checkpoint_parts(file, key_of(name), parts); });
}

std::optional<SolvedTable::Goal> Checkpoints::restore_goal(const CheckpointName& name) const {
  const auto reader = open(name);
  SolvedTable::Goal goal{read_blocks(reader.get()), read_blocks(reader.get())};
  if (!all(goal.placement && goal.movement)) return std::nullopt;
  options_.progress.note("resuming with a finished goal from its checkpoint");
  return goal;
}

void Checkpoints::remove(const CheckpointName& name) const {
  std::error_code absent;
  if (!claimed(name)) return;
  std::filesystem::remove(path_of(name), absent);
  std::filesystem::remove(log_path_of(name), absent);
  options_.exchange->any(false);  // the claim must last until all are done
}

void Checkpoints::remove_all(const std::string& table) const {
  if (claims_.contains(table)) claims_.at(table).remove_checkpoints();
  options_.exchange->any(false);  // likewise
}

}  // namespace teeko
