// The fast engine for any race on one table. The kernel takes a step in every lane, and this file sees to
// what is rare: captures, pieces that leave, and races that near the cap.
#include "base/parallel.h"
#include "base/sizes.h"
#include "sim/lane_log.h"
#include "sim/lane_rolls.h"
#include "sim/race_recorder.h"

namespace chutes {
namespace {

class LaneBlock {
 public:
  LaneBlock(const Job& job, const RaceTable& table, std::uint64_t block, std::size_t games, Tally& tally)
      : job_(&job),
        lineup_(job.lineup),
        table_(&table),
        tally_(&tally),
        seats_(lineup_->seats()),
        keeps_in_step_(job.options->leads && table.every_step_ends_a_turn()),
        last_look_(static_cast<std::uint32_t>(std::min<std::uint64_t>(
            job.options->max_rolls - 1, INT32_MAX / (seats_ * states_of(lineup_->own()).most_turns)))),
        to_begin_(games),
        rolls_(job, table, block),
        recorder_(job, tally),
        slots_(seats_),
        places_(std::size_t{seats_} * seats_) {
    lanes_.words = table.words();
    lanes_.seats = seats_;
    lanes_.slots = slots_.data();
    for (std::uint32_t next = 0; next < (keeps_in_step_ ? seats_ : 1); ++next) add_opening(next);
    for (; racing_ < RaceLanes::kLanes && to_begin_ > 0; ++racing_) begin_race(racing_);
    for (std::size_t lane = racing_; lane < RaceLanes::kLanes; ++lane) clear(lane);
  }

  /// Races then end at their first finish, so the tally is of no use.
  void keep_a_log(RaceLog& log) { log_.emplace(*table_, log); }

  void play() {
    const Kernels& kernels = *job_->kernels;
    for (std::uint64_t steps = 1; racing_ > 0; ++steps) {
      job_->check_in_after(steps);
      lanes_.in_use = (racing_ + RaceLanes::kGroup - 1) / RaceLanes::kGroup * RaceLanes::kGroup;
      if (job_->options->leads && next_in_step_ == 0) kernels.find_leaders(lanes_);
      const std::uint16_t* const rolls = rolls_.next(lanes_);
      kernels.step_races(lanes_, rolls);
      if (log_) log_->count(lanes_, {rolls, racing_});
      if (keeps_in_step_ && ++next_in_step_ == seats_) next_in_step_ = 0;
      for (std::size_t at = 0; at < lanes_.meetings.size; ++at) capture(lanes_.meetings.lanes[at]);
      // From the highest down, since the last race takes the lane of one that is over.
      for (std::size_t at = lanes_.departures.size; at-- > 0;) attend_to(lanes_.departures.lanes[at]);
    }
    for (std::size_t cell = 0; cell < places_.size(); ++cell)
      job_->count(tally_->places, cell, places_[cell]);
  }

 private:
  static constexpr std::uint32_t kFirstLook = 4096;

  struct RaceSheet {
    std::uint32_t playing = 0;
    std::uint32_t finishers = 0;
    std::uint32_t captures = 0;
    int winner = kNobody;
  };

  /// The last step's.
  struct Mover {
    std::uint32_t piece;
    std::uint32_t slot;
    std::uint32_t turn;  ///< of the race, from 1
  };

  /// A race's `turns` begin at `seats_`. If it must wait for seat 1's turn in the other lanes, the seats from
  /// `next` on first miss one.
  void add_opening(std::uint32_t next) {
    for (std::uint32_t slot = 0; slot < seats_; ++slot) {
      const auto seat = static_cast<int>((next + slot) % seats_);
      const int to_miss = next > 0 && next + slot < seats_ ? 1 : 0;
      openings_.push_back(
          table_->word_for(lineup_->game_number(seat), {lineup_->game(seat).start(), to_miss}));
    }
    playing_at_first_ = seats_ - std::count(openings_.end() - seats_, openings_.end(), 0);
  }

