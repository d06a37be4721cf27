// Boards as people keep them: each is read right, or flagged.
#include "chutes/board_file.h"
#include "support/checks.h"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long files are wrapped
namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(pasted_boards_test)

using Cases = std::initializer_list<std::pair<std::string, std::string>>;

std::vector<Jump> the_jumps() { return {{3, 17}, {11, 25}, {22, 4}, {27, 9}}; }

void check_reads(const std::string& text, Square given, Square squares) {
  BOOST_TEST_INFO_SCOPE(text);
  BoardFile file;
  BOOST_REQUIRE_EQUAL(error_of([&] { file = parse_boards(text, "f", {.squares = given}); }), "no error");
  BOOST_REQUIRE(file.boards.size() == 1);
  BOOST_TEST(file.boards[0].board.squares() == squares);
  BOOST_CHECK(std::ranges::equal(file.boards[0].board.jumps(), the_jumps()));
  BOOST_TEST((file.warnings.empty() ? "" : file.warnings[0]) == "");
}

BOOST_AUTO_TEST_CASE(pasted_maps_lists_and_sections_give_the_clean_board) {
  for (const char* text : {
           "ups = {3: 17, 11: 25}\ndowns = {22: 4, 27: 9}\n",
           "self.LADDERS = {17: 3, '11': '25'}  # up\nself.SNAKES = {4: 22, 27: 9}\n",
           "let snakes = new Map([\n [22, 4], // 1 of 2\n [27, 9],\n]);\nlet ladders = new Map([[3, 17], "
           "[11, 25]]);\n",
           "{'ladders': {3: 17, 11: 25}, 'snakes': {22: 4, 27: 9}}",
           "jumps = [{from: 3, to: 17}, {from: 11, to: 25},\n{from: 22, to: 4}, {from: 27, to: 9}]",
           "moves = [Ladder(3, 17), Ladder(25, 11), Snake(22, 4), Snake(9, 27)]",
           "jumps = [3 => 17, 11 => 25, 22 => 4, 27 => 9];",
           "std::map<int, int> ladders = {{17, 3}, {11, 25}};\n$snakes = [4 => 22, 27 => 9];\n",
           "17,3,ladder\n11 25 L\n4 22 S 27 9 S\n",
           "Ladder from 3 to 17\nLadder from 11 to 25\nSnake from 22 to 4\nSnake from 27 to 9\n",
           "Snakes: [see below]\nFrom -> To\n3 17\n11 25\n22 4\n27 9\n",
           "(3, 17) (11, 25)\n(22, 4) (27, 9)\n",
           "3:17\n11-25\n22->4\n27 → 9\n",
           "Ladders: 3-17, 11-25\nSnakes: 4-22, 9-27\n",
           "Ladder from 3 to 17\nladder: 11 -> 25\nSNAKE=22,4\nS:27-9\n",
           "[Ladders]\n17 = 3\n11 = 25\n[Snakes]\n22 = 4\n27 = 9\n",
           "---\nladders:\n  - [3, 17]\n  - [11, 25]\nsnakes:\n  - 22: 4\n  - 27: 9\n",
           "Ladders 2\n3 17\n11 25\nSnakes: 2\n4 22\n9 27\n",
           "Snakes\n3 17\n11 25\n22 4\n27 9\n",
           "2\n22 4\n27 9\n2\n3 17\n11 25\n2\nAnn\nPlayer2\n",
           "1\n0\n4\n3 17\n11 25\n22 4\n27 9\n",
       }) {
    check_reads(text, 30, 30);
  }
}

