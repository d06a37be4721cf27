#include "app/options/value_parsers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <climits>
#include <cmath>
#include <limits>

#include "app/options/keywords.h"
#include "base/numbers.h"
#include "base/terminal_text.h"
#include "base/text.h"
#include "game/outcomes.h"
#include "optimize/design/aims.h"

namespace chutes {
namespace {

std::vector<std::string_view> items_of(std::string_view text) {
  if (lower_case(trim(text)) == "none") return {};
  const std::size_t mark = text.find_first_of(",;");
  std::vector<std::string_view> items = split(text, mark == std::string_view::npos ? ' ' : text[mark]);
  if (mark == std::string_view::npos) std::erase(items, "");
  if (items.empty()) throw Error("the list is empty");
  return items;
}

/// `example` is a list that works.
int parse_item(std::string_view digits, std::uint64_t least, std::uint64_t most, std::string_view example) {
  if (!Numeral::read(digits) && digits.find('_') == std::string_view::npos) {
    throw Error(fmt::format("{} is not a whole number; give each one, between commas, as in {}",
                            quote(digits), example));
  }
  if (digits.size() == 3 && digits.starts_with('0')) {
    throw Error(quote(digits) + " begins with 0; commas separate the items here, so write 1000 for 1,000");
  }
  return static_cast<int>(parse_count(digits, least, most));
}

/// From -`most` to `most`.
int parse_signed(std::string_view text, int most) {
  constexpr std::string_view kMinus = "\u2212";
  const std::size_t sign = text.starts_with(kMinus)                         ? kMinus.size()
                           : text.starts_with('-') || text.starts_with('+') ? 1
                                                                            : 0;
  const int size = parse_item(text.substr(sign), 0, INT_MAX, "1,6");
  if (size > most)
    throw Error(fmt::format("{0} is past the limit: it is from -{1} to {1}", quote(text), most));
  return sign > 0 && !text.starts_with('+') ? -size : size;
}

}  // namespace

bool parse_switch(std::string_view text) {
  const std::string word = lower_case(trim(text));
  if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
  if (word == "false" || word == "no" || word == "off" || word == "0") return false;
  throw Error(quote(text) + " is neither true nor false");
}

std::vector<BoardRange> parse_ranges(std::string_view text) {
  const auto number = [](std::string_view digits) {
    if (digits.size() > 1 && digits.starts_with('0')) {
      throw Error(quote(digits) + " begins with 0; commas separate boards here, so write 1000 for 1,000");
    }
    return parse_count(digits, 1, std::numeric_limits<std::uint64_t>::max());
  };
  std::vector<BoardRange> ranges;
  for (const std::string_view part : split(text, ',')) {
    const auto ends = split(part, '-');
    if (ends.size() > 2 || ends.front().empty() || ends.back().empty()) {
      throw Error(quote(part) + " is neither a board's number nor a range such as 1-100");
    }
    ranges.push_back({number(ends.front()), number(ends.back())});
    if (ranges.back().first > ranges.back().last) throw Error("the range " + quote(part) + " runs backwards");
  }
  return ranges;
}

std::string ranges_text(const std::vector<BoardRange>& ranges) {
  std::string text;
  for (const auto [first, last] : ranges) {
    text += (text.empty() ? "" : ",") + std::to_string(first);
    if (last != first) text += "-" + std::to_string(last);
  }
  return text;
}

std::uint64_t parse_memory(std::string_view text) {
  std::string number = lower_case(trim(text));
  for (const char suffix : {'b', 'i'}) {
    if (number.ends_with(suffix)) number.pop_back();
  }
  const std::size_t unit = number.empty() ? std::string::npos : std::string_view("kmgt").find(number.back());
  if (unit == std::string::npos) return parse_count(number, 1, std::numeric_limits<std::uint64_t>::max());
  number.pop_back();
  const double bytes = std::ldexp(parse_number(number).value, 10 * static_cast<int>(unit + 1));
  if (bytes < 1 || bytes > 1e18) throw Error(quote(text) + " is not a size such as 512M or 4G");
  return static_cast<std::uint64_t>(bytes);
}

double parse_share(std::string_view text, bool ends) {
  const std::string_view typed = trim(text);
  const bool is_a_percentage = typed.ends_with('%');
  const double share = is_a_percentage ? parse_number(trim(typed.substr(0, typed.size() - 1))).value / 100
                                       : parse_number(text).value;
  if (ends ? share > 1 : share <= 0 || share >= 1) {
    throw Error(quote(text) + (ends ? " is not from 0 to 1" : " is not above 0 and below 1"));
  }
  return share;
}

double parse_precision(std::string_view text) {
  const double precision = parse_number(text).value;
  if (precision == 0) throw Error("the precision must be above 0");
  return precision;
}

std::vector<int> parse_numbers(std::string_view text, std::uint64_t least, std::uint64_t most) {
  std::vector<int> numbers;
  for (const std::string_view item : items_of(text)) numbers.push_back(parse_item(item, least, most, "1,6"));
  return numbers;
}

std::vector<SpecialSquare> parse_misses(std::string_view text) {
  constexpr std::string_view kExample = "15,55:2";
  std::vector<SpecialSquare> misses;
  for (const std::string_view item : items_of(text)) {
    const std::vector<std::string_view> parts = split(item, ':');
    if (parts.size() > 2)
      throw Error(quote(item) + " is neither a square nor one with its turns, such as 55:2");
    const Square square = parse_item(parts[0], 1, kMaxSquares, kExample);
    if (std::ranges::find(misses, square, &SpecialSquare::square) != misses.end()) {
      throw Error("square " + std::to_string(square) + " is listed twice");
    }
    misses.push_back({square, parts.size() == 2 ? parse_item(parts[1], 1, kMaxMissedTurns, kExample) : 1});
  }
  return misses;
}

std::string misses_text(const std::vector<SpecialSquare>& misses) {
  std::string text;
  for (const SpecialSquare& miss : misses) {
    text += (text.empty() ? "" : ",") + std::to_string(miss.square);
    if (miss.missed_turns != 1) text += ":" + std::to_string(miss.missed_turns);
  }
  return text;
}

std::vector<Jump> parse_jumps(std::string_view text) {
  constexpr std::string_view kExample = "5:25,80:3";
  std::vector<Jump> jumps;
  for (const std::string_view item : items_of(text)) {
    const std::vector<std::string_view> ends = split(item, ':');
    if (ends.size() != 2)
      throw Error(fmt::format("{} is not a jump; write them like {}", quote(item), kExample));
    const Jump jump{parse_item(ends[0], 1, kMaxSquares, kExample),
                    parse_item(ends[1], 0, kMaxSquares, kExample)};
    if (jump.from == jump.to) throw Error(quote(item) + " leads nowhere; --remove drops a jump");
    if (std::ranges::find(jumps, jump.from, &Jump::from) != jumps.end())
      throw Error(fmt::format("square {} is listed twice", jump.from));
    jumps.push_back(jump);
  }
  return jumps;
}

std::string jumps_text(std::span<const Jump> jumps) {
  std::string text;
  for (const auto [from, to] : jumps) text += fmt::format("{}{}:{}", text.empty() ? "" : ",", from, to);
  return text;
}

std::vector<Aim> parse_aims(std::string_view text, AimKind kind) {
  std::vector<Aim> aims;
  if (lower_case(trim(text)) == "none") return aims;
  const bool takes_values = !is_open_ended({.kind = kind});
  for (const std::string_view item : split(text, ',')) {
    const std::vector<std::string_view> parts = split(item, '=');
    if (parts.size() != (takes_values ? 2 : 1) || parts[0].empty()) {
      throw Error(quote(item) + (takes_values
                                     ? " is not FIELD=VALUE; write them like rolls.mean=1500,rolls.sd=12.5"
                                     : " is not one field alone, such as rolls.sd"));
    }
    const std::string field = lower_case(parts[0]);
    if (std::ranges::find(aims, field, &Aim::field) != aims.end())
      throw Error(quote(field) + " is listed twice");
    aims.push_back({field, kind, takes_values ? parse_number(parts[1]).value : kUndefined});
  }
  return aims;
}

std::string aims_text(const std::vector<Aim>& aims, AimKind kind) {
  std::string text;
  for (const Aim& aim : aims) {
    if (aim.kind != kind) continue;
    text += (text.empty() ? "" : ",") +
            (is_open_ended(aim) ? aim.field : fmt::format("{}={}", aim.field, aim.wanted));
  }
  return text;
}

BoardShape parse_shape(std::string_view text) {
  const std::string typed = boost::replace_all_copy(lower_case(text), "×", "x");
  const std::vector<std::string_view> sides = split(typed, 'x');
  if (sides.size() > 2 || std::ranges::count(sides, "") > 0)
    throw Error(quote(text) + " is neither a side, such as 8, nor columns and rows, such as 8x6");
  const auto length = [](std::string_view side) {
    return static_cast<int>(parse_count(side, 1, kMaxSquares));
  };
  const BoardShape shape{length(sides.front()), length(sides.back())};
  if (shape.squares() > kMaxSquares) throw Error(quote(text) + " is past the limit of 4,000,000 squares");
  return shape;
}

std::string shape_text(BoardShape shape) {
  return shape.width == shape.height ? std::to_string(shape.width)
                                     : fmt::format("{}x{}", shape.width, shape.height);
}

std::string parse_title(std::string_view text) {
  constexpr std::size_t kMostColumns = 80;
  if (columns_of(printable(text)) > kMostColumns)
    throw Error(fmt::format("it is past the limit of {} letters", kMostColumns));
  return std::string(trim(text));
}

int parse_roll(std::string_view text) { return parse_signed(trim(text), kMaxDice * kMaxShown); }

std::vector<int> parse_rolls(std::string_view text) {
  std::vector<int> rolls;
  for (const std::string_view item : items_of(text)) rolls.push_back(parse_roll(item));
  return rolls;
}

void parse_faces(std::string_view text, Rules& rules) {
  const std::vector<std::string_view> items = items_of(text);
  const auto is_a_group = [](std::string_view item) { return item.size() == 3 && item.starts_with('0'); };
  const bool is_a_count = items.size() < 2 || (items.size() == 2 && is_a_group(items[1]));
  rules.die = Die::fair(static_cast<int>(is_a_count ? parse_count(text, 1, kMaxFaces) : items.size()));
  rules.faces.clear();
  if (is_a_count) return;
  std::vector<int> faces;
  faces.reserve(items.size());
  for (const std::string_view item : items) faces.push_back(parse_signed(item, kMaxShown));
  if (faces != faces_of(rules)) rules.faces = std::move(faces);
}

void parse_choices(std::string_view text, Rules& rules) {
  constexpr Words<2> kChoices{"ladders", "die"};
  for (const std::string_view item : items_of(text))
    (find_keyword(item, kChoices) == 0 ? rules.choose_ladders : rules.choose_die) = true;
}

std::string choices_text(const Rules& rules) {
  if (rules.choose_ladders) return rules.choose_die ? "ladders,die" : "ladders";
  return rules.choose_die ? "die" : "";
}

std::vector<std::vector<int>> parse_bag(std::string_view text) {
  std::vector<std::vector<int>> bag;
  if (items_of(text).empty()) return bag;
  for (const std::string_view die : split(text, '/')) {
    bag.emplace_back();
    for (const std::string_view face : items_of(die)) bag.back().push_back(parse_signed(face, kMaxShown));
  }
  return bag;
}

std::string bag_text(const std::vector<std::vector<int>>& bag) {
  std::string text;
  for (const std::vector<int>& die : bag)
    text += fmt::format("{}{}", text.empty() ? "" : "/", fmt::join(die, ","));
  return text;
}

std::vector<std::string> parse_names(std::string_view text) {
  const auto names = split(text, ',');
  if (std::ranges::any_of(names, &std::string_view::empty)) throw Error("a name is empty");
  if (std::ssize(names) > kMaxPlayers) throw Error("there are more names than the limit of 100 players");
  return {names.begin(), names.end()};
}

}  // namespace chutes
