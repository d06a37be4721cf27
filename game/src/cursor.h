// The lines of a board file that hold something, split into fields.
#pragma once

#include <algorithm>

#include "fields.h"
#include "text.h"

namespace chutes {

class Cursor {
 public:
  Cursor(std::string_view text, const std::string& name) : lines_(text, name) { advance(); }

  void advance() {
    fields_.clear();
    while (fields_.empty() && lines_.next(text_)) {
      split_fields(text_, fields_);
      if (!fields_.empty() || !text_.starts_with('#') || text_.starts_with("# ")) continue;
      split_fields(text_.substr(1), fields_);
      if (fields_.size() > 2 && read_integer(fields_.back().text)) commented_row_ = line();
      fields_.clear();
    }
  }
  [[nodiscard]] Cursor ahead() const {
    Cursor next = *this;
    next.advance();
    return next;
  }

  [[nodiscard]] bool at_end() const { return fields_.empty(); }
  [[nodiscard]] std::uint64_t line() const { return lines_.number(); }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
  [[nodiscard]] JumpKind kind() const {
    return at_end() ? JumpKind::kUnlettered : read_jump_kind(fields_[0].text);
  }
  [[nodiscard]] bool is_lettered() const { return kind() != JumpKind::kUnlettered; }
  [[nodiscard]] bool is_header() const { return fields_.size() == 3 && is_numbers(); }
  [[nodiscard]] bool could_be_pairs() const {
    return fields_.size() > 2 && fields_.size() % 2 == 0 && is_numbers();
  }
  /// The line of the last comment passed that looks like a row whose first cell is "#1"; 0 if none.
  [[nodiscard]] std::uint64_t commented_row() const { return commented_row_; }

 private:
  [[nodiscard]] bool is_numbers() const {
    return std::ranges::all_of(fields_,
                               [](const Field& field) { return read_integer(field.text).has_value(); });
  }

  std::uint64_t commented_row_ = 0;
  Lines lines_;
  std::string_view text_;
  std::vector<Field> fields_;
};

}  // namespace chutes