  void begin_race(std::size_t lane) {
    --to_begin_;
    for (std::uint32_t slot = 0; slot < seats_; ++slot) {
      slots_[slot].piece[lane] = openings_[(next_in_step_ * seats_) + slot];
      slots_[slot].rolls[lane] = 0;
    }
    lanes_.turns[lane] = next_in_step_ > 0 ? next_in_step_ : seats_;
    lanes_.turn_step[lane] = 1;
    lanes_.look_at[lane] = std::min(kFirstLook, last_look_);
    lanes_.round_ends_at[lane] = 2 * seats_;
    lanes_.leader[lane] = RaceLanes::kNone;
    lanes_.lead_changes[lane] = 0;
    sheets_[lane] = {playing_at_first_};
    if (!lineup_->captures() && lineup_->own().status() == Status::kUnsolvable) ++tally_->stuck;
  }

  void clear(std::size_t lane) {
    for (RaceLanes::Slot& slot : slots_) slot.piece[lane] = 0;
    lanes_.look_at[lane] = RaceLanes::kNone;
  }

  void free_lane(std::size_t lane) {
    if (log_) log_->end_race(lane, sheets_[lane].winner == lineup_->own_seat());
    if (to_begin_ > 0) return begin_race(lane);
    const std::size_t last = --racing_;
    if (log_) log_->move_race(last, lane);
    const auto move = [&](auto&... fields) { ((fields[lane] = fields[last]), ...); };
    for (RaceLanes::Slot& slot : slots_) move(slot.piece, slot.rolls);
    move(lanes_.turns, lanes_.turn_step, lanes_.look_at, lanes_.round_ends_at, lanes_.leader,
         lanes_.lead_changes, sheets_);
    clear(last);
  }

  [[nodiscard]] Mover mover_in(std::size_t lane) const {
    const std::uint32_t piece = lanes_.words.entries[lanes_.entry[lane]];
    const std::uint32_t turns_spent =
        (piece & PieceWords::kEndsTurn) / PieceWords::kEndsTurn * lanes_.turn_step[lane];
    return {piece, static_cast<std::uint32_t>(turns_spent == 1) * (seats_ - 1),
            lanes_.turns[lane] - turns_spent - seats_ + 1};
  }

  [[nodiscard]] int seat_in(std::uint32_t slot, std::size_t lane) const {
    return static_cast<int>((lanes_.turns[lane] + slot) % seats_);
  }

  /// Nearly always just one rival is met, which is found with no branch to mispredict.
  void capture(std::size_t lane) {
    const Mover mover = mover_in(lane);
    const auto is_met = [&](std::uint32_t slot) {
      return static_cast<std::uint32_t>(lanes_.words.key_of(slots_[slot].piece[lane] ^ mover.piece) == 0) &
             static_cast<std::uint32_t>(slot != mover.slot);
    };
    std::uint32_t rivals = 0;
    std::uint32_t sum_of_slots = 0;
    for (std::uint32_t slot = 0; slot < seats_; ++slot) {
      rivals += is_met(slot);
      sum_of_slots += is_met(slot) * slot;
    }
    if (rivals == 1) return bump(lane, sum_of_slots);
    for (std::uint32_t slot = 0; slot < seats_; ++slot) {
      if (is_met(slot) != 0) bump(lane, slot);
    }
  }

  [[gnu::always_inline]] void bump(std::size_t lane, std::uint32_t slot) {
    std::uint32_t& rival = slots_[slot].piece[lane];
    const std::size_t game = lineup_->games() == 1 ? 0 : lineup_->game_number(seat_in(slot, lane));
    const std::uint32_t sent = table_->bumped_word(game, lanes_.entry[lane]);
    if (sent == RaceTable::kSafe ||
        table_->square_in(lanes_.words.row_of(rival)) != table_->arrival_of(lanes_.entry[lane]))
      return;
    rival = sent;
    RaceSheet& sheet = sheets_[lane];
    sheet.captures += sheet.finishers == 0 ? 1 : 0;
    if (sent != 0) return;
    --sheet.playing;
    RaceLanes::List& departures = lanes_.departures;
    if (std::ranges::count(std::span(departures.lanes).first(departures.size), lane) == 0)
      departures.add(lane);
    std::ranges::sort(std::span(departures.lanes).first(departures.size));
  }

