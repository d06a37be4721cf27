// Where a result goes. An ordinary file is replaced only by a complete one.
#pragma once

#include <filesystem>
#include <optional>

#include "base/file.h"
#include "base/sink.h"
#include "base/unfinished_files.h"

namespace chutes {

class Output final : public Sink {
 public:
  /// Standard output for "" or "-". Throws Error now, before any work, if the path cannot be written.
  /// Pipes, devices and symbolic links are written through.
  explicit Output(const std::string& path);
  /// Without `commit`, an earlier file stays as it was.
  ~Output() override;
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  [[nodiscard]] int descriptor() const { return file_.descriptor(); }
  void write(std::string_view text) override;
  /// Hands over what is buffered; a file's is then safe on the disk, though not yet in its place.
  void flush();
  void commit();

  /// Removes what killed programs left half written in `folder`.
  static void remove_leftovers(const std::filesystem::path& folder);

 private:
  File open(const std::string& path);

  std::filesystem::path target_;
  std::optional<UnfinishedFile> partial_;
  File file_;
  std::string buffer_;
};

/// Throws Error if writing `output` would destroy the file `input`.
void protect_input(const std::string& input, const std::string& output);

}  // namespace chutes
