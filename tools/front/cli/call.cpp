#include "tools/front/cli/call.hpp"

#include "core/platform/parallel.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "tools/api/questions.hpp"
#include "tools/input/parse_position.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/output_file.hpp"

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
  for (const Parameter& option : command.options) {
    const auto names = split(option.value, "|");
    if (option.name == "format") formats_.assign(names.begin(), names.end());
  }
  words_.emplace_back(command.name);
  words_.insert(words_.end(), words.begin(), words.end());
}

Workshop& Call::workshop() const {
  return workshop_ ? *workshop_ : workshop_.emplace(store_for(*this));
}

std::string Call::format() const {
  std::vector<std::string> given;
  if (has("format")) given.push_back(choice("format", formats_));
  std::ranges::copy_if(formats_, std::back_inserter(given),
                       [&](const auto& name) { return has(name); });
  if (given.empty()) return "text";
  if (std::ranges::count(given, given.front()) != std::ssize(given))
    refuse("choose one format, not {}", join(given, " and "));
  return given.front();
}

void Call::print_data(const Json& answer, const char* rows, std::string_view columns) const {
  print(format() == "json" ? json_text(answer) + '\n'
                           : csv_heading(columns) + csv_rows(answer, rows, columns));
}

void Call::note_overridden_rules(const Rules& rules) const {
  if (noted_rules_ || rule_settings().empty() || rules == this->rules()) return;
  noted_rules_ = true;
  notes()(fmt::format("a game's tags hold over the command line's rules, so it is under {}",
                      rules_label(rules)));
}

Decoder Call::decoder(const Notes& damage) const {
  decoded_ = true;
  return at_place("--encoding",
                  [&] { return Decoder(text("encoding"), damage ? damage : notes()); });
}

std::optional<std::string> Call::output_file(const std::string& option,
                                             std::string_view format) const {
  auto path = text(option);
  if (!path || path == "-") return path;
  check_output(*path, format, spelled(option));
  protect(*path);
  return path;
}

void Call::protect(const std::filesystem::path& path) const {
  std::error_code fault;
  if (!std::filesystem::is_other(path, fault) &&
      !files_.insert(std::filesystem::weakly_canonical(std::filesystem::absolute(path))).second)
    refuse("{} is named twice; give each output a file of its own", printable(path.string()));
}

bool Call::save(const std::filesystem::path& path,
                const std::function<void(AtomicFile&)>& write) const {
  try {
    AtomicFile file(path);
    write(file);
    file.commit();
    return true;
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::broken_pipe) throw;
    print_error(error.what());
    lost_a_file_ = true;
    return false;
  }
}

bool Call::save(const std::filesystem::path& path, std::string_view bytes) const {
  return save(path, [&](AtomicFile& file) { file.write(bytes); });
}

bool Call::draw(std::string_view svg) const {
  if (draws_to_output()) {
    print(svg);
  } else {
    save(*text("svg"), svg);
  }
  return draws_to_output();
}

ExitStatus Call::run(const Command& command) const {
  if (const auto threads = integer("threads", 1, kMostThreads))
    set_thread_count(static_cast<int>(*threads));
  notation();  // a wrong one is refused before the work, and so is a wrong format
  if (format() != "text" && draws_to_output())
    refuse("--{} and --svg both want standard output; give --svg FILE", format());
  if (!draws_to_output()) output_file("svg", "svg");
  if (has("points") && !command.takes_lists) {
    const bool has_own = has("all") || has("variant") || command.usual_variant.empty();
    note_idle_scores(*this, has_own ? all_or_one_rules()
                                    : std::vector{with("variant", command.usual_variant).rules()});
  }
  const ExitStatus status = command.run(*this);
  if (has("encoding") && !decoded_) notes()("not used: --encoding, since no text was read");
  if (has("swap-colours") && !decoded_ && !took_position_ && !has("pattern"))
    notes()("not used: --swap-colours, since no board was read");
  if (has("notation") && !command.names_cells)
    notes()(fmt::format("not used: --notation, since {} names no cells", command.name));
  return lost_a_file_ ? ExitStatus::fault : status;
}

std::vector<Rules> Call::all_or_one_rules() const {
  if (!has("all")) return {rules()};
  exclude("all", {"variant"});
  std::vector<Rules> all = named_rules();
  for (Rules& named : all) named = with_settings(named, rule_settings());
  return all;
}

Request Call::with_position(std::size_t skipped) const {
  auto given = text("position");
  if (operands_.size() > skipped) {
    if (given) refuse("give the position once, with or without --position");
    given = join({operands_.begin() + static_cast<std::ptrdiff_t>(skipped), operands_.end()}, " ");
  }
  if (!given) return *this;
  took_position_ = true;
  return with("position", given == "-" ? lines_of("-").rest(kLongestPositionText) : *given);
}

}  // namespace teeko
