#include "web/tools.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/options/rule_flags.h"
#include "game/advance.h"
#include "report/gallery.h"
#include "report/sheet/sheet.h"
#include "web/appraisal.h"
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
  const Request as_played = query.request(command_named("solve"));
  // The search replaces the weights, but not the number of faces that they give.
  if (!query.has("faces") && query.has("weights"))
    query.set("faces", std::to_string(as_played.rules.die.faces()));
  if (query.text_of("objective") == "rolls") query.leave_one_piece();
  if (as_played.players.count == 1) query.drop("players");
  if (as_played.opponents == Opponents::kSame) query.drop("opponent-weights");
  job.send("command", query.command_line(command_named("optimize")));
  const Run search(query, command_named("optimize"), Depth::kIllustrated, job);
  const Report& report = search.report();
  Json answer{{"html", html_of(first_section_of(report))}, {"warnings", sentences_of(report.cautions())}};
  const std::vector<double>& weights = report.digests[0].weights;
  if (weights.empty()) return answer;
  answer["offer"] = "Use this die";
  answer["settings"] = {{"weights", fmt::format("{:.4g}", fmt::join(weights, ","))}};
  if (report.request.players.count > 1) {
    answer["settings"]["players"] = std::to_string(report.request.players.count);
    if (report.request.opponents == Opponents::kFair) answer["settings"]["opponent-weights"] = "fair";
  }
  return answer;
}

Json design_board(Query query, Job& job) {
  // A blank board has nothing to move, and one with other counts is a new one.
  const bool is_afresh =
      query.has("size") || !query.has("add") || query.has("snakes") || query.has("ladders");
  if (is_afresh) {
    if (query.has("keep")) throw Error("a new board has no jumps to keep", {"keep"});
    if (!query.has("size")) query.set("size", query.text_of("grid"));
    query.drop("add");
  }
  if (query.has("for-players")) query.drop("players");
  job.send("command", query.command_line(command_named("design")));
  const Run search(query, command_named("design"), Depth::kFields, job);
  const BoardView view = search.view();
  Document document;
  describe_aims(view, document);
  Json answer{{"settings", settings_for(view.board)}};
  if (query.has("for-players")) answer["settings"]["players"] = std::to_string(view.request->players.count);
  if (view.digest.has(Caution::kMissedAim)) {
    document.emplace(
        document.begin(),
        Paragraph{"No board was found that meets every aim, so yours is as it was.", Tone::kFinding});
    add_picture(game_board(view.board, view.request->rules, "The nearest: "), view.request->control(),
                document);
    answer["offer"] = "Use the nearest board";
  }
  if (view.digest.has(Caution::kInterrupted))
    answer["warnings"] = sentences_of(
        {"this is the best board so far. The command runs the whole search, and so may give another"});
  answer["html"] = html_of(document);
  return answer;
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

Json board_file(Query query, Job& job) {
  const Request request = query.input(command_named("show"), job).request;
  return "# Board file format 2, from the chutes workbench\n" + rules_line(rules_beside_board(request)) +
         to_standard_form(query.board());
}

Json sheet_to_print(Query query, Job& job) {
  query.set("format", "svg");
  if (query.has("for-players")) query.drop("players");
  const auto [request, file] = query.input(command_named("show"), job);
  return svg_sheet(request, file.boards.at(0).board);
}

}  // namespace chutes::web
