#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "app/options/rule_flags.h"
#include "app/options/value_parsers.h"
#include "base/text.h"
#include "commands/describe/sections.h"
#include "optimize/design/aims.h"
#include "optimize/design/design_checks.h"
#include "report/formats/formats.h"
#include "report/gallery.h"

namespace chutes {

CHUTES_STORED(Aim, field, kind, wanted)

CHUTES_FIELDS(AimOutcome, aim, got, met, players, se) {
  out.value({"field", "Figure"}, std::string_view(it.aim.field));
  out.value({"kind", "Kind of aim"}, kAimFlags.at(static_cast<std::size_t>(it.aim.kind)));
  out.value({"wanted", "Wanted"}, it.aim.wanted);
  out.value({"got", "Reached"}, it.got);
  out.value({"met", "Met"}, it.met);
  out.value({"players", "Players"}, it.players ? FieldValue(std::int64_t{*it.players}) : FieldValue());
  out.value({"se", "Error of what was reached (se)"}, it.se);
}

CHUTES_FIELDS(JumpChanges, removed, added) {
  out.objects({"removed"}, Group::kLongList, it.removed);
  out.objects({"added"}, Group::kLongList, it.added);
}

CHUTES_FIELDS(EvenStarts, starts, edge, se) {
  out.count({"players", "Players"}, it.starts.size());
  out.value({"starts", "Starts"}, it.starts);
  out.value({"edge", "Best seat's edge", Unit::kChance}, it.edge);
  out.value({"se", "Error of the edge (se)", Unit::kChance}, it.se);
}

CHUTES_FIELDS(Design, board, met, targets, exact, steps, interrupted, changes, sampled, even_starts) {
  out.objects({"jumps"}, Group::kLongList, it.board.jumps());
  visit_specials(it.board, out);
  if (it.changes) out.object({"changes"}, *it.changes);
  out.value({"met", "Every aim met"}, it.met);
  out.objects({"targets"}, Group::kShortList, it.targets);
  out.value({"steps", "Boards tried"}, it.steps);
  out.object({"exact"}, it.exact);
  if (it.sampled) out.object({"sampled"}, *it.sampled);
  if (!it.even_starts.empty()) out.objects({"even_starts"}, Group::kLongList, it.even_starts);
}

namespace {

DesignOptions design_options(const Request& request, std::uint64_t board_index) {
  const Request::Designing& designing = request.designing;
  return {designing.aims, designing.keep, request.boards.empty(),  request.search.tolerance, designing.budget,
          request.seed,   board_index,    request.solve_options(), designing.for_players};
}

class DesignCommand final : public AnalysisOf<Design> {
 public:
  DesignCommand()
      : AnalysisOf({.name = "design",
                    .argument = "SIZE",
                    .purpose = "find a board that meets targets, of a SIZE such as 10 or 8x6",
                    .examples =
                        "design 10 --target rolls.mean=30 --output board.txt\n"
                        "design 8x6 --for-players 2,3,4 --at-least race.rounds.mean=9 --at-most "
                        "race.rounds.quantiles.p90=20\n"
                        "design --from classic --keep 1,80 --target rolls.mean=25 --minimize rolls.sd",
                    .takes = {"distribution", "fraction", "leads", "Aims", "from", "keep", "budget",
                              "tolerance", "size", "snakes", "ladders", "title", "paper"},
                    .own = {{"tolerance", "1e-3", "the share by which a target may be off"}},
                    .formats = {Format::kSvg, Format::kPdf}}) {}

  void settle(const Values& given, Request& request) const override {
    if (given.contains("from") && given.contains("boards"))
      throw Error("'from' and 'boards' both give the first board; keep one", {"from", "boards"});
    if (request.boards.empty() && request.random.shape.squares() == 0)
      throw Error("design needs a SIZE, as in 'design 10' or 'size = 10', or a board to start --from");
    if (request.boards.empty()) {
      refuse_any(given, {"keep", "only", "squares", "add", "remove"}, "needs a board to start --from");
    } else {
      refuse_any(given, {"snakes", "ladders"},
                 "contradicts --from, whose board keeps its counts; --add and --remove change them");
    }
    if (is_a_sheet(request.delivery.format) && request.random.shape.squares() > GameBoard::kMostSquares) {
      throw Error(fmt::format("a board to print is at most the limit of {} squares",
                              grouped(GameBoard::kMostSquares)),
                  {"size", "format"});
    }
    // The result has every field that is aimed at.
    const Aims aims(design_options(request, 1));
    request.extras.distribution |= aims.need(kNeedsDistribution | kNeedsRaceDistribution);
    request.extras.leads |= aims.need(kNeedsLeads);
  }

