#include "core/game/variants.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/support/embedded.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

std::vector<Variant> load_variants() {
  const auto data = nlohmann::json::parse(embedded_file("data/variants.json").value());
  std::vector<Variant> named;
  std::vector<Variant> forms;
  for (const auto& entry : data.at("variants")) {
    Variant variant{entry.at("name"), entry.at("about"), {}, entry.value("mistaken_for", "")};
    for (const auto& option : entry.at("options").items()) {
      variant.settings.emplace_back(option.key(), option.value());
    }
    named.push_back(variant);
    if (!entry.value("has_drop_forms", false)) continue;
    for (const auto& form : data.at("drop_forms")) {
      forms.push_back({variant.name + form.at("suffix").get<std::string>(), form.at("about"),
                       variant.settings, "", true});
      forms.back().settings.emplace_back("drops", form.at("drops"));
    }
  }
  named.insert(named.end(), forms.begin(), forms.end());
  return named;
}

Rules preset(std::string_view typed) {
  std::string name = lower(trim(typed));
  std::ranges::replace_if(
      name, [](char c) { return c == '_' || c == ' '; }, '-');
  std::vector<std::string> candidates;
  std::vector<std::string> named;
  for (const Variant& variant : variants()) {
    if (variant.name == name) {
      Rules rules;
      rules.variant = name;
      return with_settings(rules, variant.settings);
    }
    if (!name.empty() && variant.mistaken_for == name) {
      candidates.push_back(fmt::format("{} ({})", variant.name, variant.about));
    }
    if (!variant.drop_form) named.push_back(variant.name);
  }
  if (!candidates.empty()) {
    refuse("variant {} is ambiguous: choose {}", excerpt(typed), join(candidates, " or "));
  }
  refuse("{} is not a variant; choose {}, or a form that `teeko variants` lists", excerpt(typed),
         join(named, ", "));
}

}  // namespace

const std::vector<Variant>& variants() {
  static const std::vector<Variant> all = load_variants();
  return all;
}

std::vector<Rules> named_rules() {
  std::vector<Rules> all;
  for (const Variant& variant : variants()) {
    if (!variant.drop_form) all.push_back(preset(variant.name));
  }
  return all;
}

Rules make_rules(Settings settings) {
  std::string name = variants().front().name;
  const auto is_variant = [](const auto& setting) { return setting.first == "variant"; };
  if (const auto found = std::ranges::find_if(settings, is_variant); found != settings.end()) {
    name = found->second;
  }
  if (std::erase_if(settings, is_variant) > 1) refuse("give the variant once");
  return with_settings(preset(name), settings);
}

Rules parse_rules(std::string_view text) {
  Settings settings;
  const auto words = split(text);
  std::size_t next = 0;
  std::vector<std::string> name;
  while (next < words.size() && !words[next].starts_with("--")) name.emplace_back(words[next++]);
  if (!name.empty()) settings.emplace_back("variant", join(name, " "));
  while (next < words.size()) {
    const auto word = words[next++];
    if (!word.starts_with("--")) refuse("{} is not a rule option", excerpt(word));
    if (const auto equals = word.find('='); equals != std::string_view::npos) {
      settings.emplace_back(word.substr(2, equals - 2), word.substr(equals + 1));
    } else {
      settings.emplace_back(word.substr(2), next < words.size() ? words[next++] : "");
    }
  }
  return make_rules(settings);
}

std::string rules_label(const Rules& rules) {
  // Rules that follow from a change of board or figures are not changes of their own.
  Rules usual = preset(rules.variant);
  std::string label = rules.variant;
  for (const RuleOption& option : rule_options()) {
    const auto value = option.get(rules);
    if (!value || value == option.get(usual)) continue;
    label += fmt::format(" --{} {}", option.name, *value);
    option.set(usual, *value);
  }
  return label;
}

}  // namespace teeko