  void attend_to(std::size_t lane) {
    const Mover mover = mover_in(lane);
    const RaceSheet& sheet = sheets_[lane];
    const std::uint32_t rolls = slots_[mover.slot].rolls[lane];
    if ((mover.piece & PieceWords::kLeaves) != 0) leave(lane, mover);
    if (log_ && sheet.finishers > 0) return free_lane(lane);
    const bool is_last_piece = sheet.playing == 1 && sheet.finishers > 0 && lanes_.turn_step[lane] == 1;
    if (sheet.playing == 0 || (is_last_piece && settles_last_piece(lane))) {
      ++tally_->games;
      tally_->no_winner += sheet.finishers == 0 ? 1 : 0;
      return free_lane(lane);
    }
    if (rolls == lanes_.look_at[lane] && ends_on_a_look(lane)) free_lane(lane);
  }

  void leave(std::size_t lane, const Mover& mover) {
    RaceSheet& sheet = sheets_[lane];
    const bool has_finished = lanes_.words.row_of(mover.piece) == RaceTable::kFinishedRow;
    const auto seat = static_cast<int>((mover.turn - 1) % seats_);
    slots_[mover.slot].piece[lane] = 0;
    --sheet.playing;
    if (!lineup_->captures() && seat == lineup_->own_seat())
      recorder_.count_piece(has_finished ? Standing::kFinished : Standing::kStuck,
                            slots_[mover.slot].rolls[lane], ((mover.turn - 1) / seats_) + 1);
    if (!has_finished) return;
    ++places_[(seat * seats_) + sheet.finishers];
    if (sheet.finishers++ > 0) return;
    sheet.winner = seat;
    const bool takes_the_lead = Lead{seat}.changes_from(static_cast<int>(lanes_.leader[lane]));
    recorder_.count_win(mover.turn, sheet.captures, lanes_.lead_changes[lane] + (takes_the_lead ? 1 : 0));
    lanes_.round_ends_at[lane] = RaceLanes::kNone;
  }

  /// If it must finish, and nothing else about it is counted, it takes its place now. Otherwise it keeps the
  /// dice.
  bool settles_last_piece(std::size_t lane) {
    std::uint32_t slot = 0;
    for (std::uint32_t other = 1; other < seats_; ++other)
      slot += other * static_cast<std::uint32_t>(slots_[other].piece[lane] > PieceWords::kEndsTurn);
    const int seat = seat_in(slot, lane);
    const bool is_timed = !lineup_->captures() && seat == lineup_->own_seat();
    if (table_->last_piece_must_finish() && !is_timed &&
        slots_[slot].rolls[lane] <= job_->options->max_rolls / 2) {
      ++places_[(seat * seats_) + sheets_[lane].finishers];
      return true;
    }
    std::swap(slots_[0].piece[lane], slots_[slot].piece[lane]);
    std::swap(slots_[0].rolls[lane], slots_[slot].rolls[lane]);
    lanes_.turns[lane] += slot;
    lanes_.turn_step[lane] = seats_;
    return false;
  }

  /// A long race is searched for any way to end, with an effort in proportion to its length. One that is a
  /// roll short of the cap is played out a roll at a time.
  [[gnu::noinline]] bool ends_on_a_look(std::size_t lane) {
    constexpr std::uint32_t kRollsAPlaceSearched = 128;
    if (job_->options->leads) lanes_.find_leader(lane);
    Match match(*lineup_, race_so_far(lane), job_->options->max_rolls);
    std::uint32_t& look_at = lanes_.look_at[lane];
    if (endless_.holds(match, *job_->control, std::size_t{look_at} * seats_ / kRollsAPlaceSearched)) {
      recorder_.count_race(match, true, sheets_[lane].finishers);
      return true;
    }
    if (std::exchange(look_at, std::min(2 * look_at, last_look_)) < last_look_) return false;
    recorder_.play(
        match, [&](int seat) { match.take(rolls_.roll(table_->first_row_of(lineup_->game_number(seat)))); });
    return true;
  }

