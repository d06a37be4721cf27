#include "web/tools.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/results/wording.h"
#include "app/run.h"
#include "report/describe/describe.h"
#include "report/formats/formats.h"
#include "report/formats/svg.h"

namespace chutes::web {
namespace {

Document first_section(Document document) {
  constexpr int kHeadingAndRules = 2;
  document.erase(document.begin(), document.begin() + kHeadingAndRules);
  const auto is_heading = [](const Block& block) { return std::holds_alternative<Heading>(block); };
  document.erase(std::ranges::find_if(document, is_heading), document.end());
  std::erase_if(document, [](const Block& block) { return std::holds_alternative<BoardDrawing>(block); });
  return document;
}

}  // namespace

Document first_section_of(const Report& report) {
  Document document;
  describe(report, document);
  return first_section(std::move(document));
}

Json find_best_die(Query query, Job& job) {
  query.settle_seed();
  // The search replaces the weights, but not the number of faces that they give.
  if (query.has("weights"))
    query.set("faces", std::to_string(query.request(Command::kSolve).rules.die.faces()));
  const Request request = query.request(Command::kOptimize);
  job.send("command", query.command_line(Command::kOptimize));
  const BoardFile file = load_boards(request);
  const Report report = run(request, file, Depth::kIllustrated, job);
  if (report.digests.empty()) throw Cancelled();
  Json answer{{"html", as_html(first_section_of(report))}, {"warnings", report.cautions()}};
  const std::vector<double>& weights = report.digests[0].weights;
  if (weights.empty()) return answer;
  answer["settings"] = {{"weights", fmt::format("{}", fmt::join(weights, ","))}};
  if (request.players.count > 1) {
    answer["settings"]["players"] = std::to_string(request.players.count);
    if (request.opponents == Opponents::kFair) answer["settings"]["opponent-weights"] = "fair";
  }
  return answer;
}

Json design_board(Query query, Job& job) {
  query.settle_seed();
  // A blank board has nothing to move.
  if (!query.has("add")) query.set("size", std::to_string(query.board().width()));
  if (query.has("size")) {
    if (query.has("keep")) throw Error("a new board has no jumps to keep", {"keep"});
    query.drop("add");
  }
  const Request request = query.request(Command::kDesign);
  job.send("command", query.command_line(Command::kDesign));
  const BoardFile file = load_boards(request);
  const Report report = run(request, file, Depth::kFields, job);
  if (report.digests.empty()) throw Cancelled();
  Document document;
  describe_aims(report, 0, document);
  return {{"html", as_html(first_section(std::move(document)))}, {"settings", settings_for(report.board(0))}};
}

Json random_board_for(Query query, Job& /*job*/) {
  if (!query.has("size")) throw Error("a new board needs its size", {"size"});
  const Request request = query.request(Command::kGenerate);
  const Request::RandomBoards& random = request.random;
  return {{"settings", settings_for(random_board(random.size, random.snakes, random.ladders, request.seed))}};
}

Json open_files(Query query, Job& /*job*/) {
  BoardFile file = boards_to_show(query.request(Command::kShow));
  if (file.boards.size() > 1) {
    file.warnings.push_back(
        fmt::format("this is the first of {}; --only picks another", counted(file.boards.size(), "board")));
  }
  return {{"settings", settings_for(file.boards.at(0).board)}, {"warnings", file.warnings}};
}

Json export_board(Query query, Job& /*job*/) {
  const Board board = query.board();
  const Request request = query.request(Command::kShow);
  const BoardFile played = boards_to_show(request);
  return {{"file", "# Board file format 1, from the chutes workbench\n" + to_standard_form(board)},
          {"sheet", svg_sheet(game_board(played.boards.at(0).board, request.rules, ""))}};
}

}  // namespace chutes::web
