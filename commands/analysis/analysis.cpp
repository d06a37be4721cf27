#include "commands/analysis/analysis.h"

#include "analysis/exact/chain.h"
#include "analysis/exact/joint/joint_race.h"
#include "base/stage.h"
#include "commands/analysis/illustrate.h"
#include "commands/analysis/order.h"
#include "game/choices.h"
#include "game/states.h"

namespace chutes {
namespace {

Synopsis of_an_analysis(Synopsis synopsis) {
  synopsis.takes.insert(synopsis.takes.end(), {"Rules", "Race", "Board files", "Running", "sort", "sort-up",
                                               "top", "format", "output", "figures", "quiet"});
  synopsis.formats.insert(synopsis.formats.begin(), {Format::kCsv, Format::kHtml});
  synopsis.runs_in_experiments = true;
  return synopsis;
}

/// Samples and races always have them, and they are most of their size.
void drop_distributions(const Parts& parts) {
  if (parts.exact != nullptr && parts.exact->race) parts.exact->race->rounds_distribution.reset();
  if (parts.sampled == nullptr) return;
  Sample& sample = *parts.sampled;
  sample.rolls.histogram.clear();
  if (sample.turns) sample.turns->histogram.clear();
  if (sample.rounds) sample.rounds->histogram.clear();
  if (sample.race) sample.race->rounds_distribution.reset();
}

Needs unmet_by(const Request& request) {
  const Request::Extras& extras = request.extras;
  const auto unless = [](bool is_asked_for, Needs needs) { return is_asked_for ? 0 : needs; };
  return unless(extras.distribution, kNeedsDistribution) | unless(extras.fraction, kNeedsFraction) |
         unless(extras.detail, kNeedsDetail) | unless(extras.advice, kNeedsAdvice) |
         unless(extras.leads, kNeedsLeads) |
         unless(request.players.capture != Capture::kNone, kNeedsCaptures);
}

}  // namespace

Analysis::Analysis(Synopsis synopsis) : Command(of_an_analysis(std::move(synopsis))) {}

void Analysis::check_boards(const Request& request, const BoardFile& file, Square squares,
                            const Control& control) const {
  if (request.extras.fraction) check_fraction_limit(squares);
  const Rules of_a_roll = rules_of_a_roll(request.rules);
  const auto states = static_cast<std::size_t>(squares) * states_a_square(of_a_roll);
  require_chain_memory(squares, states * Dice(of_a_roll).possible_outcomes().size(), control);
  // A search sees to its own races.
  if (loads_the_die() || makes_boards() || !shares_a_table(request.players, request.extras.leads)) return;
  for (const NumberedBoard& entry : file.boards) {
    const Game game = request.game_on(entry.board, control);
    check_race_size(Lineup(game, request.players, control), request.solve_options(), control);
  }
}

BoardResult Analysis::evaluate(const Request& request, const NumberedBoard& board,
                               const Assignment& assignment, const Control& control) const {
  const Control own = remembering_progress(control);
  Game game = game_on(board.board, request, own);
  BoardResult result = answered({assignment, request, game, board.index, own});
  // What follows repeats the answer's last progress. If Ctrl-C ended a design or a proof, that has a gap, and
  // so is not cancelled.
  if (result.made != nullptr) game = request.game_on(*result.made, silenced(own));
  result.digest = {board.index, states_of(game).squares, game.status(), game.shortest().size()};
  if (result.sampled != nullptr) add_to_digest(*result.sampled, request, result.digest);
  if (result.exact != nullptr) add_to_digest(*result.exact, request, result.digest);
  complete_digest(result, request);
  if (assignment.depth == Depth::kIllustrated) {
    result.illustration = loads_the_die() ? illustrate_die(game, result.digest.weights, own)
                                          : illustrate(game, request, result.exact, result.sampled, own);
  }
  if (!request.extras.distribution) drop_distributions(result);
  // So that a mistyped field is told at the first board, and not after the last.
  if (!request.order.field().empty()) sort_key(result, request);
  return result;
}

void name_things(const Request& request, FieldVisitor& out) {
  if (!request.own) return;
  out.state_names = request.own->table.labels;
  out.roll_names = request.own->outcomes;
}

void Analysis::visit(const BoardResult& result, const Request& request, FieldVisitor& out) const {
  out.leave_out(unmet_by(request));
  out.count({"index", "Board"}, result.digest.index);
  out.count(request.own ? Field{"states", "States"} : Field{"squares", "Squares"}, result.digest.squares);
  name_things(request, out);
  visit_answer(result, out);
}

}  // namespace chutes
