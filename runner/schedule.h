// Hands out the tasks that the checkpoint lacks, one at a time to whoever is free, and keeps what comes
// back. So costs balance however much boards differ, and no result depends on who did the work.
#pragma once

#include <deque>
#include <mutex>

#include "app/observer.h"
#include "runner/checkpoint.h"
#include "runner/plan.h"
#include "runner/task.h"

namespace chutes {

/// Safe to use from several threads. Its arguments must outlive it.
class Schedule {
 public:
  Schedule(const Plan& plan, Checkpoint& checkpoint, Observer& observer);

  /// Nothing if no task is waiting. Whoever finishes a task must ask again, as that may free another.
  std::optional<Task> next();
  void save_state(const Task& task, const std::string& stage, const std::string& state);
  void finish(const Task& task, const std::string& result);

  /// Works on tasks, on all threads, until none is waiting.
  void work();

 private:
  /// The games of a long simulation, cut into parts that ranks can share; empty if it is done whole.
  [[nodiscard]] std::vector<Task> parts_of(std::uint64_t run, std::uint64_t board) const;
  [[nodiscard]] std::uint64_t count_tasks() const;
  void queue_job(std::uint64_t run, std::uint64_t board);
  void fill_in(Task& task) const;

  const Plan* plan_;
  Checkpoint* checkpoint_;
  std::mutex mutex_;
  std::uint64_t run_ = 0;  ///< of the next job to queue
  std::uint64_t board_ = 0;
  std::deque<Task> waiting_;
  std::map<std::string, std::size_t> parts_left_;  ///< by the key of their board
  Observer* observer_;
  ObservedWork observed_;
};

}  // namespace chutes
