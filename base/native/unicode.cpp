#include "base/unicode.h"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <memory>
#include <utility>

#include "chutes/control.h"

namespace chutes {
namespace {

bool is_in_categories(UChar32 point, std::uint32_t categories) {
  return point >= 0 && (U_GET_GC_MASK(point) & categories) != 0;
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  const auto size = static_cast<std::int32_t>(bytes.size());
  const char* const first = std::to_address(bytes.begin());
  UErrorCode status = U_ZERO_ERROR;
  const char* marked = ucnv_detectUnicodeSignature(first, size, nullptr, &status);
  std::string text;
  // A call that lacks room says how much it needs.
  for (std::int32_t needed = size + 1; std::cmp_not_equal(needed, text.size());) {
    text.resize(needed);
    status = U_ZERO_ERROR;
    needed = ucnv_convert("UTF-8", marked != nullptr ? marked : "UTF-8", text.data(), needed, first, size,
                          &status);
    if (status != U_BUFFER_OVERFLOW_ERROR) text.resize(needed);
  }
  if (U_FAILURE(status) != 0) throw Error(std::string("cannot decode the text: ") + u_errorName(status));
  return text;
}

Character Character::first_of(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t end = 0;
  UChar32 point = 0;
  U8_NEXT(bytes, end, text.size(), point);  // NOLINT(bugprone-*,readability-*): ICU's macro
  return {text.substr(0, end), point};
}

Character Character::last_of(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  auto begin = static_cast<std::int32_t>(text.size());
  UChar32 point = 0;
  U8_PREV(bytes, 0, begin, point);  // NOLINT(bugprone-*,readability-*): ICU's macro
  return {text.substr(begin), point};
}

bool Character::is_space() const {
  constexpr UChar32 kZeroWidthSpace = 0x200B;
  constexpr UChar32 kByteOrderMark = 0xFEFF;
  return u_isblank(point_) != 0 || point_ == kZeroWidthSpace || point_ == kByteOrderMark;
}

bool Character::is_letter_or_picture() const {
  // The older symbols serve as bullets too. Pictures that are newer than the system's ICU are unassigned.
  const bool is_picture = U16_LENGTH(point_) == 2 && is_in_categories(point_, U_GC_SO_MASK | U_GC_CN_MASK);
  return is_picture || is_in_categories(point_, U_GC_L_MASK);
}

bool Character::is_numeral() const { return is_in_categories(point_, U_GC_N_MASK); }

bool Character::is_dash() const { return u_hasBinaryProperty(point_, UCHAR_DASH) != 0; }

bool Character::is_printable() const {
  if (point_ < 0 || is_in_categories(point_, U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) return false;
  // The plain marks of direction act as letters do. The other controls reorder what follows them.
  const UCharDirection direction = u_charDirection(point_);
  return u_hasBinaryProperty(point_, UCHAR_BIDI_CONTROL) == 0 || direction == U_LEFT_TO_RIGHT ||
         direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
}

std::size_t Character::columns() const {
  const int syllable_part = u_getIntPropertyValue(point_, UCHAR_HANGUL_SYLLABLE_TYPE);
  const bool joins_a_syllable = syllable_part == U_HST_VOWEL_JAMO || syllable_part == U_HST_TRAILING_JAMO;
  if (joins_a_syllable || is_in_categories(point_, U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) return 0;
  const int width = u_getIntPropertyValue(point_, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

}  // namespace chutes
