#include "web/board_view.h"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "app/wording.h"
#include "report/formats/svg.h"
#include "report/game_board/layout.h"
#include "report/setup.h"

namespace chutes::web {
namespace {

Json on_the_page(Spot spot) {
  return {std::lround(spot.real() + kBoardMargin), std::lround(spot.imag() + kBoardMargin)};
}

std::string worth_of(const JumpDetail& detail, double mean) {
  const std::string uses = fmt::format("A piece takes it {} times a game", figure(detail.uses, 3));
  const double added = mean - detail.mean_without;
  if (std::isfinite(added)) {
    if (std::abs(added) < 1e-12 * mean) return uses + ", and it makes no difference to the mean.";
    return fmt::format("{}, and it {} {} rolls: the mean would be {} without it.", uses,
                       added > 0 ? "adds" : "saves", figure(std::abs(added), 3),
                       figure(detail.mean_without, 4));
  }
  if (std::isfinite(mean)) return uses + ". Without it a piece could get stuck.";
  if (!std::isfinite(detail.mean_without)) return "With it or without it, a piece can get stuck.";
  return fmt::format("Without it no piece would get stuck, and the mean would be {} rolls.",
                     figure(detail.mean_without, 4));
}

/// The highest square that a piece can come to, though it is stuck from its start.
Square furthest_square(const BoardView& piece) {
  const Game game = piece.request->game_on(piece.board, piece.request->control());
  std::vector<bool> is_seen(game.finish() + 1);
  std::vector<State> waiting{game.start()};
  Square furthest = 0;
  while (!waiting.empty()) {
    const State state = waiting.back();
    waiting.pop_back();
    furthest = std::max(furthest, game.square_of(state));
    game.for_each_step(state, [&](Outcome /*outcome*/, Step step) {
      if (!is_seen[step.to]) waiting.push_back(step.to);
      is_seen[step.to] = true;
    });
  }
  return furthest;
}

}  // namespace

std::string dead_end_text(const BoardView& piece) {
  const std::vector<std::string>& remedies = piece.illustration.remedies;
  const std::string cure = remedies.empty() ? "" : " It could finish with " + remedies.front() + ".";
  return fmt::format("The furthest that a piece can get is square {}.{}", furthest_square(piece), cure);
}

Json picture_of(const Board& board, const Rules& rules) {
  const Square start = rules.start < board.squares() ? rules.start : 0;
  const Square goal = std::min(goal_of(board, rules), board.squares());
  const Drawing drawing = draw(GameBoard{board, {start}, goal, "", true});
  const BoardGrid grid(board);
  Json corners = Json::array({on_the_page(start_pad(grid) - Spot(kSquareSide / 2, 0.42 * kSquareSide))});
  for (Square square = 1; square <= board.squares(); ++square)
    corners.push_back(on_the_page(top_left_of(grid, square)));
  Json tracks = Json::array();
  for (const Track& track : lay_out(board).tracks) {
    Json points;
    for (const Spot spot : track.points) points.push_back(on_the_page(spot));
    tracks.push_back({{"from", track.jump.from}, {"to", track.jump.to}, {"points", std::move(points)}});
  }
  return {{"width", drawing.width},
          {"height", drawing.height},
          {"side", kSquareSide},
          {"svg", drawing.body},
          {"corners", std::move(corners)},
          {"tracks", std::move(tracks)},
          {"title", boost::replace_all_copy(board_text(board), "chute", "snake")}};
}

Json shading_of(const BoardView& result) {
  if (result.exact == nullptr) return nullptr;
  const Rules& rules = result.request->rules;
  const Board played = as_played(result.board, rules);
  std::vector<double> rolls_left = result.illustration.rolls_left;
  for (const Jump& jump : played.jumps()) {
    if (!rolls_left.empty())
      rolls_left[jump.from] = result.illustration.rolls_left[Course{&played}.rest_after(rules, jump.from)];
  }
  double longest = 0;
  for (const double left : rolls_left) longest = std::max(longest, left);
  Json colours = Json::array();
  Json notes = Json::array();
  for (const double left : rolls_left) {
    colours.push_back(shade_of(left, longest));
    notes.push_back(std::isnan(left) ? "a piece here can never finish"
                                     : figure(left, 4) + " rolls left on average");
  }
  const Solution& exact = *result.exact;
  Json worth = Json::object();
  for (const JumpDetail& detail : exact.jumps)
    worth[std::to_string(detail.jump.from)] = worth_of(detail, exact.rolls.mean);
  Json advice = Json::object();
  for (const Tip& tip : result.illustration.tips) advice[std::to_string(tip.square)].push_back(tip.text);
  const bool is_unsolvable = result.digest.status == Status::kUnsolvable;
  const std::vector<Square> traps =
      is_unsolvable ? std::vector{furthest_square(result)} : result.illustration.traps;
  return {{"advice", std::move(advice)},
          {"colours", std::move(colours)},
          {"notes", std::move(notes)},
          {"worth", std::move(worth)},
          {"traps", traps},
          {"hasDeadSquares", std::ranges::any_of(rolls_left, [](double left) { return std::isnan(left); })},
          {"longest", figure(longest, 3)}};
}

}  // namespace chutes::web
