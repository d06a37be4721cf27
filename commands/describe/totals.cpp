// What an analysis tells of many boards, unless it has figures of its own: those of a piece and of a race.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "commands/describe/sections.h"
#include "game/lineup.h"

namespace chutes {
namespace {

/// To six decimals, as the sums are quoted, unless it is sampled.
std::string sum_text(double sum, double variance) {
  if (variance > 0) return with_error(sum, std::sqrt(variance));
  if (!(sum < 1e9)) return figure(sum, 12);
  const std::string text = fmt::format("{:.6f}", sum);
  return grouped(std::stoull(text)) + text.substr(text.find('.'));
}

std::string solvable_text(const Report& report, const Summary& summary) {
  std::string count = fmt::format("Unsolvable: {} of {}.", grouped(summary.unsolvable),
                                  counted(report.digests.size(), "board"));
  const std::uint64_t last_chutes =
      std::ranges::count_if(report.file->boards, [&](const NumberedBoard& entry) {
        return entry.board.jump_from(goal_of(entry.board, report.request.rules)) != nullptr;
      });
  if (last_chutes == 0) return count;
  const bool taken = report.request.rules.last_chute == LastChute::kTake;
  return fmt::format("{} This depends on --last-chute: {} {}, which is {} here; --last-chute {} it.", count,
                     grouped(last_chutes) + (last_chutes == 1 ? " has" : " have"),
                     report.request.rules.goal == 0 ? "a chute on the last square" : "a jump from the goal",
                     taken ? "taken" : "ignored", taken ? "ignore drops" : "take counts");
}

std::string means_text(const Report& report, const Summary& summary, bool sampled) {
  double variance_of_certain = 0;
  double variance = 0;
  for (const Digest& board : report.digests) {
    if (!sampled || std::isnan(board.sampled_se)) continue;
    variance += board.sampled_se * board.sampled_se;
    if (board.status == Status::kCertain) variance_of_certain += board.sampled_se * board.sampled_se;
  }
  const std::string title = sampled ? "Sum of the sampled mean rolls" : "Sum of the mean rolls";
  if (std::isnan(summary.mean_if_finished_sum))
    return title + ": unknown, since on some boards no game finished.";
  const std::string certain = fmt::format("{} over the {} certain to finish",
                                          sum_text(summary.mean_rolls_sum_certain, variance_of_certain),
                                          counted(summary.certain, "board"));
  if (summary.possible == 0) return fmt::format("{}: {}.", title, certain);
  return fmt::format(
      "{}: infinite, since {} can also trap the piece and so {} no mean. It is {}, or {} over all {} if "
      "only finished games count.",
      title, counted(summary.possible, "solvable board"), summary.possible == 1 ? "has" : "have", certain,
      sum_text(summary.mean_if_finished_sum, variance),
      counted(summary.certain + summary.possible, "solvable board"));
}

std::string races_text(const Report& report) {
  Average rounds;
  for (const Digest& board : report.digests) rounds.add(board.rounds_mean, board.rounds_se);
  if (rounds.count == 0) return "No race has a winner.";
  return fmt::format("A game of {} players is won after {} rounds, averaged over the {} with a winner.",
                     report.request.players.count, with_error(rounds.mean(), rounds.se()),
                     counted(rounds.count, "board"));
}

}  // namespace

void describe_totals(const Report& report, bool sampled, Document& document) {
  const Players& players = report.request.players;
  const Summary summary(report.digests);
  if (players.count > 1) document.emplace_back(Paragraph{races_text(report), Tone::kFinding});
  document.emplace_back(Paragraph{solvable_text(report, summary), Tone::kFinding});
  document.emplace_back(
      Paragraph{fmt::format("Sum of the fewest rolls: {}, over the {}.", grouped(summary.min_rolls_sum),
                            counted(summary.certain + summary.possible, "solvable board")),
                Tone::kFinding});
  if (!sampled || !pieces_meet(players))
    document.emplace_back(Paragraph{means_text(report, summary, sampled), Tone::kFinding});
}

void visit_totals(const Report& report, bool sampled, FieldVisitor& out) {
  const Summary summary(report.digests);
  out.count({"solvable"}, summary.certain + summary.possible);
  out.count({"certain"}, summary.certain);
  out.count({"possible"}, summary.possible);
  out.count({"unsolvable"}, summary.unsolvable);
  out.count({"min_rolls_sum"}, summary.min_rolls_sum);
  out.value({"mean_if_finished_sum"}, summary.mean_if_finished_sum);
  if (!sampled) out.value({"mean_rolls_sum_certain"}, summary.mean_rolls_sum_certain);
}

void Analysis::summarize(const Report& report, FieldVisitor& out) const { visit_totals(report, false, out); }

void Analysis::conclude(const Report& report, Document& document) const {
  describe_totals(report, false, document);
}

Columns Analysis::columns(const Request& request, const Digest& board) const {
  Columns line{{"Squares", grouped(board.squares)},
               {"Status", std::string(kStatusNames.at(static_cast<std::size_t>(board.status)))}};
  if (request.players.count > 1) {
    line.insert(line.end(),
                {{"Mean rounds", with_error(board.rounds_mean, board.rounds_se)},
                 {fmt::format("Seat {} wins", request.players.seat), with_error(board.win, board.win_se)},
                 {"Edge", edge_text(board.edge, board.edge_se, request.players.count)}});
  } else {
    line.insert(line.end(), {{"Fewest", board.min_rolls == 0 ? "-" : grouped(board.min_rolls)},
                             {"Mean if finished", mean_rolls(board)}});
  }
  return line;
}

std::vector<Spreading> Analysis::spreadings() const {
  return {{"The mean rounds of a game, over the solvable boards.", "Mean rounds", &Digest::rounds_mean},
          {"The mean rolls of finished games, over the solvable boards.", "Mean rolls", &Digest::mean},
          {"The fewest rolls that finish.", "Fewest rolls", &Digest::min_rolls, true},
          {"The player's chance of winning the race.", "Chance of winning", &Digest::win},
          {"The p-values. They are conservative, so on agreement they crowd towards 1.", "p-value",
           &Digest::p_value}};
}

Measures Analysis::measures(const Request& request, const Digest& board) const {
  const bool is_a_race = request.players.count > 1;
  return {{kRounds, is_a_race ? board.rounds_mean : board.turns_mean,
           is_a_race ? board.rounds_se : board.turns_se},
          {kEdge, board.edge, board.edge_se},
          {kBeatsGreedy, board.beats_greedy},
          {kBeatsRandom, board.beats_random},
          {kWin, board.win, board.win_se},
          {kRolls, board.exact_mean},
          {kSampledRolls, board.sampled_mean, board.sampled_se},
          {kTurns, board.turns_mean, board.turns_se},
          {kError, std::abs(board.sampled_mean - board.exact_mean)},
          {kStandardError, board.sampled_se}};
}

Columns Analysis::remarks(const Report& report) const {
  const Summary summary(report.digests);
  std::vector<std::string> words;
  if (summary.unsolvable > 0)
    words.emplace_back(report.digests.size() > 1 ? "some unsolvable" : "unsolvable");
  if (summary.possible > 0) words.emplace_back("can get stuck");
  if (summary.disagreements > 0) words.emplace_back("DISAGREES");
  return {{"Note", fmt::format("{}", fmt::join(words, ", "))}};
}

}  // namespace chutes
