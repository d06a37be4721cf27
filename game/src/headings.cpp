#include "headings.h"

#include <algorithm>
#include <array>

#include "fields.h"
#include "text.h"

namespace chutes {
namespace {

using Names = std::array<std::string_view, 2>;
constexpr Names kFromNames{"from", "start"};
constexpr Names kToNames{"to", "end"};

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

/// The columns that have one of the names or, failing that, one of them as a word.
std::vector<std::size_t> find_columns(const std::vector<std::string_view>& cells, const Names& names,
                                      const Names& other_names) {
  std::vector<std::size_t> exact;
  std::vector<std::size_t> loose;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::vector<std::string> words = words_of(cells[column]);
    const auto has = [&](const Names& wanted) {
      return std::ranges::find_first_of(words, wanted) != words.end();
    };
    const bool named = std::ranges::find(names, lower_case(cells[column])) != names.end();
    if (named || (has(names) && !has(other_names))) (named ? exact : loose).push_back(column);
  }
  return exact.empty() ? loose : exact;
}

}  // namespace

std::vector<std::string_view> Headings::cells(std::string_view line) const {
  if (separator != ' ' && line.find(separator) != std::string_view::npos) return split_cells(line, separator);
  std::vector<Field> fields;
  split_fields(line, fields);
  std::vector<std::string_view> texts;
  for (const Field& field : fields) {
    texts.resize(texts.size() + field.empty_before);
    texts.push_back(field.text);
  }
  return texts;
}

std::optional<Headings> read_headings(std::string_view line) {
  for (const char separator : {'\t', ';', ',', ' '}) {
    if (separator != ' ' && line.find(separator) == std::string_view::npos) continue;
    Headings headings;
    headings.separator = separator;
    const std::vector<std::string_view> cells = headings.cells(line);
    headings.columns = cells.size();
    headings.from = find_columns(cells, kFromNames, kToNames);
    headings.to = find_columns(cells, kToNames, kFromNames);
    if (!headings.from.empty() && !headings.to.empty()) return headings;
  }
  return std::nullopt;
}

}  // namespace chutes
