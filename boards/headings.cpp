#include "boards/headings.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace chutes {
namespace {

using Names = std::array<std::string_view, 2>;
constexpr Names kFromNames{"from", "start"};
constexpr Names kToNames{"to", "end"};
constexpr auto kPlaceWords = std::to_array<std::string_view>(
    {"cell", "field", "point", "pos", "position", "space", "sq", "square", "tile"});
constexpr auto kJumpWords = std::to_array<std::string_view>(
    {"chute", "chutes", "index", "jump", "ladder", "ladders", "no", "number", "of", "snake", "snakes"});
constexpr auto kSentenceWords =
    std::to_array<std::string_view>({"and", "another", "are", "each", "for", "go", "here", "how", "in", "is",
                                     "jumps", "moves", "on", "one", "pairs", "the", "with"});

/// The words of "Start square", "start_square" or "StartSquare", in lower case.
std::vector<std::string> words_of(std::string_view cell) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char c : cell) {
    if (is_ascii_letter(c)) {
      if (!is_ascii_letter(previous) || (previous >= 'a' && c < 'a')) words.emplace_back();
      words.back() += lower_case({&c, 1});
    }
    previous = c;
  }
  return words;
}

template <class Words>
bool is_among(std::string_view word, const Words& words) {
  return std::ranges::find(words, word) != words.end();
}

/// Whether a cell is one of the names, perhaps with words such as "square" around it.
bool is_named(std::string_view cell, const Names& names) {
  std::vector<std::string> words = words_of(cell);
  std::erase_if(words, [](const std::string& word) {
    return is_among(word, kPlaceWords) || is_among(word, kJumpWords);
  });
  return words.size() == 1 && is_among(words[0], names);
}

/// With `exact`, a cell must be the name and nothing more.
std::vector<std::size_t> find_columns(const std::vector<std::string_view>& cells, const Names& names,
                                      bool exact) {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (exact ? is_among(lower_case(cells[column]), names) : is_named(cells[column], names))
      columns.push_back(column);
  }
  return columns;
}

/// Between spaces, "End square | Start square" is two headings, and a sentence is none.
std::vector<std::string_view> spaced_headings(const std::vector<std::string_view>& words) {
  std::vector<std::string_view> cells;
  for (const std::string_view word : words) {
    const std::string lower = lower_case(word);
    if (is_among(lower, kSentenceWords) || word.ends_with(':')) return {};
    const bool follows_name =
        !cells.empty() && (is_named(cells.back(), kFromNames) || is_named(cells.back(), kToNames));
    if (word != "|" && !(follows_name && is_among(lower, kPlaceWords))) cells.push_back(word);
  }
  return cells;
}

}  // namespace

std::vector<std::string_view> Headings::cells(std::string_view line) const {
  std::vector<Cell> found;
  split_cells(line, line.find(separator) != std::string_view::npos ? separator : kAnySeparator, found);
  std::vector<std::string_view> texts;
  for (const Cell& cell : found) {
    texts.resize(texts.size() + cell.empty_before);
    texts.push_back(cell.text);
  }
  return texts;
}

std::optional<Headings> read_headings(std::string_view line) {
  for (const char separator : {'\t', ';', ',', kAnySeparator}) {
    if (separator != kAnySeparator && line.find(separator) == std::string_view::npos) continue;
    Headings headings;
    headings.separator = separator;
    const auto cells =
        separator == kAnySeparator ? spaced_headings(headings.cells(line)) : headings.cells(line);
    headings.columns = cells.size();
    headings.from = find_columns(cells, kFromNames, false);
    headings.to = find_columns(cells, kToNames, false);
    if (headings.from.size() != headings.to.size()) {
      headings.from = find_columns(cells, kFromNames, true);
      headings.to = find_columns(cells, kToNames, true);
    }
    if (!headings.from.empty() && !headings.to.empty()) return headings;
  }
  return std::nullopt;
}

bool names_end_before_start(std::string_view line) {
  const std::vector<std::string> words = words_of(line);
  const auto start = std::ranges::find_first_of(words, kFromNames);
  return start != words.end() && std::ranges::find_first_of(words, kToNames) < start;
}

}  // namespace chutes
