// From the bytes of a file to UTF-8 text.
#pragma once

#include <string>
#include <string_view>

namespace chutes {

inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20U;

/// What messages call the file.
std::string display_name(const std::string& path);

/// Of a file, or of standard input for "-". Throws Error.
std::string read_bytes(const std::string& path);

/// Without a byte-order mark, and with U+FFFD for bytes that are no text. Throws Error on binary data.
std::string decode_text(std::string_view bytes, const std::string& name);

inline std::string read_text(const std::string& path) {
  return decode_text(read_bytes(path), display_name(path));
}

}  // namespace chutes
