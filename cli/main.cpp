// Reads the command line, runs the command, and turns failures into messages and an exit status.
#include <fmt/format.h>

#include <algorithm>

#include "app/input.h"
#include "app/options/commands.h"
#include "app/options/keywords.h"
#include "app/options/option.h"
#include "app/options/program_options.h"
#include "app/options/resolve.h"
#include "base/output.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "cli/process.h"
#include "cli/terminal/screen.h"
#include "cli/terminal/terminal_observer.h"
#include "sim/kernels/vector_limit.h"

namespace chutes::cli {
namespace {

int print(const std::string& text) {
  Output output("");
  output.write(text);
  output.commit();
  return kDone;
}

bool asks_for_help(std::string_view word) { return word == "--help" || word == "-h"; }

Command command_named(const std::string& word) {
  try {
    return parse_keyword<Command>(word);
  } catch (const Error& error) {
    throw Error(fmt::format("the command {}", error.what()));
  }
}

/// Its errors must not blame a flag that the user never typed.
void check_size(const std::string& command, const std::string& word) {
  try {
    Request request;
    find_option("size")->binding.read(request, word);
  } catch (const Error& error) {
    throw Error(fmt::format("{0}'s SIZE is one number, the side of a square board, as in '{0} 8': {1}{2}",
                            command, error.what(),
                            command == "design" ? "; --from starts from a board" : ""));
  }
}

int run_command(Command command, const std::vector<std::string>& arguments) {
  auto [flags, words] = parse_arguments(command, arguments);
  const std::string name = keyword(command);
  if (command == Command::kServe) {
    if (!words.empty()) throw Error("serve takes no argument; the page opens board files");
    serve(resolve(command, flags));
  }
  const bool takes_a_size = help_for(command).argument == "SIZE";
  if (words.size() > 1 && (command == Command::kRun || takes_a_size))
    throw Error(fmt::format("{} takes one argument, so {} is one too many", name, quote(words[1])));
  const bool is_optional =
      command == Command::kPlay || flags.contains("from") || (takes_a_size && flags.contains("size"));
  if (words.empty() && (!is_optional || command == Command::kRun)) {
    throw Error(
        fmt::format("{0} needs its {1}; 'chutes {0} --help' has examples", name, help_for(command).argument));
  }
  if (command == Command::kRun) return run_experiment(words[0], flags);
  std::vector<GivenSource> sources;
  for (const std::string& word : words) {
    if (!takes_a_size) {
      sources.push_back({word});
    } else if (flags.emplace("size", Value{word}).second) {
      check_size(name, word);
    } else {
      throw Error("the size is given twice");
    }
  }
  Observer silent;
  auto [request, file] = read_input(command, std::move(flags), std::move(sources), silent);
  warn_of_delivery(request.delivery);
  // A table has no place to say so.
  if (request.delivery.format == Format::kCsv && !request.saved_rules.empty())
    TerminalObserver(request.delivery.quiet).note("rules from " + request.saved_rules);
  if (command == Command::kGenerate) return generate(request);
  if (command == Command::kShow) return show(request, file);
  return command == Command::kPlay ? play(request, std::move(file)) : analyse(request, file);
}

int run_program(std::vector<std::string> arguments) {
  if (arguments.empty()) {
    to_standard_error(general_help());
    return kFailed;
  }
  const std::string first = arguments.front();
  arguments.erase(arguments.begin());
  if (first == "--version") return print("chutes " CHUTES_VERSION "\n");
  if (first == "--man") return print(man_page());
  if (first == "--bash-completion") return print(bash_completion());
  if (first == "help" || asks_for_help(first)) {
    return print(arguments.empty() ? general_help() : command_help(command_named(arguments.front())));
  }
  const Command command = command_named(first);
  return std::ranges::any_of(arguments, asks_for_help) ? print(command_help(command))
                                                       : run_command(command, arguments);
}

}  // namespace
}  // namespace chutes::cli

int main(int argc, char** argv) {
  namespace cli = chutes::cli;
  cli::set_up_process();
  try {
    chutes::limit_vectors_by_the_environment();
    return cli::run_program({argv + std::min(argc, 1), argv + argc});
  } catch (const chutes::ClosedPipe&) {
    return cli::kDone;
  } catch (const std::exception& error) {
    return cli::report_failure(error);
  }
}
