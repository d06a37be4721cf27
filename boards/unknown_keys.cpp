#include "boards/unknown_keys.h"

#include "base/text.h"
#include "boards/words.h"

namespace chutes {
namespace {

using Numbers = std::vector<std::int64_t>;

/// Those of a text such as "22" or "22 -> 4", which has no words.
void add_numbers(std::string_view text, Numbers& numbers) {
  if (std::ranges::any_of(text, is_ascii_letter) || text.find_first_of("#.") != std::string_view::npos)
    return;
  for (auto begin = text.begin(); (begin = std::find_if(begin, text.end(), is_digit)) != text.end();) {
    const auto end = std::find_if_not(begin, text.end(), is_digit);
    numbers.push_back(read_integer({begin, end}).value_or(0));
    begin = end;
  }
}

void add_numbers(const TreeNode& node, Numbers& numbers) {
  add_numbers(node.key, numbers);
  add_numbers(node.text, numbers);
  for (const TreeNode& item : node.items) add_numbers(item, numbers);
}

bool speaks_of_a_jump(const TreeNode& node) {
  const auto is_an_end = [](const std::string& word) { return role_of(word) != Role::kNone; };
  return mentions_a_kind(node.key) || has_one_of(node.key, "goto jumps slide slides") ||
         std::ranges::any_of(words_of(node.key), is_an_end);
}

/// The highest square of an item that could be a jump; or 0. A record must have a word for one.
std::int64_t highest_square_of(const TreeNode& item) {
  const bool is_a_record = item.kind == TreeNode::Kind::kMap && !read_integer(item.key) &&
                           (item.items.empty() || !read_integer(item.items[0].key));
  Numbers numbers;
  if (is_a_record) {
    if (std::ranges::none_of(item.items, speaks_of_a_jump)) return 0;
    for (const TreeNode& member : item.items) {
      if (!member.has_items() && (speaks_of_a_jump(member) || item.items.size() == 2))
        add_numbers(member, numbers);
    }
  } else if (std::ranges::none_of(item.key, is_ascii_letter)) {
    add_numbers(item, numbers);
  }
  return numbers.size() == 2 && numbers[0] >= 1 && numbers[0] != numbers[1] ? std::ranges::max(numbers) : 0;
}

}  // namespace

void note_what_may_be_missed(const TreeNode& node, const std::string& path, Listing& listing) {
  Numbers highest;
  for (const TreeNode& item : node.items) {
    if (const std::int64_t square = highest_square_of(item)) highest.push_back(square);
  }
  if (highest.empty() && node.kind != TreeNode::Kind::kMap && speaks_of_a_jump(node)) {
    Numbers numbers;
    add_numbers(node, numbers);
    if (numbers.size() > 1 && numbers[0] >= 1) highest = {std::ranges::max(numbers)};
  }
  if (!highest.empty()) {
    std::ranges::sort(highest);
    return listing.unknown_lists.push_back({path, highest[(highest.size() - 1) / 2], node.line});
  }
  for (const TreeNode& item : node.items) {
    const std::optional<std::int64_t> number = read_integer(item.text);
    if (number && extent_in(item.key) != Extent::kNone)
      listing.sizes.push_back({Extent::kPerhaps, *number, item.line});
    if (item.kind == TreeNode::Kind::kMap || node.kind == TreeNode::Kind::kMap)
      note_what_may_be_missed(item, item.key.empty() ? path : path + "." + item.key, listing);
  }
}

}  // namespace chutes
