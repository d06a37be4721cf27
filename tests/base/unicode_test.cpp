#include "base/terminal_text.h"
#include "base/text.h"
#include "base/text_file.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(unicode_test)

BOOST_AUTO_TEST_CASE(a_mark_names_the_encoding_and_bad_bytes_are_replaced) {
  using namespace std::string_literals;
  for (const std::string& bytes : {"\u00E9"s, "\uFEFF\u00E9"s, "\xFF\xFE\xE9\0"s, "\xFE\xFF\0\xE9"s}) {
    BOOST_TEST(decode_text(bytes, "f") == "\u00E9");
  }
  BOOST_TEST(decode_text("caf\xE9!", "f") == "caf\uFFFD!");
}

BOOST_AUTO_TEST_CASE(characters_take_their_own_widths) {
  BOOST_TEST(columns_of("Zoe\u0308") == 3);
  BOOST_TEST(columns_of("\u674E\U0001F40D") == 4);
  BOOST_TEST(columns_of("\u1112\u1161\u11AB") == 2);
  BOOST_TEST(fitted("\u674E\u674E", 3) == "\u674E ");
}

BOOST_AUTO_TEST_CASE(controls_and_broken_bytes_are_spelled_out) {
  const std::string override_mark{'\xE2', '\x80', '\xAE'};
  BOOST_TEST(printable("a\x1B\xE9 " + override_mark + "\u00E9") == "a\\x1B\\xE9 \\xE2\\x80\\xAE\u00E9");
  BOOST_TEST(trim("\u00A0\t a b\u3000\u200B") == "a b");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
