// A report in words, and by default one board's piece or race.
#include <fmt/format.h>

#include "app/options/keywords.h"
#include "commands/describe/sections.h"
#include "report/formats/formats.h"
#include "report/setup.h"

namespace chutes {
namespace {

void describe_piece_of_race(BoardView view, Document& document) {
  const Request& request = *view.request;
  if (view.sampled != nullptr && view.sampled->counts_races) view.sampled = nullptr;
  if (view.exact == nullptr && view.sampled == nullptr) return;
  const bool seats_differ =
      request.players.opponents || request.players.opponent_strategy || !request.players.starts.empty();
  const std::string piece = seats_differ ? fmt::format("Seat {}'s piece", request.players.seat) : "One piece";
  document.emplace_back(Heading{piece + (request.own ? ", alone" : ", alone on the board")});
  view.verdict.reset();
  describe_piece(view, document);
  describe_lengths(view.illustration.rolls, {"Rolls", "How long one piece takes"}, view.digest.games,
                   document);
}

}  // namespace

std::string sampling_text(const Request& request, const std::string& games) {
  const std::string die = request.sampling.planted_die
                              ? ", with weights " + weights_text(request.sampling.planted_die->weights())
                              : "";
  return fmt::format("Sampled: {} on the {} engine{}, seed {}. A ± gives one standard error.", games,
                     keyword(request.sampling.engine), die, request.seed);
}

BoardView view_of(const Report& report, std::size_t at) {
  return {report.result(at), &report, &report.request, report.board(at)};
}

void add_heading(const BoardView& view, Document& document) {
  const Request& request = *view.request;
  const std::uint64_t index = view.digest.index;
  const bool numbered = index > 1 || view.report->digests.size() > 1 || !request.reading.only.empty();
  const bool is_redesigned = analysis_of(request).makes_boards() && !request.boards.empty();
  document.emplace_back(Heading{fmt::format("{}{}{}: {}", request.sources_name(),
                                            numbered ? fmt::format(", board {}", index) : "",
                                            is_redesigned ? ", redesigned" : "",
                                            request.own ? counted(view.digest.squares, "state")
                                                        : board_text(as_played(view.board, request.rules)))});
  document.emplace_back(Paragraph{rules_text(request), Tone::kAside});
}

void add_shaded_board(const BoardView& view, std::string die, Document& document) {
  if (view.illustration.rolls_left.empty()) return;
  const Rules& rules = view.request->rules;
  BoardDrawing drawing{as_played(view.board, rules), view.illustration.rolls_left, std::move(die),
                       goal_of(view.board, rules), view.illustration.route.squares};
  for (const Tip& tip : view.illustration.tips) drawing.advice[tip.square] += tip.text + "\n";
  document.emplace_back(std::move(drawing));
}

void Analysis::describe(BoardView view, Document& document) const {
  const Request& request = *view.request;
  if (request.players.count > 1 && (view.exact == nullptr || view.exact->race)) {
    describe_race(view, document);
    describe_piece_of_race(view, document);
  } else {
    describe_piece(view, document);
    describe_lengths(view.illustration.rolls, {"Rolls", "How long a game lasts"}, view.digest.games,
                     document);
  }
  if (view.exact != nullptr && view.exact->skill) document.emplace_back(Heading{"How much skill matters"});
  describe_skill(view, document);
  const std::string die = request.rules.die.is_fair() ? "the fair die" : "the loaded die";
  add_shaded_board(view, request.has_choices() ? keyword(request.rules.strategy) + " play" : die, document);
  if (request.extras.detail) describe_detail(view, document);
}

void describe_each_board(const Report& report, Document& document) {
  if (report.file->boards.size() > kMostBoardsInFull) return;
  for (const ListedBoard& board : report.listed) {
    BoardView view = view_of(report, board.at);
    add_heading(view, document);
    analysis_of(report.request).describe(std::move(view), document);
  }
}

void describe_report(const Report& report, Document& document) {
  describe_each_board(report, document);
  describe_many(report, document);
}

void Analysis::write_text(const Report& report, const Screen& screen, Sink& sink) const {
  Document document;
  describe_report(report, document);
  sink.write(as_text(document, screen));
}

}  // namespace chutes
