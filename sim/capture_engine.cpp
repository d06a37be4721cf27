// The fast engine for races with captures, a byte a piece. Races roll in step until one piece is left, which
// joins its seat's herd. The few that last very long are handed to Match, which knows about caps and endless
// races.
#include "game/states.h"
#include "sim/byte_board.h"
#include "sim/byte_herd.h"
#include "sim/race_list.h"
#include "sim/race_recorder.h"

namespace chutes {
namespace {

class CaptureBlock {
 public:
  CaptureBlock(const Job& job, const ByteBoard& board, std::vector<RollStream> streams, std::size_t games,
               Tally& tally)
      : job_(&job),
        board_(&board),
        tally_(&tally),
        streams_(std::move(streams)),
        seats_(streams_.size()),
        open_(seats_, games),
        decided_(seats_, kMostPieces),
        places_(seats_ * seats_),
        last_pieces_(seats_, ByteHerd(board, games)) {
    ByteRaces& races = open_.view();
    races.size = games;
    const Players& players = job.lineup->players();
    if (players.capture == Capture::kSwap) races.sent = ByteRaces::Sent::kToTheMover;
    if (players.capture == Capture::kBack) races.sent = ByteRaces::Sent::kBack;
    races.back = static_cast<std::uint8_t>(std::min(players.back, UINT8_MAX));
    for (std::size_t seat = 0; seat < seats_; ++seat) {
      races.homes[seat] = starting_byte(job.lineup->game(static_cast<int>(seat)), board);
      std::fill_n(races.squares[seat], games, races.homes[seat]);
    }
  }

  void play() {
    constexpr std::uint64_t kMostRoundsInStep = 3000;
    static_assert(kMostRoundsInStep * ByteRaces::kMostSeats <= UINT16_MAX);
    const std::uint64_t rounds_in_step = std::min(job_->options->max_rolls, kMostRoundsInStep);
    std::uint64_t rounds = 0;
    for (; open_.view().size > 0 && rounds + kRound < rounds_in_step; rounds += kRound) {
      job_->check_in_after(rounds);
      roll_last_pieces(kRound);
      roll_races();
    }
    finish_last_pieces(rounds);
    for (std::size_t cell = 0; cell < places_.size(); ++cell)
      job_->count(tally_->places, cell, places_[cell]);
    if (open_.view().size > 0) finish_one_by_one(rounds);
  }

 private:
  /// The last row is filled with races that cannot move, and then come last among the decided.
  void roll_races() {
    ByteRaces& races = open_.view();
    const std::size_t open = std::exchange(races.size, 0);
    const std::size_t padding = whole_rows(open) - open;
    for (std::size_t seat = 0; seat < seats_; ++seat)
      std::fill_n(races.squares[seat] + open, padding, ByteBoard::kStuck);
    std::fill_n(races.finishers + open, padding, seats_);
    std::array<Rolls, ByteRaces::kMostSeats> rolls;
    for (std::size_t first = 0; first < open; first += kMostPieces) {
      for (std::size_t seat = 0; seat < seats_; ++seat)
        rolls[seat] = streams_[seat].round_for(open - first, kRound, seat);
      kernels_.move_races(*board_, rolls.data(), first, races);
      decided_.view().size = 0;
      kernels_.sort_races(races, first, rolls[0].count, decided_.view());
      count_decided(decided_.view().size - (first + kMostPieces < open ? 0 : padding));
    }
  }

  /// A last piece is counted in the last place at once.
  void count_decided(std::size_t races) {
    const ByteRaces& decided = decided_.view();
    tally_->games += races;
    job_->count_each(tally_->race_turns, std::span<const std::uint16_t>(decided.turns, races));
    job_->count_each(tally_->table.captures, std::span<const std::uint16_t>(decided.captures, races));
    for (std::size_t seat = 0; seat < seats_; ++seat) {
      const std::span squares(decided.squares[seat], whole_rows(races));
      std::ranges::fill(squares.subspan(races), ByteBoard::kStuck);
      std::uint64_t* const places = &places_[seat * seats_];
      places[seats_ - 1] += races;
      for (std::size_t place = 0; place + 1 < seats_; ++place) {
        const auto mark = static_cast<std::uint8_t>(board_->finished() + 1 + place);
        std::uint16_t pieces = 0;
        for (const std::uint8_t square : squares) pieces += square == mark ? 1 : 0;
        places[place] += pieces;
        places[seats_ - 1] -= pieces;
      }
      last_pieces_[seat].add_playing(squares, kernels_);
    }
  }

