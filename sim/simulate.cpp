// Cuts a simulation into blocks, plays them on threads, and decides when to stop.
#include "chutes/simulate.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <list>
#include <mutex>

#include "base/parallel.h"
#include "base/sizes.h"
#include "game/endless_races.h"
#include "sim/byte_board.h"
#include "sim/journeys.h"
#include "sim/race_table.h"
#include "sim/state_table.h"

namespace chutes {
namespace {

/// Gives the widest vectors, unless narrower ones prove quicker in a few batches. All give the same counts.
class KernelTrial {
 public:
  [[nodiscard]] const Kernels& in_use() const { return in_use_; }

  void note(double games, double seconds) {
    constexpr double kLeastSeconds = 0.015;
    constexpr int kBatches = 4;
    if (!other_ || seconds < kLeastSeconds) return;
    double& rate = best_rates_[batches_ % 2];
    rate = std::max(rate, games / seconds);
    std::swap(in_use_, *other_);
    constexpr double kPlainlySlower = 0.85;
    ++batches_;
    const bool is_settled =
        batches_ == kBatches || (batches_ == 2 && best_rates_[1] < kPlainlySlower * best_rates_[0]);
    if (!is_settled) return;
    if (best_rates_[1] > best_rates_[0]) in_use_ = *other_;
    other_.reset();
  }

 private:
  Kernels in_use_ = best_kernels();
  std::optional<Kernels> other_ = narrower_kernels();
  std::array<double, 2> best_rates_{};  ///< of the widest, and of the others
  int batches_ = 0;
};

/// As many tallies as there are threads at work.
class TallyPool {
 public:
  template <class Fill>
  void lend(Fill fill) {
    std::list<Tally> lent;
    std::unique_lock lock(mutex_);
    if (idle_.empty()) idle_.emplace_back();
    lent.splice(lent.end(), idle_, idle_.begin());
    lock.unlock();
    fill(lent.front());
    lock.lock();
    idle_.splice(idle_.end(), lent);
  }

  void add_to(Tally& sum) const {
    for (const Tally& part : idle_) sum += part;
  }

 private:
  std::mutex mutex_;
  std::list<Tally> idle_;
};

/// Plays blocks in batches of about a fifth of a second. The batches change no count.
class Blocks {
 public:
  Blocks(Job job, std::uint64_t size) : size_(size), batch_(thread_count()) {
    job.kernels = &kernels_.in_use();
    if (suits_capture_engine(*job.lineup, *job.options)) {
      play_ = capture_engine(job);
    } else if (suits_lane_engine(*job.lineup, *job.options)) {
      play_ = lane_engine(job);
    } else if (shares_a_table(job.options->players, job.options->leads)) {
      play_ = race_engine(job);
    } else if (job.options->engine == Engine::kReference) {
      play_ = reference_engine(job);
    } else {
      play_ = suits_byte_engine(*job.lineup) ? byte_engine(job) : pool_engine(job);
    }
  }

  /// Plays from game `first` up to at most `stop`. It lies within a block only after a checkpoint of a
  /// release whose blocks were smaller, and whose streams were others.
  void play_batch(std::uint64_t first, std::uint64_t stop, Tally& tally) {
    stop = std::min(stop, ((first / size_) + batch_) * size_);
    const auto play = [&](std::uint64_t block, Tally& into) {
      play_(block, as_size(std::min(stop, (block + 1) * size_) - std::max(first, block * size_)), into);
    };
    const std::uint64_t begin = first / size_;
    const std::uint64_t end = (stop + size_ - 1) / size_;
    const auto began = std::chrono::steady_clock::now();
    if (end - begin == 1) {
      play(begin, tally);
    } else {
      TallyPool parts;
      for_each_in_parallel(begin, end,
                           [&](std::uint64_t block) { parts.lend([&](Tally& part) { play(block, part); }); });
      parts.add_to(tally);
    }
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
    kernels_.note(static_cast<double>(stop - first), spent.count());
    if (spent < std::chrono::milliseconds(120) && end - begin == batch_) batch_ *= 2;
  }

