#include "app/options/rule_flags.h"
#include "commands/boards_result.h"
#include "commands/command.h"
#include "fields/table.h"

namespace chutes {
namespace {

class ShownBoards final : public BoardsResult {
 public:
  using BoardsResult::BoardsResult;

  void visit(DocumentVisitor& out) const override {
    visit_document(request(), file().warnings, out, [&] {
      out.group({"boards"}, Group::kLongList, [&] {
        for (const NumberedBoard& entry : file().boards) {
          out.group({}, Group::kObject, [&] {
            out.count({"index"}, entry.index);
            visit_fields(entry.board, out);
          });
        }
      });
      out.group({"summary"}, Group::kObject, [&] {
        out.count({"boards"}, file().boards.size());
        out.count({"skipped"}, file().skipped);
      });
    });
  }

 private:
  void write_text(const Screen& /*screen*/, Sink& sink) const override {
    sink.write(rules_line(rules_beside_board(request())));
    for (const char* gap = ""; const NumberedBoard& entry : file().boards)
      sink.write(std::exchange(gap, "\n") + to_standard_form(entry.board));
  }
};

class Show final : public Command {
 public:
  Show()
      : Command({.name = "show",
                 .argument = "BOARDS",
                 .purpose = "print or draw boards",
                 .examples = "show classic --format pdf --output classic.pdf\n"
                             "show game.txt --for-players 2,3,4 --title Jungle --paper a3 --format svg\n"
                             "show pasted.txt --add 5:25\n"
                             "show boards.txt --only 1-12 --format html",
                 .takes = {"Rules", "Race", "Board files", "Running", "for-players", "format", "output",
                           "figures", "title", "paper", "quiet"},
                 .leaves = {"max-rolls"},
                 .formats = {Format::kCsv, Format::kHtml, Format::kSvg, Format::kPdf},
                 .is_random = false}) {}

  [[nodiscard]] std::unique_ptr<const Result> carry_out(Input input, Observer& observer) const override {
    observer.warn_of(input.file.warnings);
    for (NumberedBoard& entry : input.file.boards)
      entry.board = as_played(std::move(entry.board), input.request.rules);
    return std::make_unique<ShownBoards>(std::move(input));
  }
};

}  // namespace

CHUTES_COMMAND(show_command, Show)

}  // namespace chutes
