#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(challenge_test, InFolder)

BOOST_AUTO_TEST_CASE(the_challenge_gets_its_answers) {
  const std::string file = challenge_file();
  if (!needs(!file.empty(), "the challenge's boards, which CHUTES_CHALLENGE_FILE can name")) return;
  const Json summary = json("solve '" + file + "'")["summary"];
  BOOST_CHECK(summary["unsolvable"] == 1575 && summary["possible"] == 62 &&
              summary["min_rolls_sum"] == 35'875);
  BOOST_TEST(within(summary["mean_rolls_sum_certain"], 375'180.170306, 1e-6));
  const std::string text = out("chutes solve '" + file + "'");
  for (const char* answer : {"1,575", "--last-chute", "35,875", "375,180.170306", "375,731.443356"}) {
    BOOST_TEST(contains(text, answer));
  }
  BOOST_CHECK(json("compare '" + file + "' --only 1-300 --games 2e4 --seed 1")["summary"]["disagreements"] ==
              0);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
