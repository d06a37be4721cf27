#include "runner/checkpoint.h"

#include <fcntl.h>

#include <boost/crc.hpp>

#include "base/bytes.h"
#include "base/output.h"
#include "runner/format_1.h"

namespace chutes {
namespace {

constexpr std::string_view kBanner = "chutes checkpoint 2\n";
constexpr std::string_view kFormat1Banner = "chutes checkpoint 1\n";
constexpr std::string_view kAnyVersion = "chutes checkpoint ";
constexpr std::size_t kHeadBytes = sizeof(std::uint64_t) + sizeof(std::uint32_t);

std::uint32_t crc_of(std::string_view bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

std::string record_of(const std::string& key, const std::string& value) {
  const std::string body = pack(key, value);
  return pack(std::uint64_t{body.size()}, crc_of(body)) + body;
}

/// A banner that a crash cut short, perhaps with zeros after it, is no format at all.
bool is_later_format(std::string_view banner) {
  return banner.starts_with(kAnyVersion) && banner.substr(0, banner.find('\0')).size() == kBanner.size();
}

File open_log(const std::filesystem::path& path) { return {path, O_RDWR | O_CREAT | O_APPEND}; }

}  // namespace

Checkpoint::Checkpoint(std::filesystem::path path) : path_(std::move(path)), file_(open_log(path_)) {
  const std::string banner = file_.read_at(0, kBanner.size());
  if (banner == kBanner) {
    load();
  } else if (banner == kFormat1Banner) {
    load();
    rewrite(from_format_1);
  } else if (is_later_format(banner)) {
    throw Error(path_.string() +
                " has a format from a later release; finish the run with that one, or delete the file");
  }
  file_.truncate(size_);
  if (size_ == 0) file_.write(kBanner);
  size_ = file_.size();
}

void Checkpoint::load() {
  const std::uint64_t end = file_.size();
  for (size_ = kBanner.size(); end - size_ >= kHeadBytes;) {
    std::uint64_t size = 0;
    std::uint32_t crc = 0;
    unpack(file_.read_at(size_, kHeadBytes), size, crc);
    // A crash can leave zeros, which would pass as empty records.
    if (size == 0 || size > end - size_ - kHeadBytes) return;
    const std::string body = file_.read_at(size_ + kHeadBytes, size);
    if (crc_of(body) != crc) return;
    std::string_view rest = body;
    std::string key;
    unpack_from(rest, key);
    index(key, {size_, kHeadBytes + size});
    size_ += kHeadBytes + size;
  }
}

void Checkpoint::index(const std::string& key, Extent extent) {
  live_bytes_ += extent.size - extents_[key].size;
  extents_[key] = extent;
}

std::string Checkpoint::value_at(Extent extent) const {
  std::string key;
  std::string value;
  unpack(file_.read_at(extent.offset + kHeadBytes, extent.size - kHeadBytes), key, value);
  return value;
}

bool Checkpoint::contains(const std::string& key) const {
  const std::scoped_lock lock(mutex_);
  return extents_.contains(key);
}

std::optional<std::string> Checkpoint::get(const std::string& key) const {
  const std::scoped_lock lock(mutex_);
  const auto found = extents_.find(key);
  return found == extents_.end() ? std::nullopt : std::optional(value_at(found->second));
}

std::map<std::string, std::string> Checkpoint::get_all(const std::string& prefix) const {
  const std::scoped_lock lock(mutex_);
  std::map<std::string, std::string> values;
  for (auto at = extents_.lower_bound(prefix); at != extents_.end() && at->first.starts_with(prefix); ++at) {
    values[at->first.substr(prefix.size())] = value_at(at->second);
  }
  return values;
}

void Checkpoint::put(const std::string& key, const std::string& value) {
  constexpr std::uint64_t kSlackBytes = std::uint64_t{8} << 20U;
  const std::string record = record_of(key, value);
  const std::scoped_lock lock(mutex_);
  try {
    file_.write(record);
  } catch (const Error&) {
    // Otherwise a later record that does fit would lie behind a torn one.
    file_.truncate(size_);
    throw;
  }
  index(key, {size_, record.size()});
  size_ += record.size();
  if (size_ > (2 * live_bytes_) + kSlackBytes) rewrite();
  if (std::chrono::steady_clock::now() - synced_ < std::chrono::seconds(1)) return;
  file_.sync();
  synced_ = std::chrono::steady_clock::now();
}

void Checkpoint::forget(const std::string& prefix) {
  const std::scoped_lock lock(mutex_);
  for (auto at = extents_.lower_bound(prefix); at != extents_.end() && at->first.starts_with(prefix);) {
    live_bytes_ -= at->second.size;
    at = extents_.erase(at);
  }
}

void Checkpoint::rewrite(std::string (*convert)(const std::string& key, const std::string& value)) {
  Output fresh(path_);
  fresh.write(kBanner);
  std::map<std::string, Extent> extents;
  std::uint64_t size = kBanner.size();
  for (const auto& [key, extent] : extents_) {
    const std::string record = convert != nullptr ? record_of(key, convert(key, value_at(extent)))
                                                  : file_.read_at(extent.offset, extent.size);
    fresh.write(record);
    extents[key] = {size, record.size()};
    size += record.size();
  }
  fresh.commit();
  file_ = open_log(path_);
  extents_ = std::move(extents);
  size_ = size;
  live_bytes_ = size - kBanner.size();
}

void Checkpoint::remove() { std::filesystem::remove(path_); }

}  // namespace chutes
