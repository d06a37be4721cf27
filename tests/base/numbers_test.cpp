#include "base/numbers.h"
#include "base/text.h"
#include "chutes/rules.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(numbers_test)

BOOST_AUTO_TEST_CASE(counts_may_be_typed_in_four_ways) {
  for (const char* text : {"1000000", "1e6", "1_000_000", "1,000,000", "0.1E7"}) {
    BOOST_TEST(parse_count(text, 1, 1'000'000) == 1'000'000);
  }
  BOOST_TEST(parse_count("9007199254740993", 0, ~std::uint64_t{0}) == 9'007'199'254'740'993U);
}

BOOST_AUTO_TEST_CASE(anything_else_is_no_count) {
  for (const char* text : {"", "-1", "0", "1.5", "1,00", "1.000", "nan", "0x10", "1e", "1e999", "1000001"}) {
    BOOST_CHECK_THROW(parse_count(text, 1, 1'000'000), Error);
  }
}

BOOST_AUTO_TEST_CASE(weights_may_be_decimals_or_fractions) {
  for (const char* text : {"1,0,3", "1 0 3", "0.25, 0, 0.75", "1/4 0 3/4", "0,25;0;0,75", "010,0,030"}) {
    BOOST_TEST_INFO_SCOPE(text);
    BOOST_CHECK(Die::parse(text).chances() == (std::vector{0.25, 0.0, 0.75}));
  }
  BOOST_CHECK(Die::parse("0.1,2/3").fractions() == (std::vector<std::string>{"1/10", "2/3"}));
}

BOOST_AUTO_TEST_CASE(unusable_weights_are_refused) {
  for (const char* text : {"", "0,0", "1,-1", "1,nan", "1,inf", "1,,1", "1/0", "0,5 0,5", "1e-300,1e300"}) {
    BOOST_TEST_INFO_SCOPE(text);
    BOOST_CHECK_THROW(Die::parse(text), Error);
  }
  BOOST_CHECK_THROW(Die::loaded({1, std::nan("")}), Error);
  BOOST_TEST(contains(error_of([] { Die::fair(1001); }), "1,000 faces"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
