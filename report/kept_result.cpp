#include "report/kept_result.h"

#include "app/board_maker.h"
#include "app/run.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/text.h"
#include "report/describe/describe.h"
#include "report/describe/narration.h"
#include "report/figures.h"
#include "report/formats/formats.h"

namespace chutes {
namespace {

BoardFile generate_all(const Request& request, Observer& observer) {
  const Request::RandomBoards& random = request.random;
  const std::size_t bytes_a_board =
      (2 * sizeof(NumberedBoard)) + (sizeof(Jump) * (random.snakes + random.ladders));
  BoardMaker maker(request, observer);
  require_memory(request.control(), static_cast<double>(random.count * bytes_a_board), "so many boards");
  BoardFile file;
  while (std::optional<Board> board = maker.next())
    file.boards.push_back({file.boards.size() + 1, std::move(*board)});
  return file;
}

/// The board, and how the game on it ended.
Document describe_game(TableGame& game) {
  Document document{Heading{title_of(game)}};
  while (!game.over()) game.roll();
  const std::string ranking = ranking_text(game);
  Lines lines(ranking, "");
  for (std::string_view line; lines.next(line);) document.emplace_back(Paragraph{std::string(line)});
  add_picture(game_board(game.board(), game.request().rules, ""), game.request().control(), document);
  return document;
}

}  // namespace

bool is_momentary(const Request& request, const BoardFile& file) {
  constexpr Square kMostSquares = 400;
  constexpr int kLargestRoll = 40;
  const Request::Extras& extras = request.extras;
  const bool asks_for_more =
      extras.distribution || extras.fraction || extras.detail || request.players.count > 1;
  const bool writes_files = !request.delivery.output.empty() || !request.delivery.figures.empty();
  return request.command == Command::kSolve && !asks_for_more && !writes_files && file.boards.size() == 1 &&
         most_squares(file) <= kMostSquares && request.rules.dice * request.rules.die.faces() <= kLargestRoll;
}

KeptResult::KeptResult(Request request, BoardFile file, Observer& observer)
    : request_(std::move(request)), file_(std::move(file)) {
  if (request_.command == Command::kPlay) file_ = board_to_play(request_, std::move(file_));
  check_sheet(request_, file_);
  // Both are opened first, so that a bad path costs no work.
  std::optional<Output> output;
  if (!request_.delivery.output.empty()) output.emplace(request_.delivery.output);
  FigureFolder figures(request_.delivery.figures, observer);
  find(observer);
  if (output) {
    WatchedSink sink(observer, *output);
    write(request_.delivery.format, sink);
    observer.throw_if_cancelled();
    output->commit();
  }
  if (figures.is_wanted()) observer.note(report_ ? figures.write(*report_) : figures.write(request_, file_));
}

void KeptResult::find(Observer& observer) {
  if (request_.command == Command::kGenerate) file_ = generate_all(request_, observer);
  if ((only(request_.command) & kAnalyses) == 0) return;
  // A momentary solve's pictures would cost more than it does, and may never be wanted.
  const bool illustrates = file_.boards.size() <= kMostBoardsInFull && !is_momentary(request_, file_);
  report_ = run(request_, file_, illustrates ? Depth::kIllustrated : Depth::kFields, observer);
}

Report KeptResult::illustrated() const {
  if (report_ && !is_momentary(request_, file_)) return *report_;
  Observer silent;
  return run(request_, file_, Depth::kIllustrated, silent);
}

NextBoard KeptResult::each_board() const {
  return [this, taken = std::size_t{0}]() mutable {
    return taken < file_.boards.size() ? std::optional(file_.boards[taken++].board) : std::nullopt;
  };
}

std::vector<Board> KeptResult::boards() const {
  if (request_.command == Command::kPlay) return {as_played(file_.boards.front().board, request_.rules)};
  std::vector<Board> boards;
  if (!report_) {
    for (const NumberedBoard& entry : file_.boards) boards.push_back(entry.board);
  } else if (request_.command == Command::kDesign) {
    for (const ListedBoard& listed : report_->listed) boards.push_back(report_->board(listed.at));
  }
  return boards;
}

void KeptResult::visit(DocumentVisitor& visitor) const {
  if (report_) return visit_document(*report_, visitor);
  if (request_.command == Command::kGenerate) return visit_document(request_, each_board(), visitor);
  if (request_.command == Command::kShow) return visit_document(request_, file_, visitor);
  Observer silent;
  TableGame game(request_, file_, silent);
  visit_document(game, visitor);
}

void KeptResult::write(Format format, Sink& sink) const {
  Request request = request_;
  request.delivery.format = format;
  if (report_) {
    Report report = illustrated();
    report.request = std::move(request);
    write_report(report, {}, sink);
  } else if (request.command == Command::kPlay) {
    Observer silent;
    TableGame game(request, file_, silent);
    write_log(game, sink);
  } else if (request.command == Command::kGenerate && format != Format::kCsv) {
    write_boards(request, each_board(), sink);
  } else {
    write_boards(request, file_, sink);
  }
}

void KeptResult::write_fragment(Sink& sink) const {
  if (report_) return write_html_fragment(illustrated(), sink);
  if (request_.command == Command::kPlay) {
    Observer silent;
    TableGame game(request_, file_, silent);
    return write_html_fragment(describe_game(game), sink);
  }
  Document document;
  describe_gallery(request_, file_, document);
  write_html_fragment(document, sink);
}

}  // namespace chutes
