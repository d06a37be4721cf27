// A few versions of a game, side by side: what did the change do?
#pragma once

#include "commands/describe/sections.h"

namespace chutes {

struct Version {
  std::string name;
  BoardResult result;
  GameBoard picture;
  bool is_a_race = false;
  BoardResult piece = {};  ///< holds the exact part of `result`, if that was found apart from the rest
};

Version version_of(const Report& report, std::size_t at, std::string name);

/// Each figure's difference from the first version's, the lengths in one chart, and the jumps that differ. It
/// adds nothing unless there are at least two, each with a solution or a sample.
void describe_versions(const std::vector<Version>& versions, const Request& request, Document& document);

}  // namespace chutes
