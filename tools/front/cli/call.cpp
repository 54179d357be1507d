#include "tools/front/cli/call.hpp"

#include "core/platform/atomic_file.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "tools/front/cli/text_file.hpp"
#include "tools/front/encoding.hpp"
#include "tools/input/parse_position.hpp"
#include "tools/report/output_name.hpp"

namespace teeko {

Call::Call(Arguments arguments, std::shared_ptr<Exchange> exchange)
    : Request(std::move(arguments.options), "--"),
      operands_(std::move(arguments.operands)),
      repeated_(std::move(arguments.repeated)),
      exchange_(std::move(exchange)) {}

Call::Call(const Command& command, const std::vector<std::string>& words,
           std::shared_ptr<Exchange> exchange)
    : Call(parse_arguments(command, words), std::move(exchange)) {
  send_notes_to(progress().note);
  words_.emplace_back(command.name);
  words_.insert(words_.end(), words.begin(), words.end());
}

Workshop& Call::workshop() const {
  return workshop_ ? *workshop_ : workshop_.emplace(store_for(*this));
}

std::string Call::format(const std::vector<std::string>& formats) const {
  std::vector<std::string> given;
  if (has("format")) given.push_back(choice("format", formats));
  std::ranges::copy_if(formats, std::back_inserter(given),
                       [&](const auto& name) { return has(name); });
  if (given.empty()) return formats.front();
  if (std::ranges::count(given, given.front()) != std::ssize(given))
    refuse("choose one format, not {}", join(given, " and "));
  return given.front();
}

std::optional<std::string> Call::output_file(const std::string& option,
                                             std::string_view format) const {
  auto path = text(option);
  if (path) check_output_name(*path, format, spelled(option), notes());
  return path;
}

bool Call::draw(std::string_view svg) const {
  const std::string path = text("svg").value_or("");
  const bool to_output = path.empty() || path == "-";
  to_output ? print(svg) : write_file(path, svg);
  return to_output;
}

std::vector<Rules> Call::all_or_one_rules() const {
  if (!has("all")) return {rules()};
  exclude("all", {"variant"});
  std::vector<Rules> all = named_rules();
  for (Rules& named : all) named = with_settings(named, rule_settings());
  return all;
}

Request Call::with_position() const {
  return with_position(operands_.empty() ? std::nullopt : std::optional(join(operands_, " ")));
}

Request Call::with_position(const std::optional<std::string>& given) const {
  Request request = has("moves") ? with("moves", decoded(*text("moves"))) : Request(*this);
  if (!given) return request;
  return request.with(
      "position", given == "-" ? lines_of_file("-").rest(kLongestPositionText) : decoded(*given));
}

}  // namespace teeko
