// Jumps as people paste them, without parsing any language. Brackets and line ends cut the tokens into runs.
// The numbers of a run go in pairs, and the words beside them, or before its brackets, may give each pair an
// order and a kind. All other words are its shape, in which no two jumps may differ.
#pragma once

#include <set>

#include "boards/labels.h"
#include "boards/rows.h"

namespace chutes {

class StatementReader {
 public:
  explicit StatementReader(Listing& listing) : listing_(&listing) {}

  /// `columns` are those of two headings above the line, or null.
  void read(Tokens tokens, SourceLine line, const ColumnPair* columns);
  /// Fails if a bracket is still open, or a list of ends has no partner.
  void finish();

  [[nodiscard]] bool is_within_brackets() const { return !brackets_.empty(); }
  [[nodiscard]] bool has_jumps() const { return listing_->lines() > 0 || !end_lists_.empty(); }
  /// For jumps that were read some other way, and so have no shape.
  void note_plain_jump(SourceLine line) { require_shape("", line); }

  Section section;

 private:
  struct Bracket {
    char closer = 0;
    SourceLine line;
    std::vector<Token> name_tokens;
    BracketName name;
    Section outer_section;
    bool holds_a_run = false;
  };

  void open(const Token& token);
  void close(const Token& token);
  void end_line(std::size_t values);
  void end_run(bool is_a_whole_line);
  bool take_end_list();
  void take_lone_value() const;
  void take_pairs(bool is_a_whole_line);
  void take_pair(Tokens tokens, std::size_t first, std::size_t second);
  Direction take_kind(Tokens tokens, std::size_t first, std::size_t second);
  void require_shape(const std::string& shape, SourceLine line);

  Listing* listing_;
  SourceLine line_;
  const ColumnPair* columns_ = nullptr;
  std::vector<Bracket> brackets_;
  std::vector<Token> run_;
  SourceLine run_line_;  ///< of its first value
  std::size_t run_values_ = 0;
  std::vector<EndList> end_lists_;
  std::set<std::string> lists_named_;
  std::optional<std::pair<std::string, SourceLine>> first_shape_;
};

}  // namespace chutes
