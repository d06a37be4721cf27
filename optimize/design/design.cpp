// Several walkers search in rounds. What each does in a round depends on the seed and the round before, and
// never on the threads.
#include "chutes/design.h"

#include <atomic>
#include <cmath>

#include "base/parallel.h"
#include "base/stage.h"
#include "base/stream_key.h"
#include "game/lineup.h"
#include "optimize/design/design_checks.h"
#include "optimize/design/walker.h"

namespace chutes {
namespace {

constexpr double kUsualWork = 60 * kWorkASecond;
constexpr double kWorkOfAWalkersRound = 0.004 * kWorkASecond;
constexpr std::array kHeats{0.02, 0.08, 0.005, 0.3};

class BoardSearch {
 public:
  BoardSearch(const Game& first, const DesignOptions& options, const Control& control)
      : options_(&options), control_(&control), brief_(first, options, control), best_{first.board()} {}

  Design run() {
    Stage stage(*control_, "design");
    if (!stage.restore(places_, best_, round_, steps_, work_, work_to_end_, longest_detour_)) begin();
    on_threads_that_fit(*control_, brief_.judge.bytes(), "solving a board of this size", [&] {
      while (!is_over() && carries_on()) {
        play_round();
        stage.offer(places_, best_, round_, steps_, work_, work_to_end_, longest_detour_);
      }
    });
    Control last = silenced(*control_);
    last.on_progress = [&](const Progress& /*inner*/) { return tell_progress(); };
    Design found = brief_.judge.report(best_.board, last);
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
    const bool can_move = !std::ranges::all_of(best_.board.jumps(),
                                               [&](const Jump& jump) { return brief_.sites.is_kept(jump); });
    if (options_->afresh && can_move) {
      Whim whim = whim_of(0);
      Sketch sketch(brief_.sites, best_.board, 0);
      sketch.tidy(whim, *control_);
      best_.board = sketch.board();
    }
    const Control inner = silenced(*control_);
    const Verdict verdict = brief_.judge.exact(best_.board, inner);
    brief_.rate(best_, verdict);
    if (brief_.judge.is_dear()) {
      const double rough_work = brief_.judge.rough(best_.board, inner).work;
      longest_detour_ = static_cast<int>(std::clamp(verdict.work / rough_work, 8.0, kLongestDetour));
    }
    const double steps = std::min(static_cast<double>(options_->budget), kUsualWork / verdict.work);
    places_.assign(
        can_move ? static_cast<std::size_t>(std::clamp(steps / kStepsAWalker, 2.0, kMostWalkers)) : 0, best_);
    if (options_->budget == kUsualDesignBudget) work_to_end_ = kUsualWork;
    if (best_.is_met()) wind_down(verdict.work);
  }

  /// Once the aims are met, a little more work goes on the looks of a board that is new.
  void wind_down(double work_a_step) {
    constexpr double kStepsForLooks = 600;
    if (brief_.aims.has_objective()) return;
    const double for_looks = std::clamp(kStepsForLooks * work_a_step, 0.25 * kWorkASecond, 4 * kWorkASecond);
    work_to_end_ = std::min(work_to_end_, work_ + (options_->afresh ? for_looks : 0));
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
    const bool was_met = best_.is_met();
    const bool stops_when_met = !was_met && !brief_.aims.has_objective();
    std::vector<std::optional<Walker>> walkers(count);
    std::vector<std::uint64_t> steps(count);
    try {
      for_each_in_parallel(0, count, [&](std::uint64_t number) {
        const Mood mood{kHeats.at(number % kHeats.size()), best_.rating.miss, longest_detour_};
        Walker& walker = walkers[number].emplace(brief_, places_[number], mood, whim_of(number), inner);
        const std::uint64_t share = (left / count) + (number < left % count ? 1 : 0);
        for (; steps[number] < share && walker.work() < kWorkOfAWalkersRound; ++steps[number]) {
          if (stops_when_met && walker.best().is_met()) break;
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
    if (best_.is_met() && !was_met)
      wind_down(work_ / static_cast<double>(std::max<std::uint64_t>(steps_, 1)));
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
  const Lineup seats_fit(first, options.solve.players, control);
  const Brief options_fit(first, options, control);
}

Design design(const Game& first, const DesignOptions& options, const Control& control) {
  return BoardSearch(first, options, control).run();
}

}  // namespace chutes
