// What lies behind the figures of one piece on one board, for teaching and checking.
#pragma once

#include "app/observer.h"
#include "app/request.h"

namespace chutes {

/// The chances of one roll. The start is state 0 and the finish, which leads to itself, is the last.
struct ListedChain {
  std::vector<std::string> labels;
  /// An entry for each way from one state to another; two differ if they spend other turns.
  std::vector<std::int64_t> from;
  std::vector<std::int64_t> to;
  std::vector<double> chances;
  std::vector<int> turns;  ///< that the roll spends
};

/// By game.
struct ListedGames {
  static constexpr std::array<std::string_view, 3> kEndings{"finished", "stuck", "cut"};

  std::vector<std::int64_t> rolls = {};
  std::vector<std::int64_t> turns = {};
  std::vector<std::int64_t> endings = {};  ///< places in kEndings
  std::vector<std::int64_t>
      face_counts;                    ///< by game and face; empty with choices, where no one die is thrown
  std::vector<std::int64_t> winners;  ///< these two are empty unless it is a race, and 0 if nobody wins
  std::vector<std::int64_t> rounds;
};

/// It has the states that a piece can reach.
ListedChain list_chain(const Game& game, const Control& control);

/// Each throws Error unless the file has just one board.
ListedChain list_chain(const Request& request, const BoardFile& file, Observer& observer);
ListedGames list_games(const Request& request, const BoardFile& file, Observer& observer);

}  // namespace chutes
