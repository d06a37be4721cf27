#include "base/terminal_text.h"

#include <fmt/format.h>

#include "base/text.h"
#include "base/unicode.h"

namespace chutes {
namespace {

Character take_character(std::string_view& text) {
  const Character character = Character::first_of(text);
  text.remove_prefix(character.bytes().size());
  return character;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const Character character = take_character(text);
    if (character.is_printable()) {
      safe += character.bytes();
      continue;
    }
    for (const char byte : character.bytes())
      safe += fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
  }
  return safe;
}

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) columns += take_character(text).columns();
  return columns;
}

std::string fitted(std::string_view text, std::size_t columns) {
  std::string kept;
  while (!text.empty()) {
    const Character character = take_character(text);
    if (character.columns() > columns) break;
    columns -= character.columns();
    kept += character.bytes();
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

}  // namespace chutes
