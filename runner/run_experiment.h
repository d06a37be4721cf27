// An experiment from its file to its results folder.
#pragma once

#include "commands/analysis/study.h"
#include "runner/cluster.h"
#include "runner/results_folder.h"

namespace chutes {

class ExperimentRun {
 public:
  /// Checks every run, and takes the folder. `flags` replace the file's keys. Throws Error.
  ExperimentRun(const std::string& path, const Values& flags);

  /// What all runs share: the threads, and where results go.
  [[nodiscard]] const Request& shared() const { return plan_.shared(); }

  /// Does the work that the checkpoint lacks, and writes the folder. The result is valid until `finish`.
  std::unique_ptr<const Result> carry_out(const Cluster& cluster, Observer& observer);
  /// Of the study carried out.
  [[nodiscard]] bool fell_short() const { return fell_short_; }
  /// Deletes the checkpoint.
  void finish();

 private:
  void review(const Study& study, Observer& observer);

  Plan plan_;
  ResultsFolder folder_;
  std::unique_ptr<Checkpoint> checkpoint_;
  bool fell_short_ = false;
};

}  // namespace chutes
