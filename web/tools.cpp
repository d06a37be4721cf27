#include "web/tools.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/options/rule_flags.h"
#include "app/wording.h"
#include "commands/analysis/run.h"
#include "commands/describe/sections.h"
#include "game/advance.h"
#include "report/formats/formats.h"
#include "report/sheet/sheet.h"
#include "web/wording.h"

namespace chutes::web {

Document first_section_of(const Report& report) {
  Document document;
  analysis_of(report.request).describe(view_of(report, 0), document);
  const auto is_heading = [](const Block& block) { return std::holds_alternative<Heading>(block); };
  document.erase(std::ranges::find_if(document, is_heading), document.end());
  std::erase_if(document, [](const Block& block) { return std::holds_alternative<BoardDrawing>(block); });
  return document;
}

Json find_best_die(Query query, Job& job) {
  query.settle_seed();
  // The search replaces the weights, but not the number of faces that they give.
  if (query.has("weights") && !query.has("faces"))
    query.set("faces", std::to_string(query.request(command_named("solve")).rules.die.faces()));
  const auto [request, file] = query.input(command_named("optimize"), job);
  job.send("command", query.command_line(command_named("optimize")));
  const Report report = run(request, file, Depth::kIllustrated, job);
  if (report.digests.empty()) throw Cancelled();
  Json answer{{"html", as_html(first_section_of(report))}, {"warnings", sentences_of(report.cautions())}};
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
  if (!query.has("add")) query.set("size", query.text_of("grid"));
  if (query.has("size")) {
    if (query.has("keep")) throw Error("a new board has no jumps to keep", {"keep"});
    query.drop("add");
  }
  const auto [request, file] = query.input(command_named("design"), job);
  job.send("command", query.command_line(command_named("design")));
  const Report report = run(request, file, Depth::kFields, job);
  if (report.digests.empty()) throw Cancelled();
  Document document;
  describe_aims(view_of(report, 0), document);
  return {{"html", as_html(document)}, {"settings", settings_for(report.board(0))}};
}

Json random_board_for(Query query, Job& /*job*/) {
  if (!query.has("size")) throw Error("a new board needs its size", {"size"});
  const Request request = query.request(command_named("generate"));
  const Request::RandomBoards& random = request.random;
  return {
      {"settings", settings_for(random_board(random.shape, random.snakes, random.ladders, request.seed))}};
}

Json open_files(Query query, Job& job) {
  auto [request, file] = query.input(command_named("show"), job);
  if (file.boards.size() > 1) {
    file.warnings.push_back(
        fmt::format("this is the first of {}; --only picks another", counted(file.boards.size(), "board")));
  }
  // The board keeps a jump that its rules ignore.
  Json settings = settings_for(
      as_played(file.boards.at(0).board, {.miss = request.rules.miss, .again = request.rules.again}));
  if (!request.reading.ignores_rules) settings.update(settings_for_rules(request));
  return {{"settings", std::move(settings)}, {"warnings", sentences_of(file.warnings)}};
}

Json export_board(Query query, Job& job) {
  const auto [request, played] = query.input(command_named("show"), job);
  return {{"file", "# Board file format 2, from the chutes workbench\n" +
                       rules_line(rules_beside_board(request)) + to_standard_form(query.board())},
          {"sheet", svg_sheet(request, played.boards.at(0).board)}};
}

}  // namespace chutes::web
