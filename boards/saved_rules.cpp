#include "boards/saved_rules.h"

#include "base/text.h"
#include "base/unicode.h"
#include "boards/vocabulary.h"

namespace chutes {
namespace {

/// What a spreadsheet or Markdown may put round a word.
constexpr std::string_view kMarks = " ,;:=*`|\\";

std::string_view without_marks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kMarks), text.size()));
  return text.substr(0, text.find_last_not_of(kMarks) + 1);
}

/// In lower case and up to any comment. Quotes are dropped, and a word processor's dashes and spaces made
/// plain.
std::string plainly_typed(std::string_view text) {
  std::string plain;
  for (text = text.substr(0, std::min(text.find('#'), text.find("//"))); !text.empty();) {
    const Character character = Character::first_of(text);
    if (character.is_dash() || character.is_lost()) {
      const bool is_single =
          text[0] == '-' || (!plain.empty() && (is_ascii_letter(plain.back()) || plain.back() == ','));
      plain += is_single ? "-" : "--";
    } else if (!is_quote(text[0])) {
      plain += character.is_space() ? " " : character.bytes();
    }
    text.remove_prefix(character.bytes().size());
  }
  return lower_case(plain);
}

/// The place of the dashes before the next name, or the end. One within a word, as in "enter-on", is a
/// hyphen.
std::size_t find_flag(std::string_view text, std::size_t at) {
  for (; at < text.size(); ++at) {
    const bool is_a_hyphen = at > 0 && is_ascii_letter(text[at - 1]) && !text.substr(at).starts_with("--");
    const std::size_t name = text[at] == '-' ? text.find_first_not_of("- ", at) : at;
    if (name > at && name < text.size() && is_ascii_letter(text[name]) && !is_a_hyphen) return at;
    at = std::max(at, std::min(name, text.size()) - (name > at ? 1 : 0));
  }
  return text.size();
}

std::string without_a_bullet(std::string_view line) {
  line = trim(line);
  return std::string(line.starts_with("- ") ? line.substr(2) : line);
}

bool begins_with_a_flag(std::string_view line) {
  if (line.empty() || is_digit(line[0]) || is_ascii_letter(line[0])) return false;
  const std::string plain(without_marks(plainly_typed(without_a_bullet(line))));
  return plain.size() > 2 && plain.starts_with("--") && is_ascii_letter(plain[2]);
}

/// The rest of the line, from the cell that has the word. Within a row of numbers it is that cell alone.
std::string_view rules_cell(std::string_view line, std::size_t word) {
  const std::size_t begin = line.find_last_of(",;\t", word) + 1;
  const std::string_view rest = line.substr(begin);
  if (std::ranges::none_of(line.substr(0, begin), is_digit)) return rest;
  return rest.starts_with('"') ? rest.substr(0, rest.find('"', 1) + 1)
                               : rest.substr(0, rest.find(line[begin - 1]));
}

}  // namespace

bool SavedRules::add(std::string_view text, std::uint64_t line) {
  const std::string plain = plainly_typed(text);
  std::size_t at = find_flag(plain, 0);
  const bool leads_to_flags =
      at < plain.size() && without_marks(std::string_view(plain).substr(0, at)) == "rules";
  const bool is_flags = leads_to_flags && plain[plain.find_first_not_of('-', at)] != ' ';
  while (at < plain.size()) {
    const std::size_t begin = plain.find_first_not_of("- ", at);
    const std::size_t end =
        std::min(plain.find_first_not_of("abcdefghijklmnopqrstuvwxyz-_", begin), plain.size());
    at = find_flag(plain, end);
    SavedFlag flag{plain.substr(begin, end - begin),
                   std::string(without_marks(std::string_view(plain).substr(end, at - end))), line};
    std::ranges::replace(flag.name, '_', '-');
    (is_flags ? flags : in_titles).push_back(std::move(flag));
  }
  return is_flags;
}

void SavedRules::take_from(std::string& text, const std::string& name) {
  // Most files are nearly all numbers, and have no such word.
  if (text.find("ule") == std::string::npos && text.find("ULE") == std::string::npos) return;
  Lines lines(text, name);
  bool may_wrap = false;
  for (std::string_view line; lines.next(line);) {
    const std::size_t word = lower_case(line).find("rule");
    const bool is_wrapped = may_wrap && begins_with_a_flag(line);
    if (!is_wrapped && (word >= std::min(line.find('#'), line.find("//")) || !has_one_of(line, "rule rules")))
      continue;
    const std::string_view cell = is_wrapped ? line : rules_cell(line, word);
    const bool is_flags =
        add(is_wrapped ? "rules: " + without_a_bullet(cell) : std::string(cell), lines.number());
    may_wrap |= is_flags || without_marks(plainly_typed(cell)) == "rules";
    if (is_flags) std::fill_n(text.begin() + (cell.data() - text.data()), cell.size(), ' ');
  }
}

}  // namespace chutes
