// Loops on the caller's threads.
#pragma once

#include <cstdint>
#include <functional>

namespace chutes {

std::uint64_t thread_count();

/// Calls `body` for each number from `begin` up to `end`. While the caller waits for it, it takes up no
/// outer task, which could hold up this loop's progress reports and checkpoints for long. Throws Cancelled
/// if the caller's task group is cancelled.
void for_each_in_parallel(std::uint64_t begin, std::uint64_t end,
                          const std::function<void(std::uint64_t)>& body);

/// Runs `work` on so many threads; 0 for all cores.
void with_threads(int threads, const std::function<void()>& work);

}  // namespace chutes
