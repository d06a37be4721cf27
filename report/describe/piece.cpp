// One piece on one board: the finding, its figures, and where it can get stuck.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/results/wording.h"
#include "report/describe/sections.h"

namespace chutes {
namespace {

double sampled_share(const Sample& sampled, std::uint64_t count) {
  return static_cast<double>(count) / static_cast<double>(sampled.games);
}

}  // namespace

std::string piece_finding(const BoardView& view) {
  const Digest& digest = view.result->digest;
  if (digest.status == Status::kUnsolvable)
    return "The board is unsolvable: no sequence of rolls can finish.";
  if (std::isnan(digest.mean())) return "A piece can finish, but none did in these games.";
  const std::string mean = (view.exact != nullptr ? "" : "about ") + mean_rolls(digest) +
                           (mean_rolls(digest) == "1" ? " roll" : " rolls");
  if (digest.status == Status::kCertain) {
    return view.exact == nullptr && digest.has(Caution::kCutGames)
               ? fmt::format(
                     "Given time a piece is certain to finish, but {} of these games were cut at the cap "
                     "(--max-rolls). The others took {} on average.",
                     percent(sampled_share(*view.sampled, view.sampled->cut)), mean)
               : fmt::format("A piece is certain to finish, in {} on average.", mean);
  }
  const std::string chance = view.exact != nullptr
                                 ? figure(view.exact->finish_probability, 9)
                                 : "about " + figure(sampled_share(*view.sampled, view.sampled->finished));
  return fmt::format(
      "A piece can get stuck, so its mean rolls are infinite. It finishes with chance {}, and then in "
      "{} on average.",
      chance, mean);
}

std::string traps_text(const BoardView& view) {
  constexpr std::size_t kMostListed = 12;
  const Illustration& picture = view.result->illustration;
  const std::string where =
      view.result->digest.status == Status::kUnsolvable
          ? fmt::format("The piece is stuck from its start, square {}.", view.request->rules.start)
          : fmt::format("It gets stuck on square{} {}.", picture.traps.size() > 1 ? "s" : "",
                        listed(picture.traps, kMostListed));
  if (picture.remedies.empty())
    return where + " No change of the overshoot, jump or last-chute rule avoids that.";
  const bool jump_on_goal = picture.remedies.front().starts_with("--last-chute");
  return fmt::format("{}{} It would be certain to finish with {}.", where,
                     jump_on_goal ? " A jump starts on the goal, and is taken." : "",
                     fmt::join(picture.remedies, ", or with "));
}

namespace {

/// Has a column for each side that the command has.
class Figures {
 public:
  explicit Figures(const BoardView& view) : exact_(view.exact), sampled_(view.sampled) {
    add("", "Exact", "Sampled", "95% interval");
    table_.headings = table_.rows.back();
    table_.rows.clear();
  }

  void add(const std::string& name, const std::string& exact, const std::string& sampled,
           const std::string& interval = "") {
    TableRow row{name};
    if (exact_ != nullptr) row.push_back(exact);
    if (sampled_ != nullptr) row.insert(row.end(), {sampled, interval});
    if (std::any_of(row.begin() + 1, row.end(),
                    [](const std::string& cell) { return !cell.empty() && cell != "-"; })) {
      table_.rows.push_back(std::move(row));
    }
  }

  /// Either side may be null.
  void add_length(const std::string& unit, bool certain, const ExactLength* exact,
                  const SampledLength* sampled) {
    const auto of = [](const auto* length, auto member) {
      return length != nullptr ? finite_figure(length->*member) : "";
    };
    const bool has_interval = sampled != nullptr && !std::isnan(sampled->ci95_low);
    add("Mean " + unit + (certain ? "" : ", if finished"), of(exact, &ExactLength::mean_if_finished),
        of(sampled, &SampledLength::mean_if_finished),
        has_interval ? figure(sampled->ci95_low) + " to " + figure(sampled->ci95_high) : "");
    add("Spread of " + unit + " (sd)", of(exact, &ExactLength::sd), of(sampled, &SampledLength::sd));
  }

  void add_quantiles(const Distribution& distribution) {
    add("Likeliest rolls", count_figure(distribution.mode), "");
    for (std::size_t at = 0; at < kQuantileShares.size(); ++at) {
      add(percent(kQuantileShares[at]) + " finish within", count_figure(distribution.quantiles[at]), "");
    }
  }

