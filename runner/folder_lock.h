// Keeps a second run out of a folder. The lock is on a file, since NFS shares no lock on a folder.
#pragma once

#include "base/file.h"
#include "base/unfinished_files.h"

namespace chutes {

class FolderLock {
 public:
  /// Throws Error if another run holds it.
  explicit FolderLock(const std::filesystem::path& folder);
  /// Removes the file. One that a killed run leaves does no harm.
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  File file_;
  UnfinishedFile listed_;
};

}  // namespace chutes
