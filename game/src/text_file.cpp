// From the bytes of a file to UTF-8 text.
#include <fmt/core.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <cerrno>
#include <cstdio>
#include <iterator>
#include <memory>
#include <system_error>

#include "chutes/control.h"
#include "text.h"

namespace chutes {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view kLittleEndianMark = "\xFF\xFE";
constexpr std::string_view kBigEndianMark = "\xFE\xFF";

bool is_utf16(std::string_view bytes) {
  return bytes.starts_with(kLittleEndianMark) || bytes.starts_with(kBigEndianMark);
}

[[noreturn]] void fail_after(std::string_view text, const std::string& name, std::string_view cause) {
  const auto breaks = std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
  throw Error(located(name, breaks + 1, cause));
}

std::string from_utf16(std::string_view bytes, const std::string& name) {
  namespace utf = boost::locale::utf;
  const std::size_t high = bytes.starts_with(kLittleEndianMark) ? 1 : 0;
  std::u16string units;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>((static_cast<unsigned char>(bytes[at + high]) * 256) +
                                   static_cast<unsigned char>(bytes[at + 1 - high]));
  }
  std::string text;
  for (auto at = units.cbegin(); at != units.cend();) {
    const utf::code_point point = utf::utf_traits<char16_t>::decode(at, units.cend());
    if (point == utf::illegal || point == utf::incomplete) fail_after(text, name, "this is not valid UTF-16");
    utf::utf_traits<char>::encode(point, std::back_inserter(text));
  }
  if (bytes.size() % 2 != 0) fail_after(text, name, "the UTF-16 text ends in the middle of a character");
  return text;
}

struct CloseUnlessStandardInput {
  void operator()(std::FILE* file) const {
    if (file != stdin) static_cast<void>(std::fclose(file));
  }
};

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string decode_text(std::string bytes, const std::string& name) {
  std::string text = is_utf16(bytes) ? from_utf16(bytes, name) : std::move(bytes);
  if (text.starts_with(kUtf8Mark)) text.erase(0, kUtf8Mark.size());
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    fail_after(std::string_view(text).substr(0, zero), name,
               "this is binary data, or UTF-16 without a byte-order mark; save it as plain text or CSV");
  }
  return text;
}

std::string read_text(const std::string& path) {
  const std::string name = display_name(path);
  const auto failure = [&] {
    return Error(fmt::format("cannot read {}: {}", name, std::generic_category().message(errno)));
  };
  const std::unique_ptr<std::FILE, CloseUnlessStandardInput> file(
      path == "-" ? stdin : std::fopen(path.c_str(), "rb"));
  if (!file) throw failure();
  std::string bytes;
  std::string chunk(std::size_t{1} << 16U, '\0');
  std::size_t line_bytes = 0;
  while (const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    if (bytes.size() + size > kMaxFileBytes) {
      throw Error(fmt::format("{} is longer than the limit of {} MiB", name, kMaxFileBytes >> 20U));
    }
    bytes.append(chunk, 0, size);
    const bool binary = !is_utf16(bytes) && bytes.find('\0', bytes.size() - size) != std::string::npos;
    // Either is sure to be refused later, with its line, so an endless input need not be read on.
    line_bytes = std::string_view(chunk.data(), size).find_first_of("\r\n") == std::string::npos
                     ? line_bytes + size
                     : 0;
    if (binary || line_bytes > 4 * kMaxLineBytes || size < chunk.size()) break;
  }
  if (std::ferror(file.get()) != 0) throw failure();
  return decode_text(std::move(bytes), name);
}

}  // namespace chutes
