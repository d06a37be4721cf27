#include "base/parallel.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>

#include "chutes/control.h"

namespace chutes {

std::uint64_t thread_count() { return tbb::this_task_arena::max_concurrency(); }

void for_each_in_parallel(std::uint64_t begin, std::uint64_t end,
                          const std::function<void(std::uint64_t)>& body) {
  tbb::task_group_context context;
  tbb::this_task_arena::isolate(
      [&] { tbb::parallel_for(begin, end, [&](std::uint64_t at) { body(at); }, context); });
  // When an outer task fails, oneTBB ends the loops inside its fellows early, and says nothing.
  if (context.is_group_execution_cancelled()) throw Cancelled();
}

void with_threads(int threads, const std::function<void()>& work) {
  if (threads == 0) return work();
  // It holds for the whole process, so it must not lower the limit for other callers' work.
  const tbb::global_control most(tbb::global_control::max_allowed_parallelism,
                                 std::max(threads, tbb::info::default_concurrency()));
  tbb::task_arena(threads).execute(work);
}

}  // namespace chutes
