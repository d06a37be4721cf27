#include "commands/analysis/illustrate.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "analysis/exact/square_means.h"
#include "base/sizes.h"
#include "base/stage.h"
#include "commands/analysis/tips.h"
#include "game/lineup.h"
#include "game/states.h"

namespace chutes {
namespace {

constexpr Square kMostSquaresDrawn = 2500;
constexpr State kMostStatesAdvised = 200'000;
constexpr std::uint64_t kMostBins = 160;

bool is_drawn(const Game& game) { return has_a_board(game) && game.board().squares() <= kMostSquaresDrawn; }

std::vector<double> exact_shares(const Game& game, const Request& request, const Solution& solution,
                                 const Control& control) {
  constexpr double kMostMoves = 3e8;
  if (solution.rolls.distribution) return solution.rolls.distribution->pmf;
  const double rolls = solution.rolls.mean_if_finished + (8 * solution.rolls.sd) + 1;
  const bool quick = rolls * game.finish() * static_cast<double>(game.outcomes().size()) < kMostMoves;
  if (!quick) return {};
  const std::uint64_t cap = std::min(request.max_rolls, static_cast<std::uint64_t>(rolls));
  return solve(game, {.distribution = true, .max_rolls = cap}, control)
      .rolls.distribution.value_or(Distribution{})
      .pmf;
}

/// The least length by which more than `share` of the listed games are over.
std::uint64_t length_past(const std::vector<double>& shares, double share) {
  double left = share * std::accumulate(shares.begin(), shares.end(), 0.0);
  std::size_t length = 0;
  for (; length + 1 < shares.size() && left >= shares[length]; ++length) left -= shares[length];
  return length;
}

Bins bins_of(const std::vector<double>& exact, const std::vector<double>& sampled) {
  Bins picture;
  const std::vector<double>& guide = exact.empty() ? sampled : exact;
  if (std::accumulate(guide.begin(), guide.end(), 0.0) == 0) return picture;
  const std::uint64_t last = length_past(guide, 0.995);
  picture.first = length_past(guide, 1e-6);
  // So that the bins of several boards can be merged exactly.
  picture.width = std::bit_ceil(((last - picture.first) / kMostBins) + 1);
  picture.first -= picture.first % picture.width;
  const auto binned = [&](const std::vector<double>& shares) {
    std::vector<double> bins(shares.empty() ? 0 : as_size(((last - picture.first) / picture.width) + 1));
    const std::uint64_t end =
        std::min<std::uint64_t>(shares.size(), picture.first + (bins.size() * picture.width));
    for (std::uint64_t k = picture.first; k < end; ++k)
      bins[as_size((k - picture.first) / picture.width)] += shares[as_size(k)];
    return bins;
  };
  picture.exact = binned(exact);
  picture.sampled = binned(sampled);
  return picture;
}

template <class Result>
std::vector<double> shares_of_rounds(const Result* result) {
  if (result == nullptr || !result->race || !result->race->rounds_distribution) return {};
  return result->race->rounds_distribution->pmf;
}

struct Remedy {
  std::string_view flags;
  void (*apply)(Rules&);
};

constexpr std::array<Remedy, 6> kRemedies{{
    {"--last-chute ignore", [](Rules& rules) { rules.last_chute = LastChute::kIgnore; }},
    {"--overshoot bounce", [](Rules& rules) { rules.overshoot = Overshoot::kBounce; }},
    {"--overshoot win", [](Rules& rules) { rules.overshoot = Overshoot::kWin; }},
    {"--jump-rule once", [](Rules& rules) { rules.jump_rule = JumpRule::kOnce; }},
    {"--jump-rule chain", [](Rules& rules) { rules.jump_rule = JumpRule::kChain; }},
    {"a fair die", [](Rules& rules) { rules.die = Die::fair(rules.die.faces()); }},
}};

/// The single changes that make the board certain or, failing those, the first pair that does.
std::vector<std::string> remedies_for(const Game& game, const Control& control) {
  const auto cures = [&](const Remedy& first, const Remedy& second) {
    Rules rules = game.rules();
    first.apply(rules);
    second.apply(rules);
    const bool breaks_a_choice = rules.choose_ladders && rules.jump_rule != JumpRule::kOnce;
    return !breaks_a_choice && !find_misfit(game.board(), rules) &&
           game.with_rules(rules, control).status() == Status::kCertain;
  };
  std::vector<std::string> found;
  for (const Remedy& remedy : kRemedies) {
    if (cures(remedy, remedy)) found.emplace_back(remedy.flags);
  }
  for (std::size_t second = 1; second < kRemedies.size(); ++second) {
    for (std::size_t first = 0; first < second && found.empty(); ++first) {
      if (cures(kRemedies[first], kRemedies[second])) {
        found.push_back(std::string(kRemedies[first].flags) + " and " + std::string(kRemedies[second].flags));
      }
    }
  }
  return found;
}

/// A picture is never the cause of a refusal, which would then depend on the format.
template <class Work>
void if_memory_allows(const Control& control, Work work) {
  try {
    work();
  } catch (const PastMemoryLimit&) {
    // Nor may what is drawn depend on the threads.
    if (control.memory_is_shared) throw;
  }
}

}  // namespace

Illustration illustrate(const Game& game, const Request& request, const Solution* exact,
                        const Sample* sampled, const Control& control) {
  const Control inner = silenced(control);
  Illustration picture;
  std::vector<double> sampled_shares;
  if (sampled != nullptr) {
    for (const std::uint64_t games : sampled->rolls.histogram) {
      sampled_shares.push_back(static_cast<double>(games) / static_cast<double>(sampled->games));
    }
  }
  std::vector<double> shares;
  if (exact != nullptr) if_memory_allows(inner, [&] { shares = exact_shares(game, request, *exact, inner); });
  picture.rolls = bins_of(shares, sampled_shares);
  picture.rounds = bins_of(shares_of_rounds(exact), shares_of_rounds(sampled));
  if (is_drawn(game)) {
    if_memory_allows(inner, [&] { picture.rolls_left = mean_rolls_left(game, inner); });
  }
  picture.turns_differ = !game.turns_are_rolls();
  picture.traps = game.traps();
  if (game.status() != Status::kCertain && has_a_board(game)) picture.remedies = remedies_for(game, inner);
  if (exact != nullptr && exact->skill && game.finish() <= kMostStatesAdvised)
    if_memory_allows(inner, [&] { picture.tips = tips_from(decisions_of(game, inner), request); });
  return picture;
}

Illustration illustrate_die(const Game& game, const std::vector<double>& weights, const Control& control) {
  const Control inner = silenced(control);
  Illustration picture;
  if_memory_allows(inner, [&] {
    const Game loaded = weights.empty() ? game : with_die(game, Die::loaded(weights), inner);
    if (!weights.empty()) picture.route = likeliest_route(loaded, inner);
    if (is_drawn(game)) picture.rolls_left = mean_rolls_left(loaded, inner);
  });
  return picture;
}

}  // namespace chutes
