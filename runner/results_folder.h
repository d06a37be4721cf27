// The folder that an experiment writes. One run holds it at a time.
#pragma once

#include "report/result.h"
#include "runner/folder_lock.h"
#include "runner/plan.h"

namespace chutes {

class ResultsFolder {
 public:
  /// Makes it and locks it. Throws Error if another run holds it, or if writing it would destroy a file that
  /// no run wrote.
  /// `plan` must outlive it.
  explicit ResultsFolder(const Plan& plan);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Named after the plan's fingerprint, so that work for other settings or boards is never mixed in.
  [[nodiscard]] const std::filesystem::path& checkpoint_path() const { return checkpoint_path_; }
  /// A message for each checkpoint of another plan.
  [[nodiscard]] std::vector<std::string> other_checkpoints() const;

  /// No file takes its place until all are complete. Throws Error as the constructor does, as files may have
  /// come.
  void write(const Result& study) const;

 private:
  void protect_other_files() const;

  const Plan* plan_;
  std::filesystem::path path_;
  std::filesystem::path checkpoint_path_;
  FolderLock lock_;
};

}  // namespace chutes
