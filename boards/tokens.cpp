#include "boards/tokens.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "boards/words.h"

namespace chutes {
namespace {

using Kind = Token::Kind;

/// The longer of two that begin alike comes first.
constexpr auto kLinks =
    std::to_array<std::string_view>({"-->", "->", "=>", "→", "⟶", "⇒", "–", ":", "=", "-"});

template <class Belongs>
std::string_view leading(std::string_view text, Belongs belongs) {
  return {text.begin(), std::ranges::find_if_not(text, belongs)};
}

bool continues_a_word(char c) { return is_ascii_letter(c) || is_digit(c) || c == '_' || c == '.'; }

Token number_at(std::string_view rest) {
  const std::size_t sign = rest[0] == '-' ? 1 : 0;
  const std::string_view digits =
      leading(rest.substr(sign), [](char c) { return continues_a_word(c) && c != 'x' && c != 'X'; });
  const std::string_view text = rest.substr(0, sign + digits.size());
  const std::optional<std::int64_t> number = read_integer(text);
  return {number ? Kind::kNumber : Kind::kUnknown, text, number.value_or(0)};
}

Token token_at(std::string_view rest, bool follows_a_number) {
  const bool digit_is_next = rest.size() > 1 && is_digit(rest[1]);
  if (is_digit(rest[0]) || (rest[0] == '-' && digit_is_next && !follows_a_number)) return number_at(rest);
  const bool is_a_cross = (rest[0] == 'x' || rest[0] == 'X') && (rest.size() == 1 || digit_is_next);
  if (is_a_cross) return {Kind::kTimes, rest.substr(0, 1)};
  if (rest.starts_with("×")) return {Kind::kTimes, rest.substr(0, std::string_view("×").size())};
  if (is_ascii_letter(rest[0]) || rest[0] == '_') return {Kind::kWord, leading(rest, continues_a_word)};
  for (const std::string_view link : kLinks) {
    if (rest.starts_with(link)) return {Kind::kLink, rest.substr(0, link.size())};
  }
  if (std::string_view("([{").find(rest[0]) != std::string_view::npos)
    return {Kind::kOpen, rest.substr(0, 1)};
  if (std::string_view(")]}").find(rest[0]) != std::string_view::npos)
    return {Kind::kClose, rest.substr(0, 1)};
  return {};
}

void add_tokens(std::string_view cell, std::vector<Token>& tokens) {
  if (const std::optional<std::int64_t> number = read_integer(cell))
    return tokens.push_back({Kind::kNumber, cell, *number});
  bool follows_a_number = false;
  for (std::string_view rest = cell; !rest.empty();) {
    if (is_quote(rest[0]) || rest[0] == '|' || rest[0] == ' ') {
      rest.remove_prefix(1);
      continue;
    }
    const Token token = token_at(rest, follows_a_number);
    if (token.kind == Kind::kUnknown) return tokens.push_back({Kind::kUnknown, cell});
    tokens.push_back(token);
    rest.remove_prefix(token.text.size());
    follows_a_number = token.kind == Kind::kNumber;
  }
}

}  // namespace

std::vector<Token> tokens_of(const std::vector<Cell>& cells) {
  std::vector<Token> tokens;
  tokens.reserve(cells.size());
  for (const Cell& cell : cells) add_tokens(cell.text, tokens);
  return tokens;
}

}  // namespace chutes
