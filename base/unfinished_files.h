// Files that are no use until they are complete, listed so that a signal handler can remove them.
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

/// Safe in a signal handler.
void remove_unfinished_files();

}  // namespace chutes
