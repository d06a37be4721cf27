#include "boards/labels.h"

#include "base/text.h"
#include "boards/words.h"

namespace chutes {
namespace {

using TokenKind = Token::Kind;

bool assigns(const Token& token) { return token.is_link() && is_one_of(token.text, "= : => <-"); }

bool names_a_list(const Token& token) {
  return token.is_word() && (mentions_a_kind(token.text) || has_one_of(token.text, "jumps"));
}

bool describes_a_list(const std::string& word) {
  return is_one_of(word, "and array board dict list map table") || names_a_place(word) ||
         role_of(word) != Role::kNone;
}

/// What is declared by "size: Final[int]" or "int Size { get; }".
Tokens without_its_type(Tokens declaration) {
  for (std::size_t at = declaration.size(); at > 2 && !declaration[at - 1].has_a_value(); --at) {
    const bool begins_a_type = is_one_of(declaration[at - 2].text, ": {") && declaration[at - 1].is_word();
    if (begins_a_type && declaration[at - 3].is_word()) return declaration.first(at - 2);
  }
  return declaration;
}

/// The words that lead straight to the number at `at`, perhaps through a link, as in "size: int = 30", or
/// through a bracket that holds it alone and ends the tokens.
Tokens label_of(Tokens tokens, std::size_t at) {
  const bool ends_the_tokens =
      at + 1 == tokens.size() || (at + 2 == tokens.size() && tokens.back().kind == TokenKind::kClose);
  const bool is_bracketed = at > 0 && ends_the_tokens && is_one_of(tokens[at - 1].text, "( < {");
  std::size_t end = is_bracketed ? at - 1 : at;
  while (end > 0 && tokens[end - 1].is_link()) --end;
  if (end < at && tokens[end].text == "=") end = without_its_type(tokens.first(end)).size();
  std::size_t begin = end;
  while (begin > 0 && tokens[begin - 1].is_word()) --begin;
  return tokens.subspan(begin, end - begin);
}

/// The tokens, from the number at `at`, that a size of two sides takes; or 1.
std::size_t tokens_of_sides(Tokens tokens, std::size_t at, Extent extent) {
  const Tokens rest = tokens.subspan(at + 1);
  if (rest.size() > 1 && rest[0].kind == TokenKind::kTimes && rest[1].is_number()) return 3;
  const bool takes_two = extent == Extent::kSquaresOrSide || extent == Extent::kWidthAndHeight;
  return takes_two && rest.size() == 1 && rest[0].is_number() ? 2 : 1;
}

bool tells_of_a_jump(const std::string& word) {
  return is_one_of(word, "cell climb down from go goes jump leads move slide space square tile to up");
}

bool is_a_year(const Token& token) { return token.number > 1800 && token.number < 2200; }

/// Whether it has what a title seldom does: a list, a call, an arrow, or two numbers side by side.
bool is_unlike_a_title(Tokens line) {
  const bool numbers_pair_up = std::ranges::count(line, TokenKind::kNumber, &Token::kind) % 2 == 0;
  for (std::size_t at = 1; at < line.size(); ++at) {
    const Token& before = line[at - 1];
    const Token& token = line[at];
    const bool is_a_call = token.text == "(" && before.is_word() && before.text.end() == token.text.begin();
    if (is_a_call || (token.kind == TokenKind::kOpen && token.text != "(")) return true;
    if (token.is_link() && !is_one_of(token.text, ": - –")) return true;
    const bool are_a_pair =
        before.is_number() && token.is_number() && !is_a_year(before) && !is_a_year(token);
    if (are_a_pair && numbers_pair_up) return true;
  }
  return false;
}

}  // namespace

std::string shape_of(Tokens tokens) {
  // Two dashes begin a comment in some languages.
  std::string shape = tokens.size() > 1 && tokens[0].text == "-" && tokens[1].text == "-" ? "--" : "";
  for (const Token& token : tokens) {
    if (!token.is_word() || read_line_kind(token.text) == LineKind::kLadder ||
        read_line_kind(token.text) == LineKind::kChute)
      continue;
    if (!std::ranges::all_of(token.text, [](char c) { return static_cast<unsigned char>(c) < 0x80; }))
      shape += token.text;
    for (const std::string& word : words_of(token.text)) {
      const bool is_known = direction_of(word) != Direction::kEither ||
                            is_one_of(word, "down downs elif else if jump jumps new to up ups");
      if (!is_known) shape += word + " ";
    }
  }
  return shape;
}

std::string role_word_in(Tokens tokens) {
  std::string found;
  for (const std::string& word : words_of(words_in(tokens))) {
    if (role_of(word) != Role::kNone) found = word;
  }
  return found;
}

void require_squares(Tokens first_label, Tokens second_label, SourceLine line) {
  const auto last_word = [](Tokens label) {
    const std::vector<std::string> words = words_of(words_in(label));
    return words.empty() ? "" : words.back();
  };
  const std::string first = last_word(first_label);
  const std::string second = last_word(second_label);
  if (second.empty()) return;
  const bool is_a_distance =
      names_a_distance(second) || is_one_of(second, "advance ahead down move up") || names_a_distance(first);
  // As in "return 17 if pos == 3".
  const auto tells_of_the_start = [](Tokens label) {
    return has_one_of(words_in(label), "current entry if old previous");
  };
  const bool is_reversed = (tells_of_the_start(second_label) && !tells_of_the_start(first_label)) ||
                           (names_a_place(second) && role_word_in(second_label).empty() && first == "next");
  if (is_a_distance || is_reversed || is_one_of(second, "col column x y") ||
      (first == "id" && role_word_in(first_label).empty()))
    line.fail(
        "by their words these numbers may not be the two ends of a jump; give those, as in 'from 3 to 17'");
}

bool lists_ends_in_reverse(Tokens tokens) {
  const auto are_reversed = [](const Token& first, const Token& second) {
    const bool are_apart =
        first.is_word() && second.is_word() && std::string_view(first.text.end(), second.text.begin()) != " ";
    return are_apart && role_in(first.text) == Role::kTo && role_in(second.text) == Role::kFrom;
  };
  return std::ranges::adjacent_find(tokens, are_reversed) != tokens.end();
}

BracketName::BracketName(Tokens name, char opener) : words(words_in(name)) {
  const bool is_assigned = std::ranges::any_of(name, assigns);
  // The words of a declaration differ from list to list, so a name that is known stands alone.
  std::vector<Token> known;
  if (is_assigned) std::ranges::copy_if(name, std::back_inserter(known), names_a_list);
  shape = shape_of(known.empty() ? name : known);
  if (!known.empty() && std::ranges::all_of(words_of(shape), describes_a_list)) shape.clear();
  const std::vector<std::string> parts = words_of(words);
  const auto is_singular = [](const std::string& word) { return is_one_of(word, "chute jump ladder snake"); };
  const bool is_one_jump = !parts.empty() && is_singular(parts.back()) && (opener == '(' || opener == '<');
  (is_one_jump ? own_kind : list_kind) = is_one_jump ? direction_of(parts.back()) : direction_in(words);
  is_a_list = is_assigned && std::ranges::none_of(parts, is_singular);
  for (const Token& token : name) {
    if (token.is_word()) last_word = token.text;
    const bool is_called = opener == '(' && &token == &name.back();
    if (is_assigned && token.is_word() && !is_called && role_in(token.text) != Role::kNone)
      end_role = token.text;
  }
}

void take_sizes(std::vector<Token>& tokens, SourceLine line, Listing& listing) {
  std::vector<Token> others;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    others.push_back(token);
    if (!token.is_number()) continue;
    const Tokens label = label_of(tokens, at);
    Extent extent = extent_in(words_in(label));
    const std::size_t sides = tokens_of_sides(tokens, at, extent);
    // As in "30 squares".
    const bool is_named_after =
        extent == Extent::kNone && at + 2 == tokens.size() && lower_case(tokens.back().text) == "squares";
    if (is_named_after) extent = at == 0 ? Extent::kSquaresOrSide : Extent::kPerhaps;
    const std::int64_t last = tokens[at + sides - 1].number;
    if (sides > 1 && (label.empty() || (extent != Extent::kNone && extent != Extent::kPerhaps))) {
      listing.add_shape(token.number, last, line);
    } else if (sides > 1) {
      listing.sizes.push_back({Extent::kPerhaps, area_of(token.number, last), line});
    } else if (extent != Extent::kNone) {
      listing.sizes.push_back({extent == Extent::kWidthAndHeight ? Extent::kPerhaps : extent, last, line});
    } else {
      continue;
    }
    others.resize(others.size() - 1 - (label.empty() ? 0 : &token - label.data()));
    at += sides - 1;
  }
  tokens = std::move(others);
}

