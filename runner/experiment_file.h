// Experiment files: settings, and under [sweep] the keys that take several values.
#pragma once

#include "app/usage.h"

namespace chutes {

inline constexpr std::size_t kMaxRuns = 1'000'000;

/// That of `run`, which takes the options of every command that it can run.
const Usage& experiment_usage();
/// Those commands.
std::vector<const Usage*> runnable_commands();

inline bool names_boards(std::string_view key) { return key == "boards" || key == "from"; }

/// As it was typed, such as "0..0.15 by 0.01".
struct SteppedRange {
  std::string text;
  std::size_t values = 0;
};

struct SweptKey {
  std::string name;
  std::vector<std::string> values;
  std::uint64_t line = 0;
  std::map<std::size_t, SteppedRange> stepped = {};  ///< by the place of the first value
};

struct Experiment {
  std::string file;  ///< as messages name it
  Values fixed;
  std::vector<SweptKey> sweep;
  std::string title;  ///< from a `title_line`, or empty

  /// Throws Error past kMaxRuns.
  [[nodiscard]] std::size_t runs() const;
  /// Runs are numbered from 0, with the last key changing fastest.
  [[nodiscard]] std::vector<std::string> swept_values(std::size_t run) const;
  [[nodiscard]] Values values(std::size_t run) const;
  /// Each flag replaces the file's key or sweep. Another command drops the keys that do not apply to it.
  void override_with(const Values& flags);
};

/// Throws Error with the line and the cause. Values are typed later, by `resolve`.
Experiment parse_experiment(std::string_view text, const std::string& name);

/// A file that parses back to the keys of `experiment` that can affect its results folder. Throws Error
/// on a value that no file can hold.
std::string to_ini(const Experiment& experiment);

/// A comment that `parse_experiment` reads back as the title.
std::string title_line(const std::string& title);

/// How such a file begins.
inline constexpr std::string_view kIniBanner = "# Experiment file format 1, written by chutes run.";

}  // namespace chutes
