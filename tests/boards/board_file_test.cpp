#include "chutes/board_file.h"

#include "base/terminal_text.h"
#include "base/text.h"
#include "base/text_file.h"
#include "boards/board_source.h"
#include "support/checks.h"
#include "support/random_games.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(board_file_test)

using Cases = std::initializer_list<std::pair<std::string, std::string>>;

BoardFile read(const std::string& bytes, const ReadOptions& options = {}) {
  return parse_boards(decode_text(bytes, "f"), "f", options);
}

std::string utf16(std::string_view ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

BOOST_AUTO_TEST_CASE(every_way_of_saving_gives_the_clean_board) {
  const std::string clean = "10 10 2\nL 4 14\nC 6 16\n";
  for (const std::string& text : std::vector<std::string>{
           clean,
           "10 10 2\r\nl 14 4\r\nc 16 6",
           "10 10 2\rladder 4 14\rSNAKE 6 16\r",
           "\xEF\xBB\xBF" + clean,
           utf16(clean, false),
           utf16(clean, true),
           "My board\n\n# note\n10,10,2,,\n\"L\",\"4\",\"14\",\nS;6.0;16.0 # down\n",
           "10\t10\t2\nL\t4\t14\nchute\t6\t16\n",
           "10\u00A010 2\nL 4 14\nC 6 16\n",
           "10\u300010 2\nL 4 14\nC 6 16\n",
           "\xC9"
           "chelles et serpents\n" +
               clean,
           "\xC7\xEC\xE5\xE8\n" + clean,
           "\U0001F40D Snakes\n\u86C7\u68CB\n" + clean,
           "4 14\n16 6\n",
           "4,14,16,6\n",
           "Moves from one square to another\n4 14 16 6\n",
           "Jumps: from to pairs\n4 14 16 6\n",
           "Jumps from start to end\n4 14 16 6\n",
           "Board copied from a box, to check\nto,from\n14,4\n6,16\n",
           "Start,End,Snake start,Snake end\n4,14,16,6\n",
           "from,to,from.1,to.1\n4,14,16,6\n",
           "from,to,steps to end,start square\n4,14,86,4\n16,6,94,16\n",
           "End square  Start square\n14 4\n6 16\n",
           "To square | From square\n14 4\n6 16\n",
           "4.000000000000000000e+00 1.400E+01\n1.6e1 6E+00\n",
           "note,from,to\n#N/A,4,14 # up\n,16,6\n",
           "L 4 14\nC 6 16\n",
           "from,to\n4,14\n16,6\n",
           "End;Start\n14;4\n6;16\n",
           "id,name,to,from\n1,\"big, red\",14,4\n2,,6,16\n",
           "Ladder start\tLadder end\tSnake start\tSnake end\n4\t14\t16\t6\n",
       }) {
    BOOST_TEST_INFO_SCOPE(text);
    const BoardFile file = read(text, {.squares = 100});
    BOOST_REQUIRE(file.boards.size() == 1);
    BOOST_CHECK(file.boards[0].board == Board(100, {{4, 14}, {16, 6}}));
    BOOST_CHECK(file.warnings.empty());
  }
}

BOOST_AUTO_TEST_CASE(a_tab_never_groups_thousands) {
  BOOST_CHECK(read("10\t10\t1\nL\t80\t100\n").boards.at(0).board == Board(100, {{80, 100}}));
}

BOOST_AUTO_TEST_CASE(special_squares_and_chutes_to_0_are_read_in_both_forms) {
  const Board board(100, {{16, 0}}, 0, {{15, 1}, SpecialSquare::again(33), {55, 2}});
  for (const std::string& text :
       {to_standard_form(board), std::string("10 10 4\nm 15\nC 16 0\nM,55,2\nr;33;\n"),
        std::string("M25 race\nM 15\n16 0\nR 33\nM 55 2\n")}) {
    BOOST_CHECK(read(text, {.squares = 100}).boards.at(0).board == board);
  }
  BOOST_TEST(contains(read("9 9 2\nM 5\nM 5 2\n").warnings.at(0), "line 3: a second mark"));
  for (const auto& [text, message] :
       Cases{{"9 9 1\nM 5 0\n", "line 2: board 1 is invalid: a square costs from 1"},
             {"9 9 1\nR 82\n", "line 2: board 1 is invalid: the special square 82"},
             {"9 9 1\nR 81\n", "line 2: board 1 is invalid: the goal, 81"},
             {"9 9 2\nM 5\nR 5\n", "line 3: board 1 is invalid: square 5 cannot both"},
             {"9 9 1\nR 5 2\n", "line 2: a square that rolls again is 'R SQUARE'"},
             {"9 9 1\nL 2 9\nR 5\n", "line 3: more jumps than the 1"}}) {
    BOOST_TEST(contains(error_of([&] { read(text); }), message));
  }
}

BOOST_AUTO_TEST_CASE(errors_give_the_file_the_line_and_the_cause) {
  for (const auto& [text, message] : Cases{
           {"", "f, line 1: the file holds no board"},
           {"10 10 2\nL 4 14\n", "f, line 1: the header 'W H T' promises 2 jumps, but 1 follow"},
           {"10 10 1\nL 4 14\nC 6 16\n", "f, line 3: more jumps than the 1"},
           {"10 10 1\nX 4 14\n", "f, line 2: expected a jump"},
           {"10 10 1\nL 4 14.5\n", "f, line 2: '14.5' is not a whole number"},
           {"10 10 1\nL 4 101\n", "f, line 2: board 1 is invalid: a jump ends on 101"},
           {"10 10 1\nL 0 5\n", "f, line 2: board 1 is invalid: square 0 is below 1"},
           {"10 10 1\nL,,4,14\n", "f, line 2: a value is missing"},
           {"4 14\n16 6 3\n", "f, line 2: the line has an odd count"},
           {"4 14\n1.000 6\n", "f, line 2: '1.000' is ambiguous"},
           {"4 14\n#REF!,6\n", "f, line 2: '#REF!' is not a whole number"},
           {"4 14\n1.6E+02 6\n", "f, line 2: '1.6E+02' is not a whole number in plain digits"},
           {"4 14\n1.65e1 6\n", "f, line 2: '1.65e1' is not a whole number"},
           {"name,from,to\n\"big\nred,4,14\n", "f, line 2: a quote is not closed"},
           {"\u09E9 \u09E7\u09ED\n4 14\n", "f, line 1: '\u09E9' is not a whole number"},
           {"\xA0"
            "3 17\n4 14\n",
            "f, line 1: '\uFFFD3' is not a whole number"},
           {utf16("4 14\n16 6", false) + "1", "f, line 2: '6\uFFFD' is not a whole number"},
           {"\u25A0 3 17\n4 14\n", "f, line 1: '\u25A0' is not a whole number"},
           {"4 14\ntotal 1\n", "f, line 2: the line has an odd count"},
           {"2001 2000 0\n", "f, line 1: the board is past the limit of 4,000,000 squares"},
           {"99999999999999999999 99999999999999999999 0\n", "limit of 4,000,000 squares"},
           {std::string("4 14\n\0", 6), "f, line 2: this is binary data"},
           {"4 14\n" + std::string(kMaxLineBytes + 1, ' '), "f, line 2: the line is longer than the limit"},
       }) {
    BOOST_TEST(contains(error_of([&] { read(text); }), message));
  }
}

BOOST_AUTO_TEST_CASE(irregular_lines_warn_and_are_errors_when_strict) {
  for (const auto& [line, cause] :
       Cases{{"L 7 7", "to itself"}, {"C 5 101", "starts past the last square"}, {"L 4 9", "second jump"}}) {
    const std::string text = "10 10 2\n" + line + "\nL 4 14\n";
    const BoardFile file = read(text);
    BOOST_CHECK(file.boards.at(0).board == Board(100, {{4, 14}}));
    BOOST_TEST(contains(file.warnings.at(0), cause));
    BOOST_TEST(contains(error_of([&] { read(text, {.strict = true}); }), cause));
  }
}

BOOST_AUTO_TEST_CASE(a_size_that_is_assumed_and_rules_that_are_not_applied_are_warned_of) {
  BOOST_TEST(contains(read("4 14\n").warnings.at(0), "100 squares are assumed"));
  BOOST_TEST(contains(read("3 3 0\nrules: --dice 2\n").warnings.at(0), "line 2: the library does not apply"));
}

BOOST_AUTO_TEST_CASE(every_form_can_be_cancelled_as_it_is_read) {
  for (const auto& [first, next] :
       Cases{{"", "3 3 0\n"}, {"", "3 17\n"}, {"[", "[3, 17], "}, {"jumps:\n", "- [3, 17]\n"}}) {
    const std::string text = first + repeated(next, 5000);
    const Control cancelling{.on_progress = [](const Progress&) { return false; }};
    const auto read_it = [&] {
      BoardSource source(text, "f", cancelling);
      BoardSource::read(std::array{&source}, {}, cancelling);
    };
    BOOST_CHECK_THROW(read_it(), Cancelled);
  }
}

BOOST_AUTO_TEST_CASE(boards_are_picked_by_their_number_in_the_file) {
  const std::string text = "2 2 0\n3 3 1\nL 2 99\n4 4 0\n5 5 0\n";
  const BoardFile picked = read(text, {.only = {{4, 4}, {1, 1}, {3, 4}}});
  BOOST_REQUIRE(picked.boards.size() == 3);
  BOOST_TEST(picked.boards[1].index == 3);
  BOOST_TEST(picked.boards[1].board.squares() == 16);
  BOOST_TEST(read(text, {.skip_invalid = true}).skipped == 1);
  BOOST_TEST(contains(error_of([&] { read(text, {.only = {{3, 5}}}); }), "ends at board 4"));
}

BOOST_AUTO_TEST_CASE(a_picker_reads_through_the_text_once) {
  std::string text = "Title\n";
  for (int board = 1; board <= 50; ++board) text += fmt::format("# {0}\n{0} 2 1\n\nL 1 1\n", board);
  BoardSource picker(text, "f");
  const auto pick = [&](const ReadOptions& options) {
    return BoardSource::read(std::array{&picker}, options);
  };
  for (std::uint64_t index = 1; index < 50; ++index) {
    const ReadOptions options{.only = {{50, 50}, {index, index}}};
    const BoardFile picked = pick(options);
    BOOST_CHECK(picked.boards.size() == 2 && picked.boards[0].index == index && picked.boards[1].index == 50);
    BOOST_CHECK(picked.boards[0].board == read(text, options).boards[0].board &&
                picked.warnings == read(text, options).warnings);
  }
  BOOST_TEST(picker.boards_read() == 50 + (48 * 2));
  BOOST_TEST(pick({}).boards.size() == 50);
  BOOST_TEST(contains(error_of([&] { pick({.only = {{49, 51}}}); }), "ends at board 50"));
}

BOOST_AUTO_TEST_CASE(a_written_board_reads_back) {
  Draws draws(2);
  for (int trial = 0; trial < 200; ++trial) {
    const Board board = draws.board({}, 1, 200);
    const Board again = read(to_standard_form(board)).boards.at(0).board;
    BOOST_REQUIRE(again.squares() == board.squares() && std::ranges::equal(again.jumps(), board.jumps()));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
