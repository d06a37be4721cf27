#include "parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace chutes {

std::uint64_t thread_count() { return tbb::this_task_arena::max_concurrency(); }

void for_each_in_parallel(std::uint64_t begin, std::uint64_t end,
                          const std::function<void(std::uint64_t)>& body) {
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(begin, end, [&](std::uint64_t at) { body(at); }); });
}

}  // namespace chutes
