#include "core/platform/atomic_file.hpp"
#include "core/support/text.hpp"
#include "tools/cli/call.hpp"
#include "tools/export/data_set.hpp"

namespace teeko {
namespace {

const DataFormat& format_asked_for(const Call& call) {
  const std::vector<std::string> names{"csv", "json", "jsonl", "npy"};
  call.exclude("json", {"format"});
  if (call.has("format")) return data_format(call.choice("format", names));
  const std::string ending =
      lower(std::filesystem::path(call.text("output").value_or("")).extension().string());
  if (ending == ".json")
    call.progress().note("writing JSON Lines, an object a line; for one list, add --format json");
  if (call.json() || ending == ".json") return data_format("jsonl");
  const auto named = std::ranges::find(names, trim(ending, "."));
  return data_format(named == names.end() ? names.front() : *named);
}

Selection selection_asked_for(const Call& call) {
  Selection selection;
  PositionFilter& filter = selection.filter;
  filter.pieces = call.integers("pieces", 0, kAllPieces).value_or(filter.pieces);
  filter.one_of_each_class = call.has("unique");
  filter.only_reachable = call.has("reachable");
  selection.progress = call.progress();
  if (const auto range = call.text("plies"))
    filter.plies = parse_range(*range, 0, Distance::kLongest, "--plies");
  if (const auto list = call.text("result")) {
    std::set<Result> wanted;
    for (const auto word : split(*list, ", ")) {
      const auto found = std::ranges::find(filter.results, lower(word),
                                           [](Result result) { return name(result); });
      if (found == filter.results.end())
        refuse("--result: {} is not one of win|loss|draw", excerpt(word));
      wanted.insert(*found);
    }
    if (wanted.empty()) refuse("--result needs a value");
    filter.results = wanted;
  }
  selection.most = call.integer("sample", 1, kLargestInteger);
  selection.balanced = call.has("balance");
  if (selection.most || selection.balanced || call.has("seed"))
    selection.seed = call.integer("seed", 0, kLargestInteger).value_or(0);
  return selection;
}

ExitStatus run_export(const Call& call) {
  const DataFormat& format = format_asked_for(call);
  const Selection selection = selection_asked_for(call);
  const Solution solution = call.workshop().solution(call.rules());

  std::optional<AtomicFile> file;
  if (const auto path = call.text("output"); path && *path != "-") file.emplace(*path);
  const std::uint64_t rows = write_rows(
      solution, selection, format,
      [&](std::string_view bytes) { file ? file->write(bytes) : print(bytes); }, call.notation());
  if (file) file->commit();
  if (rows < selection.most.value_or(1))
    call.progress().note(fmt::format("only {} positions fit the request", with_commas(rows)));
  return ExitStatus::success;
}

}  // namespace

Command export_command() {
  return {
      "export",
      "",
      "write positions with their values and best moves as a data set",
      {{"format", "csv|json|jsonl|npy", "the default follows the output's name, or else is csv"},
       {"output", "FILE", "write there, not to standard output"},
       {"sample", "N", "draw N positions at random, with no repeats"},
       {"seed", "N", "which sample (default 0)"},
       {"balance", "", "take as many wins, losses and draws"},
       {"pieces", "LIST", "only these layers, such as 0-3,8"},
       {"result", "LIST", "only these of win, loss, draw"},
       {"plies", "RANGE", "only these distances, such as 9 or 5-15"},
       {"reachable", "", "only positions that play can reach"},
       {"unique", "", "only one of each class of symmetric positions"}},
      {"export --sample 5",
       "export --sample 9000 --balance --pieces 8 --format npy --output train.npy"},
      run_export};
}

}  // namespace teeko
