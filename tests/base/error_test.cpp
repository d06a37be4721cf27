#include "chutes/board_file.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(error_test)

BOOST_AUTO_TEST_CASE(an_error_holds_its_place_and_its_options_as_data) {
  const auto is_placed = [](const Error& error) {
    return error.file() == "boards.txt" && error.line() == 2 &&
           error.options() == std::vector<std::string>{"start"} &&
           error.what() == "boards.txt, line 2: " + error.cause();
  };
  BOOST_CHECK_EXCEPTION(parse_boards("3 3 0\n2 2 0\n", "boards.txt", {.rules = {.start = 5}}), Error,
                        is_placed);
}

BOOST_AUTO_TEST_CASE(a_new_place_replaces_the_old) {
  const Error plain("cause");
  BOOST_CHECK(plain.cause() == "cause" && plain.file().empty() && plain.line() == 0 &&
              plain.options().empty());
  BOOST_TEST(plain.at("a", 1).at("b", 2).what() == "b, line 2: cause");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
