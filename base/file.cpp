#include "base/file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "chutes/control.h"

namespace chutes {
namespace {

constexpr std::size_t kChunkBytes = 1 << 16;
constexpr mode_t kModeBeforeUmask = 0666;

/// After a failed read or write, waits if the descriptor was only not ready. Returns whether to try again.
bool waited_for(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted{descriptor, event, 0};
  return poll(&wanted, 1, -1) >= 0 || errno == EINTR;
}

/// A program that this one starts must not hold it, or a pipe would stay open.
int private_copy_of(int descriptor) { return fcntl(descriptor, F_DUPFD_CLOEXEC, 0); }

}  // namespace

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (!waited_for(descriptor, POLLOUT)) {
      return false;
    }
  }
  return true;
}

File::File(int descriptor, std::string name, std::string_view action)
    : descriptor_(descriptor), name_(std::move(name)) {
  if (descriptor_ < 0) fail(action);
}

File::File(const std::string& path, int flags, const std::string& name)
    : File(open(path.c_str(), flags | O_CLOEXEC, kModeBeforeUmask), name.empty() ? path : name,
           flags == O_RDONLY ? "read" : "write") {}

std::optional<File> File::try_open(const std::string& path, int flags, const std::string& name) {
  const int descriptor = open(path.c_str(), flags | O_CLOEXEC, kModeBeforeUmask);
  return descriptor < 0 ? std::nullopt : std::optional(File(descriptor, name, "open"));
}

File File::standard_input() { return {private_copy_of(STDIN_FILENO), "standard input", "read"}; }

File File::standard_output() { return {private_copy_of(STDOUT_FILENO), "standard output", "write"}; }

File File::temporary(const std::string& prefix) {
  std::string path = std::filesystem::temp_directory_path() / (prefix + "XXXXXX");
  const int descriptor = mkostemp(path.data(), O_CLOEXEC);
  return {descriptor, path, "write"};
}

File File::scratch() {
  File file = temporary("chutes-");
  unlink(file.name().c_str());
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

struct stat File::status() const {
  struct stat found{};
  if (fstat(descriptor_, &found) != 0) fail("read");
  return found;
}

bool File::is_at(const std::filesystem::path& path) const {
  const struct stat own = status();
  struct stat named{};
  return stat(path.c_str(), &named) == 0 && named.st_dev == own.st_dev && named.st_ino == own.st_ino;
}

void File::write(std::string_view bytes) const {
  if (write_all(descriptor_, bytes)) return;
  if (errno == EPIPE) throw ClosedPipe();
  fail("write");
}

void File::write_copy_of(const File& source) const {
  for (std::uint64_t done = 0, size = source.size(); done < size; done += kChunkBytes) {
    write(source.read_at(done, kChunkBytes));
  }
}

bool File::is_ready_to_read() const {
  constexpr int kMilliseconds = 100;
  pollfd wanted{descriptor_, POLLIN, 0};
  const int ready = poll(&wanted, 1, kMilliseconds);
  return ready > 0 || (ready < 0 && errno != EINTR);
}

std::string File::read_some() const {
  std::string bytes(kChunkBytes, '\0');
  while (true) {
    const ssize_t size = read(descriptor_, bytes.data(), bytes.size());
    if (size >= 0) return bytes.erase(size);
    if (!waited_for(descriptor_, POLLIN)) fail("read");
  }
}

bool File::try_lock() const {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return true;
  if (errno != EWOULDBLOCK) fail("lock");
  return false;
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
