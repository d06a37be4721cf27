// From the names of columns to what they hold.
#include <algorithm>
#include <array>
#include <numeric>

#include "base/text.h"
#include "boards/headings.h"

namespace chutes {
namespace {

using Places = std::vector<std::size_t>;

bool is_a_commonest_role(std::string_view word) { return is_one_of(word, "from start to end"); }
bool is_higher(Role role) { return role == Role::kHead || role == Role::kTop; }
bool is_lower(Role role) { return role == Role::kTail || role == Role::kBottom; }

class Columns {
 public:
  explicit Columns(std::span<const std::string_view> names) : names_(names), unused_(names.size()) {
    std::iota(unused_.begin(), unused_.end(), 0);
    headings_.columns = names.size();
  }

  Headings find() && {
    for (const Direction kind : {Direction::kUp, Direction::kDown}) pair_those_of(kind);
    pair_starts_with_ends();
    pair_higher_with_lower_ends();
    std::ranges::sort(headings_.pairs, {}, &ColumnPair::from);
    headings_.has_unused_ends =
        std::ranges::count_if(unused_, [&](std::size_t column) { return may_be_an_end(names_[column]); }) > 1;
    find_board_columns();
    return std::move(headings_);
  }

 private:
  static bool may_be_an_end(std::string_view name) {
    const std::vector<std::string> words = words_of(name);
    const auto roles =
        std::ranges::count_if(words, [](const std::string& word) { return role_of(word) != Role::kNone; });
    return roles == 1 ||
           (roles == 0 && mentions_a_kind(name) && words.size() > 1 && words.back() != "length");
  }

  [[nodiscard]] Role role(std::size_t column) const { return role_in(names_[column]); }

  template <class Wanted>
  [[nodiscard]] Places unused_where(Wanted wanted) const {
    Places places;
    std::ranges::copy_if(unused_, std::back_inserter(places), wanted);
    return places;
  }

  void add(ColumnPair pair) {
    headings_.pairs.push_back(pair);
    std::erase_if(unused_, [&](std::size_t column) { return column == pair.from || column == pair.to; });
  }

  /// Such as "Ladder start" and "Ladder top", wherever they stand.
  void pair_those_of(Direction kind) {
    const auto starts = [&](std::size_t column) {
      return role(column) == Role::kFrom || (kind == Direction::kUp ? is_lower : is_higher)(role(column));
    };
    const auto is_of_the_kind = [&](std::size_t column) {
      return direction_in(names_[column]) == kind && role(column) != Role::kNone;
    };
    const Places from =
        unused_where([&](std::size_t column) { return is_of_the_kind(column) && starts(column); });
    const Places to =
        unused_where([&](std::size_t column) { return is_of_the_kind(column) && !starts(column); });
    for (std::size_t at = 0; from.size() == to.size() && at < from.size(); ++at) {
      add({.from = from[at], .to = to[at], .named = kind});
    }
  }

  /// Other columns may have names like these, so the commonest words win, and then the bare ones.
  void pair_starts_with_ends() {
    using Test = bool (*)(std::string_view);
    const Test is_common = [](std::string_view name) {
      return std::ranges::any_of(words_of(name), is_a_commonest_role);
    };
    const Test is_bare = [](std::string_view name) { return is_a_commonest_role(lower_case(name)); };
    const Test is_any = [](std::string_view /*name*/) { return true; };
    for (const Test counts : {is_common, is_bare, is_any}) {
      const Places from = unused_where(
          [&](std::size_t column) { return role(column) == Role::kFrom && counts(names_[column]); });
      const Places to = unused_where(
          [&](std::size_t column) { return role(column) == Role::kTo && counts(names_[column]); });
      if (from.empty() || to.empty()) continue;
      if (counts == is_bare) headings_.is_lopsided = from.size() != to.size();
      if (from.size() != to.size()) continue;
      for (std::size_t at = 0; at < from.size(); ++at) add({from[at], to[at]});
      return;
    }
  }

  /// A snake has a tail. A ladder may have a head, over its foot.
  void pair_higher_with_lower_ends() {
    const Places higher = unused_where([&](std::size_t column) { return is_higher(role(column)); });
    const Places lower = unused_where([&](std::size_t column) { return is_lower(role(column)); });
    if (higher.empty() || lower.empty()) return;
    headings_.is_lopsided |= higher.size() != lower.size();
    for (std::size_t at = 0; at < std::min(higher.size(), lower.size()); ++at) {
      const std::size_t high = higher[at];
      const std::size_t low = lower[at];
      const Direction kind = direction_in(std::string(names_[high]) + " " + std::string(names_[low]));
      Direction direction = kind;
      if (kind == Direction::kEither && role(high) == Role::kHead) direction = Direction::kUp;
      if (kind == Direction::kEither && role(low) == Role::kTail) direction = Direction::kDown;
      const bool starts_high = direction == Direction::kEither ? high < low : direction == Direction::kDown;
      const Ordering bare =
          direction == Direction::kEither ? Ordering::kTopAndBottom : Ordering::kHeadAndTail;
      add({starts_high ? high : low, starts_high ? low : high,
           kind == Direction::kEither ? bare : Ordering::kStartAndEnd, direction});
    }
  }

  [[nodiscard]] Places named(std::string_view words) const {
    return unused_where([&](std::size_t column) {
      std::string name = lower_case(names_[column]);
      std::ranges::replace(name, ' ', '_');
      return !name.empty() && is_one_of(name, words);
    });
  }

  [[nodiscard]] std::optional<std::size_t> first_named(std::string_view words) const {
    const Places places = named(words);
    return places.empty() ? std::nullopt : std::optional(places[0]);
  }

  void find_board_columns() {
    const Places certain = named("board board_id board_number");
    headings_.board_columns = certain.empty() ? named("index") : certain;
    // `uses` marks the jumps that `solve` writes.
    headings_.may_number_rows = certain.empty() && named("uses").empty();
    headings_.kind_column = first_named("kind letter type");
    if (headings_.board_columns.empty()) return;
    std::ranges::copy(named("run"), std::back_inserter(headings_.board_columns));
    if (headings_.may_number_rows) return;
    headings_.squares_column = first_named("squares");
    headings_.miss_column = first_named("miss");
    headings_.again_column = first_named("again");
  }

  std::span<const std::string_view> names_;
  Places unused_;
  Headings headings_;
};

}  // namespace

Headings headings_of(std::span<const std::string_view> names) { return Columns(names).find(); }

}  // namespace chutes
