// Finished work on disk: a log of keyed records, in which a later record replaces an earlier.
//
// The file is the line "chutes checkpoint 2", then for each record its size and its CRC-32, as 64 and 32
// little-endian bits, and the packed key and value. Reading stops at the first damaged record.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>

#include "base/file.h"

namespace chutes {

/// Safe to use from several threads.
class Checkpoint {
 public:
  /// Opens the file or makes it, cuts off a torn end, and brings an earlier format up to date. Throws Error
  /// on a format that it does not know.
  explicit Checkpoint(std::filesystem::path path);

  [[nodiscard]] bool contains(const std::string& key) const;
  [[nodiscard]] std::optional<std::string> get(const std::string& key) const;
  /// By the rest of the key.
  [[nodiscard]] std::map<std::string, std::string> get_all(const std::string& prefix) const;
  /// The record survives the program at once, and a power cut within about a second of further puts.
  void put(const std::string& key, const std::string& value);
  /// Lets the space of these records be reclaimed.
  void forget(const std::string& prefix);
  /// Deletes the file.
  void remove();

 private:
  struct Extent {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;  ///< with the record's head
  };

  void load();
  void index(const std::string& key, Extent extent);
  [[nodiscard]] std::string value_at(Extent extent) const;
  /// Replaces the file with one that has each live record once, as `convert` gives it.
  void rewrite(std::string (*convert)(const std::string& key, const std::string& value) = nullptr);

  std::filesystem::path path_;
  File file_;
  mutable std::mutex mutex_;
  std::map<std::string, Extent> extents_;
  std::uint64_t size_ = 0;
  std::uint64_t live_bytes_ = 0;
  std::chrono::steady_clock::time_point synced_ = std::chrono::steady_clock::now();
};

}  // namespace chutes
