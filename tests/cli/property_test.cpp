// The fuzzers' properties on seeded changes to their seeds, which is quick enough for every test run.
#include <set>

#include "fuzz/properties.h"
#include "support/checks.h"
#include "support/process.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(property_test)

std::string mutated(std::string text, Draws& draws) {
  constexpr std::string_view kBytes = "0123456789 \t\n\r,;.-/#|=\"'[]eLC\xFF";
  for (int changes = draws.between(1, 3); changes > 0; --changes) {
    const std::size_t at = draws.between(0, static_cast<int>(text.size()));
    text.replace(at, draws.between(0, 2), draws.between(0, 2), kBytes[draws.between(0, kBytes.size() - 1)]);
  }
  return text;
}

BOOST_AUTO_TEST_CASE(changed_input_is_refused_or_read_soundly) {
  using Parser = std::pair<std::string, bool (*)(const std::string&)>;
  for (const auto& [name, check] : std::vector<Parser>{{"board", check_board},
                                                       {"checkpoint", check_checkpoint},
                                                       {"count", check_count},
                                                       {"experiment", check_experiment},
                                                       {"weights", check_weights}}) {
    std::set<bool> verdicts;
    for (const auto& seed :
         std::filesystem::directory_iterator(CHUTES_SOURCE_DIR "/tests/fuzz/seeds/" + name)) {
      Draws draws(15);
      const std::string clean = read_file(seed);
      verdicts.insert(check(clean));
      for (int trial = 0; trial < 1000; ++trial) {
        const std::string input = mutated(clean, draws);
        BOOST_TEST_INFO_SCOPE(name << ": " << input);
        BOOST_REQUIRE_NO_THROW(verdicts.insert(check(input)));
      }
    }
    BOOST_TEST(verdicts.size() == 2, name);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
