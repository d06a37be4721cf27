#include "runner/earlier_run.h"

#include <fcntl.h>
#include <fmt/format.h>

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

}  // namespace

std::optional<std::string> contents_of(const std::filesystem::path& path) {
  if (!is_regular_file(path)) return std::nullopt;
  const File file(path, O_RDONLY);
  return file.read_at(0, std::min<std::uint64_t>(file.size(), kMaxFileBytes));
}

std::string notes_of(const Checksums& written) {
  std::string notes;
  for (const auto& [name, checksum] : written)
    notes += fmt::format("{}{:0{}x}{}{}\n", kNoteMark, checksum, kChecksumDigits, kBeforeName, name);
  return notes;
}

EarlierRun::EarlierRun(std::filesystem::path folder) : folder_(std::move(folder)) {
  const std::string config = contents_of(folder_ / "config.ini").value_or("");
  exists_ = config.find(kIniBanner) != std::string::npos;
  if (!exists_) return;
  for (std::string_view line : split(config, '\n')) {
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

bool EarlierRun::may_have_written(const std::string& name) const {
  return exists_ && looks_like_a_result(folder_ / name);
}

}  // namespace chutes
