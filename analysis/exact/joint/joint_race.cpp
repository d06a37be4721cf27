#include "analysis/exact/joint/joint_race.h"

#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>

#include "analysis/exact/joint/coasting.h"
#include "analysis/exact/joint/pair_layout.h"
#include "analysis/exact/joint/sleepers.h"
#include "analysis/exact/joint/zeros.h"
#include "analysis/exact/moments.h"
#include "analysis/exact/skyline.h"
#include "base/stage.h"
#include "game/distribution.h"
#include "game/endless_races.h"
#include "game/states.h"

namespace chutes {
namespace {

/// The races in which just these pieces are left, and so many of the others have finished. Each has its own
/// array of positions, so that the long tail of the last pieces costs little.
struct Remainder {
  std::uint64_t on_board = 0;  ///< a bit for each seat that was playing at first
  int finished = 0;
  std::vector<double> cells;

  [[nodiscard]] bool has(std::size_t runner) const { return ((on_board >> runner) & 1U) != 0; }
};

auto members(Is<Remainder> auto& remainder) {
  return std::tie(remainder.on_board, remainder.finished, remainder.cells);
}

/// What has been settled so far.
struct Settled {
  std::vector<std::vector<double>> places;
  std::vector<double> won_in{0};  ///< by round
  Moments turns;
  double won = 0;
  double no_winner = 0;
  double endless = 0;
  double given_up = 0;  ///< races without a winner yet that were too rare to follow
  double captures = 0;  ///< these two are summed over the races won
  double lead_changes = 0;
};

auto members(Is<Settled> auto& s) {
  return std::tie(s.places, s.won_in, s.turns, s.won, s.no_winner, s.endless, s.given_up, s.captures,
                  s.lead_changes);
}

/// What becomes of the rounds in which every piece misses its turn.
enum class Lulls : std::uint8_t {
  kPlayed,     ///< like any others
  kWaitedOut,  ///< by those races alone, among the Sleepers
  kSkipped,    ///< so each race keeps its own time, and only the moments of the rounds are known
};

int longest_wait(const Lineup& lineup) { return states_of(lineup.own()).most_turns - 1; }

CellShape first_shape(const JointOptions& options, int seats, Lulls lulls) {
  CellShape shape = options.cell_shape(seats);
  if (lulls != Lulls::kSkipped || options.rounds == RoundsWanted::kNothing) return shape;
  shape.skipped_at = shape.numbers_a_leader();
  shape.skipped_squared_at = shape.skipped_at + 1;
  return shape;
}

/// A *runner* is a seat that was playing at first, numbered in the order of the seats.
class JointRace {
 public:
  JointRace(const Match& from, const JointOptions& options, Lulls lulls, const Control& control)
      : lineup_(&from.lineup()),
        options_(options),
        lulls_(lulls),
        first_shape_(first_shape(options, lineup_->seats(), lulls)),
        control_(remembering_progress(control)),
        in_a_round_(silenced(control_)),
        seats_(from.seats_that_are(Standing::kPlaying)),
        moves_(list_moves(from.lineup(), lulls != Lulls::kPlayed, control)),
        turn_(in_a_round_),
        next_(std::ranges::find(seats_, from.seat()) - seats_.begin()),
        sleepers_(lulls == Lulls::kWaitedOut ? 2 * longest_wait(*lineup_) : 0) {
    settled_.places.assign(lineup_->seats(), std::vector<double>(lineup_->seats()));
    if (seats_.empty()) {
      settled_.no_winner = 1;
      return;
    }
    Remainder& all = remainder_of((std::uint64_t{1} << seats_.size()) - 1, 0);
    // The first piece is awake, so its row is where the whole product would have it.
    std::size_t position = 0;
    for (const std::size_t runner : runners_in(all)) {
      position = (position * moves_of(runner).places) + moves_of(runner).row_of(from.place(seats_[runner]));
    }
    all.cells[position * shape_of(all).width()] = 1;
    may_coast_ = lulls == Lulls::kPlayed && !is_quick_to_save();
  }

  Race solve() {
    constexpr std::uint64_t kRoundsBetweenLooks = 32;
    constexpr std::array kStageNames{"joint race", "joint race, lulls waited out",
                                     "joint race, lulls skipped"};
    Stage stage(control_, kStageNames.at(static_cast<std::size_t>(lulls_)));
    if (stage.restore(remainders_, settled_, sleepers_, rounds_)) next_ = 0;
    while (!remainders_.empty() && rounds_played() < options_.max_rounds) {
      play_round();
      if (rounds_played() % kRoundsBetweenLooks == 0) drop_endless_races();
      report_progress(drop_rare_races());
      if (is_quick_to_save()) stage.offer(remainders_, settled_, sleepers_, rounds_);
    }
    may_coast_ = may_coast_ && coasting_.has_begun();
    for (Remainder& remainder : remainders_) drop_races_off_the_table(remainder);
    return result();
  }

