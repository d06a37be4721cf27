#include "boards/cells.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace chutes {
namespace {

/// A spreadsheet's error, such as #REF!, stands for a lost value and must not pass as a comment.
bool begins_comment(std::string_view text) {
  constexpr std::array<std::string_view, 8> kErrors{"#DIV/0!", "#N/A",  "#NAME?",  "#NULL!",
                                                    "#NUM!",   "#REF!", "#SPILL!", "#VALUE!"};
  return text.starts_with('#') &&
         std::ranges::none_of(kErrors, [&](auto error) { return text.starts_with(error); });
}

std::string_view unquoted(std::string_view text) {
  const bool quoted = text.size() >= 2 && is_quote(text.front()) && text.back() == text.front();
  return quoted ? trim(text.substr(1, text.size() - 2)) : text;
}

bool is_plain(char c) { return is_digit(c) || is_ascii_letter(c); }

/// Most lines are letters and digits between spaces, and need none of the care below. Returns whether this
/// one is.
bool split_plain_words(std::string_view line, std::vector<Cell>& cells) {
  for (std::size_t begin = 0, end = 0; begin < line.size(); begin = ++end) {
    while (end < line.size() && is_plain(line[end])) ++end;
    if (end < line.size() && line[end] != ' ') return false;
    if (end > begin) cells.emplace_back().text = {&line[begin], end - begin};
  }
  return true;
}

class Splitter {
 public:
  Splitter(std::string_view line, char separator) : line_(line), separator_(separator) {}

  void split(std::vector<Cell>& cells) const {
    int empty = 0;
    bool cell_has_text = false;
    for (std::size_t at = 0; at < line_.size();) {
      if (line_[at] == ' ') {
        ++at;
      } else if (closes_cell(at)) {
        empty += cell_has_text ? 0 : 1;
        cell_has_text = false;
        ++at;
      } else if (begins_slashes(at)) {
        return;
      } else if (const std::size_t space = space_at(at)) {
        at += space;
      } else {
        const std::size_t end = end_of_text(at);
        const std::string_view written = line_.substr(at, end - at);
        const std::string_view text = is_plain(written.back()) ? written : unquoted(trim(written));
        // A spreadsheet puts quotes round a comment that holds a comma.
        if (!is_plain(written[0]) && begins_comment(spaces_separate() ? text : written) &&
            !is_a_colour(at + 1))
          return;
        if (!text.empty()) {
          cells.push_back({text, empty});
          empty = 0;
          cell_has_text = true;
        }
        at = end;
      }
    }
  }

 private:
  [[nodiscard]] bool spaces_separate() const { return separator_ == kAnySeparator; }

  /// A comment, unless it is part of an address such as https://example.org.
  [[nodiscard]] bool begins_slashes(std::size_t at) const {
    return line_.substr(at).starts_with("//") && (at == 0 || line_[at - 1] != ':') &&
           (spaces_separate() || at == 0 || line_[at - 1] == ' ');
  }

  /// In quotes, as a record gives it.
  [[nodiscard]] bool is_a_colour(std::size_t at) const {
    return is_quote(line_[at - 1]) && colour_at(line_.substr(at)) > 0;
  }

  [[nodiscard]] bool closes_cell(std::size_t at) const {
    return spaces_separate() ? line_[at] == ',' || line_[at] == ';' : line_[at] == separator_;
  }

  /// The bytes of the space at `at`. A no-break space between digits groups thousands, so it is none.
  [[nodiscard]] std::size_t space_at(std::size_t at) const {
    if (is_plain(line_[at])) return 0;
    const std::size_t size = leading_space(line_.substr(at));
    const std::string_view group = line_.substr(at + size, 3);
    const bool groups = line_[at] != '\t' && at > 0 && is_digit(line_[at - 1]) && group.size() == 3 &&
                        std::ranges::all_of(group, is_digit);
    return groups ? 0 : size;
  }

  [[nodiscard]] bool ends_text(std::size_t at) const {
    if (is_plain(line_[at])) return false;
    if (line_[at] == ' ') return spaces_separate();
    return (spaces_separate() && space_at(at) > 0) || closes_cell(at) ||
           (begins_comment(line_.substr(at)) && !is_a_colour(at)) || begins_slashes(at);
  }

  /// The place after the quote that closes the one at `open`, or just after `open` if none does. "" is a
  /// quote within.
  [[nodiscard]] std::size_t after_quoted(std::size_t open) const {
    for (std::size_t at = open + 1; at < line_.size(); ++at) {
      if (line_[at] != line_[open]) continue;
      if (at + 1 == line_.size() || line_[at + 1] != line_[open]) return at + 1;
      ++at;
    }
    return open + 1;
  }

  /// In a table with one separator, an apostrophe at the start of a cell is more likely part of a name.
  [[nodiscard]] std::size_t end_of_text(std::size_t begin) const {
    const bool opens_quote = spaces_separate() ? is_quote(line_[begin]) : line_[begin] == '"';
    std::size_t end = opens_quote ? after_quoted(begin) : begin + 1;
    while (end < line_.size() && !ends_text(end)) ++end;
    return end;
  }

  std::string_view line_;
  char separator_;
};

}  // namespace

std::size_t colour_at(std::string_view text) {
  if (!text.starts_with('#')) return 0;
  const std::size_t end = std::min(text.find_first_not_of("0123456789abcdefABCDEF", 1), text.size());
  return (end == 4 || end == 7) && (end == text.size() || is_quote(text[end])) ? end : 0;
}

void split_cells(std::string_view line, char separator, std::vector<Cell>& cells) {
  cells.clear();
  if (separator == kAnySeparator && split_plain_words(line, cells)) return;
  cells.clear();
  Splitter(line, separator).split(cells);
}

}  // namespace chutes
