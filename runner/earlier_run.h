// Which files of a folder an earlier run wrote, and so may be replaced.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace chutes {

/// Nothing unless it is an ordinary file.
std::optional<std::string> contents_of(const std::filesystem::path& path);

/// The comment by which config.ini tells a later run whose a board file is: its own copy, or the user's.
std::string board_file_note(const std::string& name, std::optional<std::string_view> copied_text);

class EarlierRun {
 public:
  explicit EarlierRun(std::filesystem::path folder);

  /// For one of kResultFiles.
  [[nodiscard]] bool wrote_result(std::string_view name) const;
  /// Whether it copied a board file to `name`, and the copy is still `text`.
  [[nodiscard]] bool wrote_copy(const std::string& name, const std::string& text) const;

 private:
  [[nodiscard]] bool names_board(const std::string& name) const;

  std::filesystem::path folder_;
  std::string config_;  ///< empty unless a run wrote it
};

}  // namespace chutes
