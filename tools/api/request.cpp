#include "tools/api/request.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/lazy.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"

namespace teeko {

const Parameters& rule_parameters() {
  return lasting([] {
    Parameters list{{"variant", "NAME",
                     R"(a preset, or one with options, such as "base --limit 10" (default base))"}};
    for (const RuleOption& option : kRuleOptions)
      list.push_back(
          {std::string(option.name), std::string(option.values), std::string(option.meaning)});
    return list;
  });
}

const Parameters& notation_parameters() {
  return lasting([] {
    return Parameters{
        {"notation", std::string(kNotationChoices), "how cells are named: c4, C1, 7 or (1,2)"},
        {"swap-colours", "", "read each symbol as the other side, as when O or Red began"}};
  });
}

Request Request::with(const std::string& name, std::string value) const {
  Request more = *this;
  more.values_[name] = std::move(value);
  return more;
}

std::optional<std::string> Request::text(const std::string& name) const {
  return has(name) ? std::optional(values_.at(name)) : std::nullopt;
}

std::optional<std::int64_t> Request::integer(const std::string& name, std::int64_t least,
                                             std::int64_t most) const {
  if (!has(name)) return std::nullopt;
  return parse_integer(values_.at(name), least, most, spelled(name));
}

std::optional<std::pair<int, int>> Request::range(const std::string& name, int least,
                                                  int most) const {
  if (!has(name)) return std::nullopt;
  return parse_range(values_.at(name), least, most, spelled(name));
}

std::optional<std::set<int>> Request::integers(const std::string& name, int least, int most) const {
  if (!has(name)) return std::nullopt;
  std::set<int> numbers;
  for (const auto part : split(values_.at(name), ",")) {
    const auto [first, last] = parse_range(part, least, most, spelled(name));
    for (int number = first; number <= last; ++number) numbers.insert(number);
  }
  if (numbers.empty()) refuse("{} needs a value", spelled(name));
  return numbers;
}

std::string Request::choice(const std::string& name,
                            const std::vector<std::string>& choices) const {
  std::string value = lower(text(name).value_or(choices.front()));
  if (std::ranges::count(choices, value) == 0) {
    refuse("{}: {} is not one of {}", spelled(name), excerpt(value), join(choices, "|"));
  }
  return value;
}

void Request::exclude(const std::string& name, const std::vector<std::string>& others) const {
  for (const std::string& other : others) {
    if (has(name) && has(other)) refuse("{} does not go with {}", spelled(name), spelled(other));
  }
}

bool Request::flag(const std::string& name) const {
  if (!has(name)) return false;
  const std::string value = lower(values_.at(name));
  if (value == "false" || value == "0") return false;
  if (!value.empty() && value != "true" && value != "1")
    refuse("{} must be true or false", spelled(name));
  return true;
}

Settings Request::rule_settings() const {
  Settings settings;
  for (const Parameter& parameter : rule_parameters()) {
    if (const auto value = text(parameter.name)) settings.emplace_back(parameter.name, *value);
  }
  return settings;
}

Rules Request::rules() const { return make_rules(rule_settings()); }

Notation Request::notation() const {
  const auto read = [&] { return cell_names_called(text("notation").value_or("teeko")); };
  return {at_place(spelled("notation"), read), flag("swap-colours")};
}

std::uint64_t Request::seed(std::uint64_t otherwise) const {
  return has("seed") ? *integer("seed", 0, kLargestInteger) : otherwise;
}

}  // namespace teeko
