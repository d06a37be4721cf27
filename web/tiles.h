// The figures that the page shows, each with its change since the last answer.
#pragma once

#include "commands/analysis/analysis.h"
#include "web/job.h"

namespace chutes::web {

class Tiles {
 public:
  /// `piece` gives the figures of one piece, and may be `game`. `before` is the last answer's `memo`.
  Tiles(const BoardView& game, const BoardView& piece, const Json& before);

  Json figures = Json::array();
  Json seats = Json::array();
  Json memo = Json::object();

 private:
  /// Unless the view lacks it. A sampled figure needs its error, too.
  void add(const BoardView& view, const std::string& path, std::string_view label, Json& list);

  const Json* before_;
};

}  // namespace chutes::web
