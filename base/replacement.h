// A file that is written out of sight, and takes the place of another only when it is complete.
#pragma once

#include <filesystem>
#include <optional>

#include "base/file.h"
#include "base/unfinished_files.h"

namespace chutes {

/// Where the file system allows, the draft has no name until the end, so even kill -9 leaves nothing. A draft
/// that has a name is locked for as long as its writer lives.
class Replacement {
 public:
  /// `target` is an ordinary file or is absent; messages call it `name`. Throws Error if it cannot be
  /// written.
  Replacement(std::filesystem::path target, std::string name);
  /// Without `commit`, the target stays as it was.
  ~Replacement() { drop_name(); }
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;

  [[nodiscard]] const File& draft() const { return draft_; }
  /// An earlier file's owner and mode stay. If the target cannot be written after all, the Error says where
  /// the draft has been kept.
  void commit();

 private:
  File open_draft();
  std::optional<File> open_nameless_draft();
  std::optional<File> open_named_draft();
  [[nodiscard]] bool takes_on_owner_and_mode() const;
  bool renames_draft();
  void copy_over_target() const;
  void drop_name();

  std::filesystem::path target_;
  std::filesystem::path folder_;
  std::string name_;
  std::optional<UnfinishedFile> draft_path_;
  File draft_;
};

/// Removes the drafts in `folder` whose writers were killed.
void remove_abandoned_drafts(const std::filesystem::path& folder);

}  // namespace chutes