BOOST_AUTO_TEST_CASE(tables_give_the_clean_board) {
  for (const char* text : {
           "ID,Starting square,Ending square,Length\n1,3,17,14\n2,11,25,14\n5,22,4,18\n6,27,9,18\n",
           "Snake Head,Snake Tail,Ladder Start,Ladder Top\n22,4,3,17\n27,9,11,25\n",
           "Ladder Start,Snake Start,Snake End,Ladder Finish\n3,22,4,17\n11,27,9,25\n",
           "Snakes,,Ladders,\nHead,Tail,Foot,Head\n22,4,3,17\n27,9,11,25\n",
           "Ladders\nHead,Tail\n17,3\n25,11\nSnakes\nHead,Tail\n22,4\n27,9\n",
           "Top,Bottom\n17,3\n25,11\n\nHead,Tail\n22,4\n27,9\n",
           "name,top,bottom\nLadder 1,17,3\nup,25,11\nSnakes,22,4\nSnake 2,27,9\n",
           "#,From,To,Length\n1,3,17,14\n2,11,25,14\n5,22,4,18\n6,27,9,18\n",
           "| # | From | To |\n|-|-|-|\n| 1 | 3 | 17 |\n| 2 | 11 | 25 |\n| 3 | 22 | 4 |\n| 4 | 27 | 9 |\n",
           "index,from,to\n1,3,17\n2,11,25\n1,22,4\n2,27,9\n",
           "index,from,to\n0,3,17\n1,11,25\n2,22,4\n3,27,9\n",
           "from,to,source\n3,17,box\n11,25,box\n22,4,box\n27,9,web\n",
           "Head;Tail;Top;Bottom\n22;4;17;3\n27;9;25;11\n",
           "Snake Head Snake Tail Ladder Top Ladder Bottom\n22 4 17 3\n27 9 25 11\n",
           "Ladder start,Ladder end,Snake head,Snake tail\n3,17,22,4\n11,25,,\n,,27,9\n",
           "type,top,bottom\nladder,17,3\nL,25,11\nsnake,22,4\nchute,27,9\n",
           "Ladders\ntop,bottom\n17,3\n25,11\n\nSnakes\ntop,bottom\n22,4\n27,9\n",
           "| Bottom | Top |\n|:--|--:|\n| 3 | 17 |\n| 11 | 25 |\n\n| Tail | Head |\n|---|---|\n| 4 | 22 "
           "|\n| 9 | 27 |\n",
           "to,from\n17,3\n25,11\nsource,destination\n22,4\n27,9\n",
           "note,from,to\n\"was\n4,9,\nonce\",3,17\n,11,25\n,22,4\n,27,9\n",
       }) {
    check_reads(text, 30, 30);
  }
}

BOOST_AUTO_TEST_CASE(json_gives_the_clean_board) {
  for (
      const char* text : {
          R"({"3": 17, "11": 25, "22": 4, "27": 9})",
          R"([[3, 17], [11, 25], [22, 4], [27, 9]])",
          R"({"name": "x 1 2", "num_snakes": 2, "ladders": [[17, 3], [11, 25]], "chutes": {"22": "4", "27": 9.0}})",
          R"({"ladders": [{"top": 17, "bottom": 3}, {"start": 11, "end": 25}], "snakes": [{"bottom": 4, "top": 22}, {"tail": 9, "head": 27}]})",
          R"([{"type": "ladder", "top": 17, "bottom": 3}, {"from": 11, "to": 25}, {"to": 4, "from": 22}, {"head": 27, "tail": 9}])",
      }) {
    check_reads(text, 30, 30);
  }
  check_reads(R"({"boardSize": 6, "jumps": [[3, 17], [11, 25], [22, 4], [27, 9]]})", 0, 36);
}

BOOST_AUTO_TEST_CASE(a_size_may_be_given_in_many_ways) {
  const std::string jumps = "3 17\n11 25\n22 4\n27 9\n";
  for (const auto& [size, squares] : {std::pair{"30\n", 30},
                                      {"squares = 30\n", 30},
                                      {"Size: 6\n", 36},
                                      {"BOARD_SIZE=40\n", 40},
                                      {"rows 5\ncols 6\n", 30},
                                      {"board 5 6\n", 30},
                                      {"8x4\n", 32},
                                      {"size 7 x 5\n", 35}}) {
    check_reads(size + jumps, 0, squares);
  }
  const BoardFile lettered = parse_boards("5 6\nL 3 17\n", "f");
  BOOST_CHECK(lettered.boards.at(0).board == Board(30, {{3, 17}}, 5));
  BOOST_TEST(contains(lettered.warnings.at(0), "line 1: this is read as the width and the height"));
}

BOOST_AUTO_TEST_CASE(a_grid_runs_back_and_forth_from_its_last_row) {
  for (const char* text : {"board = [[-1,2,-1],\n[8,-1,-1],\n[-1,-1,5]]", "-1 2 -1\n8 -1 -1\n-1 -1 5\n",
                           "3\n-1,2,-1\n8,-1,-1\n-1,-1,5"})
    BOOST_CHECK(parse_boards(text, "f").boards.at(0).board == Board(9, {{3, 5}, {6, 8}, {8, 2}}));
}

BOOST_AUTO_TEST_CASE(a_column_or_a_count_can_hold_several_boards) {
  for (const char* text : {"index,from,to,uses\n1,3,17,0.5\n7,22,4,0.1\n", "board,from,to\na,3,17\nb,22,4\n",
                           "2\n1\n3 17\n0\n0\n1\n22 4\n"}) {
    const BoardFile file = parse_boards(text, "f", {.squares = 30});
    BOOST_REQUIRE(file.boards.size() == 2);
    BOOST_CHECK(file.boards[0].board == Board(30, {{3, 17}}) && file.boards[1].board == Board(30, {{22, 4}}));
  }
}

