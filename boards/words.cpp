#include "boards/words.h"

#include <algorithm>
#include <charconv>

#include "base/numbers.h"
#include "base/text.h"
#include "base/unicode.h"

namespace chutes {
namespace {

/// Letters that were saved in an 8-bit encoding are lost. But so is its no-break space, before a number.
bool begins_with_letter(std::string_view text) {
  Character character = Character::first_of(text);
  if (!character.is_lost()) return character.is_letter_or_picture();
  while (character.is_lost()) {
    text.remove_prefix(character.bytes().size());
    if (text.empty()) return true;
    character = Character::first_of(text);
  }
  return !character.is_numeral();
}

}  // namespace

std::optional<std::int64_t> read_integer(std::string_view text) {
  constexpr std::uint64_t kHuge = 1'000'000'000'000'000'000;
  // Nearly every cell is a few digits, which need none of the care below.
  std::uint32_t plain = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), plain);
  if (failure == std::errc{} && end == text.data() + text.size()) return plain;
  const std::optional<Numeral> numeral = Numeral::read(text);
  if (!numeral || !numeral->is_whole() || numeral->may_group_thousands() || numeral->may_be_rounded() ||
      text.starts_with('+')) {
    return std::nullopt;
  }
  const auto magnitude = static_cast<std::int64_t>(std::min(numeral->magnitude().value_or(kHuge), kHuge));
  return numeral->negative ? -magnitude : magnitude;
}

std::string why_not_whole(std::string_view text) {
  if (text.empty()) return "a value is missing";
  if (text.ends_with(".000")) return ambiguous_point(text);
  if (text.size() > 1 && (text[0] == '+' || text[0] == '-') && is_digit(text[1]))
    return quote(text) +
           " has a sign, so it may be a distance and not a square; give the square that it leads to";
  return quote(text) + " is not a whole number" + (is_digit(text[0]) ? " in plain digits" : "");
}

std::int64_t integer_at(SourceLine line, std::string_view text) {
  const std::optional<std::int64_t> number = read_integer(text);
  if (!number) line.fail(why_not_whole(text));
  return *number;
}

Direction way_of(LineKind kind) {
  if (kind == LineKind::kLadder) return Direction::kUp;
  return kind == LineKind::kChute ? Direction::kDown : Direction::kEither;
}

LineKind read_line_kind(std::string_view text) {
  if (text == "L") return LineKind::kLadder;
  if (text == "C") return LineKind::kChute;
  if (text.empty() || !is_ascii_letter(text[0])) return LineKind::kUnlettered;
  const std::string word = lower_case(text);
  if (word == "l" || word == "ladder") return LineKind::kLadder;
  if (word == "c" || word == "s" || word == "chute" || word == "snake") return LineKind::kChute;
  if (word == "m") return LineKind::kMiss;
  return word == "r" ? LineKind::kAgain : LineKind::kUnlettered;
}

bool is_title(const std::vector<Cell>& cells) {
  const std::string_view first = cells[0].text;
  if (!begins_with_letter(first)) return false;
  const auto letters =
      static_cast<std::size_t>(std::ranges::find_if_not(first, is_ascii_letter) - first.begin());
  const LineKind kind = read_line_kind(first.substr(0, letters));
  if (kind == LineKind::kUnlettered) return true;
  // A title such as "R2-D2" or "M25 race" has no space after its letter.
  if ((kind == LineKind::kMiss || kind == LineKind::kAgain) && first.size() > letters) return true;
  std::string_view next = first.substr(letters);
  next.remove_prefix(std::min(next.find_first_not_of(": "), next.size()));
  if (next.empty() && cells.size() > 1) next = cells[1].text;
  if (next.starts_with('-') || next.starts_with('+')) next.remove_prefix(1);
  return next.empty() || !is_digit(next[0]);
}

}  // namespace chutes
