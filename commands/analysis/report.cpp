#include "commands/analysis/report.h"

#include <fmt/format.h>

#include "app/wording.h"
#include "commands/analysis/analysis.h"

namespace chutes {
namespace {

std::string cause_of(Caution caution, const Digest& first, const Request& request) {
  const std::string cap = fmt::format("the cap of {} (--max-rolls)", grouped(request.max_rolls));
  switch (caution) {
    case Caution::kCutGames:
      return "some games were cut at " + cap + ", so sampled figures cover the finished games alone";
    case Caution::kTooLarge:
      return "a finite value is past 1e308, and is given as null" +
             (std::isinf(first.exact_mean) ? "; the mean is about " + mean_rolls(first) + " rolls" : "");
    case Caution::kTooSmall:
      return "the chance of finishing is above 0 but below 1e-308, so its digits are lost";
    case Caution::kCappedDistribution: return "the distribution stops at " + cap + "; its tail is the rest";
    case Caution::kUnresolvedRace: return "some races are unresolved at " + cap;
    case Caution::kEndlessRace:
      return "some races can never end, as the pieces capture one another for ever; they count as unresolved";
    case Caution::kMissedAim:
      return "no board was found that meets the targets; on the nearest, " + first.missed;
    case Caution::kInterrupted:
      if (!request.usage->loads_the_die())
        return "the search was interrupted, so this is the best board so far";
      return "the search was interrupted, so this is the best die so far, with its bound if it has one";
    case Caution::kNoWinFraction:
      return "--fraction gives a race's chances only for two players without captures, on up to 150 squares";
    case Caution::kFewRaces:
      return "too few races were won to place the outer quantiles of their rounds; the 99% one needs 500";
    case Caution::kLevelOptions:
      return "in a game of over 1e10 turns most options are equal to a relative 1e-10, so best play is often "
             "just greedy play";
    case Caution::kTestsLeftOut:
      return "tests of turns or of the race are left out, as " + cap + " makes them meaningless";
    default:
      if (first.min_rolls == 0 || first.min_rolls > request.max_rolls)
        return "the precision cannot be met, as no game can finish within " + cap;
      return "the precision was not met within the games allowed (--games)";
  }
}

}  // namespace

Board Report::board(std::size_t at) const {
  return analysis_of(request).makes_boards() ? *result(at).made : file->boards[at].board;
}

std::vector<std::string> Report::cautions() const {
  constexpr std::size_t kBoardsShown = 5;
  std::vector<std::string> messages;
  for (unsigned kind = 0; kind < static_cast<unsigned>(Caution::kKinds); ++kind) {
    const auto caution = static_cast<Caution>(kind);
    std::vector<std::uint64_t> boards;
    std::string cause;
    for (const Digest& digest : digests) {
      if (!digest.has(caution)) continue;
      if (boards.empty()) cause = cause_of(caution, digest, request);
      boards.push_back(digest.index);
    }
    if (boards.empty()) continue;
    messages.push_back(fmt::format("board{} {}: {}", boards.size() > 1 ? "s" : "",
                                   chutes::listed(boards, kBoardsShown), cause));
  }
  if (digests.size() < file->boards.size()) {
    messages.push_back(fmt::format("the run was interrupted, so only {} of {} are listed",
                                   grouped(digests.size()), counted(file->boards.size(), "board")));
  }
  const Summary summary(digests);
  if (std::isinf(summary.mean_if_finished_sum) && digests.size() > 1) {
    messages.emplace_back("the sum of the means is past 1e308, and is given as null");
  }
  return messages;
}

std::vector<std::string> Report::warnings() const {
  std::vector<std::string> messages = request.warnings;
  messages.insert(messages.end(), file->warnings.begin(), file->warnings.end());
  for (std::string& caution : cautions()) messages.push_back(std::move(caution));
  return messages;
}

Summary::Summary(const std::vector<Digest>& digests) {
  for (const Digest& digest : digests) {
    disagreements += digest.agree ? 0 : 1;
    missed += digest.has(Caution::kMissedAim) ? 1 : 0;
    found += digest.weights.empty() ? 0 : 1;
    proven += digest.proven ? 1 : 0;
    if (digest.status == Status::kUnsolvable) {
      ++unsolvable;
      continue;
    }
    ++(digest.status == Status::kCertain ? certain : possible);
    min_rolls_sum += digest.min_rolls;
    mean_if_finished_sum += digest.mean();
    if (digest.status == Status::kCertain) mean_rolls_sum_certain += digest.mean();
  }
}

}  // namespace chutes
