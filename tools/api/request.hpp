// What a user asks for, as named values. Flags and query strings both come down to this.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/support/progress.hpp"
#include "core/text/notation.hpp"
#include "core/text/rule_settings.hpp"

namespace teeko {

/// Flags, help, the man page, completions, routes and OpenAPI are all made from these.
struct Parameter {
  std::string name;
  std::string value;  ///< for the help; in [ ] if it may be left out; empty for a switch
  std::string meaning;
  bool is_flag = true;  ///< false if the command line has no use for it
};

using Parameters = std::vector<Parameter>;

inline Parameters operator+(Parameters some, const Parameters& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

/// `variant` and the rule options.
const Parameters& rule_parameters();

/// `notation` and `swap-colours`.
const Parameters& notation_parameters();

class Request {
 public:
  using Values = std::map<std::string, std::string>;

  /// Messages put `prefix` in front of a parameter's name.
  explicit Request(Values values, std::string prefix = "")
      : values_(std::move(values)), prefix_(std::move(prefix)) {}

  /// The same, with one more value.
  Request with(const std::string& name, std::string value) const;

  const Values& values() const { return values_; }
  const std::string& body() const { return body_; }

  /// `remarks` are what the way in has to say of the bytes that it made the text from.
  void set_body(std::string text, std::vector<Note> remarks = {}) {
    body_ = std::move(text);
    remarks_on_body_ = std::move(remarks);
  }
  const std::vector<Note>& remarks_on_body() const { return remarks_on_body_; }

  bool has(const std::string& name) const { return values_.contains(name); }
  std::optional<std::string> text(const std::string& name) const;
  std::optional<std::int64_t> integer(const std::string& name, std::int64_t least,
                                      std::int64_t most) const;

  /// A number, or two such as "5-15". An end that is left out is `least` or `most`.
  std::optional<std::pair<int, int>> range(const std::string& name, int least, int most) const;

  /// Numbers and ranges with commas between them, such as "0-3,8".
  std::optional<std::set<int>> integers(const std::string& name, int least, int most) const;

  /// The value, which must be one of `choices`; the first of them if there is none.
  std::string choice(const std::string& name, const std::vector<std::string>& choices) const;

  /// A switch, which is on if it has no value.
  bool flag(const std::string& name) const;

  /// Refuses `name` if any of `others` is given too.
  void exclude(const std::string& name, const std::vector<std::string>& others) const;

  /// The rule parameters, as given.
  Settings rule_settings() const;
  Rules rules() const;

  Notation notation() const;
  std::uint64_t seed(std::uint64_t otherwise = 0) const;

  /// Where to say what was not used.
  void send_notes_to(Notes notes) { notes_ = std::move(notes); }
  const Notes& notes() const { return notes_; }

  std::string spelled(const std::string& name) const { return prefix_ + name; }

 private:
  Values values_;
  std::string prefix_;
  std::string body_;
  std::vector<Note> remarks_on_body_;
  Notes notes_ = no_notes;
};

}  // namespace teeko
