// Every option, once. Flags, experiment files, help, the man page, completion and the `settings` of a
// result are all made from this table.
#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <span>

#include "options/settings.h"

namespace chutes::cli {

using Json = nlohmann::ordered_json;

/// A set of commands, a bit for each.
using Commands = unsigned;

constexpr Commands only(Command command) { return 1U << static_cast<unsigned>(command); }

/// The commands that an experiment can run.
inline constexpr Commands kAnalyses =
    only(Command::kSolve) | only(Command::kSimulate) | only(Command::kCompare) | only(Command::kOptimize);

/// How an option's value is read and reported.
struct Binding {
  std::string hint;  ///< "N", or the keywords between "|"; empty for a switch
  std::function<void(Settings&, std::string_view)> read;
  std::function<Json(const Settings&)> show;  ///< empty if the option cannot affect a result
};

struct Option {
  std::string_view group;
  std::string_view name;
  Commands commands;
  std::string_view fallback;  ///< read when the option is absent; if empty, `resolve` decides
  std::string_view help;
  Binding binding;

  [[nodiscard]] bool is_switch() const { return binding.hint.empty(); }
  [[nodiscard]] bool affects_results() const { return static_cast<bool>(binding.show); }
  /// `run` takes the options of every command that it can run.
  [[nodiscard]] bool serves(Command command) const {
    return (commands & (only(command) | (command == Command::kRun ? kAnalyses : 0))) != 0;
  }
};

std::span<const Option> option_table();

/// Null if there is none.
const Option* find_option(std::string_view name);

/// Why `command` has no option `name`, with a suggestion. `prefix` is "--" for a flag.
std::string unknown_option(Command command, std::string_view name, std::string_view prefix);

/// Every setting that affects the result, under its flag's name.
Json settings_json(const Settings& settings);

}  // namespace chutes::cli
