#include "web/tools.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/options/resolve.h"
#include "app/results/wording.h"
#include "app/run.h"
#include "report/describe/describe.h"
#include "report/formats/formats.h"
#include "report/formats/svg.h"

namespace chutes::web {
namespace {

/// So that the command repeats the work.
void settle_seed(Query& query) {
  constexpr std::uint64_t kShortSeeds = 1'000'000;
  if (!query.has("seed")) query.set("seed", std::to_string(draw_seed() % kShortSeeds));
}

/// The first section of a description, without the board and the rules, which the page shows already.
Document first_section(Document document) {
  constexpr int kHeadingAndRules = 2;
  document.erase(document.begin(), document.begin() + kHeadingAndRules);
  const auto is_heading = [](const Block& block) { return std::holds_alternative<Heading>(block); };
  document.erase(std::ranges::find_if(document, is_heading), document.end());
  std::erase_if(document, [](const Block& block) { return std::holds_alternative<BoardDrawing>(block); });
  return document;
}

Document first_section_of(const Report& report) {
  Document document;
  describe(report, document);
  return first_section(std::move(document));
}

Json frame_of(const Request& request, const BoardFile& file, Job& job) {
  const Report report = run(request, file, Depth::kIllustrated, job);
  Document document = first_section_of(report);
  // The histogram is what people watch, so it comes first, where it stays put.
  const auto histogram =
      std::ranges::find_if(document, [](const Block& block) { return std::holds_alternative<Chart>(block); });
  if (histogram != document.end()) std::rotate(document.begin(), histogram, histogram + 1);
  document.emplace(document.begin(), Heading{counted(request.sampling.games, "game")});
  return {{"html", as_html(document)}, {"warnings", report.cautions()}};
}

}  // namespace

Json simulate_in_frames(Query query, Job& job) {
  constexpr std::uint64_t kFirstGames = 50;
  constexpr std::chrono::milliseconds kAFrame{160};
  settle_seed(query);
  const Request asked = query.request(Command::kSimulate);
  const bool solves_slowly = asked.players.count > 2 && shares_a_table(asked.players, asked.extras.leads);
  const Command command = solves_slowly ? Command::kSimulate : Command::kCompare;
  Request request = query.request(command);
  job.send("command", query.command_line(command));
  const BoardFile file = load_boards(request);
  for (std::uint64_t games = kFirstGames; 2 * games <= asked.sampling.games; games *= 2) {
    const auto next_frame = std::chrono::steady_clock::now() + kAFrame;
    request.sampling.games = games;
    job.send("frame", frame_of(request, file, job));
    std::this_thread::sleep_until(next_frame);
    job.check();
  }
  request.sampling.games = asked.sampling.games;
  return frame_of(request, file, job);
}

Json find_best_die(Query query, Job& job) {
  settle_seed(query);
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
  settle_seed(query);
  if (query.has("size")) query.drop("add");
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
