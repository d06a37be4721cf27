#include "report/describe/describe.h"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "app/options/keywords.h"
#include "app/options/value_parsers.h"
#include "app/results/evaluate.h"
#include "app/results/wording.h"
#include "report/describe/sections.h"
#include "report/describe/setup.h"

namespace chutes {
namespace {

void describe_piece_of_race(BoardView view, Document& document) {
  const Request& request = *view.request;
  if (view.sampled != nullptr && view.sampled->counts_races) view.sampled = nullptr;
  if (view.exact == nullptr && view.sampled == nullptr) return;
  const bool seats_differ = request.players.opponents || !request.players.starts.empty();
  document.emplace_back(Heading{seats_differ
                                    ? fmt::format("Seat {}'s piece, alone on the board", request.players.seat)
                                    : "One piece, alone on the board"});
  describe_piece(view, document);
  const BoardResult& result = *view.result;
  describe_lengths(result.illustration.rolls, {"Rolls", "How long one piece takes"}, result.digest.games,
                   document);
}

std::string die_in_picture(const BoardView& view) {
  if (view.request->command == Command::kDuel) return "seat 1's likeliest die";
  if (!view.result->digest.weights.empty()) return "the best die";
  return view.request->rules.die.is_fair() ? "the fair die" : "the loaded die";
}

void add_heading(const Report& report, std::size_t at, const Board& board, Document& document) {
  const Request& request = report.request;
  const std::uint64_t index = report.file->boards[at].index;
  const bool numbered = index > 1 || report.digests.size() > 1 || !request.reading.only.empty();
  const bool is_redesigned = request.command == Command::kDesign && !request.designs_afresh();
  document.emplace_back(Heading{
      fmt::format("{}{}{}: {}", request.sources_name(), numbered ? fmt::format(", board {}", index) : "",
                  is_redesigned ? ", redesigned" : "", board_text(as_played(board, request.rules)))});
  document.emplace_back(Paragraph{rules_text(request), Tone::kAside});
}

void describe_board(const Report& report, std::size_t at, Document& document) {
  const Request& request = report.request;
  const Board board = report.board(at);
  const BoardResult result = report.result(at);
  const BoardView view{&request, &result, result.exact(), result.sampled()};
  add_heading(report, at, board, document);
  if (request.command == Command::kDesign) {
    describe_design(view, document);
    add_picture(game_board(board, request.rules, ""), control_beside(*report.file, request), document);
    document.emplace_back(Paragraph{
        "Its jumps: " + boost::replace_all_copy(jumps_text(board.jumps()), ",", ", ") + ".", Tone::kAside});
  }
  if (request.command == Command::kOptimize) {
    describe_optimum(view, document);
  } else if (request.command == Command::kDuel) {
    describe_duel(view, document);
  } else if (request.players.count > 1 && (view.exact == nullptr || view.exact->race)) {
    describe_race(view, document);
    describe_piece_of_race(view, document);
  } else {
    describe_piece(view, document);
    describe_lengths(result.illustration.rolls, {"Rolls", "How long a game lasts"}, result.digest.games,
                     document);
  }
  if (!result.illustration.rolls_left.empty()) {
    document.emplace_back(BoardDrawing{as_played(board, request.rules), result.illustration.rolls_left,
                                       die_in_picture(view), goal_of(board, request.rules),
                                       result.illustration.route.squares});
  }
  if (request.extras.detail) describe_detail(view, document);
}

}  // namespace

std::string sampling_text(const Request& request, const std::string& games) {
  const std::string die = request.sampling.planted_die
                              ? ", with weights " + weights_text(request.sampling.planted_die->weights())
                              : "";
  return fmt::format("Sampled: {} on the {} engine{}, seed {}.", games, keyword(request.sampling.engine), die,
                     request.seed);
}

void describe_aims(const Report& report, std::size_t at, Document& document) {
  const BoardResult result = report.result(at);
  add_heading(report, at, report.board(at), document);
  describe_design({&report.request, &result, result.exact(), nullptr}, document);
}

void describe(const Report& report, Document& document) {
  if (report.file->boards.size() <= kMostBoardsInFull) {
    for (const ListedBoard& board : report.listed) describe_board(report, board.at, document);
  }
  if (report.file->boards.size() != 1) describe_many(report, document);
}

}  // namespace chutes
