#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// The fields of a JSON object. One that nobody asks for is a mistake, since a misspelt condition
/// would otherwise confirm a false claim.
class Fields {
 public:
  explicit Fields(const Json& object) : object_(object) {
    if (!object.is_object()) refuse("expected an object in braces, not {}", object.type_name());
  }

  const Json* find(const std::string& key) {
    asked_.insert(key);
    const auto found = object_.find(key);
    return found == object_.end() || found->is_null() ? nullptr : &*found;
  }

  /// One text, or a list of them.
  std::vector<std::string> texts(const std::string& key) {
    const auto* const value = find(key);
    if (value == nullptr) return {};
    if (value->is_object() || !std::ranges::all_of(*value, &Json::is_string))
      refuse("\"{}\" must be text", key);
    return {value->begin(), value->end()};
  }

  std::string text(const std::string& key) { return join(texts(key), " "); }

  std::optional<double> number(const std::string& key) {
    const auto* const value = find(key);
    if (value == nullptr) return std::nullopt;
    if (!value->is_number()) refuse("\"{}\" must be a number, with no quotes", key);
    return value->get<double>();
  }

  std::optional<int> integer(const std::string& key, int least, int most) {
    const auto value = number(key);
    if (!value) return std::nullopt;
    return static_cast<int>(parse_integer(fmt::format("{}", *value), least, most, '"' + key + '"'));
  }

  void refuse_others() const {
    for (const auto& field : object_.items()) {
      if (!asked_.contains(field.key())) {
        refuse("{} is not one of the fields {}", excerpt(field.key()),
               join({asked_.begin(), asked_.end()}, ", "));
      }
    }
  }

 private:
  const Json& object_;
  std::set<std::string> asked_;
};

}  // namespace teeko
