// Where a result goes. An ordinary file is replaced only by a complete one.
#pragma once

#include <filesystem>
#include <variant>

#include "base/replacement.h"
#include "base/sink.h"

namespace chutes {

class Output final : public Sink {
 public:
  /// Standard output for "" or "-". Throws Error now, before any work, if the path cannot be written.
  /// Pipes, devices and symbolic links are written through.
  explicit Output(const std::string& path);

  [[nodiscard]] int descriptor() const { return file().descriptor(); }
  void write(std::string_view text) override;
  /// Hands over what is buffered; a file's is then safe on the disk, though not yet in its place.
  void flush();
  /// Without this, an earlier file stays as it was.
  void commit();

 private:
  [[nodiscard]] const File& file() const;

  std::variant<std::monostate, File, Replacement> destination_;
  std::string buffer_;
};

/// Throws Error if writing `output` would destroy the file `input`.
void protect_input(const std::string& input, const std::string& output);

}  // namespace chutes
