// What an option is, and how to find one. Flags, experiment files, help, the man page, completion and the
// `settings` of a result are all made from the table in option_table.cpp.
#pragma once

#include <functional>
#include <span>
#include <variant>

#include "app/request.h"

namespace chutes {

/// An option's value as a result reports it; the first kind is "not given".
using Setting = std::variant<std::monostate, bool, std::uint64_t, double, std::string, std::vector<double>,
                             std::vector<int>, std::vector<std::string>>;

/// A set of commands, a bit for each.
using Commands = unsigned;

constexpr Commands only(Command command) { return 1U << static_cast<unsigned>(command); }

/// The commands that an experiment can run.
inline constexpr Commands kAnalyses = only(Command::kSolve) | only(Command::kSimulate) |
                                      only(Command::kCompare) | only(Command::kOptimize) |
                                      only(Command::kDuel) | only(Command::kDesign);

/// How an option's value is read and reported.
struct Binding {
  std::string hint;  ///< "N", or the keywords between "|"; empty for a switch
  std::function<void(Request&, std::string_view)> read;
  std::function<Setting(const Request&)> show;  ///< empty if the option cannot affect a result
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
  /// Whether it is part of the game, and so travels with a board.
  [[nodiscard]] bool is_a_rule() const {
    return (group == "Rules" || group == "Race") && name != "max-rolls";
  }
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

using Settings = std::vector<std::pair<std::string_view, Setting>>;

/// Every setting that affects the result, under its flag's name.
Settings settings_of(const Request& request);

}  // namespace chutes
