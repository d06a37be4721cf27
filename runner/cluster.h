// Shares a schedule among MPI ranks. The first rank alone reads and writes files; every thread of the
// others asks it for one task at a time.
#pragma once

#include <memory>

#include "runner/ranks.h"
#include "runner/schedule.h"

namespace chutes {

class Cluster {
 public:
  /// Tells the user of a failure, and returns the exit status with which every rank is then ended.
  using OnFailure = std::function<int(const std::exception&)>;

  /// A process on its own.
  Cluster() = default;
  /// Joins the job, if the program was started by mpirun with several ranks. Throws Error if there is then no
  /// MPI module.
  explicit Cluster(OnFailure on_failure);

  /// Whether this is the first rank, or a process on its own.
  [[nodiscard]] bool leads() const { return !ranks_ || ranks_->rank() == 0; }
  /// Runs `work`. If it throws among several ranks, the others must not be left waiting, so all are ended.
  void guard(const std::function<void()>& work) const;

  /// On the first rank: works through the schedule, and serves the others until they have all left.
  void lead(Schedule& schedule, int threads) const;
  /// On any other: works until there is nothing left.
  void follow() const;

 private:
  void serve(Schedule& schedule, int threads) const;
  void work_for_first_rank(int tag) const;

  std::unique_ptr<Ranks> ranks_;
  OnFailure on_failure_;
};

}  // namespace chutes
