#include "optimize/design/walker.h"

#include <bit>
#include <cmath>

namespace chutes {

void Brief::rate(Proposal& candidate, Verdict verdict) const {
  constexpr double kMissATrap = 1e6;
  candidate.rating = verdict.traps > 0 ? Rating{kMissATrap * static_cast<double>(verdict.traps)}
                                       : aims.rate(verdict.readings);
  candidate.readings = std::move(verdict.readings);
  candidate.shortfall = verdict.shortfall;
  if (!is_afresh) candidate.moved = changes_between(sites.first_board(), candidate.board).added.size();
}

void Walker::step() {
  Proposal next = brief_->judge.is_dear() ? detour() : neighbour(here_);
  Verdict verdict = brief_->judge.true_verdict(next.board, *control_);
  work_ += verdict.work;
  brief_->rate(next, std::move(verdict));
  if (next.rank() < best_.rank()) best_ = next;
  if (goes(here_, next)) here_ = std::move(next);
}

/// Moves a jump at random, or to where the screen says that the mean would be right, or both.
Proposal Walker::neighbour(const Proposal& from) {
  const std::optional<double> pull = whim_.one_in(5) ? std::nullopt : brief_->aims.pull(from.readings);
  const double mean = pull ? *pull * brief_->screen.mean_of(from.board, work_, *control_) : kUndefined;
  const bool screens = std::isnormal(mean);
  const bool polishes = mood_.miss_of(from) == 0 && !brief_->aims.has_objective();
  Sketch sketch(brief_->sites, from.board, from.blemishes, mood_.most_moved);
  if (mood_.most_moved != Sketch::kAnyNumber && whim_.one_in(2)) sketch.undo_a_move(whim_);
  if (polishes || (!brief_->is_fine() && whim_.one_in(4))) {
    sketch.move_for_looks(whim_);
  } else if (!screens || whim_.one_in(2)) {
    const Jump lifted = sketch.lift_any(whim_);
    sketch.put(whim_.one_in(3) ? sketch.anywhere(lifted, whim_) : sketch.nearby(lifted, whim_));
  }
  if (screens) {
    const Jump lifted = brief_->is_fine() ? lift_slight_jump(sketch, mean) : sketch.lift_any(whim_);
    sketch.put(screened_place(sketch, lifted, mean, polishes));
  }
  return {sketch.board(), sketch.blemishes()};
}

/// Far more jumps change the mean a little than a lot. So of a few, it lifts the one that leaves the least to
/// do.
Jump Walker::lift_slight_jump(Sketch& sketch, double mean) {
  constexpr int kTries = 3;
  Jump slightest;
  double least = std::numeric_limits<double>::infinity();
  for (int tries = 0; tries < kTries; ++tries) {
    const Jump lifted = sketch.lift_any(whim_);
    const double to_do = std::abs(brief_->screen.mean_of(sketch.board(), work_, *control_) - mean);
    if (tries == 0 || to_do < least) {
      slightest = lifted;
      least = to_do;
    }
    sketch.put(lifted);
  }
  return sketch.lift(slightest);
}

Jump Walker::screened_place(const Sketch& sketch, const Jump& lifted, double mean, bool polishes) {
  const double tolerance = brief_->aims.tolerance();
  const std::size_t starts = brief_->is_fine() ? 128 : 24;
  const std::vector<Suggestion> suggested =
      brief_->screen.suggest(sketch, {mean, lifted.from < lifted.to, starts}, whim_, work_, *control_);
  if (suggested.empty()) return sketch.anywhere(lifted, whim_);
  // Of those that are near enough, or else of the nearest few, it takes one that looks well.
  std::size_t shortlist =
      std::ranges::count_if(suggested, [&](const Suggestion& one) { return one.distance <= tolerance; });
  if (brief_->is_fine() && suggested[0].distance < std::min(mood_.best_miss, best_.rating.miss))
    return suggested[0].jump;
  if (shortlist == 0) shortlist = 1 + (suggested.size() / 5);
  Jump best = suggested[whim_.below(shortlist)].jump;
  for (int tries = polishes ? 8 : 1; tries > 0; --tries) {
    const Jump other = suggested[whim_.below(shortlist)].jump;
    if (sketch.blemishes_with(other) < sketch.blemishes_with(best)) best = other;
  }
  return best;
}

/// The best board of a walk on rough figures, which are scaled to be right where it begins.
Proposal Walker::detour() {
  const Verdict origin = brief_->judge.rough(here_.board, *control_);
  work_ += origin.work;
  std::vector<double> scales(here_.readings.size());
  for (std::size_t at = 0; at < scales.size(); ++at) {
    const double scale = here_.readings[at].smooth / origin.readings[at].smooth;
    scales[at] = std::isfinite(scale) ? scale : 1;
  }
  // The scales hold only nearby, and how near is not known.
  const int halvings = static_cast<int>(std::bit_width(static_cast<unsigned>(mood_.longest_detour))) - 1;
  int steps = mood_.longest_detour >> (whim_.one_in(2) ? 0 : whim_.between(0, halvings));
  Proposal now = here_;
  Proposal best;
  for (; steps > 0 && !(mood_.miss_of(best) == 0 && mood_.miss_of(here_) > 0); --steps) {
    Proposal next = neighbour(now);
    Verdict verdict = brief_->judge.rough(next.board, *control_);
    work_ += verdict.work;
    verdict.readings = brief_->aims.scaled(std::move(verdict.readings), scales);
    brief_->rate(next, std::move(verdict));
    if (next.rank() < best.rank() && next.board != here_.board) best = next;
    if (goes(now, next)) now = std::move(next);
  }
  return std::isinf(best.rating.miss) ? now : best;
}

bool Walker::goes(const Proposal& from, const Proposal& to) {
  // Both are in the units of the heat, which are those of the log of a miss.
  constexpr double kWeightOfTheObjective = 10;
  constexpr double kWeightOfABlemish = 0.01;
  const double allowed = mood_.heat * whim_.exponential();
  const double from_miss = mood_.miss_of(from);
  const double to_miss = mood_.miss_of(to);
  const double uglier = kWeightOfABlemish * (to.blemishes - from.blemishes);
  const bool is_met_somewhere = mood_.best_miss == 0 || mood_.miss_of(best_) == 0;
  if (is_met_somewhere && (from_miss == 0 || to_miss == 0)) {
    if (from_miss != to_miss) return to_miss == 0;
    if (!brief_->aims.has_objective()) return uglier <= allowed / 8;
    return (kWeightOfTheObjective * (to.rating.smooth_objective - from.rating.smooth_objective)) + uglier <=
           allowed;
  }
  const double further = std::log(std::max(to_miss, kNearMiss) / std::max(from_miss, kNearMiss));
  if (further != 0) return further + uglier <= allowed;
  return to.blemishes - from.blemishes <= (brief_->is_fine() ? 12 : 3) * whim_.exponential();
}

}  // namespace chutes
