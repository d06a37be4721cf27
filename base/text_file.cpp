#include "base/text_file.h"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/file.h"
#include "base/stage.h"
#include "base/text.h"
#include "base/unicode.h"
#include "chutes/control.h"

namespace chutes {

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string decode_text(std::string_view bytes, const std::string& name) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::string text = to_utf8(bytes);
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  const std::size_t zero = text.find('\0');
  if (zero == std::string::npos) return text;
  text.resize(zero);
  const auto breaks = std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
  throw Error("this is binary data, or UTF-16 without a byte-order mark; save it as plain text or CSV")
      .at(name, breaks + 1);
}

std::string read_bytes(const std::string& path, const Control& control, double bytes_a_byte) {
  const File file = path == "-" ? File::standard_input() : File(path, O_RDONLY);
  const std::uint64_t known_size = file.size() > kMaxFileBytes ? 0 : file.size();
  std::string bytes;
  std::size_t line_bytes = 0;
  // A longer line is sure to be refused later, with its number, so an endless input need not be read on.
  while (line_bytes <= 5 * kMaxLineBytes) {
    const bool is_ready = file.is_ready_to_read();
    report(control, "bytes read", bytes.size(), known_size);
    if (!is_ready) continue;
    const std::string chunk = file.read_some();
    if (chunk.empty()) break;
    if (bytes.size() + chunk.size() > kMaxFileBytes) {
      throw Error(fmt::format("{} is longer than the limit of {} MiB", file.name(), kMaxFileBytes >> 20U));
    }
    bytes += chunk;
    const auto expected = static_cast<double>(std::max<std::uint64_t>(bytes.size(), known_size));
    require_memory(control, bytes_a_byte * expected, "reading " + file.name());
    line_bytes = chunk.find_first_of("\r\n") == std::string::npos ? line_bytes + chunk.size() : 0;
  }
  return bytes;
}

}  // namespace chutes
