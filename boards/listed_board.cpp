// From a listing without a header to a board: its sections' directions, and its size.
#include <fmt/format.h>

#include "boards/forms.h"

namespace chutes {
namespace {

constexpr Square kAssumedSquares = 100;

/// Sections set directions only if the board has both kinds.
void settle_section(std::span<ListedJump> jumps, bool has_both_kinds) {
  const ListedJump first = jumps[0];
  const auto [direction, origin] = first.section;
  const std::string_view kind = direction == Direction::kUp ? "ladders" : "snakes";
  const bool sets_directions = has_both_kinds && origin != Section::Origin::kComment;
  const bool is_by_height =
      first.ordering == Ordering::kHeadAndTail || first.ordering == Ordering::kTopAndBottom;
  const auto odd =
      std::ranges::find_if(jumps, [&](const ListedJump& jump) { return !jump.goes(first.direction()); });
  if (odd != jumps.end()) {
    if (!sets_directions) return;
    odd->line.fail(
        fmt::format("the pair {} {} goes the other way from the first of the {}, on line {}; swap its "
                    "squares, or move it to its own section",
                    odd->from, odd->to, kind, first.line.line));
  }
  const bool turns =
      is_by_height ? has_both_kinds : sets_directions && first.ordering == Ordering::kAsWritten;
  const bool is_a_lone_title = !has_both_kinds && origin != Section::Origin::kName && !is_by_height;
  if (!first.goes(direction) && !turns && !is_a_lone_title) {
    first.line.fail(
        fmt::format("this leads from {} to {} as it is written, but the other way if it is one of the {}; "
                    "{}, or remove the word",
                    first.from, first.to, kind,
                    is_by_height ? "name the columns 'from' and 'to'" : "swap the squares of these pairs"));
  }
  for (ListedJump& jump : jumps) {
    if (turns) jump.turn(direction);
    if (is_by_height) jump.ordering = Ordering::kStartAndEnd;
  }
}

void settle_directions(std::span<ListedJump> jumps) {
  const auto section_of = [](const ListedJump& jump) { return jump.section.direction; };
  const auto has = [&](Direction section) {
    return std::ranges::find(jumps, section, section_of) != jumps.end();
  };
  const bool has_both_kinds = has(Direction::kUp) && has(Direction::kDown);
  const bool has_heads_and_tails = std::ranges::any_of(jumps, [](const ListedJump& jump) {
    return jump.ordering == Ordering::kHeadAndTail && jump.direction() == Direction::kDown;
  });
  for (ListedJump& jump : jumps) {
    const bool is_settled_by_its_section = has_both_kinds && section_of(jump) != Direction::kEither;
    if (jump.ordering == Ordering::kTopAndBottom && has_heads_and_tails && !is_settled_by_its_section) {
      jump.turn(Direction::kUp);
      jump.section = {};
    }
  }
  for (auto begin = jumps.begin(); begin != jumps.end();) {
    const auto end = std::find_if(begin, jumps.end(), [&](const ListedJump& jump) {
      return section_of(jump) != section_of(*begin) || jump.ordering != begin->ordering;
    });
    if (section_of(*begin) != Direction::kEither) settle_section({begin, end}, has_both_kinds);
    begin = end;
  }
}

/// Null if the listing does not give it.
const ListedSize* find_size(const Listing& listing, Extent extent) {
  const ListedSize* found = nullptr;
  for (const ListedSize& size : listing.sizes) {
    if (size.extent != extent) continue;
    if (size.number < 1) size.line.fail("a size must be at least 1");
    if (found != nullptr && found->number != size.number)
      size.line.fail(fmt::format("the size {} contradicts the {} given before", size.number, found->number));
    found = &size;
  }
  return found;
}

bool is_a_side(const ListedSize& size, const Listing& listing, Square given) {
  const std::int64_t area = area_of(size.number, size.number);
  if (given != 0) return given != size.number && area == given;
  const auto most_fit_in = [&](std::int64_t squares) {
    const auto fits = [&](const ListedJump& jump) { return std::max(jump.from, jump.to) <= squares; };
    return 2 * std::ranges::count_if(listing.jumps, fits) > std::ssize(listing.jumps);
  };
  const std::int64_t highest = listing.highest_square();
  if (highest <= size.number) return false;
  // If most jumps fit, it may rather be that one has a slip in it.
  if (most_fit_in(area) && (!most_fit_in(size.number) || 4 * highest > area)) return true;
  size.line.fail(fmt::format(
      "a jump goes to or from {0}, past the size {1}; correct it, or give --squares {1} if the board ends "
      "there, or --squares {2} if that is its side",
      highest, size.number, area));
}

/// With nothing else to go by, a number of another name may be the size.
void refuse_possible_sizes(const Listing& listing) {
  const std::int64_t highest = listing.highest_square();
  for (const ListedSize& size : listing.sizes) {
    const std::int64_t other_side = &size == &listing.sizes.back() ? 1 : std::next(&size)->number;
    for (const std::int64_t squares :
         {size.number, area_of(size.number, other_side), area_of(size.number, size.number)}) {
      if (squares == kAssumedSquares || squares < highest || squares > 2 * highest) continue;
      size.line.fail(fmt::format(
          "this line may give the board {} squares, or be no size at all; give the number with --squares, "
          "or in a line such as 'squares {}'",
          squares, squares));
    }
  }
}

struct Shape {
  std::int64_t squares = 0;
  std::int64_t width = 0;
};

Shape shape_for(const Listing& listing, BoardCollector& collector) {
  const Square given = collector.options().squares;
  const ListedSize* const squares = find_size(listing, Extent::kSquaresOrSide);
  const ListedSize* const rows = find_size(listing, Extent::kRows);
  const ListedSize* const columns = find_size(listing, Extent::kColumns);
  Shape shape;
  if (rows != nullptr && columns != nullptr) {
    shape = {area_of(columns->number, rows->number), columns->number};
    if (squares != nullptr && squares->number != shape.squares &&
        area_of(squares->number, squares->number) != shape.squares)
      squares->line.fail(fmt::format("the size {} contradicts the rows and columns", squares->number));
  } else if (squares != nullptr && is_a_side(*squares, listing, given)) {
    shape = {area_of(squares->number, squares->number), squares->number};
  } else if (squares != nullptr) {
    shape = {squares->number, columns != nullptr && columns->number <= squares->number ? columns->number : 0};
  } else if (given != 0) {
    return {given};
  } else {
    if (const ListedSize* half = rows != nullptr ? rows : columns)
      half->line.fail("a size needs both rows and columns; give the other, or --squares");
    refuse_possible_sizes(listing);
    collector.warn(Oddity::kAssumedSquares, listing.line,
                   "there is no header, so 100 squares are assumed; --squares gives the number");
    return {kAssumedSquares};
  }
  if (given != 0 && given != shape.squares) {
    (squares != nullptr ? squares : columns)
        ->line.fail(
            fmt::format("the board has {} squares, which contradicts --squares {}", shape.squares, given),
            {"squares"});
  }
  return shape;
}

}  // namespace

void add_listed_board(Listing listing, BoardCollector& collector) {
  if (!collector.picks_next_board(listing.line)) return;
  settle_directions(listing.jumps);
  const auto [squares, width] = shape_for(listing, collector);
  for (const UnknownList& list : listing.unknown_lists) {
    if (list.squares_needed <= squares)
      list.line.fail(quote(list.name) +
                     " may hold more jumps, or something else; name it 'jumps', or remove it");
  }
  collector.add(squares, width, listing);
}

}  // namespace chutes
