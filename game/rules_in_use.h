// Allow-lists for short cuts. Code that restates a rule for speed lists the rules that it handles, and is
// used only for games that keep to them. A new rule is in no list, so it takes the general path until someone
// adds it.
#pragma once

#include <initializer_list>

#include "chutes/rules.h"

namespace chutes {

/// A departure from the default rules. Any start and any dice are taken for granted.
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

RuleSet rules_in_use(const Board& board, const Rules& rules);

/// Under these a state is a square, the finish is the last square, every roll is a turn, and a roll leads
/// to Game::destination of the square plus the roll.
inline constexpr RuleSet kPlainRules{Rule::kBounce, Rule::kOvershootWins, Rule::kChainedJumps,
                                     Rule::kLastChuteIgnored};

/// Under these a piece that starts on a square is like any that comes to rest there.
inline constexpr RuleSet kRulesThatForgetTheStart = kPlainRules.with(
    {Rule::kSixesAgain, Rule::kSixesCancel, Rule::kSixesForfeit, Rule::kSpecialSquares, Rule::kShortGoal});

}  // namespace chutes
