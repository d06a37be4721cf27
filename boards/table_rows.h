// The rows under headings.
#pragma once

#include <map>

#include "boards/headings.h"
#include "boards/line_reader.h"

namespace chutes {

class TableRows {
 public:
  /// Takes the jumps of the reader's line, which is under more than two headings.
  void read(LineReader& reader, const Headings& headings, Direction section, Listing& listing);
  /// For a jump that was read left to right under two headings.
  static void orient(const LineReader& reader, const ColumnPair& pair, ListedJump& jump);

  /// The listing as several, if a column tells boards apart.
  [[nodiscard]] std::vector<Listing> boards_of(Listing listing) const;

 private:
  std::map<std::vector<std::string_view>, std::size_t>
      board_numbers_;                                   ///< by those columns' cells, as they were met
  std::map<std::size_t, std::size_t> board_from_jump_;  ///< at each change of board
  std::size_t rows_ = 0;
  bool may_number_rows_ = true;
};

}  // namespace chutes
