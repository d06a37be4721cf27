#include "cli/help.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <utility>

#include "base/terminal_text.h"
#include "base/text.h"
#include "cli/commands.h"

namespace chutes::cli {
namespace {

constexpr std::string_view kBoardsHelp =
    "BOARDS is a board file, - for standard input, or a built-in board: classic or classic-48.";
constexpr std::string_view kStatusHelp =
    "The exit status is 0 when done, 1 if a comparison found a disagreement or a design missed a target, 2 "
    "on bad input or a failed "
    "read or write, and 130 when interrupted.";
constexpr std::size_t kHelpWidth = 80;

std::string usage(const Option& option) {
  return fmt::format("--{}{}{}", option.name, option.is_switch() ? "" : " ", option.binding.hint);
}

std::string meaning(const Option& option) {
  if (option.default_text().empty()) return std::string(option.help);
  return fmt::format("{} (default {})", option.help, option.default_text());
}

std::string roff(std::string_view text) { return boost::replace_all_copy(std::string(text), "-", "\\-"); }

}  // namespace

std::string general_help() {
  std::string text =
      "chutes: exact answers, fast simulation and loaded dice for Snakes and Ladders\n\n"
      "Usage: chutes COMMAND [ARGUMENT] [FLAGS]\n\n";
  for (const Usage* command : usages()) {
    const Synopsis& help = command->synopsis();
    text += fmt::format("  {:<18} {}\n", fmt::format("{} {}", help.name, help.argument), help.purpose);
  }
  for (const std::string_view paragraph : {kBoardsHelp, kStatusHelp}) {
    text += fmt::format("\n{}\n", fmt::join(wrap(paragraph, kHelpWidth), "\n"));
  }
  return text +
         "\nStart with 'chutes compare classic'. 'chutes COMMAND --help' gives flags and\nexamples, and "
         "'chutes --version' the version.\n";
}

std::string command_help(const Usage& command) {
  constexpr std::size_t kFlagWidth = 28;
  const Synopsis& help = command.synopsis();
  std::string text = fmt::format("chutes {0}: {1}\n\nUsage: chutes {0} {2}{3}[FLAGS]\n", help.name,
                                 help.purpose, help.argument, help.argument.empty() ? "" : " ");
  if (help.argument.find("BOARDS") != std::string_view::npos) {
    text += fmt::format("\n{}\n", fmt::join(wrap(kBoardsHelp, kHelpWidth), "\n"));
  }
  if (!help.note.empty()) text += fmt::format("\n{}\n", fmt::join(wrap(help.note, kHelpWidth), "\n"));
  text += "\nExamples:\n";
  for (const std::string_view example : split(help.examples, '\n'))
    text += fmt::format("  chutes {}\n", example);
  std::string_view group;
  for (const Option& option : command.options()) {
    if (option.group != group) text += fmt::format("\n{}:\n", group = option.group);
    std::string flag = usage(option);
    if (flag.size() > kFlagWidth) text += fmt::format("  {}\n", std::exchange(flag, ""));
    for (const std::string& line : wrap(meaning(option), kHelpWidth - kFlagWidth - 4)) {
      text += fmt::format("  {:<{}}  {}\n", std::exchange(flag, ""), kFlagWidth, line);
    }
  }
  return text;
}

std::string man_page() {
  std::string text = ".TH CHUTES 1 \"\" \"chutes " CHUTES_VERSION
                     "\"\n.SH NAME\n"
                     "chutes \\- solve, simulate and play Snakes and Ladders\n"
                     ".SH SYNOPSIS\n.B chutes\n.I command\n.RI [ argument ]\n.RI [ flags ]\n.SH COMMANDS\n";
  for (const Usage* command : usages()) {
    const Synopsis& help = command->synopsis();
    text += fmt::format(".TP\n\\fB{}\\fR {}\n{}\n", help.name, help.argument, help.purpose);
  }
  text += fmt::format(".PP\n{}\n.SH OPTIONS\n", roff(kBoardsHelp));
  std::string_view group;
  for (const Option& option : option_table()) {
    if (option.group != group) text += fmt::format(".SS {}\n", group = option.group);
    std::vector<std::string> commands;
    for (const Usage* command : usages()) {
      const Option* own = command->option(option.name);
      if (own == nullptr) continue;
      commands.emplace_back(command->name());
      if (own->fallback != option.fallback) commands.back() += fmt::format(" (default {})", own->fallback);
    }
    text += fmt::format(".TP\n\\fB{}\\fR\n{}\n.br\nFor: {}.\n", roff(usage(option)), roff(meaning(option)),
                        fmt::join(commands, ", "));
  }
  text += fmt::format(".SH EXIT STATUS\n{}\n.SH EXAMPLES\n.nf\n", kStatusHelp);
  for (const Usage* command : usages()) {
    for (const std::string_view example : split(command->synopsis().examples, '\n'))
      text += fmt::format("chutes {}\n", roff(example));
  }
  return text + ".fi\n.SH SEE ALSO\nThe manual is in share/doc/chutes, beside this page's share/man.\n";
}

std::string bash_completion() {
  std::string values;
  for (const Option& option : option_table()) {
    std::string words = boost::erase_all_copy(option.binding.hint, "LIST|");
    if (words.find('|') == std::string::npos) continue;
    std::ranges::replace(words, '|', ' ');
    values += fmt::format("    --{}) words='{}' ;;\n", option.name, words);
  }
  std::string flags;
  std::string names;
  for (const Usage* command : usages()) {
    names += fmt::format("{} ", command->name());
    flags += fmt::format("      {}) words='--help", command->name());
    for (const Option& option : command->options()) flags += fmt::format(" --{}", option.name);
    flags += "' ;;\n";
  }
  return fmt::format(R"(# shellcheck shell=bash
_chutes() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} words=''
  case ${{COMP_WORDS[COMP_CWORD - 1]}} in
{}  esac
  if ((COMP_CWORD == 1)); then
    words='{}--help --version'
  elif [[ $current == -?* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  elif ((COMP_CWORD == 2)) && [[ $current == cla* ]]; then
    words='classic classic-48'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _chutes chutes
)",
                     values, names, flags);
}

}  // namespace chutes::cli
