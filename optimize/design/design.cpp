// Several walkers search in rounds. What each does in a round depends on the seed and the round before, and
// never on the threads.
#include "chutes/design.h"

#include <atomic>
#include <cmath>

#include "base/parallel.h"
#include "base/sizes.h"
#include "base/stage.h"
#include "base/stream_key.h"
#include "optimize/design/design_checks.h"
#include "optimize/design/walker.h"

namespace chutes {
namespace {

constexpr double kUsualWork = 60 * kWorkASecond;
constexpr double kWorkOfAWalkersRound = 0.004 * kWorkASecond;
constexpr std::array kHeats{0.02, 0.08, 0.005, 0.3};
/// These two are shares of the budget. After the first, half the walkers give up the preferences. After the
/// second, a board that meets the aims will do without them.
constexpr double kAllAreFussyUntil = 0.05;
constexpr double kPatience = 0.1;

/// One jump may move at first, and more as that fails.
std::size_t most_moved_after(double share_of_the_budget) {
  constexpr std::array kShareSpentOnEach{0.005, 0.02, 0.04, 0.06};
  constexpr double kShareADoubling = 0.03;
  const auto stage = std::ranges::upper_bound(kShareSpentOnEach, share_of_the_budget);
  if (stage != kShareSpentOnEach.end()) return 1 + (stage - kShareSpentOnEach.begin());
  const double doublings = (share_of_the_budget - kShareSpentOnEach.back()) / kShareADoubling;
  return static_cast<std::size_t>(5 * std::exp2(std::min(doublings, 24.0)));
}

class BoardSearch {
 public:
  BoardSearch(const Game& first, const DesignOptions& options, const Control& control)
      : options_(&options), control_(&control), brief_(first, options, control), best_{first.board()} {}

  Design run() {
    Stage stage(*control_, "design");
    stage.restore(places_, best_, round_, steps_, work_, work_to_end_, longest_detour_) ? rate_again()
                                                                                        : begin();
    on_threads_that_fit(*control_, brief_.judge.bytes(), "solving a board of this size", [&] {
      while (!is_over() && carries_on()) {
        play_round();
        stage.offer(places_, best_, round_, steps_, work_, work_to_end_, longest_detour_);
      }
    });
    Control last = silenced(*control_);
    last.on_progress = [&](const Progress& /*inner*/) { return tell_progress(); };
    Design found = brief_.judge.report(best_.board, last);
    if (!options_->afresh) found.changes = changes_between(brief_.sites.first_board(), found.board);
    found.steps = steps_;
    found.interrupted = interrupted_;
    return found;
  }

 private:
  [[nodiscard]] Whim whim_of(std::uint64_t walker) const {
    return Whim(seeded<boost::random::mt19937>(
        {options_->seed, Purpose::kDesign, options_->board_index, walker, round_}));
  }

  /// Solves the first board, whose cost tells how many walkers the budget can keep busy.
  void begin() {
    constexpr double kStepsAWalker = 200;
    constexpr double kMostWalkers = 32;
    constexpr double kLongestDetour = 2048;
    constexpr double kWorkOfASampledStep = 0.2 * kWorkASecond;
    const bool can_move = !std::ranges::all_of(best_.board.jumps(),
                                               [&](const Jump& jump) { return brief_.sites.is_kept(jump); });
    if (options_->afresh && can_move) {
      Whim whim = whim_of(0);
      Sketch sketch(brief_.sites, best_.board, 0);
      sketch.tidy(whim, *control_);
      best_.board = sketch.board();
    }
    const Control inner = silenced(*control_);
    const Verdict verdict = brief_.judge.true_verdict(best_.board, inner);
    brief_.rate(best_, verdict);
    // A board that is far from the aims needs few games, and so says little of the cost.
    const double work =
        std::max(verdict.work, brief_.judge.uses(RaceMethod::kSampled) ? kWorkOfASampledStep : 0);
    if (brief_.judge.is_dear()) {
      const double rough_work = brief_.judge.rough(best_.board, inner).work;
      longest_detour_ = static_cast<int>(std::clamp(work / rough_work, 8.0, kLongestDetour));
    }
    const double steps = std::min(static_cast<double>(options_->budget), kUsualWork / work);
    places_.assign(
        can_move ? static_cast<std::size_t>(std::clamp(steps / kStepsAWalker, 2.0, kMostWalkers)) : 0, best_);
    if (options_->budget == kUsualDesignBudget) work_to_end_ = kUsualWork;
    wind_down_if_content(work);
  }

  void rate_again() {
    const Control inner = silenced(*control_);
    brief_.rate(best_, brief_.judge.true_verdict(best_.board, inner));
    for (Proposal& place : places_) brief_.rate(place, brief_.judge.true_verdict(place.board, inner));
  }

  [[nodiscard]] double share_spent() const {
    return std::max(work_ / kUsualWork, static_cast<double>(steps_) / static_cast<double>(options_->budget));
  }

