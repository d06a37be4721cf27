// Reads the command line, runs the command, and turns failures into messages and an exit status.
#include <fmt/format.h>

#include <algorithm>

#include "app/options/keywords.h"
#include "base/output.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "cli/process.h"
#include "cli/terminal/screen.h"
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

const Usage& usage_named(const std::string& word) try {
  return *find_named(word, usages());
} catch (const Error& error) {
  throw Error(fmt::format("the command {}", error.what()));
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
    return print(arguments.empty() ? general_help() : command_help(usage_named(arguments.front())));
  }
  const Usage& usage = usage_named(first);
  return std::ranges::any_of(arguments, asks_for_help)
             ? print(command_help(usage))
             : run_command(usage, parse_arguments(usage, arguments));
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
