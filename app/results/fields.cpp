#include "app/results/fields.h"

#include "app/options/keywords.h"
#include "optimize/design/aims.h"

namespace chutes {
namespace {

FieldValue or_null(const std::optional<std::uint64_t>& count) {
  return count ? FieldValue(*count) : FieldValue();
}

FieldValue word_for(Status status) { return keywords(status).at(static_cast<std::size_t>(status)); }

template <class Items, class VisitItem>
void list_of_objects(std::string_view name, const Items& items, FieldVisitor& out, VisitItem visit_item) {
  out.group(name, Group::kLongList, [&] {
    for (const auto& item : items) out.group("", Group::kObject, [&] { visit_item(item); });
  });
}

void visit_jump(const Jump& jump, FieldVisitor& out) {
  out.count("from", jump.from);
  out.count("to", jump.to);
}

}  // namespace

void visit_specials(const Board& board, FieldVisitor& visitor) {
  std::vector<SpecialSquare> misses;
  std::vector<Square> agains;
  for (const SpecialSquare& special : board.specials()) {
    if (special.kind == Special::kMiss) misses.push_back(special);
    if (special.kind == Special::kAgain) agains.push_back(special.square);
  }
  if (!misses.empty()) {
    list_of_objects("miss", misses, visitor, [&](const SpecialSquare& miss) {
      visitor.count("square", miss.square);
      visitor.count("turns", miss.missed_turns);
    });
  }
  if (agains.empty()) return;
  visitor.group("again", Group::kShortList, [&] {
    for (const Square square : agains) visitor.count("", square);
  });
}

namespace {

void visit_jumps_and_specials(const Board& board, FieldVisitor& visitor) {
  list_of_objects("jumps", board.jumps(), visitor, [&](const Jump& jump) { visit_jump(jump, visitor); });
  visit_specials(board, visitor);
}

class AnswerFields {
 public:
  AnswerFields(const Request& request, FieldVisitor& out)
      : extras_(request.extras), captures_(request.players.capture != Capture::kNone), out_(&out) {}

  void operator()(const Solution& solution) const {
    const bool solvable = solution.status != Status::kUnsolvable;
    value("status", word_for(solution.status));
    value("finish_probability", solution.finish_probability);
    value("min_rolls", solvable ? FieldValue(std::uint64_t{solution.shortest.size()}) : FieldValue());
    value("shortest", solvable ? FieldValue(solution.shortest) : FieldValue());
    object("rolls", solution.rolls);
    object("turns", solution.turns);
    if (solution.race) out_->group("race", Group::kObject, [&] { race_fields(*solution.race, nullptr); });
    if (!extras_.detail) return;
    list_of_objects("jumps", solution.jumps, *out_,
                    [&](const JumpDetail& jump) { visit_fields(jump, *out_); });
    list_of_objects("by_square", solution.by_square, *out_,
                    [&](const SquareDetail& square) { visit_fields(square, *out_); });
  }

  void operator()(const Sample& sample) const {
    value("status", word_for(sample.status));
    value("games", sample.games);
    value("finished", sample.finished);
    value("stuck", sample.stuck);
    value("cut", sample.cut);
    if (sample.counts_races) {
      value("rolls", {});
    } else {
      object("rolls", sample.rolls);
    }
    object_or_null("turns", sample.turns);
    if (sample.race) {
      out_->group("race", Group::kObject, [&] { race_fields(*sample.race, &sample); });
    }
    if (sample.precision_met) value("precision_met", *sample.precision_met);
  }

  void operator()(const Comparison& comparison) const {
    value("agree", comparison.agree);
    value("p_value", comparison.p_value);
    object("exact", comparison.exact);
    object("sampled", comparison.sampled);
    out_->group("tests", Group::kObject, [&] {
      for (const AgreementTest& test : comparison.tests) value(test.name, test.p_value);
    });
  }

  void operator()(const Optimum& optimum) const {
    value("weights", optimum.best ? FieldValue(optimum.best->weights) : FieldValue());
    value("value", optimum.best ? optimum.best->value : kUndefined);
    value("fair_value", optimum.fair_value);
    value("bound", optimum.bound);
    value("proven", optimum.proven);
    value("regions", optimum.regions);
    value("every_face_set_tried", optimum.every_face_set_tried);
    value("value_if_imperfect", optimum.value_if_imperfect);
    list_of_objects("local_optima", optimum.local_optima, *out_, [&](const RatedDie& die) {
      value("weights", die.weights);
      value("value", die.value);
    });
    object_or_null("sampled", optimum.sampled);
    value("throws_to_notice", optimum.throws_to_notice);
  }

  void operator()(const Duel& duel) const {
    value("value", duel.value);
    value("fair_value", duel.fair_value);
    value("low", duel.low);
    value("high", duel.high);
    value("proven", duel.proven);
    value("regions", duel.regions);
    object_or_null("sampled", duel.sampled);
    out_->group("strategies", Group::kShortList, [&] {
      for (const Strategy& strategy : duel.strategies) {
        out_->group("", Group::kShortList, [&] {
          for (const PickedDie& die : strategy) object("", die);
        });
      }
    });
  }

  void operator()(const Design& design) const {
    visit_jumps_and_specials(design.board, *out_);
    value("met", design.met);
    out_->group("targets", Group::kShortList, [&] {
      for (const AimOutcome& outcome : design.targets) object("", outcome);
    });
    value("steps", design.steps);
    object("exact", design.exact);
  }

 private:
  void operator()(const AimOutcome& outcome) const {
    value("field", std::string_view(outcome.aim.field));
    value("kind", kAimFlags.at(static_cast<std::size_t>(outcome.aim.kind)));
    value("wanted", outcome.aim.wanted);
    value("got", outcome.got);
    value("met", outcome.met);
  }