bool may_hold_jumps(Tokens line, Tokens next_line) {
  const auto count = [&](TokenKind kind) { return std::ranges::count(line, kind, &Token::kind); };
  if (count(TokenKind::kOpen) > count(TokenKind::kClose)) return true;
  if (!line.empty() && line[0].kind == TokenKind::kClose) return true;
  const auto first = std::ranges::find_if(line, &Token::has_a_value);
  const bool tells_of_rules = line.size() > 2 && lower_case(line[0].text) == "rules" && line[2].is_word() &&
                              !mentions_a_kind(line[2].text) && count(TokenKind::kOpen) == 0;
  if (first == line.end() || tells_of_rules) return false;
  const Tokens lead(line.begin(), first);
  const Tokens next_lead(next_line.begin(), std::ranges::find_if(next_line, &Token::has_a_value));
  const bool is_like_the_next = std::ranges::count_if(next_line, &Token::is_number) > 1 &&
                                shape_of(lead) == shape_of(next_lead) && !next_lead.empty();
  const bool names_a_kind = direction_in(words_in(line)) != Direction::kEither;
  const bool is_within_brackets = std::ranges::any_of(lead, &Token::is_bracket);
  if (is_like_the_next || shape_of(line).empty() || (names_a_kind && is_within_brackets)) return true;
  const bool opens_a_list_of_ends =
      role_in(line[0].text) != Role::kNone && is_within_brackets && assigns(line[1]);
  if (opens_a_list_of_ends) return true;
  if (std::ranges::count_if(line, &Token::has_a_value) < 2) return false;
  const bool is_above_bare_numbers = !next_line.empty() && std::ranges::none_of(next_line, &Token::is_word);
  if (!is_above_bare_numbers && std::ranges::all_of(words_of(words_in(line)), tells_of_a_jump)) return true;
  const bool lists_ends = lead.size() <= 2 && role_in(words_in(lead)) != Role::kNone &&
                          std::ranges::all_of(first, line.end(), &Token::is_number);
  return names_a_kind || lists_ends || is_unlike_a_title(line);
}

}  // namespace chutes