  /// Whether what the cap has cut short, later places too, is too rare to show.
  [[nodiscard]] bool is_complete() const {
    double open = sleepers_.chance();
    for (const Remainder& remainder : remainders_) open += chance_in(remainder);
    return open <= kTolerancesLeft * options_.tolerance * settled_.won;
  }

 private:
  static constexpr double kTolerancesLeft = 100;

  [[nodiscard]] std::uint64_t rounds_played() const { return settled_.won_in.size() - 1; }
  [[nodiscard]] const SeatMoves& moves_of(std::size_t runner) const {
    return moves_[lineup_->game_number(seats_[runner])];
  }
  [[nodiscard]] CellShape shape_of(const Remainder& remainder) const {
    return remainder.finished == 0 ? first_shape_ : CellShape{};
  }
  /// Between rounds.
  [[nodiscard]] double chance_in(const Remainder& remainder) const {
    return may_coast(remainder) ? coasting_.chance() : shape_of(remainder).chance_in(remainder.cells);
  }
  /// Only the races with every piece still in can coast, as no others flow into them.
  [[nodiscard]] bool may_coast(const Remainder& remainder) const {
    return may_coast_ && std::cmp_equal(std::popcount(remainder.on_board), seats_.size());
  }
  [[nodiscard]] bool is_coasting(const Remainder& remainder) const {
    return may_coast(remainder) && coasting_.has_begun();
  }

  /// In the order of its axes, which begins with the next to move.
  [[nodiscard]] std::vector<std::size_t> runners_in(const Remainder& remainder) const {
    std::vector<std::size_t> runners;
    for (std::size_t later = 0; later < seats_.size(); ++later) {
      if (const std::size_t runner = (next_ + later) % seats_.size(); remainder.has(runner))
        runners.push_back(runner);
    }
    return runners;
  }

  [[nodiscard]] PairLayout layout_of(std::size_t first, std::size_t second) const {
    return {&moves_of(first), &moves_of(second)};
  }

  /// Makes it, empty, if need be. Remainders that are there stay where they are.
  Remainder& remainder_of(std::uint64_t on_board, int finished) {
    for (Remainder& remainder : remainders_) {
      if (remainder.on_board == on_board && remainder.finished == finished) return remainder;
    }
    Remainder& remainder = remainders_.emplace_back(Remainder{on_board, finished});
    const std::vector<std::size_t> runners = runners_in(remainder);
    std::size_t positions = 1;
    for (const std::size_t runner : runners) positions *= moves_of(runner).places;
    if (runners.size() == 2) positions = layout_of(runners[0], runners[1]).size();
    pad_with_zeros(remainder.cells, positions * shape_of(remainder).width(), in_a_round_);
    return remainder;
  }

  void play_round() {
    settled_.won_in.push_back(0);
    for (; next_ < seats_.size(); ++next_) {
      // A remainder that this turn adds does not have the mover.
      for (std::size_t at = 0, remainders = remainders_.size(); at < remainders; ++at) {
        if (remainders_[at].has(next_)) take_turn(remainders_[at]);
      }
    }
    next_ = 0;
    for (Remainder& remainder : remainders_) {
      if (shape_of(remainder).leaders > 1 && !is_coasting(remainder)) change_leaders(remainder);
      if (may_coast(remainder))
        coasting_.end_round(first_shape_, remainder.cells,
                            kTolerancesLeft * options_.tolerance * settled_.won);
    }
  }

  void take_turn(Remainder& remainder) {
    std::vector<const SeatMoves*> axes;
    for (const std::size_t runner : runners_in(remainder)) axes.push_back(&moves_of(runner));
    const auto leave = [&](Standing how, std::span<const double> others) {
      if (may_coast(remainder) && !coasting_.has_begun()) coasting_.note(next_, how, others);
      if (how == Standing::kFinished) return finish(remainder, others);
      const std::uint64_t left = remainder.on_board & ~(std::uint64_t{1} << next_);
      if (left != 0)
        return add_scaled(remainder_of(left, remainder.finished).cells.data(), 1.0, others.data(),
                          others.size());
      if (remainder.finished == 0) settled_.no_winner += shape_of(remainder).chance_in(others);
    };
    if (is_coasting(remainder)) return coasting_.take_turn(next_, leave, first_shape_);
    turn_.take(axes, shape_of(remainder), remainder.cells, leave,
               [&](int place, std::span<double> cells) { set_aside(place, cells); });
    if (axes.size() == 2) sleepers_.wake(turn_number(), shape_of(remainder), remainder.cells);
    if (axes.size() == 1 && lulls_ == Lulls::kSkipped) wake_lone_piece(remainder);
  }

