#include "boards/shapes.h"

#include <fmt/format.h>

namespace chutes {

void Shapes::add(const std::string& shape, SourceLine line, const ListedJump* listed) {
  const auto found = std::ranges::find(uses_, shape, &Use::shape);
  Use& use = found != uses_.end() ? *found : uses_.emplace_back(Use{shape, line});
  ++use.jumps;
  if (listed != nullptr && listed->to > 0)
    ++(listed->direction() == Direction::kUp ? use.listed_up : use.listed_down);
  if (uses_.size() > 2) refuse(uses_[0], uses_[1]);
}

void Shapes::require_one() const {
  const auto are_ladders_and_snakes = [](const Use& ladders, const Use& snakes) {
    return ladders.listed_up == ladders.jumps && snakes.listed_down == snakes.jumps &&
           std::min(ladders.jumps, snakes.jumps) > 1;
  };
  if (uses_.size() == 2 && !are_ladders_and_snakes(uses_[0], uses_[1]) &&
      !are_ladders_and_snakes(uses_[1], uses_[0]))
    refuse(uses_[0], uses_[1]);
}

void Shapes::refuse(const Use& first, const Use& later) {
  // The one with unknown words is the likelier to be no jump.
  const auto [odd, other] =
      later.shape.empty() ? std::pair(first.line, later.line) : std::pair(later.line, first.line);
  odd.fail(fmt::format(
      "these numbers are worded unlike {}, so one of the two may be no jump; word them alike, or put # "
      "before the one that is not",
      odd.line == other.line ? "others on their line" : fmt::format("those on line {}", other.line)));
}

}  // namespace chutes
