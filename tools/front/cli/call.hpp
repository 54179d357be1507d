#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/platform/atomic_file.hpp"
#include "core/platform/terminal.hpp"
#include "tools/api/workshop.hpp"
#include "tools/front/cli/arguments.hpp"
#include "tools/front/cli/text_file.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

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

  /// From `--format`, or from a switch of its name. "text" if there is neither.
  std::string format() const;

  Markup markup() const { return format() == "markdown" ? Markup::markdown : Markup::plain; }

  /// Prints an answer as JSON, or as CSV the `columns` of its list `rows`.
  void print_data(const Json& answer, const char* rows, std::string_view columns) const;

  Progress progress() const { return has("quiet") ? Progress{} : terminal_progress(); }

  /// With `--all`, the named variants with the rule options on top of each; or else `rules()`.
  std::vector<Rules> all_or_one_rules() const;

  /// Says so if an input has named other `rules` than the command line's, and they hold.
  void note_overridden_rules(const Rules& rules) const;

  /// For `--encoding`. What it cannot read goes to `damage`, or else to the notes.
  Decoder decoder(const Notes& damage = nullptr) const;
  LineReader lines_of(const std::string& path) const { return lines_of_file(path, decoder()); }

  /// The file of `option`, if it is given. Ask before the work, since this does `check_output`.
  std::optional<std::string> output_file(const std::string& option, std::string_view format) const;

  /// Makes sure that no output replaces this file.
  void protect(const std::filesystem::path& path) const;

  /// A file that fails is reported, and the command goes on, so that the result is not lost too.
  bool save(const std::filesystem::path& path, const std::function<void(AtomicFile&)>& write) const;
  bool save(const std::filesystem::path& path, std::string_view bytes) const;

  /// Writes a picture to the file of `--svg`, or else to standard output, in which case it is true.
  bool draw(std::string_view svg) const;

  /// Runs the command, with the checks that all share before and after it.
  ExitStatus run(const Command& command) const;

  /// With a `position` from the operands after the first `skipped`, or from `--position`. "-" is
  /// standard input.
  Request with_position(std::size_t skipped = 0) const;

 private:
  Call(Arguments arguments, std::shared_ptr<Exchange> exchange);
  bool draws_to_output() const { return text("svg") == "" || text("svg") == "-"; }

  std::vector<std::string> formats_{"text", "json"};
  std::vector<std::string> words_;
  std::vector<std::string> operands_;
  std::vector<std::string> repeated_;
  std::shared_ptr<Exchange> exchange_;
  mutable std::optional<Workshop> workshop_;
  mutable std::set<std::filesystem::path> files_;
  mutable bool decoded_ = false;
  mutable bool took_position_ = false;
  mutable bool noted_rules_ = false;
  mutable bool lost_a_file_ = false;
};

inline void print_json(const Json& json) { print_line(json_text(json)); }

}  // namespace teeko
