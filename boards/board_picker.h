// Picks boards from one text again and again, as a sweep does, reading through it only the first time.
#pragma once

#include "base/text.h"
#include "chutes/board_file.h"

namespace chutes {

class BoardPicker {
 public:
  BoardPicker(std::string text, std::string name) : text_(std::move(text)), name_(std::move(name)) {}
  BoardPicker(const BoardPicker&) = delete;
  BoardPicker& operator=(const BoardPicker&) = delete;

  /// As parse_boards.
  BoardFile pick(const ReadOptions& options);
  /// In all calls so far.
  [[nodiscard]] std::uint64_t boards_read() const { return boards_read_; }

 private:
  std::string text_;
  std::string name_;
  std::vector<Lines> starts_;  ///< of each board, once the whole of a standard form has been read
  std::uint64_t boards_read_ = 0;
};

}  // namespace chutes
