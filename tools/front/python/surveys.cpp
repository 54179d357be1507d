// The questions about a whole table. Each takes a while, so Ctrl-C can stop it.
#include <nlohmann/json.hpp>

#include "tools/api/selections.hpp"
#include "tools/features/export/data_set.hpp"
#include "tools/features/find/find_report.hpp"
#include "tools/features/odds/odds_report.hpp"
#include "tools/front/python/native.hpp"

namespace teeko::python {
namespace {

std::string json_of_job(const std::function<Json(const Progress&)>& job) {
  std::string text;
  run_interruptibly([&](const Progress& progress) { text = json_text(job(progress)); });
  return text;
}

}  // namespace

py::bytes sample(const OpenTable& table, const Request::Values& options) {
  table.require_no_match("a sample");
  Selection selection = selection_of(Request(options), table.rules(), table.notation());
  std::string file;
  run_interruptibly([&](const Progress& progress) {
    selection.progress = progress;
    write_rows({table, selection, table.notation()}, data_format("npy"),
               [&](std::string_view bytes) { file += bytes; });
  });
  return file;
}

std::string find(const OpenTable& table, const Request::Values& options) {
  table.require_no_match("a search");
  const Search search = search_of(Request(options), table.rules(), table.notation());
  return json_of_job([&](const Progress& progress) {
    return finding_json(find_positions(table, search, progress), table.notation());
  });
}

std::string diff(const OpenTable& first, const OpenTable& second, const Request::Values& options) {
  first.require_no_match("a comparison");
  second.require_no_match("a comparison");
  const Search search = search_of(Request(options), first.rules(), first.notation());
  return json_of_job([&](const Progress& progress) {
    return difference_json(compare_games(first, second, search, progress));
  });
}

std::string odds(const OpenTable& table, const std::string& black, const std::string& white,
                 const std::string& position) {
  table.require_no_match("a pairing");
  const auto players = players_for_odds(table.rules(), {black, white});
  const Position start = table.read_position(position);
  return json_of_job([&](const Progress& progress) {
    return pairing_json(pairing_of(table, players[0], players[1], start, progress));
  });
}

}  // namespace teeko::python