  [[nodiscard]] RaceSoFar race_so_far(std::size_t lane) const {
    RaceSoFar race{.rounds = (lanes_.turns[lane] / seats_) - 1,
                   .places = std::vector<std::optional<Place>>(seats_),
                   .ranking = std::vector<int>(sheets_[lane].finishers, kNobody),
                   .captures = sheets_[lane].captures,
                   .seat = seat_in(0, lane),
                   .rolls = std::vector<std::uint64_t>(seats_),
                   .leader = static_cast<int>(lanes_.leader[lane]),
                   .lead_changes = lanes_.lead_changes[lane]};
    for (std::uint32_t slot = 0; slot < seats_; ++slot) {
      const std::uint32_t row = lanes_.words.row_of(slots_[slot].piece[lane]);
      if (row != RaceTable::kStuckRow) race.places[seat_in(slot, lane)] = table_->place_in(row);
      race.rolls[seat_in(slot, lane)] = slots_[slot].rolls[lane];
    }
    return race;
  }

  RaceLanes lanes_{};
  const Job* job_;
  const Lineup* lineup_;
  const RaceTable* table_;
  Tally* tally_;
  std::uint32_t seats_;
  bool keeps_in_step_;  ///< so that all lanes end their rounds together, and leaders need be found only then
  std::uint32_t next_in_step_ = 0;  ///< the seat to move in all lanes, if so
  std::uint32_t last_look_;
  std::uint32_t playing_at_first_ = 0;
  std::size_t to_begin_;
  std::size_t racing_ = 0;  ///< in the first lanes
  LaneRolls rolls_;
  RaceRecorder recorder_;
  std::optional<LaneLog> log_;
  EndlessRaces endless_;
  std::vector<RaceLanes::Slot> slots_;
  std::vector<std::uint32_t> openings_;  ///< by `next_in_step_` and slot
  std::vector<std::uint64_t> places_;
  std::array<RaceSheet, RaceLanes::kLanes> sheets_{};
};

}  // namespace

bool suits_lane_engine(const Lineup& lineup, const SimulateOptions& options) {
  return options.engine == Engine::kFast && shares_a_table(options.players, options.leads) &&
         options.max_rolls > 1 && RaceTable::bytes_for(lineup, options.leads) > 0;
}

BlockPlayer lane_engine(const Job& job) {
  const auto table = std::make_shared<const RaceTable>(*job.lineup, *job.options, *job.control);
  return [job, table](std::uint64_t block, std::size_t games, Tally& tally) {
    std::make_unique<LaneBlock>(job, *table, block, games, tally)->play();
  };
}

std::vector<RaceLog> log_races(const Game& game, const SimulateOptions& options, const Control& control) {
  constexpr std::uint64_t kRacesABlock = 8192;
  const Lineup lineup(game, options.players, control);
  if (!suits_lane_engine(lineup, options))
    throw Error("this race with captures is past the limit for a search of dice", {"capture"});
  const double bytes_a_race = 2.0 * sizeof(std::uint16_t) * (dice_of(game).count() + 1);
  require_memory(control,
                 RaceTable::bytes_for(lineup, false) + (bytes_a_race * static_cast<double>(options.games)),
                 "this search");
  const Kernels kernels = best_kernels();
  const Job job{&lineup, &options, &control, &kernels};
  const RaceTable table(lineup, options, control);
  std::vector<RaceLog> logs(as_size((options.games + kRacesABlock - 1) / kRacesABlock));
  for_each_in_parallel(0, logs.size(), [&](std::uint64_t block) {
    job.check_in();
    Tally unused;
    const std::size_t races = as_size(std::min(kRacesABlock, options.games - (block * kRacesABlock)));
    const auto lanes = std::make_unique<LaneBlock>(job, table, block, races, unused);
    lanes->keep_a_log(logs[as_size(block)]);
    lanes->play();
  });
  return logs;
}

}  // namespace chutes
