// What lies behind the figures of one piece on one board, for teaching and checking.
#pragma once

#include "app/observer.h"
#include "app/request.h"

namespace chutes {

/// The chances of one roll. The start is state 0 and the finish, which leads to itself, is the last.
struct ListedChain {
  std::vector<std::string> labels;
  /// An entry for each roll from each state; those between the same two states add up.
  std::vector<std::int64_t> from;
  std::vector<std::int64_t> to;
  std::vector<double> chances;
};

/// By game.
struct ListedGames {
  static constexpr std::array<std::string_view, 3> kEndings{"finished", "stuck", "cut"};

  std::vector<std::int64_t> rolls;
  std::vector<std::int64_t> turns;
  std::vector<std::int64_t> endings;  ///< places in kEndings
};

/// Each throws Error unless the file has just one board. The chain has the states that a piece can reach.
ListedChain list_chain(const Request& request, const BoardFile& file, Observer& observer);
ListedGames list_games(const Request& request, const BoardFile& file, Observer& observer);

}  // namespace chutes
