#pragma once

#include <string>
#include <vector>

#include "core/game/rule_options.hpp"
#include "solver/table_store.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/terminal.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// One run of a command: its arguments, and what the common ones among them stand for.
class Call : public Arguments {
 public:
  Call(const Command& command, std::vector<std::string> words)
      : Arguments(command, words), words_(std::move(words)) {
    words_.emplace(words_.begin(), command.name);
  }

  /// The whole call, from the name of the command on.
  const std::vector<std::string>& words() const { return words_; }

  bool json() const { return has("json"); }
  /// One of `formats`, from `--format` or from a switch of its name. The first is the default.
  std::string format(const std::vector<std::string>& formats) const;

  Progress progress() const { return has("quiet") ? Progress{} : terminal_progress(); }

  /// `--variant` and the rule options, as given.
  Settings rule_settings() const;
  Rules rules(const std::string& usual_variant = "") const;

  /// With `--all`, the named variants with the rule options on top of each; or else `rules()`.
  std::vector<Rules> all_or_one_rules() const;

  /// Writes a picture to the file of `--svg`, or else to standard output, in which case it is true.
  bool draw(std::string_view svg) const;

  TableStore store(SolveOptions options = {}) const;

  /// The position in `words` (the empty board if there is none; "-" is standard input), and then
  /// the moves of `--moves`.
  Position position(const Game& game, const std::vector<std::string>& words) const;

 private:
  std::vector<std::string> words_;
};

inline void print_json(const Json& json) { print_line(json_text(json)); }

}  // namespace teeko
