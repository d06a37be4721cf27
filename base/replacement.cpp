#include "base/replacement.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <random>

#include "chutes/control.h"

namespace chutes {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDraftPrefix = ".chutes-partial-";
constexpr int kNamesTried = 100;

/// Process ids are no use here: two containers on one volume may have the same.
fs::path fresh_draft_path(const fs::path& folder) {
  std::random_device device;
  return folder / fmt::format("{}{:08x}{:08x}", kDraftPrefix, device(), device());
}

std::string path_by_descriptor(const File& file) {
  return fmt::format("/proc/self/fd/{}", file.descriptor());
}

/// A file system that has no locks can still be written.
bool locks_or_has_no_locks(const File& file) {
  return flock(file.descriptor(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace

Replacement::Replacement(fs::path target, std::string name)
    : target_(std::move(target)),
      folder_(fs::absolute(target_).parent_path()),
      name_(std::move(name)),
      draft_(open_draft()) {}

File Replacement::open_draft() {
  std::error_code unknown;
  const bool exists = fs::exists(target_, unknown);
  if (exists) const File writable(target_, O_WRONLY, name_);
  if (std::optional<File> draft = open_nameless_draft()) return std::move(*draft);
  remove_abandoned_drafts(folder_);
  if (std::optional<File> draft = open_named_draft()) return std::move(*draft);
  if (!exists) throw Error(fmt::format("cannot write {}: {}", name_, std::generic_category().message(errno)));
  // The file can be written but its folder cannot, so the draft will be copied over it.
  return File::scratch();
}

std::optional<File> Replacement::open_nameless_draft() {
  std::optional<File> draft = File::try_open(folder_, O_TMPFILE | O_RDWR, name_);
  const bool can_be_named =
      draft && draft->is_at(path_by_descriptor(*draft)) && locks_or_has_no_locks(*draft);
  return can_be_named ? std::move(draft) : std::nullopt;
}

std::optional<File> Replacement::open_named_draft() {
  for (int tried = 0; tried < kNamesTried; ++tried) {
    const fs::path path = fresh_draft_path(folder_);
    std::optional<File> draft = File::try_open(path, O_RDWR | O_CREAT | O_EXCL, name_);
    if (!draft && errno != EEXIST) break;
    // Until it is locked, another program may take it for an abandoned one.
    if (!draft || !locks_or_has_no_locks(*draft) || !draft->is_at(path)) continue;
    draft_path_.emplace(path);
    constexpr mode_t kOwnerAlone = 0600;
    if (std::error_code unknown; fs::exists(target_, unknown)) fchmod(draft->descriptor(), kOwnerAlone);
    return draft;
  }
  return std::nullopt;
}

void Replacement::drop_name() {
  if (draft_path_) unlink(draft_path_->path().c_str());
  draft_path_.reset();
}

bool Replacement::takes_on_owner_and_mode() const {
  struct stat earlier{};
  if (stat(target_.c_str(), &earlier) != 0) return true;
  const bool has_access_list = getxattr(target_.c_str(), "system.posix_acl_access", nullptr, 0) > 0;
  if (has_access_list) return false;
  const struct stat own = draft_.status();
  const bool same_owner = own.st_uid == earlier.st_uid && own.st_gid == earlier.st_gid;
  if (!same_owner && fchown(draft_.descriptor(), earlier.st_uid, earlier.st_gid) != 0) return false;
  // Some file systems keep no modes.
  fchmod(draft_.descriptor(), earlier.st_mode);
  return true;
}

bool Replacement::renames_draft() {
  if (!draft_path_) {
    const fs::path path = fresh_draft_path(folder_);
    if (linkat(AT_FDCWD, path_by_descriptor(draft_).c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) != 0)
      return false;
    draft_path_.emplace(path);
  }
  if (rename(draft_path_->path().c_str(), target_.c_str()) != 0) return false;
  draft_path_.reset();
  return true;
}

/// For a bind mount, another user's file, or one with an access list. The room is taken first and
/// interruptions wait, so that the copy is not left half done.
void Replacement::copy_over_target() const {
  const File target(target_, O_WRONLY | O_CREAT, name_);
  const std::uint64_t earlier_size = target.size();
  const std::uint64_t size = draft_.size();
  const InterruptionsWait until_copied;
  if (size > earlier_size) {
    const int failure = posix_fallocate(target.descriptor(), static_cast<off_t>(earlier_size),
                                        static_cast<off_t>(size - earlier_size));
    if (failure != 0) {
      target.truncate(earlier_size);
      errno = failure;
      target.fail("write");
    }
  }
  target.write_copy_of(draft_);
  target.truncate(size);
  target.sync();
}

void Replacement::commit() {
  if (takes_on_owner_and_mode() && renames_draft()) return;
  try {
    copy_over_target();
  } catch (const Error& error) {
    const File kept = File::temporary("chutes-result-");
    kept.write_copy_of(draft_);
    throw Error(fmt::format("{}; the result is kept in {}", error.what(), kept.name()));
  }
  drop_name();
}

void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (!entry.path().filename().string().starts_with(kDraftPrefix)) continue;
    const std::optional<File> draft = File::try_open(entry.path(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK, "");
    if (draft && flock(draft->descriptor(), LOCK_EX | LOCK_NB) == 0) fs::remove(entry.path(), ignored);
  }
}

}  // namespace chutes
