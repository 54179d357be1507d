// Writes the man page and the shell completions into a folder, from the table of commands.
#include <fmt/format.h>

#include "core/platform/atomic_file.hpp"
#include "core/support/text.hpp"
#include "core/text/variants.hpp"
#include "tools/front/cli/arguments.hpp"
#include "tools/front/cli/help.hpp"

namespace teeko {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text)
    result.append(special.find(c) == std::string_view::npos ? "" : "\\") += c;
  return result;
}

std::string roff(std::string_view text) { return escaped(text, "-"); }

std::string options_roff(const Parameters& options) {
  std::string text;
  for (const Parameter& option : options) {
    text += fmt::format(".TP\n\\fB\\-\\-{}\\fR \\fI{}\\fR\n{}\n", roff(option.name),
                        roff(option.value), roff(option.meaning));
  }
  return text;
}

std::string man_page() {
  std::string text = fmt::format(R"(.TH TEEKO 1 "" "{}"
.SH NAME
teeko \- solve the board game Teeko and answer from the solution
.SH SYNOPSIS
.B teeko
\fICOMMAND\fR [\fIOPTIONS\fR]
.SH DESCRIPTION
A position is \fIROWS\fR [\fISIDE\fR [\fICLOCK\fR]] with the top rank first, such as
"...../...../..bwb/.bww./..bw. b 0". A move is c3, c4\-b3 or pass. Values belong to the side to move
and count plies. A missing table of a small game is solved on the spot.
.SH COMMANDS
)",
                                 version_text());
  for (const Command& command : commands()) {
    text += fmt::format(".SS {} {}\n{}\n{}.PP\n.EX\n", command.name, command.operands,
                        roff(command.summary), options_roff(command.options));
    for (const auto example : command.examples) text += fmt::format("teeko {}\n", roff(example));
    text += ".EE\n";
  }
  return text + ".SH RULES\n" + options_roff(rule_parameters()) + ".SH NOTATION\n" +
         options_roff(notation_parameters()) + ".SH GENERAL OPTIONS\n" +
         options_roff(general_flags()) + R"(.SH EXIT STATUS
0 for success; 1 for a damaged table, a failed check or an I/O fault; 2 for a wrong call or bad input.
.SH ENVIRONMENT
TEEKO_TABLES names the table folder. NO_COLOR turns colour off.
.SH SEE ALSO
The manual in share/doc/teeko.
)";
}

/// The words that an option's value may be, with spaces between them.
std::string choices_of(const Parameter& option) {
  std::vector<std::string> words;
  if (option.name == "variant") {
    for (const Variant& variant : variants()) words.push_back(variant.name);
  } else if (option.value.find('|') != std::string::npos) {
    for (const auto word : split(option.value, "|")) words.emplace_back(word);
  }
  return join(words, " ");
}

std::string bash_completion() {
  std::string names;
  std::string values;
  std::string flags;
  for (const Command& command : commands()) {
    names += fmt::format("{} ", command.name);
    flags += fmt::format("    {}:*:-*) words='", command.name);
    for (const Parameter& option : all_options(command)) {
      flags += fmt::format("--{} ", option.name);
      if (const auto choices = choices_of(option); !choices.empty()) {
        values += fmt::format("    {}:--{}:*) words='{}' ;;\n", command.name, option.name, choices);
      }
    }
    flags += "' ;;\n";
  }
  return fmt::format(R"(_teeko() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=
  case ${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD-1]}}:$word in
{}{}  esac
  ((COMP_CWORD == 1)) && words='{}'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _teeko teeko
)",
                     values, flags, names);
}

std::string zsh_completion() {
  const auto quoted = [](std::string_view text) { return escaped(text, "\"[]:$`"); };
  std::string names;
  std::string cases;
  for (const Command& command : commands()) {
    names += fmt::format(" \"{}[{}]\"", command.name, quoted(command.summary));
    cases += fmt::format("  {}) _arguments '*:file:_files'", command.name);
    for (const Parameter& option : all_options(command)) {
      const auto choices = choices_of(option);
      const std::string value = option.value.empty() ? ""
                                : choices.empty()    ? ":value:_files"
                                                     : ":value:(" + choices + ')';
      cases += fmt::format(" \\\n    \"--{}[{}]{}\"", option.name, quoted(option.meaning), value);
    }
    cases += " ;;\n";
  }
  return fmt::format(
      "#compdef teeko\nif ((CURRENT == 2)); then\n  _values command{}\n  return\nfi\n"
      "shift words\n((CURRENT--))\ncase $words[1] in\n{}esac\n",
      names, cases);
}

}  // namespace
}  // namespace teeko

int main(int count, char** words) {
  const std::filesystem::path folder = count > 1 ? words[1] : ".";
  teeko::write_file(folder / "teeko.1", teeko::man_page());
  teeko::write_file(folder / "teeko.bash", teeko::bash_completion());
  teeko::write_file(folder / "_teeko", teeko::zsh_completion());
}