  /// A blank, as an experiment's seed may be drawn after its boards are read.
  [[nodiscard]] BoardFile own_boards(const Request& request) const override {
    const BoardShape shape = request.random.shape;
    return {{{1, Board(shape.width * shape.height, {}, shape.width)}}};
  }

  [[nodiscard]] Game game_on(const Board& board, const Request& request,
                             const Control& control) const override {
    const Request::RandomBoards& random = request.random;
    return request.game_on(request.boards.empty()
                               ? random_board(random.shape, random.snakes, random.ladders, request.seed)
                               : board,
                           control);
  }

  void check_boards(const Request& request, const BoardFile& file, Square squares,
                    const Control& control) const override {
    Analysis::check_boards(request, file, squares, control);
    for (const auto& [index, board] : file.boards)
      check_design(game_on(board, request, control), design_options(request, index), control);
  }

  [[nodiscard]] bool makes_boards() const override { return true; }

  void describe(BoardView view, Document& document) const override {
    describe_aims(view, document);
    const auto& design = view.as<Design>();
    GameBoard picture = game_board(view.board, view.request->rules, "");
    if (design.changes) mark_changes(*design.changes, picture);
    add_picture(std::move(picture), control_beside(*view.report->file, *view.request), document);
    document.emplace_back(
        Paragraph{"Its jumps: " + boost::replace_all_copy(jumps_text(view.board.jumps()), ",", ", ") + ".",
                  Tone::kAside});
    if (design.sampled) view.exact = nullptr;
    Analysis::describe(std::move(view), document);
  }

  /// A board file, with the figures as comments.
  void write_text(const Report& report, const Screen& /*screen*/, Sink& sink) const override {
    constexpr std::size_t kCommentColumns = 96;
    sink.write("# Board file format 2, from chutes design\n" +
               rules_line(rules_beside_board(report.request)));
    for (const char* gap = ""; const ListedBoard& board : report.listed) {
      const BoardView view = view_of(report, board.at);
      Document document;
      add_heading(view, document);
      describe_aims(view, document);
      const std::string text = as_text(document, {.columns = kCommentColumns});
      sink.write(std::exchange(gap, "\n"));
      Lines lines(text, report.request.boards);
      for (std::string_view line; lines.next(line);)
        sink.write(fmt::format("#{}{}\n", line.empty() ? "" : " ", line));
      sink.write(to_standard_form(view.board));
    }
  }

  void summarize(const Report& report, FieldVisitor& out) const override {
    out.count({"met"}, report.digests.size() - Summary(report.digests).missed);
  }

  void conclude(const Report& report, Document& document) const override {
    const std::uint64_t missed = Summary(report.digests).missed;
    document.emplace_back(
        Paragraph{fmt::format("The targets are met on {} of {}.", grouped(report.digests.size() - missed),
                              counted(report.digests.size(), "board")),
                  missed > 0 ? Tone::kAlarm : Tone::kFinding});
  }

  [[nodiscard]] Columns columns(const Request& request, const Digest& board) const override {
    Columns line = Analysis::columns(request, board);
    line.insert(line.begin() + 1, {"Met", board.has(Caution::kMissedAim) ? "NO" : "yes"});
    return line;
  }

  [[nodiscard]] Columns remarks(const Report& report) const override {
    Columns cells = Analysis::remarks(report);
    cells.emplace_back("Aims", Summary(report.digests).missed > 0 ? "MISSED" : "met");
    return cells;
  }

 private:
  [[nodiscard]] Design answer(const Case& work) const override {
    return design(work.game, design_options(work.request, work.index), work.control);
  }
  [[nodiscard]] Parts parts_of(Design& found) const override {
    return {
        .exact = &found.exact, .sampled = found.sampled ? &*found.sampled : nullptr, .made = &found.board};
  }

  void complete_digest(BoardResult& result, const Request& /*request*/) const override {
    const auto& found = result.as<Design>();
    result.digest.missed = misses_of(found);
    result.digest.note(Caution::kMissedAim, !found.met);
    result.digest.note(Caution::kInterrupted, found.interrupted);
  }
};

}  // namespace

CHUTES_COMMAND(design_command, DesignCommand)

}  // namespace chutes
