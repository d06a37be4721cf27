// The words that users type and read for each choice, in the order of its enum.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "app/request.h"
#include "base/suggestion.h"

namespace chutes {

template <std::size_t kCount>
using Words = std::array<std::string_view, kCount>;

constexpr Words<6> keywords(Format /*of*/) { return {"text", "json", "csv", "html", "svg", "pdf"}; }
constexpr Words<6> keywords(CsvTable /*of*/) {
  return {"boards", "distribution", "squares", "jumps", "choices", "transitions"};
}
constexpr Words<4> keywords(Paper /*of*/) { return {"a4", "a3", "letter", "tabloid"}; }
constexpr Words<3> keywords(Overshoot /*of*/) { return {"stay", "bounce", "win"}; }
constexpr Words<2> keywords(JumpRule /*of*/) { return {"once", "chain"}; }
constexpr Words<2> keywords(LastChute /*of*/) { return {"take", "ignore"}; }
constexpr Words<5> keywords(Sixes /*of*/) { return {"none", "again", "cancel", "forfeit", "restart"}; }
constexpr Words<3> keywords(Entry /*of*/) { return {"move", "place", "unlock"}; }
constexpr Words<4> keywords(Capture /*of*/) { return {"none", "start", "swap", "back"}; }
constexpr Words<3> keywords(Policy /*of*/) { return {"best", "greedy", "random"}; }
constexpr Words<2> keywords(Opponents /*of*/) { return {"same", "fair"}; }
constexpr Words<3> keywords(Engine /*of*/) { return {"fast", "reference", "cohort"}; }
constexpr Words<2> keywords(Objective /*of*/) { return {"win", "rolls"}; }
constexpr Words<3> keywords(Until /*of*/) { return {"first", "last", "all"}; }

template <class Choice>
std::string keyword(Choice choice) {
  return std::string(keywords(choice).at(static_cast<std::size_t>(choice)));
}

/// The place of `typed` in `words`, whatever its letter case. Throws Error with a suggestion.
std::size_t find_keyword(std::string_view typed, std::span<const std::string_view> words);

/// The same among pointers to things with a `name()`.
template <class Pointers>
auto find_named(std::string_view typed, const Pointers& things) {
  std::vector<std::string_view> names;
  names.reserve(things.size());
  for (const auto& thing : things) names.push_back(thing->name());
  return things[find_keyword(typed, names)];
}

template <class Choice>
Choice parse_keyword(std::string_view typed) {
  return static_cast<Choice>(find_keyword(typed, keywords(Choice{})));
}

}  // namespace chutes
