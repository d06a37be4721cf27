// An open file descriptor. Every failure is an Error that names the file and the cause.
#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <exception>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace chutes {

/// Thrown by a write to a pipe whose reader has gone.
class ClosedPipe : public std::exception {};

/// A reader that has gone wants no more, which is no failure.
template <class Write>
void until_pipe_closes(Write write) {
  try {
    write();
  } catch (const ClosedPipe&) {
    return;
  }
}

/// Waits for a slow reader, even if the descriptor does not block. On a failure it returns false, with errno
/// set.
bool write_all(int descriptor, std::string_view bytes);

class File {
 public:
  /// With the flags of open(2). Messages call it `name`, or by its path.
  File(const std::string& path, int flags, const std::string& name = "");
  /// Nothing on a failure, with errno set.
  static std::optional<File> try_open(const std::string& path, int flags, const std::string& name);
  static File standard_input();
  static File standard_output();
  /// A new file in the folder for temporary files, whose name begins with `prefix`.
  static File temporary(const std::string& prefix);
  /// The same, with no name in any folder.
  static File scratch();

  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] struct stat status() const;
  [[nodiscard]] std::uint64_t size() const { return status().st_size; }
  /// Whether `path` still leads to this file.
  [[nodiscard]] bool is_at(const std::filesystem::path& path) const;

  void write(std::string_view bytes) const;
  /// Writes all that `source` holds.
  void write_copy_of(const File& source) const;
  /// Waits a tenth of a second at most. Returns whether `read_some` would return at once.
  [[nodiscard]] bool is_ready_to_read() const;
  /// Waits for some bytes; none at the end of the file.
  [[nodiscard]] std::string read_some() const;
  /// Fewer bytes than `size` only at the end of the file.
  [[nodiscard]] std::string read_at(std::uint64_t offset, std::size_t size) const;
  void truncate(std::uint64_t size) const;
  /// Waits until the disk has it.
  void sync() const;
  /// False if another holds the lock. It ends with its holder, however that ends, and on NFS it holds between
  /// machines. The file must be open for writing.
  [[nodiscard]] bool try_lock() const;

  /// Throws the Error for errno.
  [[noreturn]] void fail(std::string_view action) const;

 private:
  File(int descriptor, std::string name, std::string_view action);

  int descriptor_;
  std::string name_;
};

}  // namespace chutes
