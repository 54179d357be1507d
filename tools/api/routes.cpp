#include "tools/api/routes.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "tools/api/questions.hpp"

namespace teeko {

Parameters Route::all_parameters() const {
  return parameters + (takes_rules ? rule_parameters() : Parameters{}) + notation_parameters();
}

Json Route::respond(Request request, Workshop& workshop) const {
  std::vector<Note> notes = request.remarks_on_body();
  request.send_notes_to([&](const Note& note) { notes.push_back(note); });
  Json object;
  try {
    object = answer(request, workshop);
  } catch (const InputError& error) {
    const auto& remarks = request.remarks_on_body();
    throw error.between("", remarks.empty() ? "" : " (" + remarks.front().text + ')');
  }
  if (request.has("points"))
    note_idle_scores(request, {&workshop.game(request.rule_settings())->rules(), 1});
  for (const Note& note : notes) add_note(object, note);
  return object;
}

Request Route::request(const std::multimap<std::string, std::string>& given) const {
  const auto find = [](const Parameters& list, const std::string& wanted) {
    const auto found = std::ranges::find(list, wanted, &Parameter::name);
    return found == list.end() ? nullptr : &*found;
  };
  Request::Values values;
  for (const auto& [key, value] : given) {
    const Parameter* parameter = find(parameters, key);
    if (parameter == nullptr && takes_rules) parameter = find(rule_parameters(), key);
    if (parameter == nullptr) parameter = find(notation_parameters(), key);
    if (parameter == nullptr)
      refuse_as("unknown_option", "{} is not a parameter of {}", excerpt(key), path());
    if (given.count(key) > 1) refuse("{} is given more than once", key);
    if (!value.empty() || parameter->value.empty()) values.emplace(key, value);
  }
  return Request(std::move(values));
}

std::span<const Route> routes() {
  static const std::vector<Route> all = [] {
    std::vector<Route> list;
    for (const auto& group : {position_routes(), rules_routes(), record_routes()})
      list.insert(list.end(), group.begin(), group.end());
    list.push_back({.name = "openapi.json",
                    .summary = "This description.",
                    .answer = [](const Request&, Workshop&) { return openapi_json(); },
                    .takes_rules = false});
    return list;
  }();
  return all;
}

const Route& route_named(std::string_view name) {
  const auto route = std::ranges::find(routes(), name, &Route::name);
  assert(route != routes().end());
  return *route;
}

std::string body_too_large() {
  return fmt::format("the body is larger than the limit of {} bytes", with_commas(kLargestBody));
}

Cause cause_of(const std::exception& error) {
  if (const auto* const input = dynamic_cast<const InputError*>(&error)) return input->cause;
  if (const auto* const table = dynamic_cast<const TableError*>(&error))
    return table->kind() == TableError::Kind::missing ? Cause{"no_table"} : Cause{"bad_table"};
  return dynamic_cast<const Busy*>(&error) != nullptr ? Cause{"busy"} : Cause{"server_fault"};
}

}  // namespace teeko
