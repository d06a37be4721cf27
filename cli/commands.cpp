#include "cli/commands.h"

#include <fmt/format.h>

#include "base/text.h"
#include "cli/process.h"
#include "cli/terminal/screen.h"
#include "cli/terminal/terminal_observer.h"
#include "commands/command.h"
#include "report/destination.h"
#include "runner/run_experiment.h"

namespace chutes::cli {
namespace {

/// Its errors must not blame a flag that the user never typed.
void check_size(const Usage& usage, const std::string& word) try {
  Request request;
  usage.option("size")->binding.read(request, word);
} catch (const Error& error) {
  throw Error(fmt::format("{0}'s SIZE is a side or a shape, as in '{0} 8' or '{0} 8x6': {1}{2}", usage.name(),
                          error.what(), usage.takes("from") ? "; --from starts from a board" : ""));
}

void check_words(const Usage& usage, const Arguments& arguments) {
  const auto& [flags, words] = arguments;
  const std::string_view argument = usage.synopsis().argument;
  if (words.size() > 1 && argument.find("BOARDS") == std::string_view::npos)
    throw Error(fmt::format("{} takes one argument, so {} is one too many", usage.name(), quote(words[1])));
  const bool is_in_a_flag = argument == "SIZE" && (flags.contains("size") || flags.contains("from"));
  if (words.empty() && !argument.starts_with('[') && !is_in_a_flag)
    throw Error(fmt::format("{0} needs its {1}; 'chutes {0} --help' has examples", usage.name(), argument));
}

/// Opens the destination, and then writes there what `work` gives.
void deliver(const Request::Delivery& delivery,
             const std::function<std::unique_ptr<const Result>(Observer&)>& work) {
  TerminalObserver observer(delivery.quiet);
  Destination destination(delivery, true, observer);
  const Screen screen = screen_of(destination.descriptor());
  if (delivery.format == Format::kPdf && screen.is_terminal)
    throw Error("a PDF is not for the terminal; give it a file with --output");
  if (!delivery.warning.empty()) observer.warn(delivery.warning);
  const std::unique_ptr<const Result> result = work(observer);
  if (screen.is_terminal) observer.draw_no_more_bars();
  destination.deliver(*result, screen);
}

int run_experiment(const Usage& usage, Arguments arguments) {
  check_words(usage, arguments);
  const Cluster cluster(report_failure);
  int status = kDone;
  if (!cluster.leads()) {
    cluster.follow();
    return status;
  }
  cluster.guard([&] {
    ExperimentRun experiment(arguments.words[0], arguments.flags);
    deliver(experiment.shared().delivery,
            [&](Observer& observer) { return experiment.carry_out(cluster, observer); });
    experiment.finish();
    if (experiment.fell_short()) status = kFellShort;
  });
  return status;
}

}  // namespace

std::span<const Usage* const> usages() {
  static const std::vector<const Usage*> kAll = [] {
    std::vector<const Usage*> all(commands().begin(), commands().end());
    all.insert(all.end(), {&experiment_usage(), &serve_usage()});
    return all;
  }();
  return kAll;
}

int run_command(const Usage& usage, Arguments arguments) {
  static const std::map<std::string_view, decltype(&play)> kOwnWays{
      {"play", play}, {"run", run_experiment}, {"serve", serve}};
  const auto own_way = kOwnWays.find(usage.name());
  return own_way != kOwnWays.end() ? own_way->second(usage, std::move(arguments))
                                   : print_result(input_from(usage, std::move(arguments)));
}

Input input_from(const Usage& usage, Arguments arguments) {
  check_words(usage, arguments);
  std::vector<GivenSource> sources;
  for (const std::string& word : arguments.words) {
    if (usage.synopsis().argument != "SIZE") {
      sources.push_back({word});
    } else if (arguments.flags.emplace("size", Value{word}).second) {
      check_size(usage, word);
    } else {
      throw Error("the size is given twice");
    }
  }
  Observer silent;
  return read_input(usage, std::move(arguments.flags), std::move(sources), silent);
}

int print_result(Input input) {
  const Request request = input.request;
  bool falls_short = false;
  deliver(request.delivery, [&](Observer& observer) {
    // A table has no place to say so.
    if (request.delivery.format == Format::kCsv && !request.saved_rules.empty())
      observer.note("rules from " + request.saved_rules);
    std::unique_ptr<const Result> result = carry_out(std::move(input), observer);
    falls_short = result->falls_short();
    return result;
  });
  end_if_interrupted();
  return falls_short ? kFellShort : kDone;
}

int report_failure(const std::exception& error) {
  const bool out_of_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
  tell("error", out_of_memory ? kOutOfMemory : error.what());
  return kFailed;
}

}  // namespace chutes::cli
