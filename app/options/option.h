// What an option is, and how to find one. Flags, experiment files, help, the man page, completion and the
// `settings` of a result are all made from the table in option_table.cpp.
#pragma once

#include <functional>
#include <span>
#include <variant>

#include "app/request.h"

namespace chutes {

/// An option's value as a result reports it; the first kind is "not given".
using Setting = std::variant<std::monostate, bool, std::uint64_t, std::int64_t, double, std::string,
                             std::vector<double>, std::vector<int>, std::vector<std::string>>;

/// How an option's value is read and reported.
struct Binding {
  std::string hint;  ///< "N", or the keywords between "|"; empty for a switch
  std::function<void(Request&, std::string_view)> read;
  std::function<Setting(const Request&)> show;  ///< empty if the option cannot affect a result
  std::vector<std::string_view> choices = {};   ///< if it takes only keywords
};

/// What must be in force for an option to mean anything.
struct Prerequisite {
  std::vector<std::string> options = {};  ///< that can bring it about
  std::string_view words = {};            ///< such as "needs --enter-on"
  bool (*is_met)(const Request&) = [](const Request& /*request*/) { return true; };
};

struct Option {
  std::string_view group;
  std::string_view name;
  std::string_view fallback;  ///< read when the option is absent
  std::string_view help;
  Binding binding;
  std::string_view otherwise = {};  ///< with no fallback, what holds when it is absent, in words
  Prerequisite needs = {};

  /// Empty for a switch, and if there is none to tell.
  [[nodiscard]] std::string_view default_text() const {
    if (is_switch()) return "";
    return fallback.empty() ? otherwise : fallback;
  }
  [[nodiscard]] bool is_switch() const { return binding.hint.empty(); }
  [[nodiscard]] bool affects_results() const { return static_cast<bool>(binding.show); }
  /// Whether a game of the user's own refuses it. A new rule does until it is listed there.
  [[nodiscard]] bool needs_a_board() const;
  /// Whether it is part of the game, and so travels with a board.
  [[nodiscard]] bool is_a_rule() const {
    return (group == "Rules" || group == "Race") && name != "max-rolls";
  }
};

std::span<const Option> option_table();

/// Null if there is none.
const Option* find_option(std::string_view name);

}  // namespace chutes
