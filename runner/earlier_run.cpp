#include "runner/earlier_run.h"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <boost/crc.hpp>

#include "base/file.h"
#include "base/terminal_text.h"
#include "base/text_file.h"
#include "runner/experiment_file.h"

namespace chutes {
namespace {

constexpr std::string_view kBoardNoteMark = "# Board file ";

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

std::string board_file_note(const std::string& name, std::optional<std::string_view> copied_text) {
  if (!copied_text) return fmt::format("{}{} is the user's own.", kBoardNoteMark, printable(name));
  boost::crc_32_type crc;
  crc.process_bytes(copied_text->data(), copied_text->size());
  return fmt::format("{}{} is a copy, with the CRC-32 {:08x}.", kBoardNoteMark, printable(name),
                     crc.checksum());
}

EarlierRun::EarlierRun(std::filesystem::path folder)
    : folder_(std::move(folder)), config_(contents_of(folder_ / "config.ini").value_or("")) {
  if (config_.find(kIniBanner) == std::string::npos) config_.clear();
}

bool EarlierRun::wrote_result(std::string_view name) const {
  return !config_.empty() && (name == "config.ini" || looks_like_a_result(folder_ / name));
}

bool EarlierRun::wrote_copy(const std::string& name, const std::string& text) const {
  // 1.0.0 wrote no notes.
  if (config_.find(kBoardNoteMark) == std::string::npos) return names_board(name);
  return config_.find(board_file_note(name, text)) != std::string::npos;
}

bool EarlierRun::names_board(const std::string& name) const {
  try {
    const Experiment earlier = parse_experiment(config_, "config.ini");
    const auto swept = std::ranges::find(earlier.sweep, "boards", &SweptKey::name);
    if (swept != earlier.sweep.end()) return std::ranges::find(swept->values, name) != swept->values.end();
    return earlier.fixed.contains("boards") && earlier.fixed.at("boards").text == name;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace chutes
