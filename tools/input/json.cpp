#include "tools/input/json.hpp"

#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace teeko {
namespace {

constexpr int kDeepestJson = 16;
constexpr std::size_t kMostKeys = 256;

/// A first pass that only checks. The library's own callbacks take quadratic time on a long list.
struct JsonCheck : nlohmann::json_sax<Json> {
  std::vector<std::set<std::string>> open;

  bool enter() {
    open.emplace_back();
    if (open.size() > kDeepestJson)
      refuse_as("too_large", "the JSON nests more than {} deep", kDeepestJson);
    return true;
  }
  bool leave() {
    open.pop_back();
    return true;
  }

  bool key(std::string& name) override {
    if (!open.back().insert(name).second)
      refuse_as("field_twice", "the key {} is given twice in one object", excerpt(name));
    if (open.back().size() > kMostKeys)
      refuse_as("too_large", "a JSON object has at most {} keys", kMostKeys);
    return true;
  }
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view message = error.what();
    refuse_as("bad_json", "{}", printable(cut_short(message.substr(message.find(']') + 2), 300)));
  }
  bool start_object(std::size_t) override { return enter(); }
  bool start_array(std::size_t) override { return enter(); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }
  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(number_integer_t) override { return true; }
  bool number_unsigned(number_unsigned_t) override { return true; }
  bool number_float(number_float_t, const std::string&) override { return true; }
  bool string(std::string&) override { return true; }
  bool binary(binary_t&) override { return true; }
};

}  // namespace

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json parse_json(std::string_view text) {
  JsonCheck check;
  Json::sax_parse(text, &check, Json::input_format_t::json, true, /*ignore_comments=*/true);
  return Json::parse(text, nullptr, true, /*ignore_comments=*/true);
}

Json json_or_null(std::string_view text) {
  try {
    return parse_json(text);
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace teeko
