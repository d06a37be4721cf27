#include "boards/line_reader.h"

#include <fmt/format.h>

namespace chutes {
namespace {

ListedSpecial read_special(const LineReader& reader) {
  const std::vector<Cell>& cells = reader.cursor.cells();
  const bool misses = reader.cursor.kind() == LineKind::kMiss;
  if (cells.size() < 2 || cells.size() > (misses ? 3U : 2U)) {
    reader.fail(misses ? "a square that misses turns is 'M SQUARE' or 'M SQUARE TURNS'"
                       : "a square that rolls again is 'R SQUARE'");
  }
  reader.require_no_gaps(3);
  ListedSpecial special{.square = integer_at(reader.line(), cells[1].text),
                        .kind = misses ? Special::kMiss : Special::kAgain,
                        .line = reader.line()};
  if (misses) special.missed_turns = cells.size() == 3 ? integer_at(reader.line(), cells[2].text) : 1;
  return special;
}

}  // namespace

void LineReader::require_no_gaps(std::size_t group, int indent) const {
  const std::vector<Cell>& cells = cursor.cells();
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const int empty = cells[at].empty_before;
    const bool gap = at == 0 ? group == 2 && (empty - indent) % 2 != 0 : empty > 0 && at % group != 0;
    if (gap) fail("a value is missing: a cell is empty");
  }
}

void LineReader::read_lettered_line(Listing& listing) const {
  const LineKind kind = cursor.kind();
  if (kind == LineKind::kMiss || kind == LineKind::kAgain)
    return listing.specials.push_back(read_special(*this));
  const std::vector<Cell>& cells = cursor.cells();
  if (cells.size() != 3)
    fail(fmt::format("a jump needs two squares after its letter, but has {}", cells.size() - 1));
  require_no_gaps(3);
  ListedJump jump{integer_at(line(), cells[1].text), integer_at(line(), cells[2].text), line()};
  jump.turn(way_of(kind));
  listing.add(jump);
}

void LineReader::read_bare_pairs(Listing& listing) const {
  require_no_gaps(2);
  const std::vector<Cell>& cells = cursor.cells();
  for (std::size_t at = 0; at < cells.size(); at += 2)
    listing.add({integer_at(line(), cells[at].text), integer_at(line(), cells[at + 1].text), line()});
}

}  // namespace chutes
