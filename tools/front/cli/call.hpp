#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/platform/terminal.hpp"
#include "tools/api/workshop.hpp"
#include "tools/front/cli/arguments.hpp"
#include "tools/report/json.hpp"

namespace teeko {

/// One run of a command: its options as a request, and what only the command line has.
class Call : public Request {
 public:
  Call(const Command& command, const std::vector<std::string>& words,
       std::shared_ptr<Exchange> exchange);

  /// The whole call, from the name of the command on.
  const std::vector<std::string>& words() const { return words_; }
  const std::vector<std::string>& operands() const { return operands_; }
  const std::vector<std::string>& repeated() const { return repeated_; }

  /// Between the ranks of an MPI job, or else null.
  const std::shared_ptr<Exchange>& exchange() const { return exchange_; }
  Workshop& workshop() const;

  bool json() const { return has("json"); }
  /// One of `formats`, from `--format` or from a switch of its name. The first is the default.
  std::string format(const std::vector<std::string>& formats) const;

  Progress progress() const { return has("quiet") ? Progress{} : terminal_progress(); }

  /// With `--all`, the named variants with the rule options on top of each; or else `rules()`.
  std::vector<Rules> all_or_one_rules() const;

  /// The file of `option`, if it is given. See `check_output_name` for its `format`.
  std::optional<std::string> output_file(const std::string& option, std::string_view format) const;

  /// Writes a picture to the file of `--svg`, or else to standard output, in which case it is true.
  bool draw(std::string_view svg) const;

  /// With the operands as its `position`; "-" is standard input. That and its `moves` are made
  /// text.
  Request with_position() const;

  /// The same for a position that is not among the operands.
  Request with_position(const std::optional<std::string>& given) const;

 private:
  Call(Arguments arguments, std::shared_ptr<Exchange> exchange);

  std::vector<std::string> words_;
  std::vector<std::string> operands_;
  std::vector<std::string> repeated_;
  std::shared_ptr<Exchange> exchange_;
  mutable std::optional<Workshop> workshop_;
};

inline void print_json(const Json& json) { print_line(json_text(json)); }

}  // namespace teeko
