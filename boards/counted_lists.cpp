#include "boards/counted_lists.h"

#include <fmt/format.h>

namespace chutes {
namespace {

constexpr std::string_view kCountedLists = "; counted lists are a count and that many pairs, twice";

/// Counts the pairs after each, and drops the counts of names.
std::vector<std::int64_t> pairs_after(std::vector<LoneNumber>& lone, std::size_t jumps,
                                      BoardCollector& collector) {
  std::vector<std::int64_t> pairs;
  for (std::size_t at = 0; at < lone.size(); ++at) {
    const auto after = static_cast<std::int64_t>((at + 1 < lone.size() ? lone[at + 1].jumps_before : jumps) -
                                                 lone[at].jumps_before);
    if (lone[at].names_after == 0) {
      pairs.push_back(after);
    } else if (lone[at].names_after != lone[at].number || after > 0) {
      collector.fail(lone[at].line, fmt::format("the count is {}, but {} names and {} pairs follow",
                                                lone[at].number, lone[at].names_after, after));
    }
  }
  std::erase_if(lone, [](const LoneNumber& count) { return count.names_after > 0; });
  return pairs;
}

}  // namespace

std::vector<Listing> apply_counts(Listing listing, std::vector<LoneNumber> lone, BoardCollector& collector) {
  if (!lone.empty() && lone[0].jumps_before > 0)
    collector.fail(
        lone[0].line,
        fmt::format("the line has an odd count of numbers, so a jump lacks a square{}", kCountedLists));
  const std::vector<std::int64_t> pairs = pairs_after(lone, listing.jumps.size(), collector);
  if (lone.empty()) return {std::move(listing)};
  const ListedSize as_size{Extent::kSquaresOrSide, lone[0].number, lone[0].line};
  if (lone.size() == 1) {
    if (lone[0].number == pairs[0]) {
      collector.warn(Oddity::kCountAsPair, lone[0].line,
                     "this number is read as a count of the pairs after it; for a size, write 'squares N'");
    } else {
      listing.sizes.push_back(as_size);
    }
    return {std::move(listing)};
  }
  const std::size_t first_list = pairs[0] == 0 && lone.size() % 2 == 1 ? 1 : 0;
  for (std::size_t at = first_list; at < lone.size(); ++at) {
    if (lone[at].number == pairs[at]) continue;
    collector.fail(lone[at].line, fmt::format("the count is {}, but {} pairs follow{}", lone[at].number,
                                              pairs[at], kCountedLists));
  }
  const auto lists = static_cast<std::int64_t>(lone.size() - first_list);
  if (lists == 2) {
    if (first_list == 1 && lone[0].number != 1) listing.sizes.push_back(as_size);
    return {std::move(listing)};
  }
  if (first_list == 0 || lone[0].number != lists / 2 || !listing.specials.empty())
    collector.fail(
        lone[0].line,
        fmt::format("{} counted lists follow{}, with a count of boards above several", lists, kCountedLists));
  std::vector<Listing> boards;
  for (std::size_t at = first_list; at < lone.size(); at += 2) {
    const auto jumps = std::span(listing.jumps).subspan(lone[at].jumps_before, pairs[at] + pairs[at + 1]);
    boards.push_back({.line = lone[at].line, .jumps = {jumps.begin(), jumps.end()}, .sizes = listing.sizes});
  }
  return boards;
}

}  // namespace chutes
