#include "runner/folder_lock.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <thread>

#include "chutes/control.h"

namespace chutes {
namespace {

/// The ranks of a killed job take a moment to go.
File take_lock(const std::filesystem::path& folder) {
  constexpr int kTries = 10;
  const std::filesystem::path path = folder / ".chutes-lock";
  for (int tried = 0; tried < kTries; ++tried) {
    File file(path, O_RDWR | O_CREAT | O_NOFOLLOW);
    // One that a killed run leaves must not keep other users out.
    fchmod(file.descriptor(), DEFFILEMODE);
    // The last holder may have removed the file after it was opened here.
    if (file.try_lock() && file.is_at(path)) return file;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  throw Error(
      fmt::format("another run is writing {}; wait for it, or give another --out-dir", folder.string()));
}

}  // namespace

FolderLock::FolderLock(const std::filesystem::path& folder)
    : file_(take_lock(folder)), listed_(file_.name()) {}

FolderLock::~FolderLock() { unlink(listed_.path().c_str()); }

}  // namespace chutes
