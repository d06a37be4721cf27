// What ICU knows of text: its encoding, and each character's kind and width.
#pragma once

#include <string>
#include <string_view>

namespace chutes {

/// UTF-8 for U+FFFD, which stands for bytes that are no character.
inline constexpr std::string_view kReplacement = "\xEF\xBF\xBD";

/// From the encoding that a byte-order mark names, or else from UTF-8. A mark stays, as U+FEFF.
std::string to_utf8(std::string_view bytes);

/// One character of UTF-8 text, or bytes that are none.
class Character {
 public:
  /// `text` is not empty.
  static Character first_of(std::string_view text);
  static Character last_of(std::string_view text);

  [[nodiscard]] std::string_view bytes() const { return bytes_; }
  /// A tab, or a space of any width, none included.
  [[nodiscard]] bool is_space() const;
  /// Of any script; or a picture, such as an emoji.
  [[nodiscard]] bool is_letter_or_picture() const;
  /// A digit of any script, or another sign for a number.
  [[nodiscard]] bool is_numeral() const;
  /// A hyphen, a minus, or a dash of any length.
  [[nodiscard]] bool is_dash() const;
  /// Bytes that are no character, or U+FFFD in their place.
  [[nodiscard]] bool is_lost() const { return point_ < 0 || bytes_ == kReplacement; }
  /// False for bytes that are no character, for controls, and for marks that break lines or reorder text.
  [[nodiscard]] bool is_printable() const;
  /// On a terminal.
  [[nodiscard]] std::size_t columns() const;

 private:
  Character(std::string_view bytes, int point) : bytes_(bytes), point_(point) {}

  std::string_view bytes_;
  int point_;  ///< negative for bytes that are no character
};

}  // namespace chutes
