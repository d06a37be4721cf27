#include "web/answers.h"

#include <fmt/format.h>

#include "commands/describe/versions.h"
#include "report/formats/svg.h"
#include "report/setup.h"
#include "web/appraisal.h"
#include "web/board_view.h"
#include "web/tiles.h"
#include "web/wording.h"

namespace chutes::web {
namespace {

/// Per roll or round, so that bins of different widths can be compared.
Series lengths_of(const Bins& bins, std::uint64_t games) {
  Series series{"Now"};
  const auto width = static_cast<double>(bins.width);
  for (double first = static_cast<double>(bins.first);
       const double share : bins.exact.empty() ? bins.sampled : bins.exact) {
    series.x.push_back(first + ((width - 1) / 2));
    series.y.push_back(share / width);
    if (bins.exact.empty()) series.se.push_back(error_of_a_share(share, games) / width);
    first += width;
  }
  return series;
}

std::string lengths_chart(const Series& now, const std::string& unit, const Json& before) {
  if (now.y.empty()) return "";
  Chart chart{"How long a game lasts.", unit, "Share of games", {now}};
  if (before.contains("unit") && before["unit"] == unit) {
    const Series then{"Before", before.at("y").get<std::vector<double>>(),
                      before.at("x").get<std::vector<double>>(), Mark::kLine};
    const bool is_drawable = !then.x.empty() && then.x.size() == then.y.size() &&
                             std::ranges::min(then.x) >= 0 && std::ranges::max(then.x) <= kMaxGames &&
                             std::ranges::min(then.y) >= 0 && std::ranges::max(then.y) <= 1;
    if (is_drawable) chart.series.push_back(then);
  }
  return html_figure(draw(chart));
}

Rules rules_if_valid(const Query& query) try {
  return query.request(command_named("solve")).rules;
} catch (const Error&) {
  return {};
}

/// As opposed to being cut at the cap.
bool may_never_end(const BoardView& game) {
  const Race* const race = game.race();
  return race != nullptr ? race->no_winner + race->endless > 0 : game.digest.status != Status::kCertain;
}

/// The answer, in a sentence.
std::string headline_of(const BoardView& game) {
  const Digest& digest = game.digest;
  const int players = game.request->players.count;
  if (digest.status == Status::kUnsolvable) return "No piece can finish this game.";
  const double mean = players > 1 ? digest.rounds_mean : digest.mean();
  const double se = players > 1 ? digest.rounds_se : digest.sampled_se;
  if (!std::isfinite(mean)) return "This game is too long to measure, or never ends.";
  const std::string length = se > 0 ? "about " + with_error(mean, se) : figure(mean, mean < 1000 ? 3 : 6);
  const std::string source =
      game.exact != nullptr ? "" : fmt::format(", by an estimate from {}", counted(digest.games, "game"));
  const std::string subject = players > 1 ? fmt::format("A game of {} players", players) : "A game";
  const std::string how_long =
      fmt::format("{} {} on average{}", length, players > 1 ? "rounds" : "rolls", source);
  const double ends = game.share_that_ends();
  if (ends == 1) return fmt::format("{} lasts {}.", subject, how_long);
  return fmt::format("{} {}. {} of games end, in {}.", subject,
                     may_never_end(game) ? "may never end" : "may outlast the most rolls allowed",
                     ends > 0.9995 ? "Over 99.9%" : percent(ends), how_long);
}

/// A sampled race has the exact figures of its piece too.
Version version_from(const Appraisal& appraisal, std::string name) {
  Version version = version_of(appraisal.game->report(), 0, std::move(name));
  if (!appraisal.piece) return version;
  version.piece = appraisal.piece->view();
  version.result.exact = version.piece.exact;
  version.result.illustration.rolls = version.piece.illustration.rolls;
  return version;
}

std::vector<std::string> warnings_of(const Appraisal& appraisal, const BoardView& piece) {
  std::vector<std::string> warnings = appraisal.game->report().warnings();
  if (piece.digest.status == Status::kPossible) warnings.insert(warnings.begin(), traps_text(piece));
  if (piece.digest.status == Status::kUnsolvable) warnings.insert(warnings.begin(), dead_end_text(piece));
  return warnings;
}

}  // namespace

Json solve_board(Query query, Job& job) {
  job.send("picture", picture_of(query.board(), rules_if_valid(query)));
  const Appraisal appraisal = appraise(query, job);
  const BoardView game = appraisal.game->view();
  const BoardView piece = appraisal.piece ? appraisal.piece->view() : game;
  Tiles tiles(game, piece, query.before());

  const bool is_race = game.request->players.count > 1;
  const std::string unit = is_race ? "Rounds" : "Rolls";
  const Series lengths =
      lengths_of(is_race ? game.illustration.rounds : game.illustration.rolls, game.digest.games);
  tiles.memo.update({{"unit", unit}, {"x", lengths.x}, {"y", lengths.y}});
  Document skill;
  describe_skill(piece, skill);
  return {{"headline", headline_of(game)},
          {"isExact", game.exact != nullptr},
          {"command", appraisal.game->command_line()},
          {"skill", html_of(skill)},
          {"tiles", std::move(tiles.figures)},
          {"seats", std::move(tiles.seats)},
          {"chart", lengths_chart(lengths, unit, query.before())},
          {"shading", shading_of(piece)},
          {"warnings", sentences_of(warnings_of(appraisal, piece))},
          {"memo", std::move(tiles.memo)}};
}

Json compare_with_pinned(Query query, Job& job) {
  const Appraisal before = appraise(query.pinned(), job);
  const Appraisal now = appraise(std::move(query), job);
  const Report& report = now.game->report();
  Document document;
  describe_versions({version_from(before, "the pinned game"), version_from(now, "this game")}, report.request,
                    document);
  if (rules_text(before.game->report().request) != rules_text(report.request))
    document.emplace_back(Paragraph{"The rules differ too."});
  return {{"html", html_of({document.begin() + 1, document.end()})}};
}

}  // namespace chutes::web
