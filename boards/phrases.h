// The grammar of pasted boards: pairs of numbers, which may be linked or in brackets, under a few known
// words.
//
//   line    = [name] { number | link | bracket | word }
//   name    = any words, if a bracket follows them
//   word    = a kind of jump, which begins a section or, in the singular, turns its own pairs
//           | a word of size, with its numbers | "from" | "to"
//
// A kind in the singular turns the pair before it instead, if the line begins with a pair.
#pragma once

#include <span>
#include <string>

#include "boards/listing.h"
#include "boards/tokens.h"

namespace chutes {

/// What one line says.
struct Phrase {
  std::vector<ListedJump> jumps;
  std::vector<ListedSize> sizes;
  std::optional<std::int64_t> lone_number;  ///< all that it holds, but for the name of a section
  bool names_a_section = false;
  bool has_an_unknown_name = false;
};

struct NotUnderstood {
  std::string cause;
};

class PhraseReader {
 public:
  /// Throws NotUnderstood, and is then as it was.
  Phrase read(std::span<const Token> tokens, SourceLine line);

  /// For a title, whose words are not otherwise read.
  void begin_section(Direction direction) { section_ = direction; }
  [[nodiscard]] Direction section() const { return section_; }
  /// The line of a bracket that is still open.
  [[nodiscard]] std::optional<SourceLine> open_bracket() const {
    return brackets_.empty() ? std::nullopt : std::optional(brackets_.back().line);
  }

 private:
  class OneLine;

  struct Bracket {
    char closer = 0;
    SourceLine line;
    Direction outer_section = Direction::kEither;  ///< which holds again once it closes
    bool holds_a_bare_pair = true;  ///< two numbers with no link; a list's own bracket does not
    int bare_pairs = 0;
  };

  std::vector<Bracket> brackets_;
  Direction section_ = Direction::kEither;
  std::optional<std::int64_t> start_;  ///< of a pair, whose end is to come
  bool is_linked_ = false;
};

}  // namespace chutes
