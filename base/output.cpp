#include "base/output.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "chutes/control.h"

namespace chutes {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPartialPrefix = ".chutes-partial-";

/// The ordinary file, present or not, that `path` leads to. Empty for anything else, and for a name of an
/// open descriptor such as /dev/stdout, whose holder would lose a file that was replaced.
fs::path replaceable_file(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links) {
    if (fs::canonical(fs::absolute(path).parent_path(), ignored).string().starts_with("/proc/")) return {};
    path = path.parent_path() / fs::read_symlink(path);
  }
  const fs::file_type type = fs::symlink_status(path, ignored).type();
  return type == fs::file_type::regular || type == fs::file_type::not_found ? path : fs::path();
}

}  // namespace

Output::Output(const std::string& path) : file_(open(path)) {}

File Output::open(const std::string& path) {
  if (path.empty() || path == "-") return File::standard_output();
  target_ = replaceable_file(path);
  if (target_.empty()) return {path, O_WRONLY | O_APPEND};
  struct stat earlier{};
  const bool exists = stat(target_.c_str(), &earlier) == 0;
  if (exists) const File writable(path, O_WRONLY);
  static int opened = 0;
  partial_.emplace(target_.parent_path() / fmt::format("{}{}-{}", kPartialPrefix, getpid(), ++opened));
  File file(partial_->path(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, path);
  if (exists) fchmod(file.descriptor(), earlier.st_mode);
  return file;
}

Output::~Output() {
  if (partial_) unlink(partial_->path().c_str());
}

void Output::write(std::string_view text) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  buffer_ += text;
  if (buffer_.size() < kBufferBytes) return;
  file_.write(buffer_);
  buffer_.clear();
}

void Output::flush() {
  file_.write(buffer_);
  buffer_.clear();
  if (partial_) file_.sync();
}

void Output::commit() {
  flush();
  if (partial_) fs::rename(partial_->path(), target_);
  partial_.reset();
}

void Output::remove_leftovers(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().filename().string().starts_with(kPartialPrefix)) fs::remove(entry.path());
  }
}

void protect_input(const std::string& input, const std::string& output) {
  std::error_code absent;
  if (fs::is_regular_file(output, absent) &&
      fs::equivalent(input == "-" ? "/dev/stdin" : input, output, absent)) {
    throw Error(fmt::format("writing {} would destroy the input {}; choose another place", output, input));
  }
}

}  // namespace chutes
