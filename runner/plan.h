// An experiment with every run checked and every board read, before any work starts.
#pragma once

#include <array>
#include <filesystem>

#include "app/request.h"
#include "boards/board_source.h"
#include "runner/experiment_file.h"

namespace chutes {

inline constexpr std::array<std::string_view, 4> kResultFiles{"results.json", "results.csv", "report.html",
                                                              "config.ini"};

class Plan {
 public:
  /// Reads the file at `path`, and lets `flags` replace its keys. Throws Error.
  Plan(const std::string& path, const Values& flags);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  /// Its name or, for a results folder's config.ini, the name of the experiment that it repeats.
  [[nodiscard]] const std::string& title() const {
    return experiment_.title.empty() ? name_ : experiment_.title;
  }
  /// Its board files go by the names that they have in the results folder.
  [[nodiscard]] const Experiment& experiment() const { return experiment_; }
  /// The run's settings, with the rules of its board file.
  [[nodiscard]] Values values(std::size_t run) const;
  /// The first run's, for what all runs share: the threads, the folder and the output.
  [[nodiscard]] const Request& shared() const { return shared_; }
  [[nodiscard]] std::size_t runs() const { return boards_of_run_.size(); }
  [[nodiscard]] const BoardFile& boards(std::size_t run) const { return *boards_of_run_[run]; }
  /// The boards of all runs together.
  [[nodiscard]] std::uint64_t jobs() const { return jobs_; }
  /// Those of them that `compare` tests.
  [[nodiscard]] std::uint64_t comparisons() const { return comparisons_; }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  /// By its boards, and by the list of their results.
  [[nodiscard]] double bytes_held() const { return bytes_held_; }

  struct Source {
    std::string path;  ///< where it was read; empty for a built-in board
    std::string text;
  };
  /// By their names in the results folder.
  [[nodiscard]] const std::map<std::string, Source>& sources() const { return sources_; }

  /// The same for two plans just when they would give the same results, but for a seed yet to be drawn.
  [[nodiscard]] std::string fingerprint() const;
  [[nodiscard]] bool has_seed() const;
  /// The seed that it would use: drawn, or 0 if nothing is random.
  [[nodiscard]] std::string fresh_seed() const;
  void set_seed(const std::string& seed) { experiment_.fixed["seed"] = {seed}; }

 private:
  std::string adopt_source(const Value& typed, const std::filesystem::path& folder);
  using OpenSources = std::map<std::string, BoardSource>;
  BoardSource* open_source(const Request& typed, OpenSources& opened);
  void check_run(std::size_t run, OpenSources& opened);
  void take_boards(const Request& request, BoardSource* source);

  std::string path_;
  std::string name_;
  Experiment experiment_;
  Request shared_;
  std::map<std::string, Source> sources_;
  std::map<std::string, Values> saved_rules_;  ///< by source, of those whose rules some run takes
  std::map<std::string, std::pair<BoardFile, Square>> files_;  ///< each with its most squares
  std::vector<const BoardFile*> boards_of_run_;
  std::vector<std::string> warnings_;
  std::uint64_t jobs_ = 0;
  std::uint64_t comparisons_ = 0;
  double bytes_held_ = 0;
  bool is_random_ = false;
};

/// The settings of one run of an experiment. Throws Error.
Request resolve_run(const Values& values);

}  // namespace chutes
