#include "runner/earlier_run.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "base/file.h"
#include "base/terminal_text.h"
#include "base/text.h"
#include "base/text_file.h"
#include "runner/experiment_file.h"

namespace chutes {
namespace {

constexpr std::string_view kNoteMark = "# Written, with the CRC-32 ";
constexpr std::size_t kChecksumDigits = 8;
constexpr std::string_view kBeforeName = ": ";

/// Whether a file begins and ends as a run writes it.
bool looks_like_a_result(const std::filesystem::path& path) {
  constexpr std::uint64_t kEnough = 200;
  const File file(path, O_RDONLY);
  const std::string head = file.read_at(0, kEnough);
  if (path.extension() == ".json")
    return head.starts_with("{\"schema\": ") && head.find("\"runs\": [") != std::string::npos;
  if (path.extension() == ".csv") return head.starts_with("run,seed,") || head == "index\n";
  const std::string tail = file.read_at(file.size() - std::min(file.size(), kEnough), kEnough);
  return tail.find("Made by chutes") != std::string::npos;
}

/// Without its notes, and without the spaces and line ends that an editor may change.
std::vector<std::string_view> lines_of_config(std::string_view config) {
  std::vector<std::string_view> kept;
  const std::string name = kConfigName;
  Lines lines(config, name);
  for (std::string_view line; lines.next(line);) {
    if (!trim(line).empty() && !line.starts_with(kNoteMark)) kept.push_back(trim(line));
  }
  return kept;
}

std::uint32_t checksum_of_config(std::string_view config) {
  const std::string text = fmt::format("{}", fmt::join(lines_of_config(config), "\n"));
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return crc.checksum();
}

}  // namespace

std::optional<std::string> contents_of(const std::filesystem::path& path) {
  if (!is_regular_file(path)) return std::nullopt;
  const File file(path, O_RDONLY);
  return file.read_at(0, std::min<std::uint64_t>(file.size(), kMaxFileBytes));
}

std::string config_with_notes(const std::string& settings, Checksums written) {
  written.try_emplace(kConfigName, checksum_of_config(settings));
  std::string config = settings;
  for (const auto& [name, checksum] : written)
    config += fmt::format("{}{:0{}x}{}{}\n", kNoteMark, checksum, kChecksumDigits, kBeforeName, name);
  return config;
}

EarlierRun::EarlierRun(std::filesystem::path folder)
    : folder_(std::move(folder)),
      config_(contents_of(folder_ / kConfigName).value_or("")),
      exists_(config_.find(kIniBanner) != std::string::npos) {
  if (!exists_) return;
  for (std::string_view line : split(config_, '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    const std::size_t name_at = kNoteMark.size() + kChecksumDigits + kBeforeName.size();
    if (!line.starts_with(kNoteMark) || line.size() <= name_at) continue;
    const char* const digits = &line[kNoteMark.size()];
    std::from_chars(digits, digits + kChecksumDigits, written_[std::string(line.substr(name_at))], 16);
  }
}

bool EarlierRun::wrote(const std::string& name) const {
  const auto noted = written_.find(printable(name));
  if (noted == written_.end()) return false;
  const File file(folder_ / name, O_RDONLY);
  boost::crc_32_type crc;
  for (std::string bytes = file.read_some(); !bytes.empty(); bytes = file.read_some())
    crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum() == noted->second;
}

bool EarlierRun::config_is_as_written() const {
  return notes_its_config() && written_.at(kConfigName) == checksum_of_config(config_);
}

bool EarlierRun::config_may_have_edits(const std::string& settings) const {
  if (config_is_as_written()) return false;
  const std::vector<std::string_view> new_lines = lines_of_config(settings);
  return std::ranges::any_of(lines_of_config(config_), [&](std::string_view line) {
    return std::ranges::find(new_lines, line) == new_lines.end();
  });
}

bool EarlierRun::may_have_written(const std::string& name) const {
  return exists_ && looks_like_a_result(folder_ / name);
}

}  // namespace chutes
