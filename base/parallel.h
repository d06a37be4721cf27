// Loops on the caller's threads. All use of oneTBB goes through here; a browser's worker has one thread.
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

/// Whether work that runs beside this has failed, or been cancelled.
bool is_loop_cancelled();

using HandOver = std::function<void()>;

/// Calls `work` in parallel for each number from 0 until one is not wanted, and then what `work` returned, in
/// order and one at a time.
void for_each_in_order(std::uint64_t most_in_flight, const std::function<bool(std::uint64_t)>& is_wanted,
                       const std::function<HandOver(std::uint64_t)>& work);

/// Runs `work` on so many threads; 0 for all cores.
void with_threads(int threads, const std::function<void()>& work);

/// The same, for no more than `thread_count()`.
void with_fewer_threads(int threads, const std::function<void()>& work);

/// From now on the calling thread gives way to others.
void lower_priority();

/// For a child, just after fork, where oneTBB still counts on the parent's threads, their locks and their
/// stacks. From then on, loops start threads of their own.
void abandon_inherited_threads();

}  // namespace chutes
