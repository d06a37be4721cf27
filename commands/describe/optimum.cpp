// The best die: what it gains, whether that is proven, and how fragile it is.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "commands/describe/sections.h"
#include "report/setup.h"

namespace chutes {
namespace {

const Optimum& optimum_in(const BoardView& view) { return view.as<Optimum>(); }

bool is_race(const BoardView& view) { return view.request->search.objective == Objective::kWin; }

bool is_sampled(const BoardView& view) { return !std::isnan(view.digest.value_se); }

/// One that is not finite is the mean of a die that can get stuck, or one too large to hold.
std::string value_text(const BoardView& view, double value) {
  if (std::isfinite(value)) return figure(value);
  return view.digest.has(Caution::kTooLarge) ? "past 1e308" : "infinite";
}

std::string no_die_text(const BoardView& view) {
  if (view.digest.status == Status::kUnsolvable)
    return "No die can finish this game, so there is no best die.";
  if (view.digest.has(Caution::kUnresolvedRace))
    return "No allowed die can win within the cap (--max-rolls).";
  const bool sure = optimum_in(view).every_face_set_tried && !view.digest.has(Caution::kTooLarge);
  if (is_race(view))
    return sure ? "No allowed die can win this race." : "No die was found that can win this race.";
  return sure ? "Every allowed die can get stuck on this game, so none has a finite mean."
              : "No die was found whose mean is finite and below 1e308.";
}

std::string races_text(double share) {
  if (share > 1 - 1e-12) return "every race";
  return share > 1 - 1e-6 ? "all but " + figure(1 - share, 2) + " of races" : percent(share, 6) + " of races";
}

std::string trace_text(const BoardView& view) {
  const std::vector<std::string> labels = face_labels(*view.request);
  std::vector<std::string> faces;
  for (std::size_t face = 0; face < labels.size(); ++face) {
    if (is_a_trace(view.digest.weights[face])) faces.push_back(labels[face]);
  }
  if (faces.empty()) return "";
  return fmt::format("It keeps a trace of {}: the rarer the better, but without it the piece could be stuck.",
                     listed(faces, faces.size()));
}

std::string optimum_finding(const BoardView& view) {
  const Digest& digest = view.digest;
  const auto heaviest = std::ranges::max_element(digest.weights);
  const std::string die = fmt::format(
      "The best die{}{}", digest.proven ? "" : " found",
      *heaviest == 1
          ? fmt::format(" always shows {}. It", face_labels(*view.request)[heaviest - digest.weights.begin()])
          : "");
  const std::string fair = value_text(view, digest.fair_value);
  if (is_sampled(view)) {
    return fmt::format("{} wins about {} of races from seat {}, against a fair die's {}.", die,
                       share_with_error(digest.value, digest.value_se), view.request->players.seat,
                       share_with_error(digest.fair_value, optimum_in(view).fair_value_se));
  }
  if (is_race(view)) {
    const double gain = digest.value - digest.fair_value;
    if (std::abs(gain) < kLeastDifference) {
      return fmt::format("{} wins {} from seat {}, and so does a fair die: there is nothing to gain.", die,
                         races_text(digest.value), view.request->players.seat);
    }
    return fmt::format("{} wins {} from seat {}, against a fair die's {}: a gain of {} percentage points.",
                       die, races_text(digest.value), view.request->players.seat,
                       percent(digest.fair_value, 6), figure(100 * gain, 3));
  }
  if (std::abs(digest.value - digest.fair_value) < kLeastDifference * digest.value)
    return fmt::format("{} needs {} on average, and so does a fair die.", die, amount(digest.value, "roll"));
  if (!std::isfinite(digest.fair_value)) {
    return fmt::format("{} needs {} on average, where a fair die's mean is {}.", die,
                       amount(digest.value, "roll"), fair);
  }
  return fmt::format("{} needs {} on average, against a fair die's {}: {} fewer.", die,
                     amount(digest.value, "roll"), fair, percent(1 - (digest.value / digest.fair_value)));
}

std::string proof_text(const BoardView& view) {
  const Digest& digest = view.digest;
  const double bound = optimum_in(view).bound;
  if (is_sampled(view)) {
    return "This is an estimate, and is not proven. The race is too large to solve for every die, so the "
           "search used "
           "sampled games. These figures come from fresh ones, and each is given with its standard error.";
  }
  if (!std::isfinite(bound)) return "Not proven: the proof was skipped.";
  std::string claim = "no allowed die needs fewer than " + amount(bound, "roll");
  if (is_race(view))
    claim = bound < 1 ? "no allowed die wins more than " + percent(bound, 6)
                      : "no die can win more than every race";
  const std::string gap = ", which leaves a gap of " + percent(std::abs(bound - digest.value) / digest.value);
  return fmt::format("{}: {}{}.", proof_outcome(digest, optimum_in(view).regions, optimum_in(view).stop),
                     claim, digest.proven ? "" : gap);
}

std::string notice_text(const BoardView& view) {
  const double throws = optimum_in(view).throws_to_notice;
  if (std::isinf(throws)) return "It is the fair die, so there is nothing to notice.";
  return fmt::format(
      "A watcher who seldom accuses a fair die (5% of them) needs at least {} throws, on average, to be sure "
      "of catching it.",
      figure(throws, 3));
}

std::string route_text(const Route& route, const Request& request) {
  constexpr std::size_t kMostShown = 40;
  std::vector<std::string> shown;
  for (const Square square : std::span(route.squares).first(std::min(route.squares.size(), kMostShown)))
    shown.push_back(request.square_label(square));
  return fmt::format(
      "Its {} takes {}, by {} {}{}",
      route.chance >= 1 ? "only game" : fmt::format("likeliest game (chance {})", figure(route.chance, 3)),
      counted(route.rolls.size(), "roll"), request.own ? "states" : "squares", fmt::join(shown, ", "),
      shown.size() < route.squares.size() ? ", ..." : ".");
}

/// A fair share of 1% should cost about 1% of the gain. Ten times that is worth a warning.
void describe_fragility(const BoardView& view, Document& document) {
  const Digest& digest = view.digest;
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
  const Digest& digest = view.digest;
  const Optimum& optimum = optimum_in(view);
  const auto cell = [&](double value, double se) {
    return se > 0 ? with_error(value, se) : value_text(view, value);
  };
  // The imperfect die plays about as many games as the best one.
  Table table{{"Die", is_race(view) ? "Wins" : "Mean rolls"},
              {{"Best", cell(digest.value, digest.value_se)},
               {"Best, but 1 throw in 100 fair", cell(optimum.value_if_imperfect, digest.value_se)},
               {"Fair", cell(digest.fair_value, optimum.fair_value_se)}}};
  if (view.sampled == nullptr) return table;
  table.headings.emplace_back("Sampled");
  table.rows[0].push_back(is_race(view) ? with_error(digest.win, digest.win_se)
                                        : with_error(digest.sampled_mean, digest.sampled_se));
  return table;
}

}  // namespace

std::string proof_outcome(const Digest& digest, std::uint64_t regions, ProofStop stop) {
  if (digest.proven) return regions == 0 ? "Proven" : "Proven, in " + counted(regions, "region");
  const char* cause = "the budget (--proof-budget) ran out";
  if (stop == ProofStop::kStalled) cause = "the bound had stopped improving";
  if (stop == ProofStop::kMemory) cause = "it met the limit on memory (--max-memory)";
  if (digest.has(Caution::kInterrupted)) cause = "it was interrupted";
  return fmt::format("Not proven, as {} after {}", cause, counted(regions, "region"));
}

std::string proven_text(const Report& report) {
  const Summary summary(report.digests);
  if (report.digests.size() > 1) return grouped(summary.proven) + " of " + grouped(summary.found);
  return summary.proven > 0 ? "yes" : "no";
}

void describe_allowed_dice(const Request::Search& search, Document& document) {
  std::vector<std::string> limits;
  if (search.min_weight > 0 || search.max_weight < 1) {
    limits.push_back(fmt::format("give each face a chance from {} to {}", figure(search.min_weight),
                                 figure(search.max_weight)));
  }
  if (search.unnoticed > 0)
    limits.push_back(fmt::format("take at least {} to notice", amount(search.unnoticed, "throw")));
  if (!limits.empty())
    document.emplace_back(
        Paragraph{fmt::format("Allowed dice {}.", fmt::join(limits, ", and ")), Tone::kAside});
}

void describe_optimum(const BoardView& view, Document& document) {
  const Digest& digest = view.digest;
  if (digest.weights.empty()) {
    document.emplace_back(Paragraph{no_die_text(view), Tone::kFinding});
    return;
  }
  document.emplace_back(Paragraph{optimum_finding(view), Tone::kFinding});
  document.emplace_back(Paragraph{proof_text(view)});
  if (!is_race(view) && view.request->players.capture != Capture::kNone) {
    document.emplace_back(Paragraph{
        "The mean rolls are those of a piece alone on the board, so captures play no part in them."});
  }
  if (const std::string traces = trace_text(view); !traces.empty()) document.emplace_back(Paragraph{traces});
  describe_fragility(view, document);
  document.emplace_back(Paragraph{notice_text(view)});
  describe_allowed_dice(view.request->search, document);
  const std::vector<Series> dice{{.name = "Best die", .y = digest.weights, .shows_shares = true},
                                 {"Fair die", view.request->rules.die.chances()}};
  const std::vector<std::string> faces = face_labels(*view.request);
  document.emplace_back(Bars{"Face", faces, {dice[0]}});
  document.emplace_back(values_table(view));
  if (view.sampled != nullptr)
    document.emplace_back(
        Paragraph{sampling_text(*view.request, counted(digest.games, "game")), Tone::kAside});
  if (const Route& route = view.illustration.route; !route.rolls.empty())
    document.emplace_back(Paragraph{route_text(route, *view.request)});

  constexpr std::size_t kMostOthers = 5;
  Table others{{"Other local optima", is_race(view) ? "Wins" : "Mean rolls"}};
  for (const RatedDie& die : optimum_in(view).local_optima) {
    if (others.rows.size() < kMostOthers)
      others.rows.push_back({die_text(die.weights), finite_figure(die.value)});
  }
  if (!others.rows.empty()) document.emplace_back(std::move(others));
  document.emplace_back(Chart{"The best die beside the fair one.", "Face", "Chance", dice, faces});
}

}  // namespace chutes