  [[nodiscard]] std::uint64_t turn_number() const { return (rounds_played() * seats_.size()) + next_; }

  /// The mover has fallen asleep on `place`. `cells` are for the places in which its one rival is asleep too.
  void set_aside(int place, std::span<double> cells) {
    const std::size_t other = 1 - next_;
    const SeatMoves& mover = moves_of(next_);
    const SeatMoves& rival = moves_of(other);
    const std::size_t width = first_shape_.width();
    for (int rivals_place = rival.awake; !cells.empty(); ++rivals_place, cells = cells.subspan(width)) {
      const std::span<double> cell = cells.first(width);
      const double chance = first_shape_.chance_in(cell);
      if (chance == 0) continue;
      Lead lead{seats_[next_], mover.squares[place]};
      lead.see(seats_[other], rival.squares[rivals_place]);
      if (first_shape_.leaders > 1) give_the_lead(lead, cell.data());
      const int lull = std::min(mover.rows[place].turns_to_miss, rival.rows[rivals_place].turns_to_miss);
      const std::size_t position =
          layout_of(other, next_)
              .position_of(rival.after_missing(rivals_place, lull), mover.after_missing(place, lull));
      first_shape_.skip_rounds(cell, lull);
      sleepers_.add(turn_number() + (lulls_ == Lulls::kSkipped ? 0 : seats_.size() * lull), position, cell,
                    chance);
    }
  }

  void wake_lone_piece(Remainder& remainder) const {
    const SeatMoves& mover = moves_of(next_);
    const CellShape shape = shape_of(remainder);
    const std::size_t width = shape.width();
    for (int place = mover.awake; place < mover.places; ++place) {
      const std::span cell = std::span(remainder.cells).subspan(place * width, width);
      if (shape.chance_in(cell) == 0) continue;
      const int lull = mover.rows[place].turns_to_miss;
      shape.skip_rounds(cell, lull);
      add_scaled(&remainder.cells[mover.after_missing(place, lull) * width], 1.0, cell.data(), width);
      std::ranges::fill(cell, 0);
    }
  }

  void finish(const Remainder& remainder, std::span<const double> others) {
    const CellShape shape = shape_of(remainder);
    const double chance = shape.chance_in(others);
    settled_.places[seats_[next_]][remainder.finished] += chance;
    if (remainder.finished == 0) count_win(shape, others, chance);
    const std::uint64_t left = remainder.on_board & ~(std::uint64_t{1} << next_);
    if (left == 0 || !options_.later_places || chance == 0) return;
    const std::size_t width = shape.width();
    for (std::size_t position = 0; double& cell : remainder_of(left, remainder.finished + 1).cells) {
      cell += shape.chance_in(others.subspan(width * position++, width));
    }
  }

  /// Leaders are numbered from 1, by seat; 0 is nobody yet.
  void count_win(CellShape shape, std::span<const double> others, double chance) {
    const int seat = seats_[next_];
    settled_.won += chance;
    settled_.won_in.back() += chance;
    double skipped = 0;
    double skipped_squared = 0;
    int leader = 0;
    for (std::size_t at = 0; at < others.size();
         at += shape.numbers_a_leader(), leader = (leader + 1) % shape.leaders) {
      if (shape.captures_at > 0) settled_.captures += others[at + shape.captures_at];
      if (shape.lead_changes_at > 0) settled_.lead_changes += others[at + shape.lead_changes_at];
      if (Lead{seat}.changes_from(leader - 1)) settled_.lead_changes += others[at];
      if (shape.skipped_at > 0) {
        skipped += others[at + shape.skipped_at];
        skipped_squared += others[at + shape.skipped_squared_at];
      }
    }
    if (chance == 0) return;
    const double seats = lineup_->seats();
    const double mean_skipped = skipped / chance;
    const double variance = std::max((skipped_squared / chance) - (mean_skipped * mean_skipped), 0.0);
    const double round = static_cast<double>(rounds_played()) + mean_skipped;
    rounds_.add(round, chance, variance);
    settled_.turns.add(((round - 1) * seats) + seat + 1, chance, variance * seats * seats);
  }

