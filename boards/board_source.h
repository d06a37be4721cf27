// A board file in memory. Its rules can be had first, and then its boards again and again, as a sweep needs.
#pragma once

#include "base/text.h"
#include "boards/board_collector.h"
#include "boards/saved_rules.h"

namespace chutes {

class BoardSource {
 public:
  /// Throws Error on a fault in a grid, JSON or YAML, which are read now. Messages call it `name`.
  BoardSource(std::string text, std::string name, const Control& control = {});
  BoardSource(const BoardSource&) = delete;
  BoardSource& operator=(const BoardSource&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const SavedRules& rules() const { return rules_; }

  /// The boards of these sources, one after another. Those in the pair form that follow one another make one
  /// board.
  static BoardFile read(std::span<BoardSource* const> sources, const ReadOptions& options,
                        const Control& control = {});
  /// Of the standard form, in all calls so far. Once it has read them all, it reads only those that are
  /// picked.
  [[nodiscard]] std::uint64_t boards_read() const { return boards_read_; }

 private:
  void read_standard_form(BoardCollector& collector);
  void require_known_order(const Listing& board) const;
  [[nodiscard]] std::vector<Listing> pair_form(Square squares, const Control& control) const;

  std::string text_;
  std::string name_;
  SavedRules rules_;
  bool is_standard_ = false;
  std::uint64_t reversing_comment_ = 0;  ///< its line, if there is one
  std::vector<Listing> listings_;        ///< of a grid, JSON or YAML
  std::optional<Error> tree_fault_;      ///< the better one to tell, if no other form can read the text
  std::vector<Lines> starts_;            ///< of each board of the standard form
  std::uint64_t boards_read_ = 0;
};

/// The text of a built-in board, a path, or standard input for "-". Throws Error.
std::string board_text_of(const std::string& source, const ReadOptions& options, const Control& control);

}  // namespace chutes
