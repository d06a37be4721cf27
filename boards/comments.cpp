#include "boards/comments.h"

#include <algorithm>

#include "base/text.h"
#include "boards/vocabulary.h"

namespace chutes {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

/// Calls `visit(begin, end, is_long)` for each comment, up to one that is never closed.
template <class Visit>
void for_each_comment(std::string_view text, Visit visit) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '#' && text[at] != '/' && text[at] != '<') continue;
    // As in "docs/*.md" and a colour, '#0f0'.
    const char before = at == 0 ? ' ' : text[at - 1];
    if (text[at] == '#' ? is_quote(before) : text[at] == '/' && is_ascii_letter(before)) continue;
    const std::string_view rest = text.substr(at);
    const bool is_long = rest.starts_with("/*") || rest.starts_with("<!--");
    if (!is_long && !rest.starts_with('#') && !rest.starts_with("//")) continue;
    const std::string_view closer = !is_long ? "\n" : rest[0] == '/' ? "*/" : "-->";
    const std::size_t end =
        is_long ? text.find(closer, at + 2) : std::min(text.find(closer, at), text.size() - 1);
    if (end == kNowhere) return;
    visit(at, end + closer.size(), is_long);
    at = end + closer.size() - 1;
  }
}

void blank(std::string& text, std::size_t begin, std::size_t end) {
  std::replace_if(&text[begin], &text[end], [](char c) { return c != '\n'; }, ' ');
}

/// Three quotes that begin a line, up to three that end one. A spreadsheet's cell may do that too, but then
/// it has doubled quotes within.
void blank_docstrings(std::string& text, std::string_view quotes) {
  for (std::size_t at = text.find(quotes); at != kNowhere;) {
    const std::size_t closer = text.find(quotes, at + quotes.size());
    if (closer == kNowhere) return;
    const std::size_t end = closer + quotes.size();
    const std::size_t before = at == 0 ? kNowhere : text.find_last_not_of(" \t", at - 1);
    const std::size_t after = text.find_first_not_of(" \t\r", end);
    const bool fills_its_lines =
        (before == kNowhere || text[before] == '\n') && (after == kNowhere || text[after] == '\n');
    if (fills_its_lines && text.find(quotes.substr(1), at + quotes.size()) == closer) blank(text, at, end);
    at = text.find(quotes, end);
  }
}

}  // namespace

void blank_long_comments(std::string& text) {
  // Most files have none, and these searches are far quicker than the walk.
  if (text.find("/*") != kNowhere || text.find("<!--") != kNowhere) {
    for_each_comment(text, [&](std::size_t begin, std::size_t end, bool is_long) {
      if (is_long) blank(text, begin, end);
    });
  }
  for (const std::string_view quotes : {R"(""")", "'''"}) blank_docstrings(text, quotes);
}

bool reverses_pairs(std::string_view comment) {
  std::vector<std::string> words = words_of(comment);
  std::erase_if(words, [](const std::string& word) {
    return names_a_place(word) || is_one_of(word, "format order then");
  });
  const bool is_a_phrase = lower_case(comment).find("to start") != kNowhere;
  return !is_a_phrase && words.size() == 2 && role_of(words[0]) == Role::kTo &&
         role_of(words[1]) == Role::kFrom && std::ranges::none_of(comment, is_digit);
}

std::uint64_t line_of_reversing_comment(std::string_view text) {
  std::uint64_t line = 0;
  for_each_comment(text, [&](std::size_t begin, std::size_t end, bool /*is_long*/) {
    if (line == 0 && reverses_pairs(text.substr(begin, end - begin)))
      line = 1 + std::ranges::count(text.substr(0, begin), '\n');
  });
  return line;
}

}  // namespace chutes
