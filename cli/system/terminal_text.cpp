#include "system/terminal_text.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <clocale>
#include <cstdlib>
#include <cwchar>

#include "text.h"

namespace chutes::cli {
namespace {

namespace utf = boost::locale::utf;

struct Character {
  std::string_view bytes;
  utf::code_point point;  ///< utf::illegal for a byte that begins no character
};

Character take_character(std::string_view& text) {
  const auto* end = text.begin();
  utf::code_point point = utf::utf_traits<char>::decode(end, text.end());
  if (point == utf::incomplete) point = utf::illegal;
  const std::string_view bytes = text.substr(0, point == utf::illegal ? 1 : end - text.begin());
  text.remove_prefix(bytes.size());
  return {bytes, point};
}

std::size_t width_of(utf::code_point point) {
  if (point < 0x80) return 1;
  static const auto kUtf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  auto* const before = uselocale(kUtf8);
  const int width = wcwidth(static_cast<wchar_t>(point));
  uselocale(before);
  return width < 0 ? 1 : width;
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto [bytes, point] = take_character(text);
    const bool reorders = (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    if (point == utf::illegal || point < 0x20 || (point >= 0x7F && point < 0xA0) || reorders) {
      for (const char byte : bytes) safe += fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
    } else {
      safe += bytes;
    }
  }
  return safe;
}

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) columns += width_of(take_character(text).point);
  return columns;
}

std::string fitted(std::string_view text, std::size_t columns) {
  std::string kept;
  while (!text.empty()) {
    const auto [bytes, point] = take_character(text);
    if (width_of(point) > columns) break;
    columns -= width_of(point);
    kept += bytes;
  }
  return kept.append(columns, ' ');
}

std::vector<std::string> wrap(std::string_view text, std::size_t columns) {
  std::vector<std::string> lines;
  for (const std::string_view word : split(text, ' ')) {
    if (lines.empty() || columns_of(lines.back()) + 1 + columns_of(word) > columns) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t time = 0; time < times; ++time) all += text;
  return all;
}

Screen screen_of(int descriptor) {
  Screen screen;
  screen.is_terminal = isatty(descriptor) != 0 && environment("TERM") != "dumb";
  if (!screen.is_terminal) return screen;
  screen.colour = environment("NO_COLOR").empty();
  std::string locale;
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    if (locale.empty()) locale = lower_case(environment(name));
  }
  screen.unicode = locale.find("utf") != std::string::npos;
  winsize size{};
  const bool known = ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
  screen.columns = known ? size.ws_col : 80;
  if (known) screen.rows = size.ws_row;
  return screen;
}

}  // namespace chutes::cli
