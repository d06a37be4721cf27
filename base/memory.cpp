#include "base/memory.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "base/parallel.h"

namespace chutes {

void require_memory(const Control& control, double bytes, std::string_view work) {
  constexpr double kMebibyte = 1 << 20;
  if (bytes <= memory_left(control)) return;
  throw PastMemoryLimit(fmt::format(
      "{} needs about {:.6g} MiB of memory, past the limit of {:.6g} MiB (--max-memory)", work,
      (bytes + control.memory_in_use) / kMebibyte, static_cast<double>(control.max_memory) / kMebibyte));
}

double resident_bytes() {
  double all_pages = 0;
  double resident_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
  return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE));
}

Control holding(Control control, double bytes) {
  control.memory_in_use += bytes;
  return control;
}

bool fits_in_memory(const Control& control, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const PastMemoryLimit&) {
    if (control.memory_is_shared) throw;
    return false;
  }
}

void on_threads_that_fit(const Control& control, double bytes, std::string_view name,
                         const std::function<void()>& work) {
  require_memory(control, bytes, name);
  if (bytes * static_cast<double>(thread_count()) <= memory_left(control)) return work();
  with_fewer_threads(static_cast<int>(memory_left(control) / bytes), work);
}

/// Waits for them, and holds them while it lives.
class MemoryPool::Shares {
 public:
  Shares(MemoryPool& pool, std::uint64_t count) : pool_(&pool), count_(count) {
    std::unique_lock lock(pool.mutex_);
    pool.freed_.wait(lock, [&] { return pool.free_shares_ >= count; });
    pool.free_shares_ -= count;
  }
  Shares(const Shares&) = delete;
  Shares& operator=(const Shares&) = delete;
  ~Shares() {
    const std::scoped_lock lock(pool_->mutex_);
    pool_->free_shares_ += count_;
    pool_->freed_.notify_all();
  }

 private:
  MemoryPool* pool_;
  std::uint64_t count_;
};

MemoryPool::MemoryPool(const Control& control, std::uint64_t jobs)
    : bytes_(memory_left(control)),
      shares_(std::clamp<std::uint64_t>(jobs, 1, thread_count())),
      free_shares_(shares_) {}

void MemoryPool::run(const Control& control, const std::function<void(const Control&)>& job) {
  if (shares_ == 1) return job(control);
  for (std::uint64_t count = 1;; count = std::min(2 * count, shares_)) {
    const Shares held(*this, count);
    Control share =
        holding(control, bytes_ * static_cast<double>(shares_ - count) / static_cast<double>(shares_));
    share.memory_is_shared |= count < shares_;
    try {
      return job(share);
    } catch (const PastMemoryLimit&) {
      if (count == shares_) throw;
    }
  }
}

}  // namespace chutes
