// The best die: what it gains, whether that is proven, and how fragile it is.
#include <fmt/format.h>

#include <algorithm>

#include "app/results/wording.h"
#include "report/describe/sections.h"

namespace chutes {
namespace {

const Optimum& optimum_in(const BoardView& view) { return std::get<Optimum>(view.result->answer); }

bool is_race(const BoardView& view) { return view.request->search.objective == Objective::kWin; }

/// One that is not finite is the mean of a die that can get stuck, or one too large to hold.
std::string value_text(const BoardView& view, double value) {
  if (std::isfinite(value)) return figure(value);
  return view.result->digest.has(Caution::kTooLarge) ? "past 1e308" : "infinite";
}

std::string no_die_text(const BoardView& view) {
  if (view.result->digest.status == Status::kUnsolvable)
    return "No die can finish this board, so there is no best die.";
  if (view.result->digest.has(Caution::kUnresolvedRace))
    return "No allowed die can win within the cap (--max-rolls).";
  const bool sure = optimum_in(view).every_face_set_tried && !view.result->digest.has(Caution::kTooLarge);
  if (is_race(view))
    return sure ? "No allowed die can win this race." : "No die was found that can win this race.";
  return sure ? "Every allowed die can get stuck on this board, so none has a finite mean."
              : "No die was found whose mean is finite and below 1e308.";
}

std::string optimum_finding(const BoardView& view) {
  const Digest& digest = view.result->digest;
  const auto heaviest = std::ranges::max_element(digest.weights);
  const std::string die = fmt::format(
      "The best die{}{}", digest.proven ? "" : " found",
      *heaviest == 1 ? fmt::format(" always shows {}. It", heaviest - digest.weights.begin() + 1) : "");
  const std::string fair = value_text(view, digest.fair_value);
  if (is_race(view)) {
    return fmt::format(
        "{} wins {} of races from seat {}, against a fair die's {}: a gain of {} percentage points.", die,
        figure(digest.value), view.request->players.seat, fair,
        figure(100 * (digest.value - digest.fair_value), 3));
  }
  if (!std::isfinite(digest.fair_value)) {
    return fmt::format("{} needs {} rolls on average, where a fair die's mean is {}.", die,
                       figure(digest.value), fair);
  }
  return fmt::format("{} needs {} rolls on average, against a fair die's {}: {} fewer.", die,
                     figure(digest.value), fair, percent(1 - (digest.value / digest.fair_value)));
}

std::string proof_text(const BoardView& view) {
  const Digest& digest = view.result->digest;
  const double bound = optimum_in(view).bound;
  if (!std::isfinite(bound)) return "Not proven: the proof was skipped.";
  const std::string claim =
      fmt::format(fmt::runtime(is_race(view) ? "no allowed die wins more than {}"
                                             : "no allowed die needs fewer than {} rolls"),
                  figure(bound));
  const std::string regions = counted(optimum_in(view).regions, "region");
  if (digest.proven) return fmt::format("Proven, in {}: {}.", regions, claim);
  return fmt::format("Not proven: after {} (--proof-budget), {}, which leaves a gap of {}.", regions, claim,
                     percent(std::abs(bound - digest.value) / digest.value));
}

/// A fair share of 1% should cost about 1% of the gain. Ten times that is worth a warning.
void describe_fragility(const BoardView& view, Document& document) {
  const Digest& digest = view.result->digest;
  const double imperfect = optimum_in(view).value_if_imperfect;
  const double loss = std::abs(imperfect - digest.value);
  const bool worse = is_race(view) ? imperfect < digest.value : imperfect > digest.value;
  const bool costly =
      loss > 0.02 * digest.value && !(loss < 0.1 * std::abs(digest.fair_value - digest.value));
  if (std::isfinite(imperfect) && !(worse && costly)) return;
  document.emplace_back(Paragraph{
      fmt::format(
          "Warning: this die is fragile. If one throw in a hundred were fair instead, its {} would be {}.",
          is_race(view) ? "chance of winning" : "mean rolls", value_text(view, imperfect)),
      Tone::kAlarm});
}

Table values_table(const BoardView& view) {
  const Digest& digest = view.result->digest;
  const double error =
      is_race(view) ? view.sampled->win_se.at(view.request->players.seat - 1) : digest.sampled_se;
  Table table{{"Die", is_race(view) ? "Wins" : "Mean rolls", "Sampled", "Its error (se)"},
              {{"Best", figure(digest.value), figure(is_race(view) ? digest.win : digest.sampled_mean),
                figure(error, 2)},
               {"99% best, 1% fair", value_text(view, optimum_in(view).value_if_imperfect)},
               {"Fair", value_text(view, digest.fair_value)}}};
  return table;
}

}  // namespace

void describe_optimum(const BoardView& view, Document& document) {
  const Digest& digest = view.result->digest;
  if (digest.weights.empty()) {
    document.emplace_back(Paragraph{no_die_text(view), Tone::kFinding});
    return;
  }
  document.emplace_back(Paragraph{optimum_finding(view), Tone::kFinding});
  document.emplace_back(Paragraph{proof_text(view)});
  describe_fragility(view, document);
  const Request::Search& search = view.request->search;
  if (search.min_weight > 0 || search.max_weight < 1) {
    document.emplace_back(Paragraph{fmt::format("Allowed dice give each face a chance from {} to {}.",
                                                figure(search.min_weight), figure(search.max_weight)),
                                    Tone::kAside});
  }
  const std::vector<Series> dice{{"Best die", digest.weights},
                                 {"Fair die", view.request->rules.die.chances()}};
  Bars bars{"Face", {}, {dice[0]}};
  for (std::size_t face = 1; face <= digest.weights.size(); ++face)
    bars.labels.push_back(std::to_string(face));
  document.emplace_back(std::move(bars));
  document.emplace_back(values_table(view));
  document.emplace_back(Paragraph{sampling_text(*view.request, counted(digest.games, "game")), Tone::kAside});

  constexpr std::size_t kMostOthers = 5;
  Table others{{"Other local optima", is_race(view) ? "Wins" : "Mean rolls"}};
  for (const RatedDie& die : optimum_in(view).local_optima) {
    if (others.rows.size() < kMostOthers)
      others.rows.push_back({weights_text(die.weights), finite_figure(die.value)});
  }
  if (!others.rows.empty()) document.emplace_back(std::move(others));
  document.emplace_back(Chart{"The best die beside the fair one.", "Face", "Chance", dice});
}

}  // namespace chutes
