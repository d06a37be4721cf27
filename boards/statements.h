// Jumps as people paste them, without parsing any language. Brackets and line ends cut the tokens into runs.
// The numbers of a run go in pairs, and the words beside them, or before its brackets, may give each pair an
// order and a kind. All other words are its shape, in which no two jumps may differ.
#pragma once

#include <set>

#include "boards/labels.h"
#include "boards/rows.h"
#include "boards/shapes.h"

namespace chutes {

class StatementReader {
 public:
  explicit StatementReader(Listing& listing) : listing_(&listing) {}

  /// `columns` are those of two headings above the line, or null.
  void read(Tokens tokens, SourceLine line, const ColumnPair* columns);
  /// Fails if a bracket is still open, a list of ends has no partner, or a count is wrong.
  void finish();

  [[nodiscard]] bool is_within_brackets() const { return !brackets_.empty(); }
  [[nodiscard]] bool has_jumps() const { return listing_->lines() > 0 || !end_lists_.empty(); }
  /// For jumps that were read some other way, and so have no shape.
  void note_plain_jump(SourceLine line) { shapes_.add("", line); }

  Section section;

 private:
  struct Bracket {
    char closer = 0;
    SourceLine line;
    std::vector<Token> name_tokens;
    BracketName name;
    Section outer_section;
    std::size_t jumps_before = 0;
    bool holds_a_run = false;
    bool has_the_only_such_name = false;  ///< or should, as a board or a list of jumps
    std::size_t groups = 0;               ///< the brackets straight within it that have jumps and no name
    std::size_t grouped_jumps = 0;
  };
  /// Such as "Snakes: 2".
  struct Count {
    Direction direction;
    std::int64_t number;
    SourceLine line;
  };

  void open(const Token& token, bool holds_one_value);
  void require_new_name(const Bracket& bracket);
  void count_group(const Bracket& group);
  void close(const Token& token);
  void end_line(std::size_t values);
  void end_run(bool is_a_whole_line);
  bool take_end_list();
  void take_lone_value();
  void take_pairs(bool is_a_whole_line);
  void take_pair(Tokens tokens, std::size_t first, std::size_t second);
  Direction take_kind(Tokens tokens, std::size_t first, std::size_t second);

  Listing* listing_;
  SourceLine line_;
  const ColumnPair* columns_ = nullptr;
  std::vector<Bracket> brackets_;
  std::vector<Token> run_;
  SourceLine run_line_;  ///< of its first value
  std::size_t run_values_ = 0;
  std::vector<EndList> end_lists_;
  std::set<std::vector<std::string>> names_;
  std::vector<Count> counts_;
  Shapes shapes_;
};

}  // namespace chutes