 private:
  std::uint64_t size_;
  std::uint64_t batch_;
  KernelTrial kernels_;
  BlockPlayer play_;
};

/// A precision is looked at only after these numbers of games, each an eighth more than the last.
std::uint64_t next_look(std::uint64_t games, std::uint64_t block) {
  return (((games + (games / 8)) / block) + 1) * block;
}

/// Of the games that a precision looks at: the player's or, under captures, anyone's.
bool no_game_can_finish(const Job& job) {
  const Lineup& lineup = *job.lineup;
  for (int seat = 0; seat < lineup.seats(); ++seat) {
    const std::size_t fewest_rolls = lineup.game(seat).shortest().size();
    const bool is_watched = lineup.captures() || seat == lineup.own_seat();
    if (is_watched && fewest_rolls > 0 && fewest_rolls <= job.options->max_rolls) return false;
  }
  return lineup.pieces_keep_to_their_paths();
}

/// Where fewer games share a state, the fast engine is quicker than moving their counts.
bool suits_a_cohort(const Game& game, const SimulateOptions& options, std::uint64_t games) {
  constexpr std::uint64_t kLeastGamesAState = 2000;
  return options.engine == Engine::kCohort && games >= kLeastGamesAState * game.finish();
}

Tally play_in_stages(const Job& job, std::uint64_t first, const BatchWatcher& watcher) {
  const SimulateOptions& options = *job.options;
  const Control control = remembering_progress(*job.control);
  const Control in_a_block = silenced(control);
  const Job quiet_job{job.lineup, &options, &in_a_block};
  const std::uint64_t block = games_a_block(quiet_job);
  std::optional<Blocks> blocks;
  Tally tally;
  std::uint64_t look = options.precision > 0 ? std::min(block, options.games) : options.games;
  Stage stage(*job.control, "games");
  if (stage.restore(tally, look, tally.table)) report(control, "games", tally.games, options.games - first);
  while (first + tally.games < options.games) {
    if (first + tally.games == look) {
      if (no_game_can_finish(job) || is_precise(tally, options)) break;
      look = std::min(next_look(look, block), options.games);
    }
    if (suits_a_cohort(job.lineup->own(), options, look - tally.games)) {
      tally += play_cohort(job, tally.games / block, look - tally.games);
    } else {
      if (!blocks) blocks.emplace(quiet_job, block);
      blocks->play_batch(first + tally.games, look, tally);
    }
    report(control, "games", tally.games, options.games - first);
    stage.offer(tally, look, tally.table);
    if (watcher && !watcher(tally)) break;
  }
  stage.finish(tally, look, tally.table);
  return tally;
}

/// What the engine keeps for each state of each game.
double table_bytes(const Lineup& lineup, const SimulateOptions& options) {
  constexpr double kBytesAStateOfACohort = 32;
  const Game& game = lineup.own();
  if (options.precision == 0 && suits_a_cohort(game, options, options.games))
    return kBytesAStateOfACohort * game.finish();
  if (shares_a_table(options.players, options.leads))
    return options.engine == Engine::kFast ? RaceTable::bytes_for(lineup, options.leads) : 0;
  if (options.engine == Engine::kReference || fits_in_bytes(game)) return 0;
  return StateTable::most_bytes(game, options.games * lineup.seats()) * static_cast<double>(lineup.games());
}

bool nobody_can_finish(const Lineup& lineup) {
  for (int seat = 0; seat < lineup.seats(); ++seat) {
    if (lineup.game(seat).status() != Status::kUnsolvable) return false;
  }
  return true;
}

}  // namespace

std::uint64_t games_a_block(const Job& job) {
  const Lineup& lineup = *job.lineup;
  const std::uint64_t max_rolls = job.options->max_rolls;
  const BySeat<std::uint64_t> rolls(lineup, [&](const Game& game, std::size_t /*number*/) {
    job.check_in();
    return play_pilot(game, max_rolls).mean_rolls;
  });
  std::uint64_t throws_a_game = 0;
  for (int seat = 0; seat < lineup.seats(); ++seat)
    throws_a_game += rolls[seat] * dice_of(lineup.game(seat)).dice();
  // Each rival's captures make a piece's game longer, and each roll looks at every rival.
  if (lineup.captures()) throws_a_game *= lineup.seats();
  const bool is_scalar = shares_a_table(job.options->players, job.options->leads) &&
                         !suits_lane_engine(lineup, *job.options) &&
                         !suits_capture_engine(lineup, *job.options);
  const bool fast = job.options->engine != Engine::kReference && !is_scalar;
  const std::uint64_t throws_a_block = std::uint64_t{1} << (fast ? 26U : 22U);
  return std::clamp<std::uint64_t>(std::bit_floor(throws_a_block / throws_a_game), fast ? kRow : 1,
                                   kLargestBlock);
}

std::uint64_t games_a_block(const Game& game, const SimulateOptions& options, const Control& control) {
  const Lineup lineup(game, options.players, control);
  return games_a_block(Job{&lineup, &options, &control});
}

void check_options(const SimulateOptions& options) {
  if (options.games < 1 || options.games > kMaxGames)
    throw Error("--games goes from 1 to the limit of 1e15", {"games"});
  if (options.max_rolls < 1) throw Error("the cap on rolls must be at least 1");
  if (!(options.precision >= 0)) throw Error("the precision cannot be negative");
  if (options.engine == Engine::kCohort && options.players.count > 1) {
    throw Error("--engine cohort serves one player; use --engine fast for a race", {"engine"});
  }
}

Tally play_games(const Game& game, const SimulateOptions& options, std::uint64_t first,
                 const Control& control, const BatchWatcher& watcher) {
  check_options(options);
  check_squares(game, options.players, options.leads);
  const Lineup lineup(game, options.players, control);
  const Control inner = holding(control, lineup.bytes() + table_bytes(lineup, options));
  const Job job{&lineup, &options, &inner};
  Tally tally;
  if (nobody_can_finish(lineup)) {
    tally.games = tally.stuck = options.games - first;
    tally.no_winner = lineup.seats() > 1 ? tally.games : 0;
    return tally;
  }
  if (lineup.captures() && EndlessRaces().holds(Match(lineup, Until::kAll, options.max_rolls), inner)) {
    tally.games = tally.unresolved = tally.table.endless = options.games - first;
    return tally;
  }
  // Each thread has a pool of journeys for every seat of a race.
  const auto bytes_a_thread = static_cast<double>(
      (sizeof(Journeys) + (2 * sizeof(Journey) * std::min<std::uint64_t>(kPoolGames, options.games))) *
      (lineup.seats() - 1));
  on_threads_that_fit(inner, bytes_a_thread, "this simulation",
                      [&] { tally = play_in_stages(job, first, watcher); });
  return tally;
}

Sample simulate(const Game& game, const SimulateOptions& options, const Control& control) {
  return summarize(game, options, play_games(game, options, 0, control));
}

}  // namespace chutes
