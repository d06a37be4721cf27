// Keeping within Control::max_memory. Each piece of work estimates what it needs before it allocates, and
// passes on to the work inside it what it holds meanwhile.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string_view>

#include "chutes/control.h"

namespace chutes {

/// The Error for work that would pass the limit.
class PastMemoryLimit : public Error {
 public:
  explicit PastMemoryLimit(const std::string& cause, std::vector<std::string> options = {"max-memory"})
      : Error(cause, std::move(options)) {}
};

inline double memory_left(const Control& control) {
  return static_cast<double>(control.max_memory) - control.memory_in_use;
}

/// Throws PastMemoryLimit, naming `work` and the limit, if `bytes` is more than is left.
void require_memory(const Control& control, double bytes, std::string_view work);

/// What the whole process holds, for work whose needs cannot be estimated.
double resident_bytes();

/// For work that runs while the caller holds so many bytes.
Control holding(Control control, double bytes);

/// Runs `work`, each of whose threads needs `bytes`, on no more threads than fit. Throws if not even one
/// does.
void on_threads_that_fit(const Control& control, double bytes, std::string_view name,
                         const std::function<void()>& work);

/// For work that has a result so far. Returns false if it met the limit, unless starting again could give it
/// more.
bool fits_in_memory(const Control& control, const std::function<void()>& work);

/// Shares memory among jobs that run at once, when what each needs shows only as it goes. A job starts with
/// an even share. If that is refused, it starts again with twice as much, once others have left room. So only
/// a job that cannot fit alone fails, on any number of threads.
class MemoryPool {
 public:
  MemoryPool(const Control& control, std::uint64_t jobs);

  /// Calls `job` with `control`, cut down to its share. Safe to call from several threads.
  void run(const Control& control, const std::function<void(const Control&)>& job);

 private:
  class Shares;

  double bytes_;
  std::uint64_t shares_;
  std::uint64_t free_shares_;
  std::mutex mutex_;
  std::condition_variable freed_;
};

}  // namespace chutes