BOOST_AUTO_TEST_CASE(what_may_be_misread_is_warned_of_with_its_line) {
  for (const auto& [text, warning] : Cases{
           {"5 6\n3 17\n11 25\n", "line 1: the first line may be a size"},
           {"5 6 1 2\n22 4\n3 17\n8 15\n", "line 1: the first line looks like a count"},
           {"2\n3 17\n22 4\n", "line 1: this number is read as a count"},
           {"square,offset\n3,14\n", "line 1: this is read as a title, and the numbers below as pairs"},
           {"id,from,where,len\n1,3,17,14\n", "line 1: this is read as a title"},
           {"from,to\n3,17,14,1\n", "line 2: more numbers than headings"},
           {"1,11,3,4,5,6,7,8,9,10\n", "line 1: the numbers are read as pairs"},
           {"Ladder From,Ladder To,Slide From,Slide To\n3,17,22,4\n", "line 1: some columns are ignored"},
           {"start,end,source,destination\n3,17,22,4\n", "line 1: some columns are ignored"},
           {"## Ladders\nTop,Bottom\n17,3\n", "line 3: a bare top and bottom are read left to right"},
           {"# to from\n17 3\n", "line 1: this is read as a comment"},
           {"ladders = {3: 17}\npositions = {1: 0}\n", "line 2: this list is read as more jumps"},
           {"Players: (2-4)\n3 17\n", "line 1: a line with a number in it is read as a title"},
           {"From 1 to 30\n3 17\n", "line 1: a line with a number in it is read as a title"},
           {"Ladders 1-2\n3 17\n", "line 1: a line with a number in it is read as a title"},
           {R"({"ladders": [[3, 17]], "oldSnakes": [[28, 2]]})", "the key 'oldSnakes' is ignored"},
           {"head,tail\n4,22\n", "line 2: the jump's letter or word contradicts"},
           {"SNAKE=22,4\nPLAYERS=2\n", "line 2: a setting that is not known"},
           {"window = (3, 17)\n22 4\n", "line 1: a line with a number in it is read as a title"},
       }) {
    BOOST_TEST(contains(parse_boards(text, "f", {.squares = 30}).warnings.at(0), warning));
  }
}

BOOST_AUTO_TEST_CASE(what_is_not_understood_is_refused_with_its_line_or_key) {
  for (const auto& [text, cause] : Cases{
           {"ladders = {3: 17,\n11: 25\n", "line 1: a bracket on this line is never closed"},
           {"ladders = {3: 17,\n11: 5*5}\n",
            "line 2: '5*5}' is not a whole number in plain digits; a form that works"},
           {"ladders = [3, 11]\nsnakes = [22, 27]\n", "line 1: these numbers may not be pairs"},
           {"starts = [3, 11, 22, 27]\n", "line 1: the file holds no board"},
           {"3-17-20\n", "line 1: '-' does not stand between"},
           {"3 17\n22\n11 25\n", "line 2: the line has an odd count"},
           {"3\n22 4\n27 9\n2\n3 17\n11 25\n", "line 1: the count is 3, but 2 pairs follow"},
           {"from\tto\n1,150\t2,200\n", "line 2: a comma within a cell"},
           {"<ladder from=\"3\" to=\"17\"/>\n", "line 1: '<ladder' is not a whole number"},
           {"size 30\nsquares 40\n3 17\n", "line 2: the size 40 contradicts"},
           {"-1 -1 -1\n-1 -1\n-1 -1 -1\n", "line 2: a grid of 3 rows"},
           {R"({"snakes": [{"head": 22}]})", "snakes[0]: a record needs both ends"},
           {R"({"snakes": {"22": 4.5}})", "snakes[22]: '4.5' is not a whole number"},
           {R"({"ladders": [[3, 17]], "snakes": "22-4"})", "snakes: a map or a list is needed"},
           {"{\"snakes\": [\n{\"head\": 22, \"tail\": 4},]}", "line 2: the JSON is malformed"},
           {R"({"players": 2})", "there is no key 'jumps'"},
           {std::string(100, '['), "nested too deeply"},
       }) {
    BOOST_TEST(contains(error_of([&] { parse_boards(text, "f", {.squares = 30}); }), cause));
  }
}

BOOST_AUTO_TEST_CASE(edits_remove_and_then_add) {
  const Board board(30, the_jumps());
  BOOST_CHECK(edit_board(board, {{3, 22}, {{3, 5}, {11, 2}}}) == Board(30, {{3, 5}, {11, 2}, {27, 9}}));
  BOOST_TEST(contains(error_of([&] { edit_board(board, {.remove = {4}}); }), "no jump starts on square 4"));
  BOOST_TEST(contains(error_of([&] { edit_board(board, {.add = {{4, 31}}}); }), "the last square is 30"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
// NOLINTEND(bugprone-suspicious-missing-comma)
