#include "base/file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "chutes/control.h"

namespace chutes {

File::File(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {
  if (descriptor_ < 0) fail("write");
}

File::File(const std::string& path, int flags, const std::string& name)
    : descriptor_(open(path.c_str(), flags | O_CLOEXEC, 0666)), name_(name.empty() ? path : name) {
  if (descriptor_ < 0) fail(flags == O_RDONLY ? "read" : "write");
}

File File::standard_output() { return {dup(STDOUT_FILENO), "standard output"}; }

File File::scratch() {
  std::string path = std::filesystem::temp_directory_path() / "chutes-XXXXXX";
  const int descriptor = mkstemp(path.data());
  File file(descriptor, path);
  unlink(path.c_str());
  return file;
}

File::File(File&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), name_(std::move(other.name_)) {}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(name_, other.name_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

void File::fail(std::string_view action) const {
  throw Error(fmt::format("cannot {} {}: {}", action, name_, std::generic_category().message(errno)));
}

std::uint64_t File::size() const {
  struct stat status{};
  if (fstat(descriptor_, &status) != 0) fail("read");
  return status.st_size;
}

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EPIPE) {
      throw ClosedPipe();
    } else if (errno != EINTR) {
      fail("write");
    }
  }
}

std::string File::read_at(std::uint64_t offset, std::size_t size) const {
  std::string bytes(size, '\0');
  std::size_t got = 0;
  while (got < size) {
    const ssize_t more = pread(descriptor_, &bytes[got], size - got, static_cast<off_t>(offset + got));
    if (more < 0) fail("read");
    if (more == 0) break;
    got += more;
  }
  bytes.resize(got);
  return bytes;
}

void File::truncate(std::uint64_t size) const {
  if (ftruncate(descriptor_, static_cast<off_t>(size)) != 0) fail("write");
}

void File::sync() const {
  if (fdatasync(descriptor_) != 0) fail("write");
}

}  // namespace chutes
