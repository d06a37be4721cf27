#include "boards/bare_numbers.h"

#include <fmt/format.h>
#include "base/sizes.h"

namespace chutes {
namespace {

constexpr std::string_view kCountedLists = "; counted lists are a count and that many pairs, twice";

/// Counts the pairs after each, and drops the counts of names.
std::vector<std::int64_t> pairs_after(std::vector<LoneNumber>& lone, std::size_t jumps) {
  std::vector<std::int64_t> pairs;
  for (std::size_t at = 0; at < lone.size(); ++at) {
    const auto after = static_cast<std::int64_t>((at + 1 < lone.size() ? lone[at + 1].jumps_before : jumps) -
                                                 lone[at].jumps_before);
    if (lone[at].names_after == 0) {
      pairs.push_back(after);
    } else if (lone[at].names_after != lone[at].number || after > 0) {
      lone[at].line.fail(fmt::format("the count is {}, but {} names and {} pairs follow", lone[at].number,
                                     lone[at].names_after, after));
    }
  }
  std::erase_if(lone, [](const LoneNumber& count) { return count.names_after > 0; });
  return pairs;
}

void take_as_size(const LoneNumber& lone, Square given, Listing& listing) {
  const std::int64_t highest = listing.highest_square();
  const std::int64_t area = area_of(lone.number, lone.number);
  if (lone.has_an_empty_cell && given == 0 && lone.number < highest && area > 2 * highest)
    lone.line.fail(
        "this may be the board's side, or a jump that lacks a square; add the square, or write 'size N'");
  if (area < highest && lone.number != given && lone.number > 0)
    lone.line.fail(
        "this number is no size that holds the jumps, and is not their count; correct it, or remove it and "
        "any other line that is no jump");
  listing.sizes.push_back({Extent::kSquaresOrSide, lone.number, lone.line});
}

/// Whether the first so many jumps all go one way, and the rest the other.
bool are_two_runs(std::span<const ListedJump> jumps, std::int64_t first_run, std::int64_t second_run) {
  if (first_run + second_run != std::ssize(jumps) || jumps.empty()) return false;
  const auto goes_like_the_first = [&](const ListedJump& jump) {
    return jump.direction() == jumps[0].direction();
  };
  return std::ranges::all_of(jumps.first(as_size(first_run)), goes_like_the_first) &&
         (first_run == 0 ? std::ranges::all_of(jumps, goes_like_the_first)
                         : std::ranges::none_of(jumps.subspan(as_size(first_run)), goes_like_the_first));
}

bool lists_each_square(std::span<const ListedJump> jumps) {
  const auto mostly_equal_their_places = [&](std::int64_t place) {
    std::size_t equal = 0;
    for (const ListedJump& jump : jumps) {
      for (const std::int64_t number : {jump.from, jump.to}) equal += number == place++ ? 1 : 0;
    }
    return equal > jumps.size();
  };
  return jumps.size() > 2 && (mostly_equal_their_places(0) || mostly_equal_their_places(1));
}

}  // namespace

std::vector<Listing> apply_counts(Listing listing, std::vector<LoneNumber> lone, Square given) {
  if (!lone.empty() && lone[0].jumps_before > 0)
    lone[0].line.fail(
        fmt::format("the line has an odd count of numbers, so a jump lacks a square{}", kCountedLists));
  const std::vector<std::int64_t> pairs = pairs_after(lone, listing.jumps.size());
  if (lone.empty()) return {std::move(listing)};
  if (lone.size() == 1) {
    // A count of the pairs may be the side as well.
    if (lone[0].number == pairs[0]) listing.sizes.push_back({Extent::kPerhaps, lone[0].number, lone[0].line});
    if (lone[0].number != pairs[0]) take_as_size(lone[0], given, listing);
    return {std::move(listing)};
  }
  const std::size_t first_list = pairs[0] == 0 && lone[0].number != 0 ? 1 : 0;
  for (std::size_t at = first_list; at < lone.size(); ++at) {
    if (lone[at].number != pairs[at])
      lone[at].line.fail(
          fmt::format("the count is {}, but {} pairs follow{}", lone[at].number, pairs[at], kCountedLists));
  }
  const auto lists = static_cast<std::int64_t>(lone.size() - first_list);
  const bool counts_boards = first_list == 1 && (lists == lone[0].number || lists == 2 * lone[0].number);
  if (!counts_boards && lists <= 2) {
    if (first_list == 1) take_as_size(lone[0], given, listing);
    return {std::move(listing)};
  }
  if (!counts_boards || !listing.specials.empty())
    lone[0].line.fail(
        fmt::format("{} counted lists follow{}, with a count of boards above several", lists, kCountedLists));
  std::vector<Listing> boards;
  for (std::size_t at = first_list, lists_a_board = as_size(lists / lone[0].number); at < lone.size();
       at += lists_a_board) {
    const auto jumps =
        std::span(listing.jumps)
            .subspan(lone[at].jumps_before, as_size(pairs[at] + (lists_a_board == 2 ? pairs[at + 1] : 0)));
    boards.push_back({.line = lone[at].line, .jumps = {jumps.begin(), jumps.end()}, .sizes = listing.sizes});
  }
  return boards;
}

void weigh_the_first_line(std::size_t pairs, bool is_above_letters, Square given, Listing& listing) {
  const ListedJump first = listing.jumps[0];
  if (lists_each_square(listing.jumps))
    first.line.fail(
        "these numbers may be pairs, or list where each square leads; give the jumps alone, as in 3:17");
  const auto below = std::span(listing.jumps).subspan(pairs);
  if (pairs > 2 || below.empty()) return;
  const std::int64_t highest = listing.highest_square(pairs);
  const std::int64_t area = area_of(first.from, first.to);
  const bool is_sized = std::ranges::any_of(listing.sizes, &ListedSize::is_sure);
  const auto may_be_the_size = [&](std::int64_t squares) {
    return !is_sized && squares >= highest && (given == 0 || given == squares);
  };
  const auto is_snug = [&](std::int64_t squares) {
    return may_be_the_size(squares) && (given != 0 || 2 * squares < 3 * highest);
  };
  if (pairs == 1 && may_be_the_size(area) && (is_above_letters || first.from == first.to)) {
    listing.add_shape(first.from, first.to, first.line);
    listing.jumps.erase(listing.jumps.begin());
    return;
  }
  const ListedJump& last = listing.jumps[pairs - 1];
  const bool has_like_sides = std::max(first.from, first.to) <= 2 * std::min(first.from, first.to);
  const bool is_the_size =
      is_sized ? has_like_sides && std::ranges::count(listing.sizes, area, &ListedSize::number) > 0
               : given != 0 && area == given;
  const bool is_a_shape = is_the_size || (has_like_sides && is_snug(area));
  const bool is_a_size = may_be_the_size(first.from) || is_snug(area_of(first.from, first.from));
  const bool counts_the_pairs = pairs == 1
                                    ? is_a_size && last.to == std::ssize(below)
                                    : may_be_the_size(area) && last.from + last.to == std::ssize(below);
  if (!is_a_shape && !counts_the_pairs && !are_two_runs(below, last.from, last.to)) return;
  first.line.fail(
      fmt::format("this line may be {}, or the board's size or the counts of the pairs below; for a jump "
                  "write '{}:{}', or else "
                  "remove the line and give the size with --squares",
                  pairs == 1 ? "a jump" : "two jumps", first.from, first.to));
}

}  // namespace chutes
