// What a signal handler must know of the files being written.
#pragma once

#include <string>

namespace chutes {

/// Lists the file while it lives.
class UnfinishedFile {
 public:
  explicit UnfinishedFile(std::string path);
  ~UnfinishedFile();
  UnfinishedFile(const UnfinishedFile&) = delete;
  UnfinishedFile& operator=(const UnfinishedFile&) = delete;

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
};

/// While one lives, a file is being changed in place, and the program must not be ended.
class InterruptionsWait {
 public:
  InterruptionsWait();
  /// Raises any signal that was put off.
  ~InterruptionsWait();
  InterruptionsWait(const InterruptionsWait&) = delete;
  InterruptionsWait& operator=(const InterruptionsWait&) = delete;
};

/// These two are for a signal handler. The first tells whether the signal must wait, and will be raised
/// again.
bool puts_off(int signal);
void remove_unfinished_files();

}  // namespace chutes
