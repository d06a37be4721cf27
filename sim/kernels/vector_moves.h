// The moves of single pieces in scalar_kernels.cpp, in Highway. A part of vector_kernels.cpp.

/// Pieces take this many steps between a load and a store. Before AVX-512, more than one needs too many
/// registers.
constexpr std::size_t kStepsAtOnce = kWidth == kRow ? 3 : 1;

/// Calls `pass(step, steps)` to cover the rolls, with `steps` a constant.
template <class Pass>
HWY_INLINE void in_passes(Rolls rolls, Pass pass) {
  std::size_t step = 0;
  for (; step + kStepsAtOnce <= rolls.steps; step += kStepsAtOnce)
    pass(step, std::integral_constant<std::size_t, kStepsAtOnce>());
  for (; step < rolls.steps; ++step) pass(step, std::integral_constant<std::size_t, 1>());
}

template <std::size_t kSteps, class Board>
HWY_INLINE void move_and_count(const Board board, Bytes finished, const std::uint8_t* HWY_RESTRICT rolls,
                               std::uint8_t* HWY_RESTRICT pieces, std::size_t count,
                               std::uint64_t* finishes) {
  static_assert(kMostPieces / kWidth < 256, "counts are kept in bytes");
  std::array<Bytes, kSteps> counts;
  counts.fill(all(0));
  HWY_UNROLL(2)
  for (std::size_t at = 0; at < count; at += kWidth) {
    Bytes squares = load(pieces + at);
    HWY_UNROLL(4)
    for (std::size_t step = 0; step < kSteps; ++step) {
      squares = board.move(squares, load(rolls + (step * count) + at)).squares;
      counts[step] = counted(counts[step], squares == finished);
    }
    store(squares, pieces + at);
  }
  for (std::size_t step = 0; step < kSteps; ++step)
    finishes[step] += hn::GetLane(hn::SumOfLanes(kWords, hn::SumsOf8(counts[step])));
}

void move(const ByteBoard& byte_board, Rolls rolls, std::uint8_t* pieces, std::uint64_t* finishes) {
  const Bytes finished = all(byte_board.finished());
  with_vectors(byte_board, [&](const auto& board) HWY_ATTR {
    in_passes(rolls, [&](std::size_t step, auto steps) HWY_ATTR {
      move_and_count<steps>(board, finished, rolls.of_step(step), pieces, rolls.count, finishes + step);
    });
  });
}

std::size_t copy_below(const std::uint8_t* bytes, std::size_t count, std::uint8_t limit, std::uint8_t* out) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < count; at += kWidth) {
    const std::uint64_t chosen = bits_of(kBytes, is_at_least(load(bytes + at), all(limit))) ^ kEveryLane;
    pack_chosen(bytes + at, chosen, out + kept);
    kept += std::popcount(chosen);
  }
  return kept;
}

/// Moves numbered pieces, and counts the steps after which each had finished.
class NumberedRound {
 public:
  HWY_INLINE NumberedRound(const ByteBoard& board, Rolls rolls, std::size_t first, NumberedPieces& pieces)
      : board_(&board), rolls_(rolls), first_(first), pieces_(&pieces) {
    std::fill_n(steps_finished_.begin(), rolls.count, 0);
  }

  template <std::size_t kSteps, class Board>
  HWY_INLINE void move_plainly(const Board board, std::size_t first_step) {
    const Bytes finished = all(board_->finished());
    const Rolls rolls = rolls_;
    std::uint8_t* const all_squares = &pieces_->squares[first_];
    for (std::size_t at = 0; at < rolls.count; at += kWidth) {
      Bytes squares = load(all_squares + at);
      Bytes steps_finished = load(&steps_finished_[at]);
      HWY_UNROLL(4)
      for (std::size_t step = 0; step < kSteps; ++step) {
        squares = board.move(squares, load(rolls.of_step(first_step + step) + at)).squares;
        steps_finished = counted(steps_finished, squares == finished);
      }
      store(squares, all_squares + at);
      store(steps_finished, &steps_finished_[at]);
    }
  }

