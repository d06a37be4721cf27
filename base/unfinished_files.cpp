#include "base/unfinished_files.h"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace chutes {
namespace {

std::array<std::atomic<const char*>, 16> unfinished_paths;

std::atomic<int> files_being_changed;
std::atomic<int> signal_put_off;

void replace_path(const char* from, const char* to) {
  for (auto& slot : unfinished_paths) {
    const char* expected = from;
    if (slot.compare_exchange_strong(expected, to)) return;
  }
}

}  // namespace

UnfinishedFile::UnfinishedFile(std::string path) : path_(std::move(path)) {
  replace_path(nullptr, path_.c_str());
}

UnfinishedFile::~UnfinishedFile() { replace_path(path_.c_str(), nullptr); }

InterruptionsWait::InterruptionsWait() { ++files_being_changed; }

InterruptionsWait::~InterruptionsWait() {
  if (--files_being_changed > 0) return;
  if (const int signal = signal_put_off.exchange(0)) static_cast<void>(std::raise(signal));
}

bool puts_off(int signal) {
  signal_put_off = signal;
  return files_being_changed > 0;
}

void remove_unfinished_files() {
  for (const auto& slot : unfinished_paths) {
    if (const char* path = slot.load()) unlink(path);
  }
}

}  // namespace chutes