  /// Whether only the looks could still be better.
  [[nodiscard]] bool is_content() const {
    return best_.is_met() && !brief_.aims.has_objective() &&
           (best_.shortfall == 0 || share_spent() >= kPatience);
  }

  /// From then on, a little more work goes on the looks.
  void wind_down_if_content(double work_a_step) {
    constexpr double kStepsForLooks = 20'000;
    constexpr double kMostWorkForLooks = 8 * kWorkASecond;
    constexpr double kWorkOnAFewMoves = 0.25 * kWorkASecond;
    if (!is_content()) return;
    double for_looks = std::min(kStepsForLooks * work_a_step,
                                brief_.judge.is_dear() ? kMostWorkForLooks : kMostWorkForLooks / 4);
    if (!options_->afresh || brief_.is_fine()) for_looks = kWorkOnAFewMoves;
    if (!options_->afresh && best_.moved == 0) for_looks = 0;
    work_to_end_ = std::min(work_to_end_, work_ + for_looks);
  }

  [[nodiscard]] Mood mood_of(std::uint64_t walker) const {
    Mood mood{.heat = kHeats.at(walker % kHeats.size()), .longest_detour = longest_detour_};
    mood.is_fussy = share_spent() < kAllAreFussyUntil || (walker + (walker / kHeats.size())) % 2 == 0;
    mood.best_miss = mood.miss_of(best_);
    if (!options_->afresh && !brief_.aims.has_objective())
      mood.most_moved =
          is_content() ? std::max<std::size_t>(best_.moved, 1) : most_moved_after(share_spent());
    return mood;
  }

  [[nodiscard]] bool is_over() const {
    return places_.empty() || steps_ >= options_->budget || work_ >= work_to_end_;
  }

  [[nodiscard]] bool tell_progress() const {
    const auto steps = static_cast<double>(steps_);
    const double total =
        std::fmin(static_cast<double>(options_->budget), work_ > 0 ? steps * work_to_end_ / work_ : 1);
    return !control_->on_progress ||
           control_->on_progress({"steps", steps, std::max(total, steps), std::min(best_.rating.miss, 1.0)});
  }

  /// Throws Cancelled if the caller wants no answer.
  bool carries_on() {
    if (!tell_progress()) throw Cancelled();
    if (control_->should_wrap_up && control_->should_wrap_up()) interrupted_ = true;
    return !interrupted_;
  }

  void play_round() {
    ++round_;
    Control inner = silenced(*control_);
    inner.on_progress = [&](const Progress& /*within_a_step*/) { return carries_on(); };
    const std::uint64_t left = options_->budget - steps_;
    const std::size_t count = places_.size();
    const bool stops_when_met = !is_content() && !brief_.aims.has_objective();
    std::vector<std::optional<Walker>> walkers(count);
    std::vector<std::uint64_t> steps(count);
    try {
      for_each_in_parallel(0, count, [&](std::uint64_t turn) {
        const std::size_t number = as_size(turn);
        const Mood mood = mood_of(number);
        Walker& walker = walkers[number].emplace(brief_, places_[number], mood, whim_of(number), inner);
        const std::uint64_t share = (left / count) + (number < left % count ? 1 : 0);
        for (; steps[number] < share && walker.work() < kWorkOfAWalkersRound; ++steps[number]) {
          if (stops_when_met && mood.miss_of(walker.best()) == 0) break;
          walker.step();
        }
      });
    } catch (const Cancelled&) {
      if (!interrupted_) throw;
    }
    for (std::size_t number = 0; number < count; ++number) {
      const std::optional<Walker>& walker = walkers[number];
      if (!walker) continue;
      places_[number] = walker->here();
      if (walker->best().rank() < best_.rank()) best_ = walker->best();
      steps_ += steps[number];
      work_ += walker->work();
    }
    wind_down_if_content(work_ / static_cast<double>(std::max<std::uint64_t>(steps_, 1)));
    call_back_laggards();
  }

  /// The worst quarter begin again from the best board, unless they are roaming among near misses.
  void call_back_laggards() {
    std::vector<Proposal*> order(places_.size());
    std::ranges::transform(places_, order.begin(), [](Proposal& place) { return &place; });
    std::ranges::stable_sort(order, std::greater{}, &Proposal::rank);
    order.resize((order.size() + 3) / 4);
    for (Proposal* place : order) {
      if (best_.is_met() || place->rating.miss > kNearMiss) *place = best_;
    }
  }

  const DesignOptions* options_;
  const Control* control_;
  Brief brief_;
  Proposal best_;
  std::vector<Proposal> places_;  ///< of the walkers
  std::uint64_t round_ = 0;
  std::uint64_t steps_ = 0;
  double work_ = 0;
  double work_to_end_ = std::numeric_limits<double>::infinity();
  int longest_detour_ = 1;
  std::atomic<bool> interrupted_ = false;
};

}  // namespace

void check_design(const Game& first, const DesignOptions& options, const Control& control) {
  const Brief options_fit(first, options, control);
}

Design design(const Game& first, const DesignOptions& options, const Control& control) {
  return BoardSearch(first, options, control).run();
}

}  // namespace chutes
