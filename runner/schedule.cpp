#include "runner/schedule.h"

#include <fmt/format.h>

#include <atomic>

#include "base/memory.h"
#include "base/parallel.h"
#include "commands/analysis/study.h"

namespace chutes {
namespace {

std::string states_prefix(const Task& task) { return fmt::format("state of {}: ", task.key()); }

}  // namespace

Schedule::Schedule(const Plan& plan, Checkpoint& checkpoint, Observer& observer)
    : plan_(&plan),
      checkpoint_(&checkpoint),
      observer_(&observer),
      observed_(observer, "tasks", count_tasks()) {}

std::vector<Task> Schedule::parts_of(std::uint64_t run, std::uint64_t board) const {
  // With more jobs than this, the jobs themselves are enough to share out.
  constexpr std::uint64_t kFewJobs = 256;
  constexpr std::uint64_t kMostParts = 64;
  if (plan_->jobs() > kFewJobs) return {};
  const Request request = resolve_run(plan_->values(run));
  const Request::Sampling& simulation = request.sampling;
  const bool divisible =
      request.usage->takes("engine") && simulation.engine != Engine::kCohort && simulation.precision == 0;
  const std::uint64_t size = ((simulation.games / (kMostParts * kLargestBlock)) + 1) * kLargestBlock;
  std::vector<Task> parts;
  for (std::uint64_t first = 0; divisible && simulation.games > size && first < simulation.games;
       first += size) {
    parts.push_back({run, board, first, std::min(first + size, simulation.games)});
  }
  return parts;
}

std::uint64_t Schedule::count_tasks() const {
  std::uint64_t tasks = 0;
  for (std::uint64_t run = 0; run < plan_->runs(); ++run) {
    for (std::uint64_t board = 0; board < plan_->boards(run).boards.size(); ++board) {
      if (checkpoint_->contains(Task{run, board}.key())) continue;
      ++tasks;
      for (const Task& part : parts_of(run, board)) tasks += checkpoint_->contains(part.key()) ? 0 : 1;
    }
  }
  return tasks;
}

void Schedule::queue_job(std::uint64_t run, std::uint64_t board) {
  const Task whole{run, board};
  if (checkpoint_->contains(whole.key())) return;
  for (const Task& part : parts_of(run, board)) {
    if (checkpoint_->contains(part.key())) continue;
    waiting_.push_back(part);
    ++parts_left_[whole.key()];
  }
  if (!parts_left_.contains(whole.key())) waiting_.push_back(whole);
}

void Schedule::fill_in(Task& task) const {
  const std::vector<NumberedBoard>& boards = plan_->boards(task.run).boards;
  task.values = plan_->values(task.run);
  task.entry = boards[task.board];
  const bool is_described = plan_->runs() <= kMostVersions || is_featured(task.run, plan_->runs());
  task.depth = is_described && boards.size() <= kMostVersions ? Depth::kIllustrated : Depth::kFields;
  task.comparisons = std::max<std::uint64_t>(plan_->comparisons(), 1);
  task.states = checkpoint_->get_all(states_prefix(task));
  if (task.end_game > 0) return;
  Tally played;
  for (const Task& part : parts_of(task.run, task.board))
    played += restore_tally(checkpoint_->get(part.key()).value_or(""));
  if (played.games > 0) task.played = store(played);
}

std::optional<Task> Schedule::next() {
  std::unique_lock lock(mutex_);
  while (waiting_.empty() && run_ < plan_->runs()) {
    if (board_ < plan_->boards(run_).boards.size()) {
      queue_job(run_, board_++);
    } else {
      ++run_;
      board_ = 0;
    }
  }
  if (waiting_.empty()) return std::nullopt;
  Task task = std::move(waiting_.front());
  waiting_.pop_front();
  lock.unlock();
  fill_in(task);
  return task;
}

void Schedule::save_state(const Task& task, const std::string& stage, const std::string& state) {
  checkpoint_->put(states_prefix(task) + stage, state);
}

void Schedule::finish(const Task& task, const std::string& result) {
  checkpoint_->put(task.key(), result);
  checkpoint_->forget(states_prefix(task));
  observer_->item_done();
  const Task whole{task.run, task.board};
  const std::scoped_lock lock(mutex_);
  if (task.end_game > 0 && --parts_left_[whole.key()] == 0) waiting_.push_front(whole);
}

void Schedule::work() {
  const Control limit = holding(plan_->shared().control(), plan_->bytes_held());
  MemoryPool memory(limit, thread_count());
  // After a failure the other threads stop at their next report, and the first error is the one thrown.
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  for_each_in_parallel(0, thread_count(), [&](std::uint64_t) {
    try {
      for (auto task = next(); task && !failed; task = next()) {
        Control control = limit;
        control.on_progress = [&](const Progress& progress) {
          return !failed && observer_->on_progress(progress);
        };
        control.save = [&](const std::string& stage, const std::string& state) {
          save_state(*task, stage, state);
        };
        std::string result;
        memory.run(control, [&](const Control& share) { result = perform(*task, share); });
        finish(*task, result);
      }
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace chutes
