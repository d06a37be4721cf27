#include "boards/tree_board.h"

#include <fmt/format.h>

#include "base/text.h"
#include "boards/saved_rules.h"
#include "boards/unknown_keys.h"
#include "boards/words.h"

namespace chutes {
namespace {

using NodeKind = TreeNode::Kind;

bool lists_ends(const TreeNode& node) {
  return node.kind == NodeKind::kList && role_in(node.key) != Role::kNone &&
         std::ranges::none_of(node.items, &TreeNode::has_items);
}

std::int64_t number_in(const TreeNode& node, std::string_view path) {
  if (node.kind != NodeKind::kText) refuse_shape(node, path, "a whole number is needed here");
  if (!read_integer(node.text)) refuse_shape(node, path, why_not_whole(node.text));
  return integer_at(node.line, node.text);
}

bool wraps_a_board(const TreeNode& node) {
  return node.kind == NodeKind::kMap && is_one_of(lower_case(node.key), "board config game") &&
         !is_a_map_of_jumps(node);
}

/// The flags in a text, in a list of texts, or as the keys of a map.
std::string flags_in(const TreeNode& node) {
  std::string flags = node.text;
  for (const TreeNode& item : node.items) {
    flags += (item.key.empty() ? " " : " --" + item.key + " ") + item.text;
    for (const TreeNode& part : item.items) flags += part.text + ",";
  }
  std::ranges::replace(flags, '\n', ' ');
  return flags;
}

/// YAML takes a last line such as "snake 27 9" for a key.
bool is_a_stray_line(const TreeNode& node) {
  return node.kind == NodeKind::kNull && std::ranges::any_of(node.key, is_digit) &&
         node.key.find_first_of(" \t=:,>") != std::string::npos;
}

bool is_a_mere_title(const TreeNode& rules) {
  SavedRules own;
  return !own.add("rules: " + flags_in(rules), 0) && own.in_titles.empty();
}

}  // namespace

const TreeNode* find_member(const TreeNode& map, std::string_view key) {
  const auto found =
      std::ranges::find_if(map.items, [&](const TreeNode& item) { return lower_case(item.key) == key; });
  return found == map.items.end() ? nullptr : &*found;
}

bool holds_a_board(const TreeNode& node) {
  return std::ranges::any_of(node.items, [](const TreeNode& item) {
    return item.has_items() &&
           (names_jumps(item.key) || lists_ends(item) || (wraps_a_board(item) && holds_a_board(item)));
  });
}

bool is_a_map_of_jumps(const TreeNode& node) {
  return node.kind == NodeKind::kMap && !node.items.empty() &&
         std::ranges::all_of(node.items,
                             [](const TreeNode& item) { return read_integer(item.key).has_value(); });
}

void refuse_shape(const TreeNode& node, std::string_view path, std::string_view cause) {
  const Error error(
      fmt::format(R"(in {}, {}; a form that works is {{"squares": 30, "jumps": [[3, 17], [22, 4]]}})",
                  quote(path), cause));
  throw OtherShape{error.at(*node.line.file, node.line.line)};
}

Listing TreeBoard::finish() {
  add_end_lists(end_lists_, listing_);
  return std::move(listing_);
}

void TreeBoard::read_keys(const TreeNode& map) {
  const bool has_both_ends = std::ranges::count_if(map.items, lists_ends) > 1;
  for (const TreeNode& item : map.items) {
    const std::string key = lower_case(item.key);
    const Section section{direction_in(item.key), Section::Origin::kName};
    if (wraps_a_board(item)) {
      read_keys(item);
    } else if (key == "rules" && !holds_a_board(item)) {
      if (is_a_mere_title(item)) continue;
      rules += flags_in(item) + " ";
      rules_line = item.line.line;
    } else if (names_jumps(item.key) && !read_integer(item.text)) {
      if (!lists_read_.insert(key).second)
        item.line.fail(quote(item.key) + " is given twice; join the two, or part the boards");
      read_jumps(item, item.key, section);
    } else if (lists_ends(item) && (has_both_ends || mentions_a_kind(item.key))) {
      keep_end_list(item, {});
    } else if (key == "miss" || key == "again") {
      read_specials(item, key == "miss" ? Special::kMiss : Special::kAgain);
    } else if (read_integer(key) || is_a_stray_line(item)) {
      refuse_shape(item, item.key, "a jump stands outside the lists of jumps");
    } else if (!read_size(item) && !is_a_result_) {
      note_what_may_be_missed(item, item.key, listing_);
    }
  }
}

void TreeBoard::read_jumps(const TreeNode& node, const std::string& path, Section section) {
  if (node.kind == NodeKind::kText) refuse_shape(node, path, "a map or a list is needed here");
  if (node.kind == NodeKind::kMap && holds_a_board(node)) return read_named_lists(node, path, section);
  for (const TreeNode& item : node.items) {
    if (node.kind == NodeKind::kList) {
      read_jump(item, path, section);
    } else if (item.kind == NodeKind::kText && read_integer(item.key)) {
      listing_.add({integer_at(item.line, item.key), number_in(item, path), item.line, section});
    } else if (item.kind == NodeKind::kMap) {
      read_record(item, path, section);
    } else {
      refuse_shape(item, path, "a map of jumps leads from one square to another");
    }
  }
}

void TreeBoard::read_jump(const TreeNode& item, const std::string& path, Section section) {
  if (item.kind == NodeKind::kList && item.items.size() == 2) {
    listing_.add({number_in(item.items[0], path), number_in(item.items[1], path), item.line, section});
  } else if (item.kind != NodeKind::kMap) {
    refuse_shape(item, path, "a jump is a pair, or a record of its two ends");
  } else if (is_a_map_of_jumps(item)) {
    read_jumps(item, path, section);
  } else {
    read_record(item, path, section);
  }
}

/// Such as {"heads": [22], "tails": [4]} under "snakes".
void TreeBoard::read_named_lists(const TreeNode& map, const std::string& path, Section section) {
  for (const TreeNode& item : map.items) {
    const Direction own = direction_in(item.key);
    if (lists_ends(item)) {
      keep_end_list(item, section);
    } else {
      read_jumps(item, path + "." + item.key,
                 own == Direction::kEither ? section : Section{own, section.origin});
    }
  }
}

void TreeBoard::keep_end_list(const TreeNode& list, Section section) {
  EndList& kept = end_lists_.emplace_back(EndList{list.key, section, list.line});
  for (const TreeNode& item : list.items) kept.cells.emplace_back(item.text);
}

void TreeBoard::read_record(const TreeNode& record, const std::string& path, Section section) {
  if (!std::ranges::equal(record.items, keys_, {}, &TreeNode::key)) {
    keys_.clear();
    for (const TreeNode& item : record.items) keys_.emplace_back(item.key);
    headings_ = headings_of(keys_);
  }
  if (headings_.pairs.size() != 1 || headings_.is_lopsided)
    refuse_shape(record, path,
                 "a record needs both ends of one jump, such as 'from' and 'to', or 'head' and 'tail'");
  std::vector<std::string_view> cells(keys_.size());
  std::ranges::transform(record.items, cells.begin(), &TreeNode::text);
  for (const std::size_t end : {headings_.pairs[0].from, headings_.pairs[0].to})
    number_in(record.items[end], path);
  add_row(headings_, cells, section, record.line, listing_);
}

void TreeBoard::read_specials(const TreeNode& node, Special kind) {
  const bool misses = kind == Special::kMiss;
  const auto add = [&](const TreeNode& square, const TreeNode* turns) {
    ListedSpecial special{.square = number_in(square, node.key), .kind = kind, .line = square.line};
    if (misses) special.missed_turns = turns == nullptr ? 1 : number_in(*turns, node.key);
    listing_.specials.push_back(special);
  };
  const auto add_one = [&](const TreeNode& item) {
    const TreeNode* const square = find_member(item, "square");
    const TreeNode* const missed = find_member(item, "turns");
    if (square != nullptr && misses && missed == nullptr && item.items.size() > 1)
      refuse_shape(item, node.key, "a record has the keys 'square' and 'turns'");
    if (square != nullptr) return add(*square, missed);
    if (!misses || item.kind != NodeKind::kMap) return add(item, nullptr);
    for (const TreeNode& turns : item.items) add({NodeKind::kText, turns.line, turns.key}, &turns);
  };
  if (node.kind == NodeKind::kList) std::ranges::for_each(node.items, add_one);
  if (node.kind == NodeKind::kText || node.kind == NodeKind::kMap) add_one(node);
}

/// Returns whether the key is surely that of a size.
bool TreeBoard::read_size(const TreeNode& node) {
  const Extent extent = extent_in(node.key);
  const bool is_sure = extent != Extent::kNone && extent != Extent::kPerhaps;
  const bool takes_two = extent == Extent::kSquaresOrSide || extent == Extent::kWidthAndHeight;
  const std::vector<std::string_view> sides = split(node.text, 'x');
  if (takes_two && node.kind == NodeKind::kList && node.items.size() == 2 && !node.items[0].has_items()) {
    listing_.add_shape(number_in(node.items[0], node.key), number_in(node.items[1], node.key), node.line);
  } else if (takes_two && sides.size() == 2 && read_integer(sides[0])) {
    listing_.add_shape(integer_at(node.line, sides[0]), integer_at(node.line, sides[1]), node.line);
  } else if (takes_two && node.kind == NodeKind::kMap && !is_a_map_of_jumps(node)) {
    read_keys(node);
  } else if (is_sure && extent != Extent::kWidthAndHeight && node.kind == NodeKind::kText) {
    listing_.sizes.push_back({extent, number_in(node, node.key), node.line});
  } else {
    if (const std::optional<std::int64_t> number = read_integer(node.text); number && extent != Extent::kNone)
      listing_.sizes.push_back({Extent::kPerhaps, *number, node.line});
    return false;
  }
  return true;
}

}  // namespace chutes
