#include "describe/describe.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "describe/sections.h"
#include "options/keywords.h"
#include "results/evaluate.h"
#include "results/wording.h"

namespace chutes::cli {
namespace {

void describe_board(const Report& report, std::size_t at, Document& document) {
  const Settings& settings = report.settings;
  const auto& [index, board] = report.file->boards[at];
  const Record record = report.record(at);
  const Json fields = Json::parse(record.fields);
  const auto part = [&](const char* name, Command whole) -> const Json* {
    if (settings.command == whole) return &fields;
    return fields.contains(name) && !fields[name].is_null() ? &fields[name] : nullptr;
  };
  const BoardView view{&settings,
                       &board,
                       &record,
                       &fields,
                       part("exact", Command::kSolve),
                       part("sampled", Command::kSimulate)};
  const bool numbered = index > 1 || report.digests.size() > 1 || !settings.read.only.empty();
  document.emplace_back(
      Heading{fmt::format("{}{}: {}", display_name(settings.boards),
                          numbered ? fmt::format(", board {}", index) : "", board_text(board))});
  document.emplace_back(Paragraph{rules_text(settings), Tone::kAside});
  if (settings.command == Command::kOptimize) {
    describe_optimum(view, document);
  } else {
    describe_piece(view, document);
    describe_lengths(view, document);
  }
  if (!record.illustration.rolls_left.empty())
    document.emplace_back(BoardDrawing{as_played(board, settings.rules()), record.illustration.rolls_left,
                                       settings.rules().die.is_fair()});
  if (settings.players().count > 1 && settings.command != Command::kOptimize) describe_race(view, document);
  if (settings.detail) describe_detail(view, document);
}

}  // namespace

std::string sampling_text(const Settings& settings, const std::string& games) {
  const std::string die =
      settings.sample_die ? ", with weights " + weights_text(settings.sample_die->weights()) : "";
  return fmt::format("Sampled: {} on the {} engine{}, seed {}.", games, keyword(settings.simulation.engine),
                     die, settings.simulation.seed);
}

void describe(const Report& report, Document& document) {
  const std::size_t boards = report.digests.size();
  for (std::size_t at = 0; boards <= kMostBoardsInFull && at < boards; ++at)
    describe_board(report, at, document);
  if (boards != 1) describe_many(report, document);
}

}  // namespace chutes::cli
