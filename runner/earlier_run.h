// Which files of a folder an earlier run wrote, and so may be replaced. Its config.ini has a note for each.
#pragma once

#include <boost/crc.hpp>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "base/sink.h"

namespace chutes {

/// Nothing unless it is an ordinary file.
std::optional<std::string> contents_of(const std::filesystem::path& path);

/// Passes text on, and keeps its CRC-32.
class CheckedSink final : public Sink {
 public:
  explicit CheckedSink(Sink& next) : next_(&next) {}

  void write(std::string_view text) override {
    crc_.process_bytes(text.data(), text.size());
    next_->write(text);
  }
  [[nodiscard]] std::uint32_t checksum() const { return crc_.checksum(); }

 private:
  Sink* next_;
  boost::crc_32_type crc_;
};

/// By the file's name, made printable.
using Checksums = std::map<std::string, std::uint32_t>;

inline constexpr const char* kConfigName = "config.ini";

/// The whole of config.ini: `settings`, and comments that give the checksums of the other files, and its own
/// unless that is given.
std::string config_with_notes(const std::string& settings, Checksums written);

class EarlierRun {
 public:
  explicit EarlierRun(std::filesystem::path folder);

  /// Whether the folder's config.ini is a run's.
  [[nodiscard]] bool exists() const { return exists_; }
  /// Empty for a run of 1.0.0, which made no notes.
  [[nodiscard]] const Checksums& written() const { return written_; }
  /// Whether the file is just as a run left it.
  [[nodiscard]] bool wrote(const std::string& name) const;
  /// Whether one of the results begins and ends as a run writes it.
  [[nodiscard]] bool may_have_written(const std::string& name) const;
  [[nodiscard]] bool config_is_as_written() const;
  /// Whether writing `settings` over its config.ini could lose what a person has typed there.
  [[nodiscard]] bool config_may_have_edits(const std::string& settings) const;
  /// Releases up to 1.1.0 noted no checksum of config.ini itself.
  [[nodiscard]] bool notes_its_config() const { return written_.contains(kConfigName); }
  [[nodiscard]] const std::string& config() const { return config_; }

 private:
  std::filesystem::path folder_;
  std::string config_;
  bool exists_ = false;
  Checksums written_;
};

}  // namespace chutes