  /// Calls `visit(runner, place)` for each piece of a position, from the last axis to the first.
  template <class Visit>
  void for_each_place(const std::vector<std::size_t>& runners, std::size_t position, Visit visit) const {
    if (runners.size() == 2) position = layout_of(runners[0], runners[1]).in_the_product(position);
    for (auto runner = runners.rbegin(); runner != runners.rend(); ++runner) {
      const std::size_t places = moves_of(*runner).places;
      visit(*runner, position % places);
      position /= places;
    }
  }

  /// By position, at the end of a round: the number of the leader that it makes.
  const std::vector<std::uint8_t>& leaders_in(const Remainder& remainder) {
    const auto [entry, is_new] =
        leaders_.try_emplace(remainder.on_board, remainder.cells.size() / shape_of(remainder).width());
    const std::vector<std::size_t> runners = runners_in(remainder);
    Pacer pacer(in_a_round_, "positions", entry->second.size());
    for (std::size_t position = 0; is_new && position < entry->second.size(); ++position) {
      pacer.count(1, position);
      Lead lead;
      for_each_place(runners, position, [&](std::size_t runner, std::size_t place) {
        lead.see(seats_[runner], moves_of(runner).squares[place]);
      });
      entry->second[position] = lead.seat + 1;
    }
    return entry->second;
  }

  void give_the_lead(Lead lead, double* cell) const {
    if (lead.seat == kNobody) return;
    const std::size_t numbers = first_shape_.numbers_a_leader();
    double* const now = cell + ((lead.seat + 1) * numbers);
    for (int last = kNobody; last + 1 < first_shape_.leaders; ++last) {
      if (last == lead.seat) continue;
      double* const before = cell + ((last + 1) * numbers);
      if (lead.changes_from(last)) now[first_shape_.lead_changes_at] += before[0];
      for (std::size_t at = 0; at < numbers; ++at) now[at] += std::exchange(before[at], 0);
    }
  }

  void change_leaders(Remainder& remainder) {
    const std::size_t width = first_shape_.width();
    for (std::size_t position = 0; const int leader : leaders_in(remainder))
      give_the_lead({leader - 1}, &remainder.cells[width * position++]);
  }

  [[nodiscard]] Match match_at(const Remainder& remainder, std::size_t position) const {
    std::vector<std::optional<Place>> places(lineup_->seats());
    for_each_place(runners_in(remainder), position, [&](std::size_t runner, std::size_t place) {
      places[seats_[runner]] = moves_of(runner).rows[place];
    });
    return {*lineup_, {.places = std::move(places)}};
  }

  /// Their chance never falls, so in time an endless position is its remainder's likeliest. Only then are
  /// others asked about.
  void drop_endless_races() {
    for (Remainder& remainder : remainders_) {
      if (is_coasting(remainder)) continue;
      const CellShape shape = shape_of(remainder);
      const std::size_t width = shape.width();
      const auto cell_at = [&](std::size_t position) {
        return std::span(remainder.cells).subspan(position * width, width);
      };
      const auto chance_at = [&](std::size_t position) { return shape.chance_in(cell_at(position)); };
      const auto positions = std::views::iota(std::size_t{0}, remainder.cells.size() / width);
      if (!endless_.holds(match_at(remainder, std::ranges::max(positions, {}, chance_at)), in_a_round_))
        continue;
      if (may_coast(remainder)) may_coast_ = false;
      Pacer pacer(in_a_round_, "positions", positions.size());
      for (const std::size_t position : positions) {
        pacer.count(1, position);
        if (chance_at(position) == 0 || !endless_.holds(match_at(remainder, position), in_a_round_)) continue;
        if (remainder.finished == 0) settled_.endless += chance_at(position);
        std::ranges::fill(cell_at(position), 0);
      }
    }
  }

  /// Those that the cap stopped before their last pieces, put where they are stuck, had a turn to leave on.
  void drop_races_off_the_table(Remainder& remainder) {
    const std::vector<std::size_t> runners = runners_in(remainder);
    const auto can_be_off = [&](std::size_t runner) {
      return moves_of(runner).places_on.contains(kOffTheTable);
    };
    if (remainder.finished > 0 || is_coasting(remainder) || !std::ranges::all_of(runners, can_be_off)) return;
    Pacer pacer(in_a_round_, "positions", remainder.cells.size());
    for (std::size_t at = 0, width = first_shape_.width(); at < remainder.cells.size(); at += width) {
      pacer.count(width, at);
      const std::span cell = std::span(remainder.cells).subspan(at, width);
      if (first_shape_.chance_in(cell) == 0 || match_at(remainder, at / width).playing() > 0) continue;
      settled_.no_winner += first_shape_.chance_in(cell);
      std::ranges::fill(cell, 0);
    }
  }

