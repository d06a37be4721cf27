// The rows under headings.
#pragma once

#include <map>

#include "boards/headings.h"
#include "boards/line_reader.h"

namespace chutes {

/// For a jump that was read from these columns, in a row of this `kind`. Starts and ends decide its
/// direction; a kind, or else a section, decides it for heads, tails, tops and bottoms.
void settle_direction(const ColumnPair& pair, Direction kind, ListedJump& jump, Listing& listing,
                      BoardCollector& collector);

class TableRows {
 public:
  /// Takes the jumps of the reader's line, which is under more than two headings.
  void read(LineReader& reader, const Headings& headings, Direction section, Listing& listing);

  /// The listing as several, if a column tells boards apart.
  [[nodiscard]] std::vector<Listing> boards_of(Listing listing) const;

 private:
  std::map<std::vector<std::string_view>, std::size_t>
      board_numbers_;                                   ///< by those columns' cells, as they were met
  std::map<std::size_t, std::size_t> board_from_jump_;  ///< at each change of board
  bool repeats_a_board_ = false;                        ///< on two rows running
  bool may_number_rows_ = true;
};

}  // namespace chutes
