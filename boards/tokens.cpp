#include "boards/tokens.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/unicode.h"
#include "boards/words.h"

namespace chutes {
namespace {

using Kind = Token::Kind;

/// The longer of two that begin alike comes first.
constexpr auto kLinks =
    std::to_array<std::string_view>({"-->", "->", "=>", "<-", "→", "⟶", "⇒", "–", ":", "=", "-"});

template <class Belongs>
std::string_view leading(std::string_view text, Belongs belongs) {
  return {text.begin(), std::ranges::find_if_not(text, belongs)};
}

bool continues_a_word(char c) { return is_ascii_letter(c) || is_digit(c) || c == '_' || c == '.'; }

/// In any script.
std::string_view word_at(std::string_view rest) {
  std::size_t size = 0;
  while (size < rest.size()) {
    const Character next = Character::first_of(rest.substr(size));
    if (!continues_a_word(rest[size]) && !next.is_letter_or_picture()) break;
    size += next.bytes().size();
  }
  return rest.substr(0, size);
}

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
  if (const std::string_view word = word_at(rest); !word.empty() && !(rest[0] == '.' && digit_is_next))
    return {Kind::kWord, word};
  if (rest.starts_with("</") || rest.starts_with("/>"))
    return {Kind::kClose, rest.substr(0, rest.find('>') + 1)};
  // Between two squares it points from the second to the first.
  if (rest.starts_with("<-") && follows_a_number) return {};
  if (rest.starts_with("-=")) return {};
  if (const std::size_t colour = colour_at(rest)) return {Kind::kWord, rest.substr(0, colour)};
  for (const std::string_view link : kLinks) {
    if (rest.starts_with(link)) return {Kind::kLink, rest.substr(0, link.size())};
  }
  if (std::string_view("([{").find(rest[0]) != std::string_view::npos)
    return {Kind::kOpen, rest.substr(0, 1)};
  if (std::string_view(")]}").find(rest[0]) != std::string_view::npos)
    return {Kind::kClose, rest.substr(0, 1)};
  return {};
}

/// The bytes of the mark that `rest` begins with, if that says nothing. A star between numbers multiplies
/// them.
std::size_t idle_mark_at(std::string_view rest, bool follows_a_number) {
  if (rest.starts_with("**") || rest.starts_with(", ")) return 2;
  if (rest.starts_with("![") || rest.starts_with("%{")) return 1;
  if (rest.starts_with("•")) return std::string_view("•").size();
  const bool is_an_angle = rest[0] == '<' && !rest.starts_with("</") && !rest.starts_with("<-");
  if (rest[0] == '*' || is_an_angle) return follows_a_number ? 0 : 1;
  return std::string_view("\"'`|$&@> ").find(rest[0]) != std::string_view::npos ? 1 : 0;
}

/// The part of `cell` between the brackets on either side of where `rest` begins.
std::string_view between_brackets(std::string_view cell, std::string_view rest) {
  constexpr std::string_view kBrackets = "()[]{}";
  const std::size_t at = cell.size() - rest.size();
  const std::size_t begin = cell.substr(0, at).find_last_of(kBrackets) + 1;
  return cell.substr(begin, cell.find_first_of(kBrackets, at + 1) - begin);
}

/// Where the square brackets that close just before `end` open, if they hold one number at most.
std::optional<std::size_t> start_of_index(const std::vector<Token>& tokens, std::size_t end) {
  constexpr std::size_t kLongest = 8;
  if (end == 0 || tokens[end - 1].text != "]") return std::nullopt;
  int values = 0;
  for (std::size_t at = end - 1; at > 0 && at + kLongest > end && values < 2; --at) {
    if (tokens[at - 1].text == "[") return at - 1;
    if (tokens[at - 1].text == "]") break;
    values += tokens[at - 1].has_a_value() ? 1 : 0;
  }
  return std::nullopt;
}

/// Those that stand between an equals sign and a type, as in "= [][2]int".
void drop_slices(std::vector<Token>& tokens) {
  std::size_t end = tokens.size();
  while (const std::optional<std::size_t> start = start_of_index(tokens, end)) end = *start;
  if (end > 0 && tokens[end - 1].text == "=" && tokens.size() > end + 3) tokens.resize(end);
}

/// Drops those of "int jumps[4][2] = {", "array<Jump, 4> jumps = {", "int[][]" and "(ladder)", which hold no
/// jumps.
std::vector<Token> without_idle_brackets(const std::vector<Token>& tokens) {
  std::vector<Token> kept;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const auto text = [&](std::size_t ahead) {
      return at + ahead < tokens.size() ? tokens[at + ahead].text : "";
    };
    if (text(0) == "=" && is_one_of(text(1), "{ [")) {
      while (const std::optional<std::size_t> start = start_of_index(kept, kept.size())) kept.resize(*start);
      const bool ends_a_type =
          kept.size() > 2 && kept.back().is_word() && kept.end()[-2].is_number() && kept.end()[-3].is_word();
      if (ends_a_type) kept.erase(kept.end() - 2);
    }
    if (tokens[at].is_word()) drop_slices(kept);
    if (text(0) == "[" && text(1) == "]" && !kept.empty() && kept.back().is_word()) {
      ++at;
    } else if (text(0) == "(" && text(2) == ")" && way_of(read_line_kind(text(1))) != Direction::kEither) {
      kept.push_back(tokens[at + 1]);
      at += 2;
    } else {
      kept.push_back(tokens[at]);
    }
  }
  return kept;
}

