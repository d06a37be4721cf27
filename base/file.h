// An open file descriptor. Every failure is an Error that names the file and the cause.
#pragma once

#include <cstdint>
#include <exception>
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

class File {
 public:
  /// With the flags of open(2). Messages call it `name`, or by its path.
  File(const std::string& path, int flags, const std::string& name = "");
  static File standard_output();
  /// A file with no name, in the folder for temporary files.
  static File scratch();

  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] std::uint64_t size() const;
  void write(std::string_view bytes) const;
  /// Fewer bytes than `size` only at the end of the file.
  [[nodiscard]] std::string read_at(std::uint64_t offset, std::size_t size) const;
  void truncate(std::uint64_t size) const;
  /// Waits until the disk has it.
  void sync() const;

 private:
  File(int descriptor, std::string name);
  [[noreturn]] void fail(std::string_view action) const;

  int descriptor_;
  std::string name_;
};

}  // namespace chutes
