#include "base/parallel.h"

#include <sched.h>
#include <sys/resource.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <utility>
#include <vector>

#include "chutes/control.h"

namespace chutes {
namespace {

/// Set only while the process has one thread.
bool is_forked = false;

/// What a forked child has for an arena: a number of threads, which nested loops share.
struct ThreadTeam {
  explicit ThreadTeam(int threads) : size(threads), spare(threads - 1) {}

  bool lends_a_thread() {
    int left = spare;
    return left > 0 && spare.compare_exchange_strong(left, left - 1);
  }

  int size;
  std::atomic<int> spare;
};

thread_local ThreadTeam* joined_team = nullptr;

/// The thread is in the team while this lives.
class TeamMembership {
 public:
  explicit TeamMembership(ThreadTeam& team) : outer_(std::exchange(joined_team, &team)) {}
  TeamMembership(const TeamMembership&) = delete;
  TeamMembership& operator=(const TeamMembership&) = delete;
  ~TeamMembership() { joined_team = outer_; }

 private:
  ThreadTeam* outer_;
};

int cores_allowed() {
  cpu_set_t cores{};
  sched_getaffinity(0, sizeof cores, &cores);
  return std::max(CPU_COUNT(&cores), 1);
}

ThreadTeam& current_team() {
  thread_local ThreadTeam all_cores(cores_allowed());
  return joined_team != nullptr ? *joined_team : all_cores;
}

/// Before each of its own turns, the caller starts a helper for any thread that the team can spare.
void for_each_in_team(std::uint64_t begin, std::uint64_t end,
                      const std::function<void(std::uint64_t)>& body) {
  if (begin >= end) return;
  ThreadTeam& team = current_team();
  std::atomic<std::uint64_t> next = begin;
  std::atomic<bool> has_failed = false;
  std::exception_ptr failure;
  const auto takes_a_turn = [&] {
    const std::uint64_t at = next++;
    try {
      if (at < end) body(at);
    } catch (...) {
      next = end;
      if (!has_failed.exchange(true)) failure = std::current_exception();
    }
    return next < end;
  };
  const auto help = [&] {
    const TeamMembership member(team);
    while (takes_a_turn()) continue;
    ++team.spare;
  };
  std::vector<std::future<void>> helpers;
  do {
    while (helpers.size() + 1 < end - begin && next + 1 < end && team.lends_a_thread())
      helpers.push_back(std::async(std::launch::async, help));
  } while (takes_a_turn());
  helpers.clear();
  if (failure) std::rethrow_exception(failure);
}

void for_each_in_batches(std::uint64_t size, const std::function<bool(std::uint64_t)>& is_wanted,
                         const std::function<HandOver(std::uint64_t)>& work) {
  for (std::uint64_t first = 0;; first += size) {
    std::vector<HandOver> batch;
    while (batch.size() < size && is_wanted(first + batch.size())) batch.emplace_back();
    for_each_in_team(0, batch.size(), [&](std::uint64_t at) { batch[at] = work(first + at); });
    for (const HandOver& hand_over : batch) hand_over();
    if (batch.size() < size) return;
  }
}

}  // namespace

std::uint64_t thread_count() {
  return is_forked ? current_team().size : tbb::this_task_arena::max_concurrency();
}

void for_each_in_parallel(std::uint64_t begin, std::uint64_t end,
                          const std::function<void(std::uint64_t)>& body) {
  if (is_forked) return for_each_in_team(begin, end, body);
  tbb::task_group_context context;
  tbb::this_task_arena::isolate(
      [&] { tbb::parallel_for(begin, end, [&](std::uint64_t at) { body(at); }, context); });
  // When an outer task fails, oneTBB ends the loops inside its fellows early, and says nothing.
  if (context.is_group_execution_cancelled()) throw Cancelled();
}

void for_each_in_order(std::uint64_t most_in_flight, const std::function<bool(std::uint64_t)>& is_wanted,
                       const std::function<HandOver(std::uint64_t)>& work) {
  if (is_forked) return for_each_in_batches(most_in_flight, is_wanted, work);
  std::uint64_t taken = 0;
  const auto take = [&](tbb::flow_control& flow) {
    if (!is_wanted(taken)) flow.stop();
    return taken++;
  };
  const auto finish = [](const HandOver& hand_over) { hand_over(); };
  tbb::parallel_pipeline(most_in_flight,
                         tbb::make_filter<void, std::uint64_t>(tbb::filter_mode::serial_in_order, take) &
                             tbb::make_filter<std::uint64_t, HandOver>(tbb::filter_mode::parallel, work) &
                             tbb::make_filter<HandOver, void>(tbb::filter_mode::serial_in_order, finish));
}

void with_threads(int threads, const std::function<void()>& work) {
  if (threads == 0) return work();
  if (is_forked) return with_fewer_threads(threads, work);
  // It holds for the whole process, so it must not lower the limit for other callers' work.
  const tbb::global_control most(tbb::global_control::max_allowed_parallelism,
                                 std::max(threads, tbb::info::default_concurrency()));
  with_fewer_threads(threads, work);
}

void with_fewer_threads(int threads, const std::function<void()>& work) {
  if (!is_forked) return tbb::task_arena(threads).execute(work);
  ThreadTeam team(threads);
  const TeamMembership member(team);
  work();
}

bool is_loop_cancelled() { return !is_forked && tbb::is_current_task_group_canceling(); }

/// Linux keeps a priority for each thread.
void lower_priority() {
  constexpr int kNiceness = 15;
  setpriority(PRIO_PROCESS, gettid(), kNiceness);
}

void abandon_inherited_threads() { is_forked = true; }

}  // namespace chutes
