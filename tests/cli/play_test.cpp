#include "app/options/resolve.h"
#include "app/play/odds.h"
#include "cli/program.h"
#include "cli/terminal/game_screen.h"
#include "commands/command.h"
#include "report/narration.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(play_test, InFolder)

BOOST_AUTO_TEST_CASE(a_piped_game_has_a_line_a_roll_and_a_ranking) {
  folder.write("board", "10 1 2\nL 2 8\nC 3 9\n");
  BOOST_TEST(out("chutes play board --names Ann,Bo --seed 1 --replay 2,1,5,6,1,3") ==
             "10 squares, 1 ladder, 1 chute; seed 1\n"
             "Ann rolls 2: 0 to 2, up a ladder to 8.\n"
             "Bo rolls 1: 0 to 1.\n"
             "Ann rolls 5: too far, so stays on 8.\n"
             "Bo rolls 6: 1 to 7.\n"
             "Ann rolls 1: 8 to 9, down a snake to 3.\n"
             "Bo rolls 3: 7 to 10, and finishes in place 1.\n"
             "Ranking:\n   1. Bo\n   -  Ann, on square 3\n");
}

BOOST_AUTO_TEST_CASE(until_decides_how_many_finish) {
  for (const auto& [until, finishers] : {std::pair{"first", 1}, {"last", 3}, {"all", 4}}) {
    BOOST_TEST(std::ssize(json(fmt::format("play classic --players 4 --until {}", until))["ranking"]) ==
               finishers);
  }
}

BOOST_AUTO_TEST_CASE(with_no_board_it_asks_for_the_size) {
  const Json asked = Json::parse(out("echo 7 | chutes play --seed 5 --format json"));
  BOOST_CHECK(asked["board"] == json("generate 7 --seed 5")["boards"][0]);
  refuses("chutes play", "the input ended");
}

BOOST_AUTO_TEST_CASE(on_a_terminal_it_draws_and_waits_for_keys) {
  const auto screens = [&](const std::string& keys) {
    return out("printf '" + keys +
               "' | TERM=xterm NO_COLOR=1 script -qec 'chutes play classic --seed 1' /dev/null");
  };
  const std::string quit = screens("\\nq");
  BOOST_TEST(contains(quit, "50.8% to win"));
  BOOST_TEST(contains(quit, "left unfinished"));
  BOOST_CHECK(!contains(quit, "Player 2 rolls") && !contains(quit, "\x1B[0m"));
  BOOST_TEST(contains(screens("\\004"), "finished in place 1"));
}

BOOST_AUTO_TEST_CASE(a_suspended_game_gives_the_terminal_back_and_then_redraws) {
  folder.write("job", R"bash(set -m
    modes() { stty -a | grep -oE -- '-?icanon'; }
    await() { until [[ $(modes </dev/tty) == $1 ]]; do sleep 0.02; done; }
    (await -icanon; kill -TSTP "$(cat id)") &
    sh -c 'echo $$ >id; exec chutes play classic --seed 1'
    echo "stopped: $(modes)"
    (await -icanon; until (($(grep -c 'seed 1$' <(tr -d '\r' <screen)) >= 2)); do sleep 0.02; done; touch redrawn) &
    fg %sh >/dev/null)bash");
  out("{ timeout 60 sh -c 'until [ -e redrawn ]; do sleep 0.02; done'; printf q; } | TERM=xterm NO_COLOR=1 "
      "timeout 60 script -qfec 'bash job' screen");
  BOOST_TEST(contains(read_file(folder / "screen"), "stopped: icanon"));
  BOOST_TEST(contains(read_file(folder / "screen"), "left unfinished"));
}

BOOST_AUTO_TEST_CASE(the_screen_fits_any_terminal) {
  const Request request = resolve(command_named("play"), {{"names", {"Zoë,李小龍李小龍李小龍,\x1B[2J"}}});
  Observer unheard;
  for (const int size : {3, 10, 40, 300}) {
    TableGame game(request, {{{1, random_board(size, size, size, 1)}}}, unheard);
    const cli::Frame frame{
        "A title", {0.2, 0.3, 0.5}, {narrate(game, game.roll())}, "Enter: roll  a: auto  q: quit"};
    for (const std::size_t columns : {10, 24, 40, 80, 200}) {
      const auto lines = cli::draw(game, frame, {.unicode = true, .columns = columns, .rows = 16});
      BOOST_TEST(lines.size() <= 16);
      for (const std::string& line : lines)
        BOOST_CHECK(columns_of(line) < columns && !contains(line, "\x1B"));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_odds_follow_the_pieces) {
  // Seat 1 stands one square from home and seat 2, to play, two; each finishes with chance a half.
  const Game game(Board(2, {}), {.die = Die::fair(2)});
  const Lineup lineup(game, {2}, {});
  Match match(lineup, Until::kFirst, kDefaultMaxRolls);
  match.play(Outcome{0});
  BOOST_TEST(within(odds_of(match).at(1), 2.0 / 3, 1e-6));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
