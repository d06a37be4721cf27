#include "base/text_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "base/text.h"
#include "base/unicode.h"
#include "chutes/control.h"

namespace chutes {
namespace {

struct CloseUnlessStandardInput {
  void operator()(std::FILE* file) const {
    if (file != stdin) static_cast<void>(std::fclose(file));
  }
};

}  // namespace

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

std::string read_bytes(const std::string& path) {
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
    const bool has_break = std::string_view(chunk.data(), size).find_first_of("\r\n") != std::string::npos;
    line_bytes = has_break ? 0 : line_bytes + size;
    // Such a line is sure to be refused later, with its number, so an endless input need not be read on.
    if (line_bytes > 5 * kMaxLineBytes || size < chunk.size()) break;
  }
  if (std::ferror(file.get()) != 0) throw failure();
  return bytes;
}

}  // namespace chutes