  /// Drops the remainders with the fewest finished once they no longer matter. Returns what they hold.
  double drop_rare_races() {
    constexpr double kLeastChance = 1e-280;
    const int fewest = std::ranges::min_element(remainders_, {}, &Remainder::finished)->finished;
    double open = sleepers_.chance();
    for (const Remainder& remainder : remainders_)
      open += remainder.finished == fewest ? chance_in(remainder) : 0;
    if (open > std::max(options_.tolerance * settled_.won, kLeastChance)) return open;
    if (fewest == 0) settled_.given_up = open;
    sleepers_.clear();
    std::erase_if(remainders_, [&](const Remainder& remainder) { return remainder.finished == fewest; });
    return open;
  }

  void report_progress(double open) const {
    const auto rounds = static_cast<double>(rounds_played());
    require_memory(control_, sizeof(double) * ((3 * rounds) + static_cast<double>(sleepers_.numbers())),
                   "a race this long");
    // The chance still open falls geometrically, which tells roughly when it will be small enough.
    const double expected = rounds * std::log(options_.tolerance) / std::log(std::min(open, 1 - 1e-15));
    report(control_, "rounds", rounds,
           std::clamp(expected, rounds, static_cast<double>(options_.max_rounds)));
  }

  [[nodiscard]] bool is_quick_to_save() const {
    constexpr std::size_t kMostNumbersSaved = 500'000;
    return sleepers_.numbers() <= kMostNumbersSaved &&
           std::ranges::all_of(remainders_, [](const Remainder& remainder) {
             return remainder.cells.size() <= kMostNumbersSaved;
           });
  }

  [[nodiscard]] Race result() const {
    Race race{.no_winner = settled_.no_winner,
              .places = settled_.places,
              .turns = settled_.turns.spread(),
              .endless = settled_.endless};
    for (const std::vector<double>& places : race.places) race.win.push_back(std::min(places[0], 1.0));
    double open = settled_.given_up + sleepers_.chance();
    for (const Remainder& remainder : remainders_) open += remainder.finished == 0 ? chance_in(remainder) : 0;
    race.unresolved = std::min(open + settled_.endless, 1.0);
    if (lulls_ == Lulls::kSkipped) {
      race.rounds = rounds_.spread();
      if (options_.rounds == RoundsWanted::kNothing) race.rounds = race.turns = {};
    } else {
      Moments rounds;
      for (std::size_t round = 1; round < settled_.won_in.size(); ++round)
        rounds.add(static_cast<double>(round), settled_.won_in[round]);
      race.rounds = rounds.spread();
      race.rounds_distribution = rounds_distribution(settled_.won_in, open);
    }
    if (options_.counts_captures) race.captures = settled_.captures / settled_.won;
    if (options_.counts_lead_changes) race.lead_changes = settled_.lead_changes / settled_.won;
    return race;
  }

  const Lineup* lineup_;
  JointOptions options_;
  Lulls lulls_;
  CellShape first_shape_;  ///< up to the first finish
  Control control_;
  Control in_a_round_;
  std::vector<int> seats_;        ///< by runner
  std::vector<SeatMoves> moves_;  ///< by game
  TurnTaker turn_;
  std::size_t next_;  ///< the runner to move
  std::deque<Remainder> remainders_;
  Sleepers sleepers_;
  Coasting coasting_;
  bool may_coast_ = false;  ///< a smaller chain is saved instead, and so must have its cells
  Settled settled_;
  Moments rounds_;  ///< of the races won, with the rounds that they skipped
  std::map<std::uint64_t, std::vector<std::uint8_t>> leaders_;
  EndlessRaces endless_;
};

}  // namespace

Race solve_joint_race(const Match& from, const JointOptions& options, const Control& control) {
  const Control inner = holding(control, joint_size(from, options).bytes);
  if (!sets_waits_aside(from)) return JointRace(from, options, Lulls::kPlayed, inner).solve();
  if (options.rounds != RoundsWanted::kDistribution) {
    // Each round that is played skips one wait at most, as may the start. So these cannot pass the cap.
    JointOptions within_the_cap = options;
    within_the_cap.max_rounds =
        std::max<std::uint64_t>(options.max_rounds / (1 + longest_wait(from.lineup())), 1) - 1;
    JointRace skipping(from, within_the_cap, Lulls::kSkipped, inner);
    Race race = skipping.solve();
    if (skipping.is_complete()) return race;
  }
  return JointRace(from, options, Lulls::kWaitedOut, inner).solve();
}

}  // namespace chutes
