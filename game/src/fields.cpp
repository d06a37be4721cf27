#include "fields.h"

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <utility>

#include "text.h"

namespace chutes {
namespace {

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

/// The bytes of the space at `at`. A no-break space between digits groups thousands, so it is none.
std::size_t space_at(std::string_view line, std::size_t at) {
  if (is_ascii(line[at])) return line[at] == ' ' || line[at] == '\t' ? 1 : 0;
  const std::size_t size = leading_space(line.substr(at));
  const std::string_view after = line.substr(at + size);
  const bool groups = at > 0 && is_digit(line[at - 1]) && after.size() >= 3 &&
                      std::ranges::all_of(after.substr(0, 3), is_digit);
  return groups ? 0 : size;
}

/// A spreadsheet's error, such as #REF!, stands for a lost value and must not pass as a comment.
bool begins_comment(std::string_view text) {
  constexpr std::array<std::string_view, 8> kErrors{"#DIV/0!", "#N/A",  "#NAME?",  "#NULL!",
                                                    "#NUM!",   "#REF!", "#SPILL!", "#VALUE!"};
  return text.starts_with('#') &&
         std::ranges::none_of(kErrors, [&](auto error) { return text.starts_with(error); });
}

bool ends_field(std::string_view line, std::size_t at) {
  const char c = line[at];
  return !is_digit(c) && (c == ',' || c == ';' || begins_comment(line.substr(at)) || space_at(line, at) > 0);
}

/// The place after the quote that closes the one at `open`; npos if none does. "" is a quote within.
std::size_t after_quoted(std::string_view line, std::size_t open) {
  for (std::size_t at = open + 1; at < line.size(); ++at) {
    if (line[at] != line[open]) continue;
    if (at + 1 == line.size() || line[at + 1] != line[open]) return at + 1;
    ++at;
  }
  return std::string_view::npos;
}

std::size_t end_of_field(std::string_view line, std::size_t begin) {
  const std::size_t closed = is_quote(line[begin]) ? after_quoted(line, begin) : std::string_view::npos;
  std::size_t end = closed == std::string_view::npos ? begin + 1 : closed;
  while (end < line.size() && !ends_field(line, end)) ++end;
  return end;
}

/// Nearly every line is letters and digits between spaces, which needs none of the care below.
bool split_plain_fields(std::string_view line, std::vector<Field>& fields) {
  fields.clear();
  std::size_t begin = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (is_digit(line[at]) || is_ascii_letter(line[at])) continue;
    if (line[at] != ' ') return false;
    if (at > begin) fields.push_back({line.substr(begin, at - begin)});
    begin = at + 1;
  }
  if (begin < line.size()) fields.push_back({line.substr(begin)});
  return true;
}

std::string_view unquoted(std::string_view text) {
  const bool quoted = text.size() >= 2 && is_quote(text.front()) && text.back() == text.front();
  return quoted ? trim(text.substr(1, text.size() - 2)) : text;
}

bool begins_with_letter(std::string_view text) {
  if (is_ascii(text[0])) return is_ascii_letter(text[0]);
  namespace utf = boost::locale::utf;
  const auto* at = text.begin();
  const utf::code_point point = utf::utf_traits<char>::decode(at, text.end());
  // Text in an 8-bit encoding, whose letters lie from 0xC0 up.
  if (point == utf::illegal || point == utf::incomplete) return static_cast<unsigned char>(text[0]) >= 0xC0;
  const auto within = [&](utf::code_point low, utf::code_point high) {
    return point >= low && point <= high;
  };
  const bool arabic_or_indic_digit = within(0x660, 0x669) || within(0x6F0, 0x6F9) || within(0x966, 0x96F);
  const bool symbol = within(0x2000, 0x303F) || within(0xFE00, 0xFF20);
  return point >= 0xC0 && !arabic_or_indic_digit && !symbol;
}

/// 1.4e+01, as numerical programs save 14. One that stops short of its units digit may have been rounded.
std::optional<std::int64_t> read_scientific(std::string_view text) {
  const std::size_t mark = text.find_first_of("eE");
  if (mark == std::string_view::npos || text.find_first_of("eE", mark + 1) != std::string_view::npos)
    return std::nullopt;
  const std::optional<std::int64_t> power = read_integer(text.substr(mark + 1));
  const std::size_t point = std::min(text.find('.'), mark);
  std::string digits(text.substr(0, mark));
  digits.erase(point, 1);
  if (!power || *power < 0 || std::cmp_greater(point + *power, digits.size())) return std::nullopt;
  return read_integer(digits.insert(point + *power, ".") + "0000");
}

}  // namespace

