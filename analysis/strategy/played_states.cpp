#include "analysis/strategy/played_states.h"

#include <set>

#include "analysis/exact/exact_chances.h"
#include "analysis/strategy/best_play.h"
#include "game/board_states.h"
#include "game/choices.h"

namespace chutes {
namespace {

constexpr std::size_t kMostCuts = 2000;

Error past_a_limit(const std::string& cause) {
  return {cause, {"choose", "bag", "faces", "weights", "dice"}};
}

}  // namespace

PlayedStates::PlayedStates(std::shared_ptr<const Dilemma> dilemma, Tactics tactics, const Control& control)
    : States(dilemma->rules()), dilemma_(std::move(dilemma)), tactics_(std::move(tactics)) {
  static_cast<Dimensions&>(*this) = open();
  in_use = open().in_use.with({Rule::kChoices});
  const bool chances_differ = rules.choose_die || !rules.bag.empty() || tactics_.at(0).die == Tactic::kAnyDie;
  chances_differ ? cut_the_chances(control) : keep_the_dice();
  bytes += static_cast<double>((sizeof(int) * finish) + (3 * sizeof(Pick) * picks_.size()));
}

void PlayedStates::keep_the_dice() {
  for (const Tactic& tactic : tactics_.distinct()) {
    const std::size_t first = picks_.size();
    for (int outcome = 0; outcome < dice.count(); ++outcome) picks_.push_back({Outcome{outcome}});
    for (const Pick pick : tactic.picks) picks_[first + pick.roll] = pick;
  }
}

/// In fractions, so that cuts that should meet do, and the least chance keeps its digits.
void PlayedStates::cut_the_chances(const Control& control) {
  const Outcomes& rolls = open().dice;
  std::vector<std::vector<Fraction>> by_die;
  for (const Die& die : dilemma_->dice()) {
    by_die.push_back(rolls.chances(exact_chances(die), rolls.dice(), control));
  }
  std::set<Fraction> cuts;
  std::vector<std::vector<const Fraction*>> ends;  // by tactic and pick
  Pacer pacer(control, "tactics", tactics_.distinct().size());
  for (const Tactic& tactic : tactics_.distinct()) {
    pacer.count<Fraction>(tactic.picks.size(), ends.size());
    ends.emplace_back();
    for (Fraction end = 0; const Fraction& chance : dilemma_->chances(tactic, by_die))
      ends.back().push_back(&*cuts.insert(end += chance).first);
    if (cuts.size() > kMostCuts)
      throw past_a_limit(
          "these choices split a throw in more ways than the limit of 2,000; use fewer faces, or rounder "
          "weights");
  }
  require_memory(control, static_cast<double>(sizeof(Pick) * ends.size() * cuts.size()), "this strategy");
  for (std::size_t number = 0; const Tactic& tactic : tactics_.distinct()) {
    for (std::size_t at = 0; const Fraction& cut : cuts) {
      picks_.push_back(tactic.picks[at]);
      if (&cut == ends[number][at]) ++at;
    }
    ++number;
  }
  std::vector<Fraction> pieces;
  pieces.reserve(cuts.size());
  for (Fraction last = 0; const Fraction& cut : cuts) pieces.emplace_back(cut - std::exchange(last, cut));
  of_the_cuts_.die = die_with(pieces);
  dice = Dice(of_the_cuts_);
}

Advance PlayedStates::account_of(State state, Outcome outcome) const {
  const BoardStates& board = board_of(open());
  return board.account_by(board.piece_in(state), pick(state, outcome).roll, pick(state, outcome).option);
}

std::shared_ptr<const States> PlayedStates::under(Rules other, const Control& control) const {
  check_rules(other);
  auto reopened = std::static_pointer_cast<const OpenStates>(open().under(rules_of_a_roll(other), control));
  return played_by(std::move(reopened), std::move(other), control);
}

std::shared_ptr<const States> PlayedStates::on(Board board, const Control& control) const {
  return played_by(std::static_pointer_cast<const OpenStates>(open().on(std::move(board), control)), rules,
                   control);
}

std::shared_ptr<const States> played_by(std::shared_ptr<const OpenStates> open, Rules rules,
                                        const Control& caller) {
  if (!has_choices(rules) && !open->leaves_options) return open;
  if (open->dice.possible_outcomes().size() > kMaxFaces)
    throw past_a_limit("these dice have more rolls than the limit of 1,000 for a game with choices");
  const Control control = holding(caller, open->bytes);
  const auto dilemma = std::make_shared<const Dilemma>(std::move(open), std::move(rules), control);
  const Policy strategy = dilemma->rules().strategy;
  const auto simple_tactic = [&](State state) {
    return strategy == Policy::kGreedy ? dilemma->greedy_tactic(state) : dilemma->random_tactic(state);
  };
  Tactics tactics =
      strategy == Policy::kBest ? best_tactics(dilemma, control) : dilemma->tactics(simple_tactic, control);
  return std::make_shared<const PlayedStates>(dilemma, std::move(tactics), control);
}

}  // namespace chutes
