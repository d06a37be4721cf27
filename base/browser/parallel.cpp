#include "base/parallel.h"

namespace chutes {

std::uint64_t thread_count() { return 1; }

void for_each_in_parallel(std::uint64_t begin, std::uint64_t end,
                          const std::function<void(std::uint64_t)>& body) {
  for (std::uint64_t at = begin; at < end; ++at) body(at);
}

void for_each_in_order(std::uint64_t /*most_in_flight*/, const std::function<bool(std::uint64_t)>& is_wanted,
                       const std::function<HandOver(std::uint64_t)>& work) {
  for (std::uint64_t at = 0; is_wanted(at); ++at) work(at)();
}

bool is_loop_cancelled() { return false; }
void with_threads(int /*threads*/, const std::function<void()>& work) { work(); }
void with_fewer_threads(int /*threads*/, const std::function<void()>& work) { work(); }
void lower_priority() {}

}  // namespace chutes
