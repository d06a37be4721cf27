// One piece on one board: the finding, its figures, and where it can get stuck.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "commands/describe/figure_table.h"
#include "commands/describe/sections.h"

namespace chutes {
namespace {

std::string share_text(const Sample& sampled, std::uint64_t count) {
  const double share = static_cast<double>(count) / static_cast<double>(sampled.games);
  return share_with_error(share, error_of_a_share(share, sampled.games));
}

}  // namespace

std::string piece_finding(const BoardView& view) {
  const Digest& digest = view.digest;
  if (digest.status == Status::kUnsolvable)
    return fmt::format("The {} is unsolvable: no sequence of rolls can finish.",
                       view.request->own ? "game" : "board");
  if (std::isnan(digest.mean())) return "A piece can finish, but none did in these games.";
  const bool lacks_an_error = view.exact == nullptr && !(digest.sampled_se > 0);
  const std::string mean = (lacks_an_error ? "about " : "") + mean_rolls(digest) +
                           (mean_rolls(digest) == "1" ? " roll" : " rolls");
  if (digest.status == Status::kCertain) {
    return view.exact == nullptr && digest.has(Caution::kCutGames)
               ? fmt::format(
                     "Given time a piece is certain to finish, but {} of these games were cut at the cap "
                     "(--max-rolls). The others took {} on average.",
                     share_text(*view.sampled, view.sampled->cut), mean)
               : fmt::format("A piece is certain to finish, in {} on average.", mean);
  }
  const std::string chance =
      view.exact != nullptr ? "with chance " + figure(view.exact->finish_probability, 9)
                            : "in " + share_text(*view.sampled, view.sampled->finished) + " of these games";
  return fmt::format(
      "A piece can get stuck, so its mean rolls are infinite. It finishes {}, and then in "
      "{} on average.",
      chance, mean);
}

std::string traps_text(const BoardView& view) {
  constexpr std::size_t kMostListed = 12;
  const Illustration& picture = view.illustration;
  if (view.request->own) {
    std::vector<std::string> states;
    states.reserve(picture.traps.size());
    for (const Square trap : picture.traps) states.push_back(view.request->square_label(trap));
    return fmt::format("It is stuck in the state{} {}.", states.size() > 1 ? "s" : "",
                       listed(states, kMostListed));
  }
  const std::string where =
      view.digest.status == Status::kUnsolvable
          ? fmt::format("The piece is stuck from its start, square {}.", view.request->rules.start)
          : fmt::format("It gets stuck on square{} {}.", picture.traps.size() > 1 ? "s" : "",
                        listed(picture.traps, kMostListed));
  if (picture.remedies.empty())
    return where + " No choice of --overshoot, --jump-rule or --last-chute avoids that.";
  const bool jump_on_goal = picture.remedies.front().starts_with("--last-chute");
  return fmt::format("{}{} It would be certain to finish with {}.", where,
                     jump_on_goal ? " A jump starts on the goal, and is taken." : "",
                     fmt::join(picture.remedies, ", or with "));
}

namespace {

Table figures_of(const BoardView& view) {
  const bool is_cut = view.digest.has(Caution::kCutGames);
  const bool is_certain = view.digest.status == Status::kCertain && !is_cut;
  FigureTable figures(view);
  for (const std::string lengths : {"rolls", "turns"}) {
    if (lengths == "turns" && !view.illustration.turns_differ) continue;
    figures.add_mean(lengths, is_certain ? "mean" : "mean_if_finished");
    figures.add(lengths + ".sd");
  }
  const std::string exact_chance = view.exact != nullptr ? figure(view.exact->finish_probability) : "";
  if (is_cut) {
    figures.add_row("Chance of finishing", exact_chance);
    figures.add_share("Share finished within the cap", "", &Sample::finished);
    figures.add_share("Share cut at the cap", "", &Sample::cut);
  } else {
    figures.add_share("Chance of finishing", exact_chance, &Sample::finished);
  }
  figures.add_pair("min_rolls", "rolls.min");
  figures.add("rolls.max");
  figures.add_distribution("rolls");
  return std::move(figures).table();
}

void describe_exact_extras(const BoardView& view, Document& document) {
  constexpr std::size_t kMostRollsShown = 30;
  const Solution& exact = *view.exact;
  std::vector<std::string> shown;
  for (const int roll : std::span(exact.shortest).first(std::min(exact.shortest.size(), kMostRollsShown)))
    shown.push_back(view.request->roll_label(roll));
  const bool long_way = exact.shortest.size() > kMostRollsShown;
  document.emplace_back(
      Paragraph{fmt::format("A shortest game: {}{}", fmt::join(shown, ", "), long_way ? ", ..." : ".")});
  if (exact.rolls.mean_fraction.empty()) return;
  document.emplace_back(Paragraph{"The mean rolls are exactly " + exact.rolls.mean_fraction});
  if (view.illustration.turns_differ)
    document.emplace_back(Paragraph{"The mean turns are exactly " + exact.turns.mean_fraction});
}

}  // namespace

void describe_piece(const BoardView& view, Document& document) {
  const Digest& digest = view.digest;
  const bool solvable = digest.status != Status::kUnsolvable;
  document.emplace_back(Paragraph{piece_finding(view), Tone::kFinding});
  if (digest.status != Status::kCertain) document.emplace_back(Paragraph{traps_text(view)});
  if (view.verdict) document.emplace_back(*view.verdict);
  if (solvable) document.emplace_back(figures_of(view));
  if (solvable && view.exact != nullptr) describe_exact_extras(view, document);
  // A race has its sampling told first.
  if (view.request->players.count == 1 && view.sampled != nullptr) {
    document.emplace_back(
        Paragraph{sampling_text(*view.request, counted(digest.games, "game")), Tone::kAside});
  }
}

}  // namespace chutes
