// The browser decodes text, and its regular expressions know each character's kind.
#include "base/unicode.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <unordered_map>

// Both are in web/module/library.js.
extern "C" {
/// As UTF-8, in memory from malloc.
char* chutes_decode(const char* encoding, const char* bytes, std::size_t size, std::size_t* decoded_size);
bool chutes_matches(const char* pattern, int point);
}

namespace chutes {
namespace {

/// The characters that a pattern matches. Asking is slow, so it remembers.
class CharacterClass {
 public:
  explicit CharacterClass(const char* pattern) : pattern_(pattern) {}

  bool has(int point) {
    const auto [known, is_new] = answers_.try_emplace(point);
    if (is_new) known->second = point >= 0 && chutes_matches(pattern_, point);
    return known->second;
  }

 private:
  const char* pattern_;
  std::unordered_map<int, bool> answers_;
};

bool continues_a_character(char byte) { return std::countl_one(static_cast<std::uint8_t>(byte)) == 1; }

}  // namespace

std::string to_utf8(std::string_view bytes) {
  const char* encoding = "utf-8";
  if (bytes.starts_with("\xFF\xFE")) encoding = "utf-16le";
  if (bytes.starts_with("\xFE\xFF")) encoding = "utf-16be";
  std::size_t size = 0;
  const std::unique_ptr<char, void (*)(void*)> text(
      chutes_decode(encoding, std::to_address(bytes.begin()), bytes.size(), &size), std::free);
  if (!text) throw std::bad_alloc();
  return {text.get(), size};
}

Character Character::first_of(std::string_view text) {
  const auto lead = static_cast<std::uint8_t>(text[0]);
  const int ones = std::countl_one(lead);
  if (ones == 0) return {text.substr(0, 1), lead};
  const std::string_view bytes = text.substr(0, ones);
  const bool is_whole =
      ones >= 2 && ones <= 4 && std::ranges::count_if(bytes, continues_a_character) == ones - 1;
  if (!is_whole) return {text.substr(0, 1), -1};
  int point = lead & (0x7F >> ones);
  for (const char byte : bytes.substr(1)) point = (point << 6) | (byte & 0x3F);
  return {bytes, point <= 0x10FFFF ? point : -1};
}

Character Character::last_of(std::string_view text) {
  std::size_t begin = text.size() - 1;
  while (begin > 0 && text.size() - begin < 4 && continues_a_character(text[begin])) --begin;
  const Character last = first_of(text.substr(begin));
  return begin + last.bytes_.size() == text.size() ? last : Character(text.substr(text.size() - 1), -1);
}

bool Character::is_space() const {
  static CharacterClass spaces(R"([\t\p{Zs}\u200B\uFEFF])");
  return spaces.has(point_);
}

bool Character::is_letter_or_picture() const {
  static CharacterClass letters(R"(\p{L}|(?![\0-\uFFFF])[\p{So}\p{Cn}])");
  return letters.has(point_);
}

bool Character::is_numeral() const {
  static CharacterClass numerals(R"(\p{N})");
  return numerals.has(point_);
}

bool Character::is_dash() const {
  static CharacterClass dashes(R"(\p{Dash})");
  return dashes.has(point_);
}

bool Character::is_printable() const {
  static CharacterClass printables(R"([^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069])");
  return printables.has(point_);
}

/// A browser does not tell East Asian widths, so those go by the script.
std::size_t Character::columns() const {
  static CharacterClass marks(R"([\p{Mn}\p{Me}\p{Cf}\u1160-\u11FF])");
  static CharacterClass wide(
      R"([\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{EPres}\u3000-\u303E\uFF01-\uFF60])");
  if (marks.has(point_)) return 0;
  return wide.has(point_) ? 2 : 1;
}

}  // namespace chutes
