#include "base/unfinished_files.h"

#include <unistd.h>

#include <array>
#include <atomic>

namespace chutes {
namespace {

std::array<std::atomic<const char*>, 16> unfinished_paths;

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

void remove_unfinished_files() {
  for (const auto& slot : unfinished_paths) {
    if (const char* path = slot.load()) unlink(path);
  }
}

}  // namespace chutes