  void operator()(const PickedDie& die) const {
    value("chance", die.chance);
    value("weights", die.weights);
  }

  void operator()(const SampledDuel& sampled) const {
    value("games", sampled.games);
    value("value", sampled.value);
    value("se", sampled.se);
  }

  void operator()(const Spread& spread) const {
    value("mean", spread.mean);
    value("sd", spread.sd);
  }

  /// `sample` is null for an exact race.
  void race_fields(const Race& race, const Sample* sample) const {
    value("win", race.win);
    value("no_winner", race.no_winner);
    value("unresolved", race.unresolved);
    out_->group("places", Group::kShortList, [&] {
      for (const std::vector<double>& of_seat : race.places) value("", of_seat);
    });
    out_->group("rounds", Group::kObject, [&] {
      (*this)(race.rounds);
      if (sample != nullptr && sample->rounds) error_fields(*sample->rounds);
      if (race.rounds_distribution) (*this)(*race.rounds_distribution);
      if (sample != nullptr && sample->rounds && extras_.distribution)
        value("histogram", LongList<std::uint64_t>{sample->rounds->histogram});
    });
    object("turns", race.turns);
    if (sample != nullptr) value("win_se", sample->win_se);
    value("edge", race.edge());
    if (captures_) value("captures", race.captures);
    if (captures_) value("endless", race.endless);
    if (extras_.leads) value("lead_changes", race.lead_changes);
  }

  void operator()(const Distribution& distribution) const {
    value("tail", distribution.tail);
    value("mean_within_cap", distribution.mean_within_cap);
    value("mode", or_null(distribution.mode));
    out_->group("quantiles", Group::kObject, [&] {
      for (std::size_t at = 0; at < kQuantileNames.size(); ++at)
        value(kQuantileNames[at], or_null(distribution.quantiles[at]));
    });
    value("pmf", LongList<double>{distribution.pmf});
  }

  void operator()(const ExactLength& length) const {
    value("mean", length.mean);
    value("mean_if_finished", length.mean_if_finished);
    value("sd", length.sd);
    const std::string_view fraction = length.mean_fraction;
    if (extras_.fraction) value("mean_fraction", fraction.empty() ? FieldValue() : fraction);
    if (length.distribution) (*this)(*length.distribution);
  }

  void error_fields(const SampledLength& length) const {
    value("se", length.se);
    out_->group("ci95", Group::kObject, [&] {
      value("low", length.ci95_low);
      value("high", length.ci95_high);
    });
  }

  void operator()(const SampledLength& length) const {
    value("mean", length.mean);
    value("mean_if_finished", length.mean_if_finished);
    value("sd", length.sd);
    error_fields(length);
    value("min", or_null(length.min));
    value("max", or_null(length.max));
    if (extras_.distribution) value("histogram", LongList<std::uint64_t>{length.histogram});
  }

  void value(std::string_view name, const FieldValue& field) const { out_->value(name, field); }

  template <class Part>
  void object(std::string_view name, const Part& part) const {
    out_->group(name, Group::kObject, [&] { (*this)(part); });
  }

  template <class Part>
  void object_or_null(std::string_view name, const std::optional<Part>& part) const {
    if (part) return object(name, *part);
    value(name, {});
  }

  Request::Extras extras_;
  bool captures_;
  FieldVisitor* out_;
};

}  // namespace

void visit_fields(const BoardResult& result, const Request& request, FieldVisitor& visitor) {
  visitor.count("index", result.digest.index);
  visitor.count("squares", result.digest.squares);
  std::visit(AnswerFields(request, visitor), result.answer);
}

void visit_summary(const Report& report, FieldVisitor& visitor) {
  const Summary summary(report.digests);
  const Command command = report.request.command;
  visitor.count("boards", report.digests.size());
  visitor.count("skipped", report.file->skipped);
  if (command == Command::kDesign) return visitor.count("met", report.digests.size() - summary.missed);
  if (report.request.searches_dice()) {
    if (command == Command::kOptimize) visitor.count("found", summary.found);
    visitor.count("proven", summary.proven);
    return;
  }
  visitor.count("solvable", summary.certain + summary.possible);
  visitor.count("certain", summary.certain);
  visitor.count("possible", summary.possible);
  visitor.count("unsolvable", summary.unsolvable);
  visitor.count("min_rolls_sum", summary.min_rolls_sum);
  visitor.value("mean_if_finished_sum", summary.mean_if_finished_sum);
  if (command != Command::kSimulate) visitor.value("mean_rolls_sum_certain", summary.mean_rolls_sum_certain);
  if (command == Command::kCompare) visitor.count("disagreements", summary.disagreements);
}

void visit_fields(const SquareDetail& square, FieldVisitor& visitor) {
  visitor.value("mean", square.mean);
  visitor.value("visits", square.visits);
}

void visit_fields(const JumpDetail& jump, FieldVisitor& visitor) {
  visit_jump(jump.jump, visitor);
  visitor.value("uses", jump.uses);
  visitor.value("mean_without", jump.mean_without);
}

void visit_fields(const Board& board, FieldVisitor& visitor) {
  visitor.count("squares", board.squares());
  visit_jumps_and_specials(board, visitor);
}

void visit_fields(const Move& move, const Lineup& lineup, FieldVisitor& visitor) {
  visitor.count("seat", move.seat + 1);
  visitor.count("turn", move.turn);
  visitor.count("roll", move.roll);
  visitor.count("from", move.from);
  visitor.count("landed", move.landed);
  visitor.count("to", move.to);
  visitor.value("cancelled", is_third_six(move.event));
  if (lineup.captures()) visitor.value("captured", move.captured);
}

}  // namespace chutes