  Table table() && { return std::move(table_); }

 private:
  const Solution* exact_;
  const Sample* sampled_;
  Table table_;
};

bool turns_differ(const BoardView& view) { return view.result->illustration.turns_differ; }

Table figures_of(const BoardView& view) {
  const Digest& digest = view.result->digest;
  const bool certain = digest.status == Status::kCertain && !digest.has(Caution::kCutGames);
  // A side that the command lacks has no column, so its blank figures are not shown.
  const Solution no_solution;
  const Sample no_sample;
  const Solution& exact = view.exact != nullptr ? *view.exact : no_solution;
  const Sample& sampled = view.sampled != nullptr ? *view.sampled : no_sample;
  Figures figures(view);
  figures.add_length("rolls", certain, &exact.rolls, &sampled.rolls);
  if (turns_differ(view))
    figures.add_length("turns", certain, &exact.turns, sampled.turns ? &*sampled.turns : nullptr);
  const std::string finished = figure(sampled_share(sampled, sampled.finished));
  figures.add("Chance of finishing", figure(exact.finish_probability),
              digest.has(Caution::kCutGames) ? "" : finished);
  if (digest.has(Caution::kCutGames)) {
    figures.add("Share finished within the cap", "", finished);
    figures.add("Share cut at the cap", "", figure(sampled_share(sampled, sampled.cut)));
  }
  figures.add("Fewest rolls", count_figure(exact.shortest.size()), count_figure(sampled.rolls.min));
  figures.add("Most rolls", "", count_figure(sampled.rolls.max));
  if (exact.rolls.distribution) figures.add_quantiles(*exact.rolls.distribution);
  return std::move(figures).table();
}

void describe_exact_extras(const BoardView& view, Document& document) {
  constexpr std::size_t kMostRollsShown = 30;
  const Solution& exact = *view.exact;
  const auto shown = std::span(exact.shortest).first(std::min(exact.shortest.size(), kMostRollsShown));
  const bool long_way = exact.shortest.size() > kMostRollsShown;
  document.emplace_back(
      Paragraph{fmt::format("A shortest game: {}{}", fmt::join(shown, ", "), long_way ? ", ..." : ".")});
  if (exact.rolls.mean_fraction.empty()) return;
  document.emplace_back(Paragraph{"The mean rolls are exactly " + exact.rolls.mean_fraction});
  if (turns_differ(view))
    document.emplace_back(Paragraph{"The mean turns are exactly " + exact.turns.mean_fraction});
}

}  // namespace

Paragraph board_verdict(const BoardView& view) {
  const Digest& digest = view.result->digest;
  if (std::isnan(digest.p_value))
    return {"Verdict: nothing could be tested, as the cap (--max-rolls) cuts too many races.", Tone::kAlarm};
  if (digest.agree) {
    return {fmt::format("Verdict: the simulation agrees with the exact answer (p = {}).",
                        figure(digest.p_value, 2)),
            Tone::kFinding};
  }
  const std::vector<AgreementTest>& tests = std::get<Comparison>(view.result->answer).tests;
  std::string worst = std::ranges::min_element(tests, {}, &AgreementTest::p_value)->name;
  std::ranges::replace(worst, '_', ' ');
  return {
      fmt::format(
          "Verdict: the simulation DISAGREES with the exact answer (p = {}), most clearly in the test of {}.",
          figure(digest.p_value, 2), worst),
      Tone::kAlarm};
}

void describe_piece(const BoardView& view, Document& document) {
  const Digest& digest = view.result->digest;
  const bool solvable = digest.status != Status::kUnsolvable;
  document.emplace_back(Paragraph{piece_finding(view), Tone::kFinding});
  if (digest.status != Status::kCertain) document.emplace_back(Paragraph{traps_text(view)});
  // A race has its verdict and its sampling told first.
  const bool is_alone = view.request->players.count == 1;
  if (is_alone && view.request->command == Command::kCompare) document.emplace_back(board_verdict(view));
  if (solvable) document.emplace_back(figures_of(view));
  if (solvable && view.exact != nullptr) describe_exact_extras(view, document);
  if (is_alone && view.sampled != nullptr) {
    document.emplace_back(
        Paragraph{sampling_text(*view.request, counted(digest.games, "game")), Tone::kAside});
  }
}

}  // namespace chutes
