#include "boards/first_line.h"

#include <algorithm>

namespace chutes {

void weigh_the_first_line(FirstLine line, Listing& listing, BoardCollector& collector) {
  std::vector<ListedJump>& jumps = listing.jumps;
  if (line.numbers < 2 || jumps.empty()) return;
  const ListedJump first = jumps[0];
  const std::int64_t area = std::clamp<std::int64_t>(first.from, 0, kMaxSquares) *
                            std::clamp<std::int64_t>(first.to, 0, kMaxSquares);
  const Square given = collector.options().squares;
  const auto is_within = [&](const ListedJump& jump) { return std::max(jump.from, jump.to) <= area; };
  const bool is_the_size = area > 0 && (given == 0 || given == area) &&
                           std::ranges::all_of(jumps, is_within) && listing.sizes.empty();
  if (is_the_size && line.is_above_letters) {
    listing.sizes = {{Extent::kColumns, first.from, first.line}, {Extent::kRows, first.to, first.line}};
    jumps.erase(jumps.begin());
    return collector.warn(Oddity::kPairAsSize, first.line,
                          "this is read as the width and the height; if it is a jump, give it a letter");
  }
  const std::size_t on_the_first_line = line.numbers / 2;
  const auto later = static_cast<std::int64_t>(jumps.size() - on_the_first_line);
  const ListedJump& last = jumps[on_the_first_line - 1];
  const bool counts =
      on_the_first_line <= 2 && later > 0 && (last.to == later || last.from + last.to == later);
  if (counts) {
    collector.warn(Oddity::kCountAsPair, first.line,
                   "the first line looks like a count of the pairs after it, but is read as jumps; if it "
                   "is a count, remove it");
  } else if (is_the_size && later > 0 && (given != 0 || first.from == first.to) && on_the_first_line <= 2) {
    collector.warn(Oddity::kPairAsSize, first.line,
                   "the first line may be a size, but is read as jumps; if it is a size, write 'board W H'");
  }
  const auto is_a_step = [](const ListedJump& jump) { return jump.to == jump.from + 1; };
  if (const auto steps = std::ranges::count_if(jumps, is_a_step);
      steps > 2 && 2 * steps > std::ssize(jumps) && line.numbers > 2)
    collector.warn(
        Oddity::kSquareBySquare, first.line,
        "the numbers are read as pairs; if they list where each square leads, give the jumps alone");
}

}  // namespace chutes
