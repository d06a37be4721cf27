#include "app/play/table_game.h"
#include "base/memory.h"
#include "base/text.h"
#include "commands/command.h"
#include "fields/table.h"
#include "report/formats/csv_writer.h"
#include "report/gallery.h"
#include "report/narration.h"

namespace chutes {
namespace {

void visit_move(const PlayedRoll& move, const TableGame& game, FieldVisitor& out) {
  out.count({"seat", "Seat"}, move.seat + 1);
  out.count({"turn", "Turn"}, move.turn);
  out.value({"roll", "Roll"}, std::int64_t{move.roll});
  out.count({"from", "From"}, move.from);
  out.count({"landed", "Landed on"}, move.landed);
  out.count({"to", "To"}, move.to);
  out.value({"cancelled", "A third six"}, is_third_six(move.event));
  const Rules& rules = game.request().rules;
  if (!rules.bag.empty()) out.count({"die", "Die of the bag"}, move.die);
  if (rules.choose_die) out.value({"thrown", "Dice thrown"}, move.thrown);
  if (rules.choose_ladders) out.value({"declined", "A ladder declined"}, move.declined);
  if (game.match().lineup().captures()) out.value({"captured", "Seats captured"}, move.captured);
}

std::vector<int> from_one(std::vector<int> seats) {
  for (int& seat : seats) ++seat;
  return seats;
}

/// The game is played again for each format.
class PlayedGame final : public Result {
 public:
  PlayedGame(Input input, Observer& observer)
      : Result(std::move(input)), start_(request(), file(), observer) {
    observer.warn_of(start_.warnings());
  }

  void visit(DocumentVisitor& out) const override {
    TableGame game = start_;
    visit_document(request(), game.warnings(), out, [&] {
      out.object({"board"}, game.board());
      out.group({"moves"}, Group::kLongList, [&] {
        while (!game.over()) out.group({}, Group::kObject, [&] { visit_move(game.roll(), game, out); });
      });
      const Match& match = game.match();
      std::vector<Square> positions(match.lineup().seats());
      for (int seat = 0; seat < match.lineup().seats(); ++seat) positions[seat] = match.position(seat);
      out.value({"positions"}, positions);
      out.value({"ranking"}, from_one(match.ranking()));
      out.value({"stuck"}, from_one(match.seats_that_are(Standing::kStuck)));
      out.value({"ended"}, game.ending());
    });
  }

  /// The board, and how the game on it ended.
  [[nodiscard]] Document page() const override {
    TableGame game = start_;
    Document document{Heading{title_of(game)}};
    while (!game.over()) game.roll();
    const std::string ranking = ranking_text(game);
    Lines lines(ranking, request().boards);
    for (std::string_view line; lines.next(line);) document.emplace_back(Paragraph{std::string(line)});
    add_picture(game_board(game.board(), request().rules, ""), request().control(), document);
    return document;
  }

  [[nodiscard]] std::vector<Board> boards() const override { return {start_.board()}; }

 private:
  void write_text(const Screen& /*screen*/, Sink& sink) const override {
    TableGame game = start_;
    sink.write(title_of(game) + "\n");
    while (!game.over()) sink.write(narrate(game, game.roll()) + "\n");
    sink.write(ranking_text(game));
  }

  void write_csv(Sink& sink) const override {
    TableGame game = start_;
    const auto row_of = [&](const PlayedRoll& move) {
      FlatFields row;
      visit_move(move, game, row);
      row.value({"name"}, std::string_view(game.name(move.seat)));
      row.count({"seed"}, request().seed);
      return row.cells();
    };
    sink.write(csv_headings(row_of({})));
    while (!game.over()) sink.write(csv_line(row_of(game.roll())));
  }

  TableGame start_;
};

class Play final : public Command {
 public:
  Play()
      : Command({.name = "play",
                 .argument = "[BOARDS]",
                 .purpose = "play one game, turn by turn",
                 .examples = "play classic --names Ann,Bo,Cy\n"
                             "play --size 8 --sixes cancel\n"
                             "play classic --replay 4,6,2",
                 .takes = {"Play", "Rules", "Race", "Board files", "Running", "size", "format", "output",
                           "quiet"},
                 .own = {{"players", "2"}},
                 .formats = {Format::kCsv}}) {}

  void settle(const Values& given, Request& request) const override {
    if (request.boards.empty())
      refuse_any(given, {"only", "squares"}, "needs a board file, and contradicts a random board");
  }

  [[nodiscard]] BoardFile own_boards(const Request& request) const override {
    const BoardShape shape = request.random.shape;
    if (shape.squares() == 0) throw Error("play needs a board, or --size");
    const int jumps = shape.mean_side();
    require_memory(request.control(), random_board_bytes({shape, jumps, jumps}),
                   "a random board of this size");
    return {{{1, edit_board(random_board(shape, jumps, jumps, request.seed), request.reading.edits)}}};
  }

  void check_boards(const Request& request, const BoardFile& file, Square /*squares*/,
                    const Control& /*control*/) const override {
    if (file.boards.empty()) throw Error(request.sources_name() + " has no valid board to play on");
  }

  [[nodiscard]] std::unique_ptr<const Result> carry_out(Input input, Observer& observer) const override {
    return std::make_unique<PlayedGame>(std::move(input), observer);
  }
};

}  // namespace

CHUTES_COMMAND(play_command, Play)

}  // namespace chutes
