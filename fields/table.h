// The table of fields: for each kind of result, what is stored of it, and a row for each field that users
// see. JSON, CSV, --sort, a design's aims, Python's attributes and the labels in reports and on the page come
// from it.
#pragma once

#include <cmath>

#include "chutes/compare.h"
#include "chutes/duel.h"
#include "fields/field.h"
#include "game/advance.h"
#include "game/stored_board.h"

namespace chutes {

inline constexpr std::array<std::string_view, 3> kStatusNames{"unsolvable", "possible", "certain"};

/// For each of kQuantileShares.
inline constexpr std::array<Field, kQuantileShares.size()> kQuantileFields{{{"p2_5", "2.5% {} within"},
                                                                            {"p25", "25% {} within"},
                                                                            {"p50", "50% {} within"},
                                                                            {"p75", "75% {} within"},
                                                                            {"p90", "90% {} within"},
                                                                            {"p97_5", "97.5% {} within"},
                                                                            {"p99", "99% {} within"}}};

inline void visit_fields(Status status, FieldVisitor& out) {
  out.value({"status", "Status"}, kStatusNames.at(static_cast<std::size_t>(status)));
}

inline void visit_fields(const Jump& it, FieldVisitor& out) {
  out.count({"from", "From"}, it.from);
  out.count({"to", "To"}, it.to);
}

inline void visit_fields(const SpecialSquare& it, FieldVisitor& out) {
  out.count({"square", "Square"}, it.square);
  out.count({"turns", "Turns missed"}, it.missed_turns);
}

inline void visit_specials(const Board& board, FieldVisitor& out) {
  const auto [misses, agains] = specials_by_kind(board);
  if (!misses.empty()) out.objects({"miss"}, Group::kLongList, misses);
  if (agains.empty()) return;
  out.group({"again", "Roll again"}, Group::kShortList, [&, &squares = agains] {
    for (const Square square : squares) out.count({}, square);
  });
}

inline void visit_fields(const Board& it, FieldVisitor& out) {
  out.count({"squares", "Squares"}, it.squares());
  out.objects({"jumps"}, Group::kLongList, it.jumps());
  visit_specials(it, out);
}

CHUTES_STORED(Distribution, pmf, tail, mean_within_cap, mode, quantiles)
/// `verb` is what the games do within a quantile.
inline void visit_distribution(const Distribution& it, Needs needs, std::string_view verb,
                               FieldVisitor& out) {
  out.value({"tail", "Chance of more {} than are listed", Unit::kChance, needs}, it.tail);
  out.value(Field{"mean_within_cap", "Mean {} within the cap"}.needing(needs), it.mean_within_cap);
  out.count(Field{"mode", "Likeliest {}"}.needing(needs), it.mode);
  out.group(Field{"quantiles", verb}.needing(needs), Group::kObject, [&] {
    for (std::size_t at = 0; at < kQuantileFields.size(); ++at)
      out.count(kQuantileFields[at], it.quantiles[at]);
  });
  out.value({"pmf", "Chance of so many {}", Unit::kChance, needs}, LongList<double>{it.pmf});
}

CHUTES_FIELDS(Spread, mean, sd) {
  out.value({"mean", "Mean {}"}, it.mean);
  out.value({"sd", "Spread of {} (sd)"}, it.sd);
}

CHUTES_FIELDS(ExactLength, mean, mean_if_finished, sd, distribution, mean_fraction) {
  out.value({"mean", "Mean {}"}, it.mean);
  out.value({"mean_if_finished", "Mean {}, if finished"}, it.mean_if_finished);
  out.value(Field{"sd", "Spread of {} (sd)"}.needing(kNeedsSd), it.sd);
  out.value(Field{"mean_fraction", "Mean {}, exactly"}.needing(kNeedsFraction),
            it.mean_fraction.empty() ? FieldValue() : std::string_view(it.mean_fraction));
  if (it.distribution) visit_distribution(*it.distribution, kNeedsDistribution, "finish", out);
}

inline void visit_errors(const SampledLength& it, FieldVisitor& out) {
  out.value({"se", "Error of the mean {} (se)"}, it.se);
  out.group({"ci95"}, Group::kObject, [&] {
    out.value({"low", "Mean {}, at least (95%)"}, it.ci95_low);
    out.value({"high", "Mean {}, at most (95%)"}, it.ci95_high);
  });
}

inline void visit_histogram(const SampledLength& it, FieldVisitor& out) {
  out.value(Field{"histogram", "Games of so many {}"}.needing(kNeedsDistribution),
            LongList<std::uint64_t>{it.histogram});
}

CHUTES_FIELDS(SampledLength, mean, mean_if_finished, sd, se, ci95_low, ci95_high, min, max, histogram,
              sd_se) {
  out.value({"mean", "Mean {}"}, it.mean);
  out.value({"mean_if_finished", "Mean {}, if finished"}, it.mean_if_finished);
  out.value({"sd", "Spread of {} (sd)"}, it.sd);
  visit_errors(it, out);
  out.count({"min", "Fewest {}"}, it.min);
  out.count({"max", "Most {}"}, it.max);
  visit_histogram(it, out);
}

CHUTES_STORED(Race, win, no_winner, unresolved, places, rounds, turns, rounds_distribution, captures,
              lead_changes, endless, win_fraction)

inline void visit_win_fractions(const Race& it, FieldVisitor& out) {
  constexpr Field kFractions{"win_fraction", "Exact wins of seat", Unit::kPlain, kNeedsFraction};
  if (it.win_fraction.empty()) return out.value(kFractions, {});
  out.group(kFractions, Group::kShortList, [&] {
    for (const std::string& fraction : it.win_fraction) out.value({}, std::string_view(fraction));
  });
}

inline void visit_more_errors(const Sample& it, FieldVisitor& out) {
  out.value({"edge_se", "Error of the edge (se)", Unit::kChance}, it.edge_se);
  out.value(Field{"captures_se", "Error of the captures (se)"}.needing(kNeedsCaptures), it.captures_se);
  out.value(Field{"lead_changes_se", "Error of the changes of leader (se)"}.needing(kNeedsLeads),
            it.lead_changes_se);
}

/// `sample` is null for an exact race.
inline void visit_race(const Race& it, const Sample* sample, FieldVisitor& out) {
  const SampledLength* sampled_rounds = sample != nullptr && sample->rounds ? &*sample->rounds : nullptr;
  out.group(Field{"race"}.needing(kNeedsRace), Group::kObject, [&] {
    out.value({"win", "Wins of seat", Unit::kChance}, it.win);
    out.value({"no_winner", "Races that nobody wins", Unit::kChance}, it.no_winner);
    out.value({"unresolved", "Unresolved races", Unit::kChance}, it.unresolved);
    out.group({"places", "Chance of seat and place", Unit::kChance}, Group::kShortList, [&] {
      for (const std::vector<double>& of_seat : it.places) out.value({}, of_seat);
    });
    out.group({"rounds", "rounds"}, Group::kObject, [&] {
      visit_fields(it.rounds, out);
      if (sampled_rounds != nullptr) visit_errors(*sampled_rounds, out);
      if (it.rounds_distribution)
        visit_distribution(*it.rounds_distribution, kNeedsRaceDistribution, "are won", out);
      if (sampled_rounds != nullptr) visit_histogram(*sampled_rounds, out);
    });
    out.object({"turns", "turns in all"}, it.turns);
    if (sample != nullptr)
      out.value({"win_se", "Error (se) of the wins of seat", Unit::kChance}, sample->win_se);
    out.value({"edge", "Best seat's edge", Unit::kChance}, it.edge());
    out.value(Field{"captures", "Captures a game"}.needing(kNeedsCaptures), it.captures);
    out.value({"endless", "Races that never end", Unit::kChance, kNeedsCaptures}, it.endless);
    out.value(Field{"lead_changes", "Changes of leader"}.needing(kNeedsLeads), it.lead_changes);
    sample != nullptr ? visit_more_errors(*sample, out) : visit_win_fractions(it, out);
  });
}

CHUTES_FIELDS(SquareDetail, mean, visits) {
  out.value({"mean", "Mean rolls from there"}, it.mean);
  out.value({"visits", "Turns begun there"}, it.visits);
}

CHUTES_FIELDS(JumpDetail, jump, uses, mean_without) {
  visit_fields(it.jump, out);
  out.value({"uses", "Uses a game"}, it.uses);
  out.value({"mean_without", "Mean without it"}, it.mean_without);
}

CHUTES_FIELDS(Skill, best, greedy, random, best_beats_greedy, best_beats_random, greedy_beats_random) {
  out.value({"best", "Mean turns of best play"}, it.best);
  out.value({"greedy", "Mean turns of greedy play"}, it.greedy);
  out.value({"random", "Mean turns of random play"}, it.random);
  if (std::isnan(it.best_beats_greedy)) return;
  out.value({"best_beats_greedy", "Best play beats greedy play", Unit::kChance, kNeedsRivals},
            it.best_beats_greedy);
  out.value({"best_beats_random", "Best play beats random play", Unit::kChance, kNeedsRivals},
            it.best_beats_random);
  out.value({"greedy_beats_random", "Greedy play beats random play", Unit::kChance, kNeedsRivals},
            it.greedy_beats_random);
}

CHUTES_FIELDS(Decision::Option, label, finish_probability, turns, greedy_rank) {
  out.value({"option", "Option"}, std::string_view(it.label));
  out.value({"finish_probability", "Chance of finishing", Unit::kChance}, it.finish_probability);
  out.value({"turns", "Mean turns left, if finished"}, it.turns);
  out.count({"greedy_rank", "Rank under greedy play"}, it.greedy_rank);
}

/// All but its options.
inline void visit_occasion(const Decision& it, FieldVisitor& out) {
  constexpr std::array<std::string_view, 4> kKinds{"bag", "die", "ladder", "choice"};
  out.value({"state", "State"}, std::string_view(it.state));
  out.value({"decision", "Decision"}, kKinds.at(static_cast<std::size_t>(it.kind)));
  if (it.roll) out.roll({"roll", "Roll"}, *it.roll);
  out.value({"times", "Times a game"}, it.times);
}

CHUTES_FIELDS(Decision, kind, state, square, times, options, roll) {
  visit_occasion(it, out);
  out.objects({"options"}, Group::kShortList, it.options);
}

inline void visit_shortest(const Solution& it, FieldVisitor& out) {
  constexpr Field kShortest{"shortest", "A shortest game"};
  if (it.status == Status::kUnsolvable) return out.value(kShortest, {});
  if (out.roll_names.empty()) return out.value(kShortest, it.shortest);
  out.group(kShortest, Group::kLongList, [&] {
    for (const int roll : it.shortest) out.roll({}, roll);
  });
}

/// A square by its number, or a state by its name.
inline void visit_place(std::size_t place, FieldVisitor& out) {
  if (out.state_names.empty()) return out.count({"square", "Square"}, place);
  out.value({"state", "State"},
            place < out.state_names.size() ? std::string_view(out.state_names[place]) : "FINISH");
}

inline void visit_detail(const Solution& it, FieldVisitor& out) {
  if (out.state_names.empty()) {
    out.objects(Field{"jumps"}.needing(kNeedsDetail), Group::kLongList, it.jumps);
    return out.objects(Field{"by_square"}.needing(kNeedsDetail), Group::kLongList, it.by_square);
  }
  out.group(Field{"by_state"}.needing(kNeedsDetail), Group::kLongList, [&] {
    for (std::size_t state = 0; state < it.by_square.size(); ++state) {
      out.group({}, Group::kObject, [&] {
        visit_place(state, out);
        visit_fields(it.by_square[state], out);
      });
    }
  });
}

CHUTES_FIELDS(Solution, status, finish_probability, shortest, rolls, turns, log10_rolls, by_square, jumps,
              race, skill, decisions) {
  const bool is_solvable = it.status != Status::kUnsolvable;
  visit_fields(it.status, out);
  out.value({"finish_probability", "Chance of finishing", Unit::kChance}, it.finish_probability);
  out.value({"min_rolls", "Fewest rolls"},
            is_solvable ? FieldValue(std::uint64_t{it.shortest.size()}) : FieldValue());
  visit_shortest(it, out);
  out.object({"rolls", "rolls"}, it.rolls);
  out.object({"turns", "turns"}, it.turns);
  if (it.race) visit_race(*it.race, nullptr, out);
  if (it.skill) out.object({.name = "skill", .needs = kNeedsSkill}, *it.skill);
  visit_detail(it, out);
  out.objects(Field{"choices"}.needing(kNeedsAdvice), Group::kLongList, it.decisions);
}

CHUTES_FIELDS(Sample, status, games, finished, stuck, cut, rolls, turns, race, win_se, precision_met, rounds,
              counts_races, edge_se, captures_se, lead_changes_se) {
  visit_fields(it.status, out);
  out.value({"games", "Games"}, it.games);
  out.value({"finished", "Games finished"}, it.finished);
  out.value({"stuck", "Games stuck"}, it.stuck);
  out.value({"cut", "Games cut at the cap"}, it.cut);
  it.counts_races ? out.value({"rolls"}, {}) : out.object({"rolls", "rolls"}, it.rolls);
  out.object({"turns", "turns"}, it.turns);
  if (it.race) visit_race(*it.race, &it, out);
  if (it.precision_met) out.value({"precision_met", "Precision met"}, *it.precision_met);
}

CHUTES_STORED(AgreementTest, name, p_value)

CHUTES_FIELDS(Comparison, exact, sampled, tests, left_out, p_value, agree) {
  out.value({"agree", "The two agree"}, it.agree);
  out.value({"p_value", "p"}, it.p_value);
  out.object({"exact"}, it.exact);
  out.object({"sampled"}, it.sampled);
  out.group({"tests"}, Group::kObject, [&] {
    for (const AgreementTest& test : it.tests) out.value({test.name, "p of one test"}, test.p_value);
  });
}

inline constexpr Field kWeightsField{"weights", "Chance of face", Unit::kChance};

CHUTES_FIELDS(RatedDie, weights, value, se) {
  out.value(kWeightsField, it.weights);
  out.value({"value", "Value"}, it.value);
}

CHUTES_FIELDS(Optimum, best, every_face_set_tried, fair_value, bound, proven, regions, local_optima,
              value_if_imperfect, sampled, throws_to_notice, interrupted, stop, fair_value_se) {
  out.value(kWeightsField, it.best ? FieldValue(it.best->weights) : FieldValue());
  out.value({"value", "Value of the best die"}, it.best ? it.best->value : kUndefined);
  out.value({"fair_value", "Value of a fair die"}, it.fair_value);
  out.value({"bound", "Bound on any die"}, it.bound);
  out.value({"proven", "Proven"}, it.proven);
  out.value({"regions", "Regions examined"}, it.regions);
  out.value({"every_face_set_tried", "Every set of faces tried"}, it.every_face_set_tried);
  out.value({"value_if_imperfect", "Value if 1% of throws are fair"}, it.value_if_imperfect);
  out.objects({"local_optima"}, Group::kLongList, it.local_optima);
  out.object({"sampled"}, it.sampled);
  out.value({"throws_to_notice", "Throws to notice"}, it.throws_to_notice);
  out.value({"value_se", "Error of that value (se)"}, it.best ? it.best->se : kUndefined);
  out.value({"fair_value_se", "Error of a fair die's value (se)"}, it.fair_value_se);
}

CHUTES_FIELDS(PickedDie, chance, weights) {
  out.value({"chance", "Picked", Unit::kChance}, it.chance);
  out.value(kWeightsField, it.weights);
}

CHUTES_FIELDS(SampledDuel, games, value, se) {
  out.value({"games", "Games"}, it.games);
  out.value({"value", "Seat 1's sampled score", Unit::kChance}, it.value);
  out.value({"se", "Its error (se)", Unit::kChance}, it.se);
}

CHUTES_FIELDS(Duel, strategies, value, fair_value, low, high, proven, regions, sampled, interrupted, stop) {
  out.value({"value", "Seat 1's score", Unit::kChance}, it.value);
  out.value({"fair_value", "Seat 1's score with fair dice", Unit::kChance}, it.fair_value);
  out.value({"low", "Seat 1 scores at least", Unit::kChance}, it.low);
  out.value({"high", "Seat 1 scores at most", Unit::kChance}, it.high);
  out.value({"proven", "Proven"}, it.proven);
  out.value({"regions", "Regions examined"}, it.regions);
  out.object({"sampled"}, it.sampled);
  out.group({"strategies"}, Group::kShortList, [&] {
    for (const Strategy& strategy : it.strategies) out.objects({}, Group::kShortList, strategy);
  });
}

}  // namespace chutes
