#include "core/text/variants.hpp"

#include <algorithm>

#include "core/game/presets.hpp"
#include "core/support/error.hpp"
#include "core/support/lazy.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

std::vector<Variant> list_variants() {
  std::vector<Variant> all;
  all.reserve(kPresets.size());
  for (const Preset& one : kPresets)
    all.push_back(
        {std::string(one.name), one.about, parse_settings(one.options), one.nickname, one.in_all});
  for (const Preset& one : kPresets) {
    if (!one.has_drop_forms) continue;
    for (const DropForm& form : kDropForms) {
      all.push_back({std::string(one.name).append(form.suffix), form.about,
                     parse_settings(one.options), "", false, true});
      all.back().settings.emplace_back("drops", form.drops);
    }
  }
  return all;
}

const Variant& variant_named(std::string_view typed) {
  std::string name = lower(trim(typed));
  std::ranges::replace_if(
      name, [](char c) { return c == '_' || c == ' '; }, '-');
  const Variant* nicknamed = nullptr;
  std::vector<std::string> candidates;
  std::vector<std::string> named;
  for (const Variant& variant : variants()) {
    if (variant.name == name) return variant;
    if (!name.empty() && variant.nickname == name) {
      nicknamed = &variant;
      candidates.push_back(fmt::format("{} ({})", variant.name, variant.about));
    }
    if (!variant.drop_form) named.push_back(variant.name);
  }
  if (candidates.size() == 1) return *nicknamed;
  if (!candidates.empty())
    refuse_as("ambiguous_variant", "variant {} is ambiguous: choose {}", excerpt(typed),
              join(candidates, " or "));
  refuse_as("unknown_variant",
            "{} is not a variant; choose {}, or a form that `teeko variants` lists", excerpt(typed),
            join(named, ", "));
}

const Rules& preset(std::string_view typed) {
  static constinit std::array<Lasting<Rules>, kPresets.size() * (1 + kDropForms.size())> presets;
  const Variant& variant = variant_named(typed);
  return presets[&variant - variants().data()].get([&] {
    Rules rules;
    rules.variant = variant.name;
    return with_settings(rules, variant.settings);
  });
}

}  // namespace

const std::vector<Variant>& variants() {
  return lasting([] { return list_variants(); });
}

std::vector<Rules> named_rules() {
  std::vector<Rules> all;
  for (const Variant& variant : variants()) {
    if (variant.in_all) all.push_back(preset(variant.name));
  }
  return all;
}

bool settles(const Settings& own, const Settings::value_type& other) {
  const auto subject = [](const Settings::value_type& setting) {
    const RuleOption* const option = rule_option_named(setting.first);
    return option != nullptr && option->is_limit() ? "limit" : setting.first;
  };
  return std::ranges::count(own, subject(other), subject) > 0;
}

Settings with_defaults(const Settings& own, const Settings& others) {
  Settings all = own;
  for (const auto& other : others) {
    if (!settles(own, other)) all.push_back(other);
  }
  return all;
}

Rules make_rules(Settings settings) {
  std::string name = variants().front().name;
  const auto is_variant = [](const auto& setting) { return setting.first == "variant"; };
  if (const auto found = std::ranges::find_if(settings, is_variant); found != settings.end()) {
    name = found->second;
  }
  if (std::erase_if(settings, is_variant) > 1) refuse_as("two_variants", "give the variant once");
  const Settings own = parse_settings(name);
  if (std::ranges::all_of(own, is_variant))
    return with_settings(preset(own.size() == 1 ? own[0].second : name), settings);
  if (std::ranges::none_of(own, is_variant))
    refuse_as("unknown_variant", "the variant {} has no name; put one before its options",
              excerpt(name));
  for (const auto& setting : settings) {
    if (settles(own, setting))
      refuse_as("option_twice", "the variant {} already sets --{}; give it once", excerpt(name),
                setting.first);
  }
  return make_rules(with_defaults(own, settings));
}

Settings parse_settings(std::string_view text) {
  Settings settings;
  const auto words = split(text);
  std::size_t next = 0;
  std::vector<std::string> name;
  while (next < words.size() && !words[next].starts_with("--")) name.emplace_back(words[next++]);
  if (!name.empty()) settings.emplace_back("variant", join(name, " "));
  while (next < words.size()) {
    const auto word = words[next++];
    if (!word.starts_with("--"))
      refuse_as("unknown_option", "{} is not a rule option", excerpt(word));
    if (const auto equals = word.find('='); equals != std::string_view::npos) {
      settings.emplace_back(word.substr(2, equals - 2), word.substr(equals + 1));
    } else {
      const bool has_value = next < words.size() && !words[next].starts_with("--");
      settings.emplace_back(word.substr(2), has_value ? words[next++] : "");
    }
  }
  return settings;
}

Rules parse_rules(std::string_view text) { return make_rules(parse_settings(text)); }

std::string agreed_rules(const std::string& variant, const std::string& rules) {
  if (variant.empty() || rules == variant || rules.starts_with(variant + " --")) return rules;
  if (rules.empty()) return variant;
  if (rules.starts_with("--")) return variant + ' ' + rules;
  const Rules plain = at_place("in 'variant'", [&] { return parse_rules(variant); });
  const Rules full = at_place("in 'rules'", [&] { return parse_rules(rules); });
  if (all_settings(plain) != all_settings(full) && plain != preset(full.variant))
    refuse_as("two_rules", "Variant is {}, but Rules is {}; keep one of them", excerpt(variant),
              excerpt(rules));
  return rules;
}

std::string rules_label(const Rules& rules) {
  // Rules that follow from a change of board or figures are not changes of their own.
  Rules usual = preset(rules.variant);
  std::string label = rules.variant;
  for (const RuleOption& option : kRuleOptions) {
    const auto value = option_text(rules, option);
    if (!value || value == option_text(usual, option)) continue;
    label += fmt::format(" --{} {}", option.name, *value);
    set_option(usual, option, *value);
  }
  return label;
}

}  // namespace teeko