  void roll_last_pieces(std::size_t steps) {
    for (std::size_t seat = 0; seat < seats_; ++seat) last_pieces_[seat].roll(streams_[seat], steps);
  }

  void finish_last_pieces(std::uint64_t rounds) {
    for (; rounds < job_->options->max_rolls && std::ranges::any_of(last_pieces_, &ByteHerd::size);
         rounds += kRound) {
      job_->check_in_after(rounds);
      roll_last_pieces(job_->steps_after(rounds));
    }
    for (std::size_t seat = 0; seat < seats_; ++seat) {
      const std::size_t cut = last_pieces_[seat].size();
      places_[(seat * seats_) + seats_ - 1] -= cut;
      tally_->table.cut_short += cut;
    }
  }

  [[nodiscard]] RaceSoFar race_so_far(const ByteRaces& races, std::size_t race, std::uint64_t rounds) const {
    RaceSoFar so_far{.rounds = rounds,
                     .ranking = std::vector<int>(races.finishers[race]),
                     .winners_turns = (races.turns[race] + seats_ - 1) / seats_,
                     .captures = races.captures[race]};
    for (std::size_t seat = 0; seat < seats_; ++seat) {
      const std::uint8_t square = races.squares[seat][race];
      const int place = square - board_->finished() - 1;
      so_far.places.emplace_back(
          Place{place < 0 ? square - board_->square_zero : job_->lineup->own().finish()});
      if (place >= 0) so_far.ranking[place] = static_cast<int>(seat);
    }
    return so_far;
  }

  void finish_one_by_one(std::uint64_t rounds) {
    const Lineup& lineup = *job_->lineup;
    std::vector<RollQueue> rolls(streams_.begin(), streams_.end());
    const auto outcome_for = [&](int seat) {
      const Game& game = lineup.game(seat);
      const int roll = rolls[seat].roll() + dice_of(game).least_roll();
      return *std::ranges::find(game.outcomes(), roll,
                                [&](Outcome outcome) { return dice_of(game).roll(outcome); });
    };
    RaceRecorder recorder(*job_, *tally_);
    for (std::size_t race = 0; race < open_.view().size; ++race) {
      Match match(lineup, race_so_far(open_.view(), race, rounds), job_->options->max_rolls);
      recorder.count_finishes(match, 0);
      recorder.play(match, [&](int seat) { match.take(outcome_for(seat)); });
    }
  }

  const Job* job_;
  const ByteBoard* board_;
  Tally* tally_;
  Kernels kernels_ = *job_->kernels;
  std::vector<RollStream> streams_;
  std::size_t seats_;
  RaceList open_;
  RaceList decided_;
  std::vector<std::uint64_t> places_;
  std::vector<ByteHerd> last_pieces_;  ///< by seat
};

}  // namespace

bool suits_capture_engine(const Lineup& lineup, const SimulateOptions& options) {
  const bool is_asked_for = options.engine == Engine::kFast && lineup.captures() && !options.leads;
  const RuleSet captures{Rule::kCaptureToStart, Rule::kCaptureBySwap, Rule::kCaptureBack};
  if (!is_asked_for || !rules_in_use(lineup.players()).within(captures) ||
      std::cmp_greater(lineup.seats(), ByteRaces::kMostSeats))
    return false;
  // A roll of 0 would seem to land on a rival.
  const Game& own = lineup.own();
  if (!states_of(own).keep_to(kPlainRules.with({Rule::kAnyFaces})) || !fits_in_bytes(own, lineup.seats()) ||
      dice_of(own).least_roll() < 1)
    return false;
  for (std::size_t number = 0; number < lineup.games(); ++number) {
    const Game& game = lineup.numbered_game(number);
    for (State state = 0; state < game.finish(); ++state) {
      if (game.stuck(state) && (game.reachable(state) || !lineup.pieces_keep_to_their_paths())) return false;
    }
  }
  return true;
}

BlockPlayer capture_engine(const Job& job) {
  const ByteBoard board = byte_board(job.lineup->own(), Traps::kUnmarked);
  return [job, board](std::uint64_t block, std::size_t games, Tally& tally) {
    CaptureBlock(job, board, job.streams(block, Marks::kDistances), games, tally).play();
  };
}

}  // namespace chutes
