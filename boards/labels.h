// What the words beside some numbers say of them. They are the numbers' headings.
#pragma once

#include "boards/listing.h"
#include "boards/tokens.h"

namespace chutes {

/// The words among these tokens that say nothing known, run together. The jumps of a file must all have the
/// same, so that `setPlayers(2, 4)` never passes for one among `link(3, 17)` and its like.
std::string shape_of(Tokens tokens);

/// The last word that names an end of a jump, such as "start" in "startPos"; or empty.
std::string role_word_in(Tokens tokens);

/// Fails if the words before two numbers make them a distance or coordinates, as in "go back 18".
void require_squares(Tokens first_label, Tokens second_label, SourceLine line);

/// Whether two words with no number between them name an end and then a start, as in "(end_pos, start_pos)".
bool lists_ends_in_reverse(Tokens tokens);

/// What stands before a bracket.
struct BracketName {
  BracketName() = default;
  BracketName(Tokens name, char opener);

  std::string words;
  std::string_view last_word;
  std::string shape;
  Direction own_kind = Direction::kEither;   ///< of the one jump within, as in "Snake("
  Direction list_kind = Direction::kEither;  ///< of the jumps within, as in "snakes = {" and "snakes.put("
  std::string end_role;                      ///< if it lists one end of each jump, as in "from = c("
  bool is_a_list = false;  ///< of several things, so that two bare numbers within may be no pair
};

/// Moves the sizes among the tokens to the listing. Among unknown words, "8x8" is only perhaps one.
void take_sizes(std::vector<Token>& tokens, SourceLine line, Listing& listing);

/// Whether a line that begins with a letter, above the first jump, must be read and not taken for a title.
bool may_hold_jumps(Tokens line, Tokens next_line);

}  // namespace chutes