  template <std::size_t kSteps, class Board>
  HWY_INLINE void move_with_sixes(const Board board, std::size_t first_step) {
    const Bytes finished = all(board_->finished());
    const Bytes six = all(board_->six);
    const Bytes one_six = all(board_->cancels ? 1 : 0);
    const Rolls rolls = rolls_;
    NumberedPieces& pieces = *pieces_;
    for (std::size_t at = 0, piece = first_; at < rolls.count; at += kWidth, piece += kWidth) {
      Bytes squares = load(&pieces.squares[piece]);
      Bytes extra_rolls = load(&pieces.extra_rolls[piece]);
      Bytes sixes = load(&pieces.sixes[piece]);
      Bytes began_on = load(&pieces.began_on[piece]);
      Bytes steps_finished = load(&steps_finished_[at]);
      HWY_UNROLL(4)
      for (std::size_t step = 0; step < kSteps; ++step) {
        const Bytes roll = load(rolls.of_step(first_step + step) + at);
        const Chosen third_six = hn::And(roll == six, sixes == all(2));
        squares = hn::IfThenElse(third_six, began_on, board.move(squares, roll).squares);
        // A stuck piece goes on counting, which nothing reads; no piece gets stuck if sixes cancel.
        const Chosen has_finished = squares == finished;
        const Chosen again = hn::AndNot(hn::Or(third_six, has_finished), roll == six);
        steps_finished = counted(steps_finished, has_finished);
        extra_rolls = counted(extra_rolls, again);
        sixes = hn::IfThenElseZero(again, sixes + one_six);
        began_on = hn::IfThenElse(again, began_on, squares);
      }
      store(squares, &pieces.squares[piece]);
      store(extra_rolls, &pieces.extra_rolls[piece]);
      store(sixes, &pieces.sixes[piece]);
      store(began_on, &pieces.began_on[piece]);
      store(steps_finished, &steps_finished_[at]);
    }
  }

  template <bool kHasSixes>
  HWY_INLINE void sort_out() const {
    NumberedPieces& pieces = *pieces_;
    const Bytes finished = all(board_->finished());
    const Bytes past_the_steps = all(static_cast<std::uint8_t>(rolls_.steps + 1));
    const bool cancels = board_->cancels;
    std::size_t playing = pieces.playing;
    std::size_t ended = pieces.ended;
    for (std::size_t at = 0, piece = first_, count = rolls_.count; at < count;
         at += kWidth, piece += kWidth) {
      const Bytes squares = load(&pieces.squares[piece]);
      const std::uint64_t have_ended = bits_of(kBytes, is_at_least(squares, finished));
      const std::uint64_t play_on = have_ended ^ kEveryLane;
      add_to(&pieces.tags[piece],
             hn::IfThenElseZero(squares == finished, past_the_steps - load(&steps_finished_[at])));
      pack_chosen(&pieces.tags[piece], have_ended, &pieces.ended_tags[ended]);
      pack_chosen(&pieces.tags[piece], play_on, &pieces.tags[playing]);
      pack_chosen(&pieces.squares[piece], play_on, &pieces.squares[playing]);
      if (kHasSixes) {
        pack_chosen(&pieces.extra_rolls[piece], have_ended, &pieces.ended_extra_rolls[ended]);
        pack_chosen(&pieces.extra_rolls[piece], play_on, &pieces.extra_rolls[playing]);
      }
      if (kHasSixes && cancels) {
        pack_chosen(&pieces.sixes[piece], play_on, &pieces.sixes[playing]);
        pack_chosen(&pieces.began_on[piece], play_on, &pieces.began_on[playing]);
      }
      ended += std::popcount(have_ended);
      playing += std::popcount(play_on);
    }
    pieces.playing = playing;
    pieces.ended = ended;
  }

 private:
  alignas(kRow) std::array<std::uint8_t, kMostPieces> steps_finished_;
  const ByteBoard* board_;
  Rolls rolls_;
  std::size_t first_;
  NumberedPieces* pieces_;
};

void move_numbered(const ByteBoard& byte_board, Rolls rolls, std::size_t first, NumberedPieces& pieces) {
  const bool has_sixes = byte_board.six != ByteBoard::kNoSix;
  NumberedRound round(byte_board, rolls, first, pieces);
  with_vectors(byte_board, [&](const auto& board) HWY_ATTR {
    in_passes(rolls, [&](std::size_t step, auto steps) HWY_ATTR {
      has_sixes ? round.move_with_sixes<steps>(board, step) : round.move_plainly<steps>(board, step);
    });
  });
  has_sixes ? round.sort_out<true>() : round.sort_out<false>();
}

void put_moves_into(Kernels& kernels) {
  kernels.move = move;
  kernels.copy_below = copy_below;
  kernels.move_numbered = move_numbered;
}
