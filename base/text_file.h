// From the bytes of a file to UTF-8 text.
#pragma once

#include <string>
#include <string_view>

#include "chutes/control.h"

namespace chutes {

inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20U;

/// What messages call the file.
std::string display_name(const std::string& path);

/// Of a file, or of standard input for "-". Throws Error, also as soon as that many bytes, each of which will
/// take `bytes_a_byte`, are past the limit on memory.
std::string read_bytes(const std::string& path, const Control& control = {}, double bytes_a_byte = 1);

/// Without a byte-order mark, and with U+FFFD for bytes that are no text. Throws Error on binary data.
std::string decode_text(std::string_view bytes, const std::string& name);

}  // namespace chutes
