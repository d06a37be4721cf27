// Many boards: the summary in words, a row a board if they are few, histograms, and the extreme boards.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "app/options/keywords.h"
#include "app/results/evaluate.h"
#include "app/results/wording.h"
#include "report/describe/describe.h"
#include "report/describe/sections.h"
#include "report/describe/setup.h"

namespace chutes {
namespace {

constexpr std::size_t kMostBoardsListed = 50;

/// To six decimals, as the sums are quoted.
std::string sum_text(double sum) {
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

std::string means_text(const Report& report, const Summary& summary) {
  const bool sampled = report.request.command == Command::kSimulate;
  const std::string title = sampled ? "Sum of the sampled mean rolls" : "Sum of the mean rolls";
  if (std::isnan(summary.mean_if_finished_sum))
    return title + ": unknown, since on some boards no game finished.";
  const std::string certain =
      fmt::format("{} over the {} certain to finish", sum_text(summary.mean_rolls_sum_certain),
                  counted(summary.certain, "board"));
  if (summary.possible == 0) return fmt::format("{}: {}.", title, certain);
  return fmt::format(
      "{}: infinite, since {} can also trap the piece and so {} no mean. It is {}, or {} over all {} if "
      "only finished games count.",
      title, counted(summary.possible, "solvable board"), summary.possible == 1 ? "has" : "have", certain,
      sum_text(summary.mean_if_finished_sum), counted(summary.certain + summary.possible, "solvable board"));
}

std::string races_text(const Report& report) {
  double rounds = 0;
  std::uint64_t boards = 0;
  for (const Digest& board : report.digests) {
    if (std::isnan(board.rounds_mean)) continue;
    rounds += board.rounds_mean;
    ++boards;
  }
  if (boards == 0) return "No race has a winner.";
  return fmt::format("A game of {} players is won after {}, averaged over the {} with a winner.",
                     report.request.players.count, amount(rounds / static_cast<double>(boards), "round"),
                     counted(boards, "board"));
}

Paragraph verdict(const Report& report, const Summary& summary) {
  const std::string alpha =
      fmt::format("The chance of any false alarm is at most {}.", figure(report.request.sampling.alpha));
  if (summary.disagreements == 0) {
    return {"Verdict: no disagreement between the simulation and the exact answer on any board. " + alpha,
            Tone::kFinding};
  }
  std::vector<std::uint64_t> boards;
  for (const Digest& digest : report.digests) {
    if (!digest.agree) boards.push_back(digest.index);
  }
  return {fmt::format("Verdict: the simulation DISAGREES with the exact answer on {}: {}. {}",
                      counted(boards.size(), "board"), listed(boards, 10), alpha),
          Tone::kAlarm};
}

/// The headings if `digest` is null.
TableRow row_of(const Request& request, const Digest* digest) {
  const Digest blank;
  const Digest& board = digest != nullptr ? *digest : blank;
  TableRow row;
  const auto add = [&](const std::string& heading, const std::string& cell) {
    row.push_back(digest != nullptr ? cell : heading);
  };
  add("Board", std::to_string(board.index));
  if (request.command == Command::kOptimize) {
    add("Best die", board.weights.empty() ? "none" : weights_text(board.weights));
    add(request.search.objective == Objective::kWin ? "Wins" : "Mean rolls", figure(board.value));
    add("Fair die", figure(board.fair_value));
    add("Proven", board.proven ? "yes" : "no");
    return row;
  }
  if (request.command == Command::kDuel) {
    add("Seat 1 scores", figure(board.value));
    add("With fair dice", figure(board.fair_value));
    add("Proven", board.proven ? "yes" : "no");
    return row;
  }
  add("Squares", grouped(board.squares));
  if (request.command == Command::kDesign) add("Met", board.has(Caution::kMissedAim) ? "NO" : "yes");
  add("Status", keyword(board.status));
  if (request.players.count > 1) {
    add("Mean rounds", figure(board.rounds_mean));
    add(fmt::format("Seat {} wins", request.players.seat), figure(board.win));
    add("Edge", figure(board.edge, 3));
    if (request.command == Command::kCompare) add("p", figure(board.p_value, 2));
    return row;
  }
  add("Fewest", board.min_rolls == 0 ? "-" : grouped(board.min_rolls));
  add("Mean if finished", mean_rolls(board));
  if (request.command == Command::kCompare) {
    add("Sampled", figure(board.sampled_mean));
    add("p", figure(board.p_value, 2));
  }
  return row;
}

Table table_of(const Request& request, const std::vector<const Digest*>& boards) {
  Table table{row_of(request, nullptr)};
  for (const Digest* board : boards) table.rows.push_back(row_of(request, board));
  return table;
}

void add_listed(const Report& report, std::size_t rows, Document& document) {
  const Request::Order& order = report.request.order;
  Table table{row_of(report.request, nullptr)};
  if (!order.field().empty()) table.headings.push_back(order.field());
  for (const ListedBoard& board : std::span(report.listed).first(rows)) {
    table.rows.push_back(row_of(report.request, &report.digests[board.at]));
    if (!order.field().empty()) table.rows.back().push_back(figure(board.key));
  }
  if (!order.field().empty() || rows < report.digests.size()) {
    const std::string by =
        order.field().empty()
            ? ""
            : fmt::format(", by {} {}", order.falling.empty() ? "rising" : "falling", order.field());
    document.emplace_back(
        Paragraph{fmt::format("The first {}{}:", counted(rows, "board"), by), Tone::kAside});
  }
  document.emplace_back(std::move(table));
}

void add_pictures(const Report& report, Document& document) {
  const std::string& field = report.request.order.field();
  const Control control = control_beside(*report.file, report.request);
  for (const ListedBoard& listed : report.listed) {
    const std::uint64_t index = report.file->boards[listed.at].index;
    const Board board = report.board(listed.at);
    const std::string figure_text = field.empty() ? "" : fmt::format("{} {}; ", field, figure(listed.key));
    add_picture(game_board(board, report.request.rules, fmt::format("Board {}: {}", index, figure_text)),
                control, document);
  }
}

/// Values that span more than a factor of 30 are binned by their logs, unless they are whole counts.
Chart histogram(const std::string& caption, const std::string& label, std::vector<double> values,
                bool whole) {
  constexpr double kBins = 40;
  Chart chart{caption, label, "Boards"};
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  if (values.empty()) return chart;
  chart.log_x =
      !whole && std::ranges::min(values) > 0.5 && std::ranges::max(values) > 30 * std::ranges::min(values);
  for (double& value : values) value = chart.log_x ? std::log(value) : value;
  const auto [low, high] = std::ranges::minmax(values);
  const double width =
      whole || high == low ? std::floor((high - low) / kBins) + 1 : (high - low) / (kBins - 1e-9);
  Series bars{"Boards", std::vector<double>(static_cast<std::size_t>((high - low) / width) + 1)};
  for (const double value : values) ++bars.y[static_cast<std::size_t>((value - low) / width)];
  for (std::size_t bin = 0; bin < bars.y.size(); ++bin) {
    const double middle =
        low + (static_cast<double>(bin) * width) + ((whole || high == low ? width - 1 : width) / 2);
    bars.x.push_back(chart.log_x ? std::exp(middle) : middle);
  }
  chart.series.push_back(std::move(bars));
  return chart;
}

void add_histograms(const Report& report, const std::vector<const Digest*>& solvable, Document& document) {
  const auto add = [&](const std::string& caption, const std::string& label, auto of_board,
                       bool whole = false) {
    std::vector<double> values(solvable.size());
    std::ranges::transform(solvable, values.begin(), of_board);
    Chart chart = histogram(caption, label, std::move(values), whole);
    if (!chart.series.empty()) document.emplace_back(std::move(chart));
  };
  if (report.request.command == Command::kOptimize) {
    add("The best die's value on each board.", "Value of the best die", &Digest::value);
    return;
  }
  if (report.request.command == Command::kDuel) {
    add("Seat 1's score in the duel on each board.", "Seat 1's score", &Digest::value);
    return;
  }
  add("The mean rounds of a game, over the solvable boards.", "Mean rounds", &Digest::rounds_mean);
  add("The mean rolls of finished games, over the solvable boards.", "Mean rolls", &Digest::mean);
  add("The fewest rolls that finish.", "Fewest rolls", &Digest::min_rolls, true);
  add("The player's chance of winning the race.", "Chance of winning", &Digest::win);
  add("The p-values. They are conservative, so on agreement they crowd towards 1.", "p-value",
      &Digest::p_value);
}

void add_extremes(const Report& report, std::vector<const Digest*> boards, Document& document) {
  constexpr std::size_t kExtremes = 3;
  const auto length = [&](const Digest* board) {
    return report.request.players.count > 1 ? board->rounds_mean : board->mean();
  };
  std::erase_if(boards, [&](const Digest* board) { return std::isnan(length(board)); });
  const auto rank = [&](const Digest* board) { return std::pair(-length(board), board->index); };
  if (boards.size() > 2 * kExtremes) {
    std::ranges::partial_sort(boards, boards.begin() + kExtremes, {}, rank);
    std::ranges::partial_sort(boards.rbegin(), boards.rbegin() + kExtremes, boards.rend() - kExtremes,
                              std::greater{}, rank);
    boards.erase(boards.begin() + kExtremes, boards.end() - kExtremes);
  }
  std::ranges::sort(boards, {}, rank);
  if (boards.empty()) return;
  document.emplace_back(Paragraph{
      "The boards with the longest and the shortest games follow. --format csv gives a row for every board.",
      Tone::kAside});
  document.emplace_back(table_of(report.request, boards));
}

void add_findings(const Report& report, Document& document) {
  const Request& request = report.request;
  const Summary summary(report.digests);
  if (request.command == Command::kOptimize) {
    document.emplace_back(Paragraph{
        fmt::format("A die was found for {} of {}. It is proven the best on {}, and is the best found on {}.",
                    grouped(summary.found), counted(report.digests.size(), "board"), grouped(summary.proven),
                    grouped(summary.found - summary.proven)),
        Tone::kFinding});
  } else if (request.command == Command::kDuel) {
    document.emplace_back(
        Paragraph{fmt::format("The duel's value is proven on {} of {}.", grouped(summary.proven),
                              counted(report.digests.size(), "board")),
                  Tone::kFinding});
  } else if (request.command == Command::kDesign) {
    document.emplace_back(Paragraph{
        fmt::format("The targets are met on {} of {}.", grouped(report.digests.size() - summary.missed),
                    counted(report.digests.size(), "board")),
        summary.missed > 0 ? Tone::kAlarm : Tone::kFinding});
  } else {
    if (request.players.count > 1) document.emplace_back(Paragraph{races_text(report), Tone::kFinding});
    document.emplace_back(Paragraph{solvable_text(report, summary), Tone::kFinding});
    document.emplace_back(
        Paragraph{fmt::format("Sum of the fewest rolls: {}, over the {}.", grouped(summary.min_rolls_sum),
                              counted(summary.certain + summary.possible, "solvable board")),
                  Tone::kFinding});
    const bool has_means = request.command != Command::kSimulate || !shares_a_table(request.players, false);
    if (has_means) document.emplace_back(Paragraph{means_text(report, summary), Tone::kFinding});
  }
  if (request.command == Command::kCompare) document.emplace_back(verdict(report, summary));
}

}  // namespace

void describe_many(const Report& report, Document& document) {
  const Request& request = report.request;
  const std::uint64_t skipped = report.file->skipped;
  document.emplace_back(
      Heading{fmt::format("{}: {}{}", request.sources_name(), counted(report.digests.size(), "board"),
                          skipped > 0 ? fmt::format(", and {} invalid left out", grouped(skipped)) : "")});
  document.emplace_back(Paragraph{rules_text(request), Tone::kAside});
  if (report.digests.empty()) return;
  add_findings(report, document);

  std::vector<const Digest*> boards;
  boards.reserve(report.digests.size());
  for (const Digest& digest : report.digests) boards.push_back(&digest);
  const bool every_row =
      report.listed.size() <= kMostBoardsListed || request.searches_dice() || request.order.top > 0;
  if (every_row || !request.order.field().empty())
    add_listed(report, every_row ? report.listed.size() : kMostBoardsListed, document);
  std::erase_if(boards, [](const Digest* board) { return board->status == Status::kUnsolvable; });
  if (!every_row && request.order.field().empty()) add_extremes(report, boards, document);
  if (request.samples() && request.command != Command::kDesign) {
    const std::string most = request.sampling.precision > 0 ? "up to " : "";
    document.emplace_back(Paragraph{
        sampling_text(request, most + counted(request.sampling.games, "game") + " a board"), Tone::kAside});
  }
  if (report.digests.size() > kMostBoardsInFull && report.listed.size() <= kMostBoardsListed)
    add_pictures(report, document);
  if (report.digests.size() > kMostBoardsListed) add_histograms(report, boards, document);
}

}  // namespace chutes
