// From a listing without a header to a board: its sections' directions, and its size.
#include <fmt/format.h>

#include "boards/forms.h"

namespace chutes {
namespace {

constexpr Square kAssumedSquares = 100;

void settle_directions(Listing& listing, BoardCollector& collector) {
  const auto has = [&](Direction section) {
    return std::ranges::find(listing.jumps, section, &ListedJump::section) != listing.jumps.end();
  };
  const bool has_sections = has(Direction::kUp) && has(Direction::kDown);
  for (ListedJump& jump : listing.jumps) {
    if (has_sections && jump.section != Direction::kEither) {
      jump.turn(jump.section);
    } else if (jump.is_undirected && listing.has_heads_and_tails) {
      jump.turn(Direction::kUp);
    } else if (jump.is_undirected && listing.mentions_a_kind) {
      collector.warn(Oddity::kLeftToRight, jump.line,
                     "a bare top and bottom are read left to right; name the columns 'ladder top', 'snake "
                     "top' and so on");
    }
  }
}

/// Nothing if the listing does not give it.
const ListedSize* find_size(const Listing& listing, Extent extent, const BoardCollector& collector) {
  const ListedSize* found = nullptr;
  for (const ListedSize& size : listing.sizes) {
    if (size.extent != extent) continue;
    if (size.number < 1) collector.fail(size.line, "a size must be at least 1");
    if (found != nullptr && found->number != size.number)
      collector.fail(size.line,
                     fmt::format("the size {} contradicts the {} given before", size.number, found->number));
    found = &size;
  }
  return found;
}

std::int64_t area_of(std::int64_t width, std::int64_t height) {
  constexpr std::int64_t kTooMany = kMaxSquares + 1;
  return std::min(width, kTooMany) * std::min(height, kTooMany);
}

bool is_a_side(std::int64_t number, const Listing& listing, Square given) {
  const auto is_past = [&](const ListedJump& jump) { return std::max(jump.from, jump.to) > number; };
  if (given != 0) return given != number && area_of(number, number) == given;
  return std::ranges::any_of(listing.jumps, is_past);
}

}  // namespace

void add_listed_board(Listing listing, BoardCollector& collector) {
  settle_directions(listing, collector);
  const Square given = collector.options().squares;
  const ListedSize* const squares = find_size(listing, Extent::kSquaresOrSide, collector);
  const ListedSize* const rows = find_size(listing, Extent::kRows, collector);
  const ListedSize* const columns = find_size(listing, Extent::kColumns, collector);
  if (rows != nullptr && columns != nullptr) {
    const std::int64_t area = area_of(columns->number, rows->number);
    if (squares != nullptr && squares->number != area && area_of(squares->number, squares->number) != area)
      collector.fail(squares->line,
                     fmt::format("the size {} contradicts the rows and columns", squares->number));
    return collector.add(area, columns->number, listing);
  }
  if (squares != nullptr && is_a_side(squares->number, listing, given)) {
    // If most jumps fit, it may rather be that one has a slip in it.
    const auto within = std::ranges::count_if(listing.jumps, [&](const ListedJump& jump) {
      return std::max(jump.from, jump.to) <= squares->number;
    });
    if (given == 0 && 2 * within >= std::ssize(listing.jumps)) {
      collector.warn(
          Oddity::kPairAsSize, squares->line,
          fmt::format("a jump goes past {0}, so this is read as a side, and the board as {0} x {0}",
                      squares->number));
    }
    return collector.add(area_of(squares->number, squares->number), squares->number, listing);
  }
  if (squares != nullptr)
    return collector.add(squares->number,
                         columns != nullptr && columns->number <= squares->number ? columns->number : 0,
                         listing);
  if (given == 0 && (rows != nullptr || columns != nullptr))
    collector.warn(Oddity::kUnknownKey, (rows != nullptr ? rows : columns)->line,
                   "this is ignored, as a size needs both rows and columns");
  if (given == 0)
    collector.warn(Oddity::kAssumedSquares, listing.line,
                   "there is no header, so 100 squares are assumed; --squares gives the number");
  collector.add(given == 0 ? kAssumedSquares : given, 0, listing);
}

}  // namespace chutes
