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
    comments_.clear();
    while (cells_.empty() && lines_.next(text_)) {
      split_cells(text_, kAnySeparator, cells_);
      if (is_a_rule()) cells_.clear();
      if (cells_.empty() && text_.find_first_of("#/") != std::string_view::npos)
        comments_.push_back({lines_.number(), trim(text_)});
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
  /// The lines of comment between the last line and this one.
  [[nodiscard]] const std::vector<Comment>& comments() const { return comments_; }

  [[nodiscard]] bool at_end() const { return cells_.empty(); }
  [[nodiscard]] std::uint64_t line() const { return line_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] LineKind kind() const {
    return at_end() ? LineKind::kUnlettered : read_line_kind(cells_[0].text);
  }
  [[nodiscard]] bool is_lettered() const { return kind() != LineKind::kUnlettered; }
  [[nodiscard]] bool is_header() const { return cells_.size() == 3 && is_numbers(); }
  [[nodiscard]] bool is_bare_pairs() const { return !at_end() && cells_.size() % 2 == 0 && is_numbers(); }
  [[nodiscard]] bool is_numbers() const { return integers() == cells_.size(); }
  /// Counts the cells that are.
  [[nodiscard]] std::size_t integers() const {
    return std::ranges::count_if(cells_,
                                 [](const Cell& cell) { return read_integer(cell.text).has_value(); });
  }
  [[nodiscard]] bool has_a_digit() const {
    return std::ranges::any_of(cells_,
                               [](const Cell& cell) { return std::ranges::any_of(cell.text, is_digit); });
  }

 private:
  /// Such as the second line of a Markdown table, or its first up to a heading "#".
  [[nodiscard]] bool is_a_rule() const {
    const auto is_drawn = [](const Cell& cell) {
      return cell.text.find_first_not_of("-=|:+") == std::string_view::npos;
    };
    return std::ranges::all_of(cells_, is_drawn);
  }

  std::vector<Comment> comments_;
  std::uint64_t line_ = 0;
  Lines lines_;
  Lines before_ = lines_;
  std::string_view text_;
  std::vector<Cell> cells_;
};

}  // namespace chutes
