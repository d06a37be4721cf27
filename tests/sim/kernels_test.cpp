// Every vector target that this processor has, against the scalar kernels.
#include <set>

#include "sim/byte_board.h"
#include "sim/pools.h"
#include "sim/race_list.h"
#include "support/checks.h"
#include "support/random_games.h"
#include "support/targets.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(kernels_test)

std::vector<std::uint8_t> rolls_of(const Rules& rules, const Kernels& kernels) {
  RollStream stream(rules, {7}, kernels);
  // Long enough for dozens of ties in a loaded die. A second fill checks the state that the first leaves.
  std::vector<std::uint8_t> rolls(kRow * 3 * 1000);
  stream.fill(rolls);
  stream.fill(rolls);
  return rolls;
}

/// Each game's rolls, turns and ending, from a pool that is not a whole number of rows.
template <class Play>
std::vector<std::uint64_t> trace_of(const Game& game, std::uint64_t max_rolls, const Kernels& kernels,
                                    Play play) {
  constexpr std::size_t kGames = 150;
  const Lineup lineup(game, {}, {});
  const SimulateOptions options{.max_rolls = max_rolls};
  const Control control;
  RollStream stream(game.rules(), {3}, kernels);
  const auto journeys = std::make_unique<Journeys>();
  play(Job{&lineup, &options, &control, &kernels}, stream, kGames, *journeys);
  std::vector<std::uint64_t> trace;
  for (std::size_t number = 0; number < kGames; ++number) {
    const Journey journey = journeys->of(number);
    const bool has_rolls = !game.turns_are_rolls() && !journeys->is_apart(number);
    trace.insert(trace.end(), {has_rolls ? journeys->rolls()[number] : journey.rolls, journey.turns,
                               static_cast<std::uint64_t>(journey.ending)});
  }
  return trace;
}

auto by_table(const Game& game, std::uint64_t pieces) {
  return [table = StateTable(game, pieces)](const Job& job, auto&&... rest) {
    play_table_pool(job, table, rest...);
  };
}

auto in_bytes(const Game& game) {
  return [&game, board = byte_board(game)](const Job& job, auto&&... rest) {
    play_byte_pool(job, board, starting_byte(game, board), rest...);
  };
}

BOOST_AUTO_TEST_CASE(the_targets_have_kernels_of_their_own) {
  std::set<decltype(Kernels::move)> kernels;
  on_every_target([&] { kernels.insert(best_kernels().move); });
  BOOST_TEST(kernels.size() >= (HWY_ARCH_X86 ? 3U : 1U));
}

