// The kinds of option: for each, how its text is read into a member of Request, and how that is reported.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/options/keywords.h"
#include "app/options/option.h"
#include "app/options/value_parsers.h"
#include "base/numbers.h"
#include "base/text.h"
#include "optimize/design/aims.h"

namespace chutes::bindings {

/// A member of Request, to write and to read.
template <class Type>
struct Member {
  Type& (*write)(Request&);
  const Type& (*read)(const Request&);
};

#define CHUTES_MEMBER(path)                                          \
  bindings::Member<decltype(Request().path)> {                       \
    [](Request& request) -> auto& { return request.path; },          \
        [](const Request& request) -> auto& { return request.path; } \
  }

template <class Type, class Parse, class Show = std::identity>
Binding read_into(std::string hint, Member<Type> member, Parse parse, Show show = {}) {
  return {std::move(hint),
          [=](Request& request, std::string_view text) { member.write(request) = parse(text); },
          [=](const Request& request) { return Setting(show(member.read(request))); }};
}

/// If `least` is above 0, a member that is 0 was not given.
template <class Type>
Binding count(Member<Type> member, std::uint64_t least, std::uint64_t most) {
  const auto parse = [=](std::string_view text) { return static_cast<Type>(parse_count(text, least, most)); };
  const auto show = [=](Type number) {
    return number == 0 && least > 0 ? Setting() : Setting(static_cast<std::uint64_t>(number));
  };
  return read_into("N", member, parse, show);
}

template <class Choice>
Binding choice(Member<Choice> member) {
  const auto words = keywords(Choice{});
  Binding binding =
      read_into(fmt::format("{}", fmt::join(words, "|")), member, parse_keyword<Choice>, keyword<Choice>);
  binding.choices = {words.begin(), words.end()};
  return binding;
}

inline Binding toggle(Member<bool> member) { return read_into("", member, parse_switch); }

inline Binding share(Member<double> member, bool ends) {
  return read_into("P", member, [=](std::string_view text) { return parse_share(text, ends); });
}

inline Binding precision(Member<double> member) {
  return read_into("E", member, parse_precision,
                   [](double given) { return given > 0 ? Setting(given) : Setting(); });
}

inline Binding throws(Member<double> member) {
  const auto parse = [](std::string_view text) {
    const bool is_grouped = text.find_first_of(",_") != std::string_view::npos;
    return is_grouped ? static_cast<double>(parse_count(text, 0, UINT64_MAX)) : parse_number(text).value;
  };
  return read_into("T", member, parse, [](double given) { return given > 0 ? Setting(given) : Setting(); });
}

static_assert(kUsualDesignBudget == kUsualProofBudget);

inline Binding budget(Member<std::uint64_t> member) {
  return read_into(
      "N", member,
      [](std::string_view text) { return std::min(parse_count(text, 0, UINT64_MAX), kUsualProofBudget - 1); },
      [](std::uint64_t given) { return given == kUsualProofBudget ? Setting() : Setting(given); });
}

inline Binding path(std::string hint, Member<std::string> member) {
  return read_into(std::move(hint), member, [](std::string_view text) { return std::string(text); });
}

inline Binding ranges(Member<std::vector<BoardRange>> member) {
  return read_into("LIST", member, parse_ranges, [](const std::vector<BoardRange>& given) {
    return given.empty() ? Setting() : Setting(ranges_text(given));
  });
}

inline Binding numbers(Member<std::vector<int>> member, std::uint64_t least, std::uint64_t most) {
  return read_into(
      "LIST", member, [=](std::string_view text) { return parse_numbers(text, least, most); },
      [](const std::vector<int>& given) { return given.empty() ? Setting() : Setting(given); });
}

inline Binding misses(Member<std::vector<SpecialSquare>> member) {
  return read_into("LIST", member, parse_misses, [](const std::vector<SpecialSquare>& given) {
    return given.empty() ? Setting() : Setting(misses_text(given));
  });
}

/// A square is reported by its side.
inline Binding shape(Member<BoardShape> member) {
  return read_into("N|WxH", member, parse_shape, [](BoardShape given) {
    if (given.width != given.height) return Setting(shape_text(given));
    return given.width == 0 ? Setting() : Setting(static_cast<std::uint64_t>(given.width));
  });
}

inline Binding jumps(Member<std::vector<Jump>> member) {
  return read_into("LIST", member, parse_jumps, [](const std::vector<Jump>& given) {
    return given.empty() ? Setting() : Setting(jumps_text(given));
  });
}

inline Binding column(Member<std::string> member) {
  return read_into(
      "FIELD", member, [](std::string_view text) { return lower_case(trim(text)); },
      [](const std::string& given) { return given.empty() ? Setting() : Setting(given); });
}

/// All kinds share one list, in the order of their options.
inline Binding aims(AimKind kind) {
  const auto read = [=](Request& request, std::string_view text) {
    std::ranges::move(parse_aims(text, kind), std::back_inserter(request.designing.aims));
  };
  const auto show = [=](const Request& request) {
    const std::string text = aims_text(request.designing.aims, kind);
    return text.empty() ? Setting() : Setting(text);
  };
  return {is_open_ended({.kind = kind}) ? "FIELD" : "LIST", read, show};
}

/// Another name for the boards of a command.
inline Binding first_board() {
  return read_into(
      "BOARDS", CHUTES_MEMBER(boards), [](std::string_view text) { return std::string(text); },
      [](const std::string& given) { return given.empty() ? Setting() : Setting(given); });
}

template <class DieOrNone>
Binding weights(Member<DieOrNone> member) {
  return read_into("LIST", member, Die::parse, [](const std::optional<Die>& given) {
    return given ? Setting(given->weights()) : Setting();
  });
}

/// Makes a fair die, which weights that are read later replace.
inline Binding faces() {
  const auto show = [](const Request& request) {
    const Rules& rules = request.rules;
    return rules.faces.empty() ? Setting(static_cast<std::uint64_t>(rules.die.faces()))
                               : Setting(rules.faces);
  };
  return {"N|LIST", [](Request& request, std::string_view text) { parse_faces(text, request.rules); }, show};
}

inline Binding roll(Member<std::optional<int>> member) {
  return read_into("N", member, parse_roll, [](std::optional<int> given) {
    return given ? Setting(std::int64_t{*given}) : Setting();
  });
}

inline Binding rolls(Member<std::vector<int>> member) {
  return read_into("LIST", member, parse_rolls,
                   [](const std::vector<int>& given) { return given.empty() ? Setting() : Setting(given); });
}

inline Binding opponents() {
  const auto read = [](Request& request, std::string_view text) {
    const bool is_word = !trim(text).empty() && is_ascii_letter(trim(text)[0]);
    request.opponents = is_word ? parse_keyword<Opponents>(text) : Opponents::kListed;
    if (!is_word) request.players.opponents = Die::parse(text);
  };
  const auto show = [](const Request& request) {
    const std::optional<Die>& given = request.players.opponents;
    return given && request.opponents == Opponents::kListed ? Setting(given->weights())
                                                            : Setting(keyword(request.opponents));
  };
  return {"LIST|fair|same", read, show};
}

inline Binding choose() {
  const auto show = [](const Request& request) {
    const std::string text = choices_text(request.rules);
    return text.empty() ? Setting() : Setting(text);
  };
  return {"LIST", [](Request& request, std::string_view text) { parse_choices(text, request.rules); }, show};
}

inline Binding bag() {
  return read_into("DICE", CHUTES_MEMBER(rules.bag), parse_bag,
                   [](const std::vector<std::vector<int>>& given) {
                     return given.empty() ? Setting() : Setting(bag_text(given));
                   });
}

inline Binding opponent_strategy() {
  static constexpr Words<4> kWords{"same", "best", "greedy", "random"};
  const auto parse = [](std::string_view text) {
    return find_keyword(text, kWords) == 0 ? std::nullopt : std::optional(parse_keyword<Policy>(text));
  };
  Binding binding = read_into("same|best|greedy|random", CHUTES_MEMBER(players.opponent_strategy), parse,
                              [](std::optional<Policy> given) { return given ? keyword(*given) : "same"; });
  binding.choices = {kWords.begin(), kWords.end()};
  return binding;
}

/// For an option that cannot affect a result.
inline Binding unreported(Binding binding) {
  binding.show = nullptr;
  return binding;
}

}  // namespace chutes::bindings