/// Such as 30L.
bool is_a_typed_number(std::string_view text) {
  const std::string_view type = text.substr(leading(text, is_digit).size());
  return is_digit(text[0]) && !type.empty() && type.size() <= 2 && is_one_of(lower_case(type), "l u ul");
}

void add_tokens(std::string_view cell, bool is_markup, std::vector<Token>& tokens) {
  if (const std::optional<std::int64_t> number = read_integer(cell))
    return tokens.push_back({Kind::kNumber, cell, *number});
  for (std::string_view rest = cell; !rest.empty();) {
    const bool follows_a_number = !tokens.empty() && tokens.back().is_number();
    if (const std::string_view tag = word_at(rest.substr(1)); is_markup && rest[0] == '<' && !tag.empty()) {
      tokens.insert(tokens.end(), {{Kind::kWord, tag}, {Kind::kOpen, "<"}});
      rest.remove_prefix(1 + tag.size());
    } else if (const std::size_t mark = idle_mark_at(rest, follows_a_number)) {
      rest.remove_prefix(mark);
    } else {
      if (!tokens.empty() && is_one_of(tokens.back().text, "= <-") && is_a_typed_number(rest))
        return add_tokens(leading(rest, is_digit), is_markup, tokens);
      Token token = token_at(rest, follows_a_number && (rest.size() < cell.size() || rest[0] == '<'));
      if (token.kind == Kind::kUnknown || token.text.empty())
        token = {Kind::kUnknown, between_brackets(cell, rest)};
      tokens.push_back(token);
      rest = {token.text.end(), cell.end()};
    }
  }
}

}  // namespace

bool Token::has_a_value() const {
  if (kind != Kind::kUnknown) return is_number();
  return std::ranges::any_of(text, is_digit) || text.starts_with('#') ||
         Character::first_of(text).is_numeral();
}

std::vector<Token> tokens_of(const std::vector<Cell>& cells) {
  const std::string_view first = cells[0].text;
  std::vector<Token> tokens;
  if (first.starts_with("<?") || first.starts_with("<!")) return tokens;
  tokens.reserve(cells.size());
  // It may as well be a sign, so it is a word, in which all the jumps must then be alike.
  const bool has_a_bullet = first == "+";
  if (has_a_bullet) tokens.push_back({Kind::kWord, "plus"});
  for (const Cell& cell : std::span(cells).subspan(has_a_bullet ? 1 : 0))
    add_tokens(cell.text, first.starts_with('<'), tokens);
  const bool is_numbered =
      first.ends_with('.') && read_integer(first) && std::ranges::count_if(tokens, &Token::is_number) == 3;
  if (is_numbered) tokens.erase(tokens.begin());
  return std::ranges::any_of(tokens, &Token::is_bracket) ? without_idle_brackets(tokens) : tokens;
}

std::string words_in(Tokens tokens) {
  std::string words;
  for (const Token& token : tokens) {
    if (token.is_word()) words.append(token.text).append(" ");
  }
  return words;
}

}  // namespace chutes