BOOST_AUTO_TEST_CASE(the_generator_is_xoshiro256_plus_plus) {
  // The algorithm's first outputs from the state 1, 2, 3, 4.
  Lanes lanes;
  for (std::size_t word = 0; word < 4; ++word) lanes.words[word].fill(word + 1);
  for (const std::uint64_t expected : {41'943'041ULL, 58'720'359ULL, 3'588'806'011'781'223ULL}) {
    BOOST_TEST(next_row(lanes).back() == expected);
  }
}

BOOST_AUTO_TEST_CASE(dice_give_the_scalar_stream) {
  Draws draws(3);
  for (const int faces : {1, 2, 6, 7, 16, 20, 29, 32}) {
    for (const Rules& rules :
         {Rules{.die = Die::fair(faces)}, Rules{.dice = 2, .die = draws.loaded_die(faces)}}) {
      const auto expected = rolls_of(rules, scalar_kernels());
      on_every_target([&] { BOOST_CHECK(rolls_of(rules, best_kernels()) == expected); });
    }
  }
}

BOOST_AUTO_TEST_CASE(two_dice_whose_faces_are_listed_backwards_give_the_opposite_sums) {
  for (const int faces : {6, 16, 17, 32, 33}) {
    Rules rules{.dice = 2, .die = Die::fair(faces)};
    std::vector<std::uint8_t> expected = rolls_of(rules, scalar_kernels());
    for (std::uint8_t& roll : expected) roll = static_cast<std::uint8_t>((2 * (faces - 1)) - roll);
    for (int shown = faces; shown > 0; --shown) rules.faces.push_back(shown);
    on_every_target([&] { BOOST_CHECK(rolls_of(rules, best_kernels()) == expected); });
  }
}

BOOST_AUTO_TEST_CASE(every_pool_gives_the_same_journeys) {
  Draws draws(4);
  int fitted = 0;
  for (int trial = 0; trial < 200; ++trial) {
    BOOST_TEST_INFO_SCOPE("trial " << trial);
    const Game game = draws.game(4, trial % 2 == 0 ? 270 : 120, 12);
    const std::uint64_t cap = draws.between(1, 800);
    const auto expected = trace_of(game, cap, scalar_kernels(), by_table(game, 0));
    const auto check = [&](const Kernels& kernels) {
      for (const std::uint64_t pieces : {2000, 1'000'000})
        BOOST_REQUIRE(trace_of(game, cap, kernels, by_table(game, pieces)) == expected);
      BOOST_REQUIRE(!fits_in_bytes(game) || trace_of(game, cap, kernels, in_bytes(game)) == expected);
    };
    check(scalar_kernels());
    on_every_target([&] { check(best_kernels()); });
    fitted += fits_in_bytes(game) ? 1 : 0;
  }
  BOOST_TEST(fitted > 30);
}

BOOST_AUTO_TEST_CASE(games_too_long_for_a_pools_own_counts_keep_their_turns) {
  const Game game(hard_board(15), {.start = 1, .die = Die::fair(2), .sixes = Sixes::kAgain});
  const auto expected = trace_of(game, 100'000, best_kernels(), by_table(game, 0));
  BOOST_CHECK(trace_of(game, 100'000, best_kernels(), in_bytes(game)) == expected);
  BOOST_TEST(std::ranges::count(expected, 100'000) > 10);
  for (std::size_t at = 0; at < expected.size(); at += 3) {
    // Half the rolls are sixes, and a thousand is over six standard deviations.
    BOOST_TEST(within(static_cast<double>(expected[at + 1]), static_cast<double>(expected[at]) / 2, 1000));
  }
}

/// Boards of every size, with from no jumps to many layers of them.
template <class Check>
void for_byte_boards(Check check) {
  for (int size = 2; size <= 15; ++size) {
    for (int jumps = 0; jumps <= size * size / 5; jumps += 1 + (jumps / 3)) {
      const Game game(random_board(size, jumps, jumps, 1), {.overshoot = static_cast<Overshoot>(jumps % 3)});
      check(byte_board(game), size * size);
    }
  }
}

BOOST_AUTO_TEST_CASE(unnumbered_pieces_move_and_pack_as_in_the_scalar_kernel) {
  std::vector<std::uint8_t> rolls = rolls_of({}, scalar_kernels());
  for_byte_boards([&](const ByteBoard& board, int squares) {
    const auto after_a_round = [&](const Kernels& kernels) {
      std::vector<std::uint8_t> pieces(kMostPieces);
      for (std::size_t at = 0; at < pieces.size(); ++at)
        pieces[at] = static_cast<std::uint8_t>(board.square_zero + (at % squares));
      std::array<std::uint64_t, kRound> finished{};
      kernels.move(board, {rolls.data(), kRound - (squares % 3), pieces.size()}, pieces.data(),
                   finished.data());
      pieces.resize(kernels.copy_below(pieces.data(), pieces.size(), board.finished(), pieces.data()));
      return std::pair(pieces, finished);
    };
    const auto expected = after_a_round(scalar_kernels());
    on_every_target([&] { BOOST_REQUIRE(after_a_round(best_kernels()) == expected); });
  });
}

std::vector<int> contents_of(const ByteRaces& races) {
  std::vector<int> contents;
  for (std::size_t race = 0; race < races.size; ++race) {
    contents.insert(contents.end(), {races.finishers[race], races.turns[race], races.captures[race]});
    for (std::size_t seat = 0; seat < races.seats; ++seat) contents.push_back(races.squares[seat][race]);
  }
  return contents;
}

BOOST_AUTO_TEST_CASE(races_with_captures_move_as_in_the_scalar_kernel) {
  std::vector<std::uint8_t> faces = rolls_of({}, scalar_kernels());
  for_byte_boards([&](const ByteBoard& board, int squares) {
    const std::size_t seats = 2 + (board.layer_count % 3);
    const auto after_three_rounds = [&](const Kernels& kernels) {
      RaceList open(seats, kRow);
      RaceList decided(seats, kRow);
      ByteRaces& races = open.view();
      std::vector<Rolls> rolls(3 * seats);
      for (std::size_t seat = 0; seat < seats; ++seat) {
        races.homes[seat] = static_cast<std::uint8_t>(board.square_zero + (seat % squares / 2));
        std::fill_n(races.squares[seat], kRow, races.homes[seat]);
      }
      for (std::size_t at = 0; at < 3 * seats; ++at) rolls[at] = {&faces[at * kRound * kRow], kRound, kRow};
      for (std::size_t round = 0; round < 3; ++round)
        kernels.move_races(board, &rolls[round * seats], 0, races);
      kernels.sort_races(races, 0, kRow, decided.view());
      return std::pair(contents_of(races), contents_of(decided.view()));
    };
    const auto expected = after_three_rounds(scalar_kernels());
    on_every_target([&] { BOOST_REQUIRE(after_three_rounds(best_kernels()) == expected); });
  });
}

BOOST_AUTO_TEST_CASE(seats_are_ranked_as_in_the_scalar_kernel) {
  Draws draws(17);
  for (const std::size_t seats : {2, 3, 7, 100}) {
    std::vector<Length> turns(seats * kRow);
    for (Length& own : turns)
      own = draws.one_in(3) ? kNeverFinishes : static_cast<Length>(draws.between(1, 9));
    std::vector<const Length*> by_seat(seats);
    for (std::size_t seat = 0; seat < seats; ++seat) by_seat[seat] = &turns[seat * kRow];
    const auto places_by = [&](const Kernels& kernels) {
      std::vector<Length> places((seats + 1) * kRow);
      kernels.rank(by_seat.data(), seats, 0, places.data());
      return places;
    };
    on_every_target([&] { BOOST_CHECK(places_by(best_kernels()) == places_by(scalar_kernels())); });
  }
}

BOOST_AUTO_TEST_CASE(whole_simulations_give_the_same_counts) {
  Draws draws(5);
  for (int squares = 4; squares < 270; squares += 3) {
    BOOST_TEST_INFO_SCOPE(squares << " squares");
    Rules rules = draws.rules(9);
    if (squares % 4 != 0) rules.sixes = Sixes::kNone;
    if (draws.one_in(3)) rules = draws.with_any_faces(rules);
    const Game game(draws.board(rules, squares, squares), rules);
    const SimulateOptions options{
        .games = 1100,
        .max_rolls = 203,
        .players = {.count = draws.between(1, 5), .capture = static_cast<Capture>(draws.between(0, 3))},
        .leads = draws.one_in(3)};
    const Tally expected = play_games(game, options, 0, {});
    on_every_target([&] { BOOST_REQUIRE(play_games(game, options, 0, {}) == expected); });
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
