#include "core/support/text.hpp"
#include "tools/api/selections.hpp"
#include "tools/features/export/data_set.hpp"
#include "tools/front/cli/call.hpp"

namespace teeko {
namespace {

const DataFormat& format_asked_for(const Call& call) {
  const std::string ending =
      lower(std::filesystem::path(call.text("output").value_or("")).extension().string());
  // As in a batch, --json is an object a line, unless the name asks for one list.
  if (call.has("json")) return data_format(ending == ".json" ? "json" : "jsonl");
  if (call.format() != "text") return data_format(call.format());
  if (ending == ".json" || ending == ".jsonl" || ending == ".npy")
    return data_format(ending.substr(1));
  return data_format(ending == ".ndjson" ? "jsonl" : "csv");
}

ExitStatus run_export(const Call& call) {
  call.exclude("json", {"format"});
  const DataFormat& format = format_asked_for(call);
  const auto path = call.output_file("output", format.name);
  Selection selection = selection_of(call, call.rules(), call.notation());
  selection.progress = call.progress();
  const Solution solution = call.workshop().solution(call.rules());

  std::optional<AtomicFile> file;
  if (path && *path != "-") file.emplace(*path);
  const std::uint64_t rows =
      write_rows({solution, selection, call.notation()}, format,
                 [&](std::string_view bytes) { file ? file->write(bytes) : print(bytes); });
  if (file) file->commit();
  if (rows < selection.most.value_or(1))
    call.progress().note(fmt::format("only {} positions fit the request", with_commas(rows)));
  return ExitStatus::success;
}

}  // namespace

Command export_command() {
  return {"export",
          "",
          "write positions with their values and best moves as a data set",
          Parameters{{"format", "csv|json|jsonl|npy",
                      "the default follows the output's name, or else is csv"},
                     {"csv", "", "the same as --format csv"},
                     {"output", "FILE", "write there, not to standard output"}} +
              selection_parameters(),
          {"export --sample 5",
           "export --sample 9000 --balance --pieces 8 --format npy --output train.npy",
           "export --sample 900 --balance-layers --split test --output test.csv"},
          run_export};
}

}  // namespace teeko