void split_fields(std::string_view line, std::vector<Field>& fields) {
  if (split_plain_fields(line, fields)) return;
  fields.clear();
  int empty = 0;
  bool cell_is_empty = true;
  for (std::size_t at = 0; at < line.size() && !begins_comment(line.substr(at));) {
    if (line[at] == ',' || line[at] == ';') {
      empty += cell_is_empty ? 1 : 0;
      cell_is_empty = true;
      ++at;
    } else if (const std::size_t space = space_at(line, at)) {
      at += space;
    } else {
      const std::size_t end = end_of_field(line, at);
      const std::string_view text = unquoted(line.substr(at, end - at));
      if (begins_comment(text)) return;
      if (!text.empty()) {
        fields.push_back({text, empty});
        empty = 0;
        cell_is_empty = false;
      }
      at = end;
    }
  }
}

std::vector<std::string_view> split_cells(std::string_view line, char separator) {
  std::vector<std::string_view> cells;
  for (std::size_t at = 0; at <= line.size();) {
    std::size_t end = std::min(line.find_first_not_of(' ', at), line.size());
    if (end < line.size() && line[end] == '"') {
      if (const std::size_t closed = after_quoted(line, end); closed != std::string_view::npos) end = closed;
    }
    while (end < line.size() && line[end] != separator && !begins_comment(line.substr(end))) ++end;
    cells.push_back(unquoted(trim(line.substr(at, end - at))));
    if (begins_comment(line.substr(end))) break;
    at = end + 1;
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

std::optional<std::int64_t> read_integer(std::string_view text) {
  constexpr std::int64_t kHuge = 1'000'000'000'000'000'000;
  const std::string_view whole = text;
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  std::int64_t value = 0;
  std::size_t digits = 0;
  for (; digits < text.size() && is_digit(text[digits]); ++digits) {
    value = value >= kHuge / 10 ? kHuge : (value * 10) + (text[digits] - '0');
  }
  if (digits == 0) return std::nullopt;
  if (const std::string_view rest = text.substr(digits); !rest.empty()) {
    const bool may_group_thousands = rest == ".000" && digits <= 3;
    if (rest[0] != '.' || rest.find_first_not_of('0', 1) != std::string_view::npos || may_group_thousands) {
      return read_scientific(whole);
    }
  }
  return negative ? -value : value;
}

JumpKind read_jump_kind(std::string_view text) {
  if (text == "L") return JumpKind::kLadder;
  if (text == "C") return JumpKind::kChute;
  if (text.empty() || !is_ascii_letter(text[0])) return JumpKind::kUnlettered;
  const std::string word = lower_case(text);
  if (word == "l" || word == "ladder") return JumpKind::kLadder;
  if (word == "c" || word == "s" || word == "chute" || word == "snake") return JumpKind::kChute;
  return JumpKind::kUnlettered;
}

bool is_title(const std::vector<Field>& fields) {
  const std::string_view first = fields[0].text;
  if (!begins_with_letter(first)) return false;
  const auto letters =
      static_cast<std::size_t>(std::ranges::find_if_not(first, is_ascii_letter) - first.begin());
  if (read_jump_kind(first.substr(0, letters)) == JumpKind::kUnlettered) return true;
  std::string_view next = first.substr(letters);
  next.remove_prefix(std::min(next.find_first_not_of(": "), next.size()));
  if (next.empty() && fields.size() > 1) next = fields[1].text;
  if (next.starts_with('-') || next.starts_with('+')) next.remove_prefix(1);
  return next.empty() || !is_digit(next[0]);
}

}  // namespace chutes
