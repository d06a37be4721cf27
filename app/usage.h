// How a command is called: its help, its options, and its own checks on them.
#pragma once

#include "app/options/option.h"
#include "app/options/values.h"

namespace chutes {

/// Where a command departs from an option's row. An empty text keeps the row's.
struct OwnOption {
  std::string_view name;
  std::string_view fallback;
  std::string_view help = {};
};

struct Synopsis {
  std::string_view name;
  std::string_view argument = {};  ///< "BOARDS", "SIZE", "CONFIG" or none; in brackets if it may be left out
  std::string_view purpose = {};
  std::string_view examples = {};             ///< one a line
  std::vector<std::string_view> takes = {};   ///< options, and whole groups of them
  std::vector<std::string_view> leaves = {};  ///< options of those groups that it does not take
  std::vector<OwnOption> own = {};
  std::vector<Format> formats = {};  ///< besides text and JSON
  bool is_random = true;             ///< so that the seed is among its settings
  bool runs_in_experiments = false;
  std::string_view note = {};  ///< for its help
};

class Usage {
 public:
  explicit Usage(Synopsis synopsis);
  Usage(const Usage&) = delete;
  Usage& operator=(const Usage&) = delete;
  virtual ~Usage() = default;

  [[nodiscard]] const Synopsis& synopsis() const { return synopsis_; }
  [[nodiscard]] std::string_view name() const { return synopsis_.name; }
  /// Those that it takes, in the order of the table, with its own defaults and help.
  [[nodiscard]] std::span<const Option> options() const { return options_; }
  /// Null if it takes none of that name.
  [[nodiscard]] const Option* option(std::string_view name) const;
  [[nodiscard]] bool takes(std::string_view name) const { return option(name) != nullptr; }
  /// Why it takes no option `name`, with a suggestion. `prefix` is "--" for a flag.
  [[nodiscard]] std::string refusal_of(std::string_view name, std::string_view prefix) const;
  [[nodiscard]] bool writes(Format format) const;
  /// Whether it finds the weights, and is not given them.
  [[nodiscard]] bool loads_the_die() const { return takes("faces") && !takes("weights"); }

  /// Its own defaults and checks, after those of every command. Throws Error.
  virtual void settle(const Values& /*given*/, Request& /*request*/) const {}
  /// For a request that names none.
  [[nodiscard]] virtual BoardFile own_boards(const Request& /*request*/) const { return {}; }
  /// Throws Error, before any work, if a board is past a limit. The largest has so many `squares`.
  virtual void check_boards(const Request& /*request*/, const BoardFile& /*file*/, Square /*squares*/,
                            const Control& /*control*/) const {}

 private:
  Synopsis synopsis_;
  std::vector<Option> options_;
};

using Settings = std::vector<std::pair<std::string_view, Setting>>;

/// Every setting that affects the result, under its flag's name.
Settings settings_of(const Request& request);

}  // namespace chutes
