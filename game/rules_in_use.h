// Allow-lists for short cuts. Code that restates a rule for speed lists the rules that it handles, and is
// used only for games that keep to them. Each `rules_in_use` builds its argument again from what has a name
// here, so a new member or enumerator makes the two differ, and takes the general path by itself.
#pragma once

#include <initializer_list>

#include "game/advance.h"

namespace chutes {

/// A departure from the default rules. Any starts, numbers of dice and faces, weights and seats are taken for
/// granted.
enum class Rule : std::uint8_t {
  kBounce,
  kOvershootWins,
  kChainedJumps,
  kLastChuteIgnored,
  kSixesAgain,
  kSixesCancel,
  kSixesForfeit,
  kSpecialSquares,
  kShortGoal,
  kAnyFaces,
  kChoices,
  kCaptureToStart,
  kCaptureBySwap,
  kCaptureBack,
  kUnnamed  ///< any other; no list may hold it
};

class RuleSet {
 public:
  constexpr RuleSet(std::initializer_list<Rule> rules = {}) {
    for (const Rule rule : rules) bits_ |= 1U << static_cast<unsigned>(rule);
  }

  [[nodiscard]] constexpr RuleSet with(RuleSet more) const {
    more.bits_ |= bits_;
    return more;
  }
  [[nodiscard]] constexpr bool within(RuleSet allowed) const { return (bits_ & ~allowed.bits_) == 0; }

 private:
  unsigned bits_ = 0;
};

/// The types are parameters so that a test can add a member.
template <class AnyBoard = Board, class AnyRules = Rules>
RuleSet rules_in_use(const AnyBoard& board, const AnyRules& rules) {
  std::vector<SpecialSquare> specials;
  for (const SpecialSquare& own : board.specials()) {
    if (own.kind == Special::kMiss || own.kind == Special::kAgain)
      specials.push_back({own.square, own.missed_turns, own.kind});
  }
  RuleSet used;
  if (goal_of(board, rules) != board.squares()) used = used.with({Rule::kShortGoal});
  if (!rules.faces.empty()) used = used.with({Rule::kAnyFaces});
  if (!specials.empty() || !rules.miss.empty() || !rules.again.empty())
    used = used.with({Rule::kSpecialSquares});
  const AnyBoard named_board(board.squares(), {board.jumps().begin(), board.jumps().end()}, board.width(),
                             std::move(specials));
  AnyRules named{Rules{.start = rules.start,
                       .dice = rules.dice,
                       .die = rules.die,
                       .six_on = rules.six_on,
                       .goal = rules.goal,
                       .miss = rules.miss,
                       .again = rules.again,
                       .faces = rules.faces}};
  const auto name = [&](Rule rule, auto Rules::* field, auto choice) {
    if (rules.*field != choice) return;
    named.*field = choice;
    used = used.with({rule});
  };
  name(Rule::kChoices, &Rules::choose_ladders, true);
  name(Rule::kBounce, &Rules::overshoot, Overshoot::kBounce);
  name(Rule::kOvershootWins, &Rules::overshoot, Overshoot::kWin);
  name(Rule::kChainedJumps, &Rules::jump_rule, JumpRule::kChain);
  name(Rule::kLastChuteIgnored, &Rules::last_chute, LastChute::kIgnore);
  name(Rule::kSixesAgain, &Rules::sixes, Sixes::kAgain);
  name(Rule::kSixesCancel, &Rules::sixes, Sixes::kCancel);
  name(Rule::kSixesForfeit, &Rules::sixes, Sixes::kForfeit);
  return named_board == board && named == rules ? used : used.with({Rule::kUnnamed});
}

/// Of the rules between pieces. Pieces are independent only if there are none.
template <class AnyPlayers = Players>
RuleSet rules_in_use(const AnyPlayers& players) {
  AnyPlayers named{Players{players.count, players.seat, players.opponents, players.starts}};
  named.opponent_strategy = players.opponent_strategy;
  if (named == players) return {};
  for (const auto& [capture, rule] : {std::pair{Capture::kStart, Rule::kCaptureToStart},
                                      {Capture::kSwap, Rule::kCaptureBySwap},
                                      {Capture::kBack, Rule::kCaptureBack}}) {
    named.capture = capture;
    if (capture == Capture::kBack) named.back = players.back;
    if (named == players) return {rule};
  }
  return {Rule::kUnnamed};
}

/// Under these a state is a square, the finish is the last square, every roll is a turn, and a roll leads
/// to BoardStates::destination of the square plus the roll.
inline constexpr RuleSet kPlainRules{Rule::kBounce, Rule::kOvershootWins, Rule::kChainedJumps,
                                     Rule::kLastChuteIgnored};

/// Under these a piece that starts on a square is like any that comes to rest there.
inline constexpr RuleSet kRulesThatForgetTheStart =
    kPlainRules.with({Rule::kSixesAgain, Rule::kSixesCancel, Rule::kSixesForfeit, Rule::kSpecialSquares,
                      Rule::kShortGoal, Rule::kAnyFaces, Rule::kChoices});

}  // namespace chutes
