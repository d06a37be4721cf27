// The lines of a board file that hold something, split into cells.
#pragma once

#include <algorithm>

#include "base/text.h"
#include "boards/words.h"

namespace chutes {

class Cursor {
 public:
  Cursor(std::string_view text, const std::string& name) : lines_(text, name) { advance(); }

  /// Where the current line begins, and a way back there.
  [[nodiscard]] const Lines& place() const { return before_; }
  void go_to(const Lines& place) {
    lines_ = place;
    advance();
  }

  void advance() {
    before_ = lines_;
    cells_.clear();
    while (cells_.empty() && lines_.next(text_)) {
      split_cells(text_, kAnySeparator, cells_);
      if (cells_.size() < 2 && text_.find('#') != std::string_view::npos) comment_ = {lines_.number(), text_};
      if (!cells_.empty() || !text_.starts_with('#') || text_.starts_with("# ")) continue;
      split_cells(text_.substr(1), kAnySeparator, cells_);
      if (cells_.size() > 2 && read_integer(cells_.back().text)) commented_row_ = lines_.number();
      cells_.clear();
    }
    line_ = lines_.number();
  }
  /// Takes in the next lines too, if a cell of this one opens a quote that one of them closes.
  void close_quotes(char separator) {
    if (std::ranges::count(text_, '"') % 2 == 0) return;
    const std::size_t open = text_.rfind(std::string{separator, '"'});
    if (open == std::string_view::npos && !text_.starts_with('"')) return;
    Lines later = lines_;
    for (std::string_view line;
         later.next(line) && static_cast<std::size_t>(line.data() - text_.data()) < kMaxLineBytes;) {
      if (std::ranges::count(line, '"') % 2 == 0) continue;
      text_ = {text_.begin(), line.end()};
      lines_ = later;
      return;
    }
  }

  [[nodiscard]] Cursor ahead() const {
    Cursor next = *this;
    next.advance();
    return next;
  }

  struct Comment {
    std::uint64_t line = 0;
    std::string_view text;
  };
  /// The last line passed that held little else.
  [[nodiscard]] const Comment& comment() const { return comment_; }

  [[nodiscard]] bool at_end() const { return cells_.empty(); }
  [[nodiscard]] std::uint64_t line() const { return line_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] LineKind kind() const {
    return at_end() ? LineKind::kUnlettered : read_line_kind(cells_[0].text);
  }
  [[nodiscard]] bool is_lettered() const { return kind() != LineKind::kUnlettered; }
  [[nodiscard]] bool is_header() const { return cells_.size() == 3 && is_numbers(); }
  [[nodiscard]] bool could_be_pairs() const {
    return cells_.size() > 2 && cells_.size() % 2 == 0 && is_numbers();
  }
  /// The line of the last comment passed that looks like a row whose first cell is "#1"; 0 if none.
  [[nodiscard]] std::uint64_t commented_row() const { return commented_row_; }

  [[nodiscard]] bool is_numbers() const {
    return std::ranges::all_of(cells_, [](const Cell& cell) { return read_integer(cell.text).has_value(); });
  }

 private:
  Comment comment_;
  std::uint64_t line_ = 0;
  std::uint64_t commented_row_ = 0;
  Lines lines_;
  Lines before_ = lines_;
  std::string_view text_;
  std::vector<Cell> cells_;
};

}  // namespace chutes
