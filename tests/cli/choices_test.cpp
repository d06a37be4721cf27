// Faces, gentle captures and choices, as a user meets them.
#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(choices_test, InFolder)

BOOST_AUTO_TEST_CASE(a_die_shows_anything) {
  folder.write("cherries", "10 1 0\n");
  const Json game = json("solve cherries --overshoot win --faces 1,2,3,4,-2,-2,-10");
  BOOST_TEST(within(game["boards"][0]["rolls"]["mean"], 15.801979, 1e-6));
  BOOST_TEST(game["settings"]["faces"].dump() == "[1,2,3,4,-2,-2,-10]");
  BOOST_TEST(json("solve cherries --faces 1,000")["settings"]["faces"] == 1000);
  BOOST_TEST(contains(out("chutes play cherries --players 1 --faces -1,0,2 --replay 2,0,-1 --format csv"),
                      "\n1,3,-1,2,1,1,"));
  BOOST_TEST(contains(out("chutes optimize cherries --faces -1,5 --objective rolls"), "always shows 5"));
  refuses("chutes solve cherries --faces 1,2000", "from -1000 to 1000");
  refuses("chutes solve cherries --faces 1,3 --weights 1,1,1", "contradicts the 3 weights");
  refuses("chutes solve cherries --faces 1,4 --dice 2 --enter-on 3", "no 2 of --faces add up to it");
}

BOOST_AUTO_TEST_CASE(faces_that_show_the_same_share_their_weight) {
  const Json found = json("optimize classic --faces 2,1,2,2 --objective rolls --games 10")["boards"][0];
  const Json merged = json("optimize classic --faces 2 --objective rolls --games 10")["boards"][0];
  BOOST_TEST(close_to(found["value"], merged["value"], 1e-6));
  BOOST_CHECK(found["proven"] == true && found["weights"][0] == found["weights"][3]);
  for (const Json& other : found["local_optima"])
    BOOST_TEST(other["value"] > found["value"].get<double>() + 1e-6);
}

BOOST_AUTO_TEST_CASE(a_gentle_capture_is_told_and_checked) {
  BOOST_TEST(
      contains(out("chutes play classic --capture swap --replay 2,5,3"), "2 to 5, sends Player 2 back to 2"));
  BOOST_TEST(
      contains(out("chutes play classic --capture back --back 4 --replay 5,5"), "sends Player 1 back to 1"));
  refuses("chutes solve classic --players 2 --back 2", "--back needs --capture back");
  refuses("chutes solve classic --players 2 --capture back --goal 90", "needs --goal to be the last square");
  out("chutes show classic --players 2 --capture back --back 2 >saved");
  BOOST_CHECK(!json("solve saved --capture swap")["settings"].contains("back"));
}

BOOST_AUTO_TEST_CASE(a_design_can_aim_at_skill) {
  const std::string design =
      "chutes design 6x5 --dice 2 --choose die --seed 1 --tolerance 0.01 --output game ";
  out(design + "--target skill.random=14 --at-most skill.best=6");
  const Json alone = json("solve game")["boards"][0]["skill"];
  BOOST_CHECK(close_to(alone["random"], 14, 0.01) && alone["best"] <= 6);
  out(design + "--players 2 --target skill.best_beats_greedy=0.56");
  BOOST_TEST(close_to(json("solve game")["boards"][0]["skill"]["best_beats_greedy"], 0.56, 0.01));
  refuses(design + "--target skill.best_beats_greedy=0.56", "needs a race");
  refuses("chutes design 6 --target skill.best=9", "needs a game with choices");
}

BOOST_AUTO_TEST_CASE(options_too_level_to_tell_apart_are_warned_of) {
  const auto warnings = [&](int squares) {
    return shell(fmt::format("echo {} 1 0 | chutes solve - --bag 1,-3,-3/1,-2,-9", squares)).err;
  };
  BOOST_TEST(contains(warnings(30), "best play is often just greedy play"));
  BOOST_TEST(warnings(15) == "");
}

BOOST_AUTO_TEST_CASE(skill_and_advice_are_reported) {
  const std::string game = "solve classic --dice 2 --choose die";
  const Json skill = json(game + " --players 2")["boards"][0]["skill"];
  BOOST_TEST(within(skill["best"], 14.9192, 1e-4));
  BOOST_TEST(within(skill["greedy"], 15.8858, 1e-4));
  BOOST_TEST(within(skill["random"], 39.2251, 1e-4));
  const auto share_won = [&](int seat) -> double {
    return json(fmt::format("{} --players 2 --seat {} --opponent-strategy greedy", game,
                            seat))["boards"][0]["race"]["win"][seat - 1];
  };
  BOOST_TEST(close_to(skill["best_beats_greedy"], (share_won(1) + share_won(2)) / 2));
  BOOST_TEST(contains(out("chutes " + game), "On 75, take a 1 and not a 6"));
  BOOST_TEST(contains(out("chutes " + game + " --format html"), "<title>On 75, take a 1"));
  BOOST_TEST(contains(out("chutes " + game + " --table choices"), "\n1,0,die,1.0,1,1.0,"));

  // The die that best play throws from the start is worth the whole game.
  const Json bag = json("solve classic --bag 1,2,3/0,0,6 --advice")["boards"][0];
  BOOST_TEST(close_to(bag["choices"][0]["options"][0]["turns"], bag["turns"]["mean"]));
  double throws = 0;
  for (const Json& decision : bag["choices"]) throws += decision["times"].get<double>();
  BOOST_TEST(close_to(throws, bag["rolls"]["mean"]));
}

BOOST_AUTO_TEST_CASE(play_tells_what_was_thrown_and_chosen) {
  folder.write("board", "12 1 4\nL 2 7\nC 1 8\nC 1 9\nL 4 12\n");
  BOOST_TEST(contains(out("chutes play classic --dice 2 --choose die --replay 6,1"),
                      "throws 6 and 1, and takes the 1: 0 to 1, up"));
  BOOST_TEST(contains(out("chutes play board --bag 2/1 --choose ladders --replay 2"),
                      "picks the die 2 and rolls 2: 0 to 2, declines the ladder"));
  refuses("chutes play classic --dice 2 --choose die --replay 6,7", "6 and 7, which the dice cannot show");
}

BOOST_AUTO_TEST_CASE(choices_that_make_no_sense_are_refused) {
  for (const auto& [flags, cause] : {std::pair{"--strategy greedy", "needs a game with a choice"},
                                     {"--players 2 --opponent-strategy best", "needs a game with a choice"},
                                     {"--table choices", "needs a game with a choice"},
                                     {"--choose die", "2 or more --dice"},
                                     {"--choose ladders --jump-rule chain", "--jump-rule once"},
                                     {"--bag 1/2 --faces 6", "does not go with --bag"},
                                     {"--bag 1/2 --dice 2 --enter-on 3", "no die of --bag gives it"},
                                     {"--dice 10 --faces 1000 --choose ladders", "limit of 1,000"}})
    refuses(fmt::format("chutes solve classic {}", flags), cause);
  refuses("chutes compare classic --bag 1,2/1,3 --sample-weights 1,2", "does not go with --bag");
  refuses("chutes optimize classic --choose ladders", "--choose");
  refuses("chutes duel classic --bag 1/2", "--bag");
  BOOST_TEST(json("solve classic --dice 10 --faces 1000 --choose die")["boards"][0]["skill"]["best"] > 1);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
