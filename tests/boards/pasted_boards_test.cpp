// Boards as people keep them: each is read right, or refused.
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
  BOOST_TEST(error_of([&] { file = parse_boards(text, "f", {.squares = given, .strict = true}); }) ==
             "no error");
  BOOST_TEST(file.boards.size() == 1);
  if (file.boards.empty()) return;
  BOOST_TEST(file.boards[0].board.squares() == squares);
  BOOST_CHECK(std::ranges::equal(file.boards[0].board.jumps(), the_jumps()));
  BOOST_TEST((file.warnings.empty() ? "" : file.warnings[0]) == "");
}

BOOST_AUTO_TEST_CASE(pasted_maps_lists_and_sections_give_the_clean_board) {
  for (const char* text : {
           "ups = {3: 17, 11: 25}\ndowns = {22: 4, 27: 9}\n",
           "self.LADDERS = {17: 3, '25': '11'}  # up\nself.SNAKES = {4: 22, 9: 27}\n",
           "let snakes = new Map([\n [22, 4], // 1 of 2\n [27, 9],\n]);\nlet ladders = new Map([[3, 17], "
           "[11, 25]]);\n",
           "{'ladders': {3: 17, 11: 25}, 'snakes': {22: 4, 27: 9}}",
           "jumps = [{from: 3, to: 17}, {from: 11, to: 25},\n{from: 22, to: 4}, {from: 27, to: 9}]",
           "moves = [Ladder(3, 17), Ladder(25, 11), Snake(22, 4), Snake(9, 27)]",
           "jumps = [3 => 17, 11 => 25, 22 => 4, 27 => 9];",
           "std::map<int, int> ladders = {{17, 3}, {25, 11}};\n$snakes = [22 => 4, 27 => 9];\n",
           "17,3,ladder\n11 25 L\n4 22 S 27 9 S\n",
           "Ladder from 3 to 17\nLadder from 11 to 25\nSnake from 22 to 4\nSnake from 27 to 9\n",
           "Snakes: [see below]\nFrom -> To\n3 17\n11 25\n22 4\n27 9\n",
           "(3, 17) (11, 25)\n(22, 4) (27, 9)\n",
           "3:17\n11-25\n22->4\n27 → 9\n",
           "Ladders: 3-17, 11-25\nSnakes: 4-22, 9-27\n",
           "Ladder from 3 to 17\nladder: 11 -> 25\nSNAKE=22,4\nS:27-9\n",
           "[Ladders]\n17 = 3\n25 = 11\n[Snakes]\n22 = 4\n27 = 9\n",
           "---\nladders:\n  - [3, 17]\n  - [11, 25]\nsnakes:\n  - 22: 4\n  - 27: 9\n",
           "Ladders 2\n3 17\n11 25\nSnakes: 2\n4 22\n9 27\n",
           "Snakes\n3 17\n11 25\n22 4\n27 9\n",
           "2\n22 4\n27 9\n2\n3 17\n11 25\n2\nAnn\nPlayer2\n",
           "1\n0\n4\n3 17\n11 25\n22 4\n27 9\n",
           "1\n4\n3 17\n11 25\n22 4\n27 9\n",
           "4\n3 17\n11 25\n22 4\n27 9\n",
           "6 5 4\n3 17\n11 25\n22 4\n27 9\n",
           "# ladders\n3 17\n11 25\n# snakes\n22 4\n27 9\n",
           "jumps = [\n3 17\n11 25\n22 4\n27 9\n]\n",
       }) {
    check_reads(text, 30, 30);
  }
}

BOOST_AUTO_TEST_CASE(titles_with_numbers_are_titles) {
  for (const char* title :
       {"Players: (2-4)", "Ages: 3-7\nPlayers: 2-4", "Our board from 1952 to 1978",
        "Squares run from 1 to 30", "Welcome to Snakes, from Grandma", "Made on May 5, 2024",
        "Snakes and Ladders, ages 3 to 7", "Board 1", "PLAYERS=2", "Version 1.2", "Go from 1 to 30",
        "von,nach", "Go back to start if you are caught"})
    check_reads(title + std::string("\n3,17\n11,25\n22,4\n27,9\n"), 30, 30);
}

BOOST_AUTO_TEST_CASE(statements_and_records_of_one_shape_give_the_clean_board) {
  for (const char* text : {
           "private void setUp() {\n  jumps.put(3, 17);\n  jumps.put(11, 25); // up\n  /* jumps.put(5, 6);\n "
           "*/\n"
           "  jumps.put(22, 4); jumps.put(27, 9);\n}\n",
           "void initLadders()\n{\n ladders.put(3, 17);\n ladders.put(11, 25);\n}\n\nvoid initSnakes()\n{\n "
           "snakes.put(22, 4);\n snakes.put(27, 9);\n}\n",
           "Board b = new Board(5, 6);\nb.link(3, 17);\nb.link(11, 25);\nb.link(22, 4);\nb.link(27, 9);\n",
           "ladders[0] = new Ladder(3, 17);\nladders[1] = new Ladder(11, 25);\nsnakes[0] = new Snake(22, "
           "4);\nsnakes[1] = new Snake(27, 9);",
           "Ladder l1 = new Ladder(3, 17), l2 = new Ladder(11, 25);\nSnake s1 = new Snake(22, 4), s2 = new "
           "Snake(27, 9);",
           "int[] moves = new int[31];\n// Ladders\nmoves[3] = 17;\nmoves[11] = 25;\n// Snakes\nmoves[22] = "
           "4;\nmoves[27] = 9;",
           "board[3] = 17; board[11] = 25; board[22] = 4; board[27] = 9;",
           "c[3] <- 17\nc[11] <- 25\nc[22] <- 4\nc[27] <- 9\n",
           "T(3) = 17;\nT(11) = 25;\nT(22) = 4;\nT(27) = 9;\n",
           "switch (square) {\ncase 3: return 17;\ncase 11: return 25;\ncase 22:\n return 4;\ncase 27: "
           "return 9;\n}\n",
           "if (p == 3) p = 17;\nelse if (p == 11) p = 25;\nelse if (p == 22) p = 4;\nelse if (p == 27) p = "
           "9;\n",
           "def build(game):\n  game.add_ladder(3, 17)\n  game.add_ladder(11, 25)\n  game.add_snake(22, 4)\n "
           " game.add_snake(27, 9)\n  return game\n",
           "Jump(end=17, start=3)\nJump(end=25, start=11)\nJump(start=22, end=4)\nJump(start=27, end=9)\n",
           "var snakes = [\n {\n  id: 1,\n  endPos: 4,\n  colour: 'red',\n  startPos: 22\n },\n {id: 2, "
           "endPos: 9, startPos: 27}\n];\n"
           "var ladders = [{id: 1, endPos: 17, startPos: 3}, {id: 2, endPos: 25, startPos: 11}];",
           "links = [{type: 'ladder', top: 17, bottom: 3}, {type: 'ladder', top: 25, bottom: 11},\n"
           " {type: 'snake', top: 22, bottom: 4}, {type: 'snake', top: 27, bottom: 9}]",
           "moves = [('L', 3, 17), ('L', 11, 25), ('S', 4, 22), ('S', 9, 27)]",
           "Map.of(\n3, 17,\n11, 25,\n22, 4,\n27, 9\n);",
           "static final Map<Integer, Integer> LADDERS = Map.ofEntries(entry(3, 17), entry(11, 25));\n"
           "static final Map<Integer, Integer> SNAKES = Map.ofEntries(entry(22, 4), entry(27, 9));",
           "ladder(3, 17).\nladder(11, 25).\nsnake(22, 4).\nsnake(27, 9).\n",
           "<?xml version=\"1.0\"?>\n<board size=\"30\">\n<!-- <snake from=\"9\" to=\"2\"/> -->\n<ladder "
           "from=\"3\" to=\"17\" />\n"
           "<ladder to=\"25\"\n from=\"11\"/>\n<snake head=\"22\" tail=\"4\"></snake>\n<snake tail='9' "
           "head='27'/>\n</board>",
           "<ladders>\n<item><top>17</top><bottom>3</bottom></item>\n<item><top>25</top><bottom>11</bottom></"
           "item>\n</ladders>\n"
           "<snakes>\n<item>\n <top>22</top>\n <bottom>4</bottom>\n</item>\n<item>\n <top>27</top>\n "
           "<bottom>9</bottom>\n</item>\n</snakes>",
           "Move 3-17\nMove 11-25\nMove 22-4\nMove 27-9\n",
           "# Our game\n\nFrom the lid.\n\n- Ladder from 3 to 17\n- Ladder from 11 to 25\n* **Snake** from "
           "22 to 4\n* Snake from 27 to 9\n\nHave fun!\n",
           "## Ladders\n\n1. 3 → 17\n2. 11 → 25\n\n## Snakes\n\nThese bite.\n\n1. 22 → 4\n2. 27 → 9\n",
           "## Ladders\n\n| Top | Bottom |\n|-|-|\n| 17 | 3 |\n| 25 | 11 |\n\n## Snakes\n\n| Top | Bottom "
           "|\n|-|-|\n| 22 | 4 |\n| 27 | 9 |\n",
           "The board:\n\n```\n3 17\n11 25\n22 4\n27 9\n```\n\nThat is all.\n",
           "{\"snakes\": [\n{\"head\": 22, \"tail\": 4},{\"head\": 27, \"tail\": 9},], \"ladders\": [(3, "
           "17), (11, 25)]}",
       }) {
    check_reads(text, 30, 30);
  }
}

BOOST_AUTO_TEST_CASE(a_list_for_each_end_gives_the_clean_board) {
  for (const char* text : {
           "to <- c(17, 25, 4, 9)\nfrom <- c(3, 11,\n 22, 27)\n",
           "snake_heads = [22, 27]\nsnake_tails = [4, 9]\nladder_tops = [17, 25]\nladder_bottoms = [3, 11]\n",
           "int snakeStart[] = {22, 27};\nint snakeEnd[] = {4, 9};\nint ladderStart[] = {3, 11};\nint "
           "ladderEnd[] = {17, 25};\n",
           "ladders <- data.frame(start = c(3, 11), end = c(17, 25))\nsnakes <- data.frame(start = c(22, "
           "27), end = c(4, 9))\n",
           "starts = np.array([3, 11, 22, 27])\nends = np.array([17, 25, 4, 9])\n",
           "From,3,11,22,27\nTo,17,25,4,9\n",
           R"({"from": [3, 11, 22, 27], "to": [17, 25, 4, 9]})",
           "snakes:\n  heads: [22, 27]\n  tails: [4, 9]\nladders:\n  tops: [17, 25]\n  bottoms: [3, 11]\n",
       }) {
    check_reads(text, 30, 30);
  }
}

BOOST_AUTO_TEST_CASE(yaml_gives_the_clean_board) {
  for (const char* text : {
           "name: Garden\nboard:\n  Size: 30\n  LADDERS: {3: 17, 11: 25}\n  snakes:\n    - {head: 22, tail: "
           "4}\n    - head: 27\n      tail: 9\n",
           "size: 6x5\nabout: |\n  Made in 2 days\nladders: &up\n  - [3, 17]\n  - [11, 25]\nchutes:\n  22: "
           "4\n  27: 9\ncolours: {1: 255}\n",
           "last: &last 30\nsquares: *last\rjumps:\r  oak: {from: 3, to: 17}\r  elm: {from: 11, to: 25}\r  "
           "a: {from: 22, to: 4}\r  b: {to: 9, from: 27}\r",
           "{rows: 5, cols: 6, ladders: [[3, 17], [11, 25]], snakes: [[22, 4], [27, 9]]}",
       }) {
    check_reads(text, 0, 30);
  }
  check_reads("- to: 17\n  from: 3\n- {from: 11, to: 25}\n- [22, 4]\n- 27: 9\n", 30, 30);
}

BOOST_AUTO_TEST_CASE(special_squares_are_read_from_json_and_yaml_in_every_shape) {
  for (const auto& [keys, specials] :
       std::initializer_list<std::pair<std::string, std::vector<SpecialSquare>>>{
           {R"("miss": 15, "Again": [8, 9])", {SpecialSquare::again(8), SpecialSquare::again(9), {15, 1}}},
           {R"("MISS": {"15": 2, "16": 1}, "again": 8)", {SpecialSquare::again(8), {15, 2}, {16, 1}}},
           {R"("miss": [{"Square": 15, "turns": 3}, 16], "again": null)", {{15, 3}, {16, 1}}}}) {
    for (const char* first_key : {R"("size")", "size"}) {
      const std::string text = fmt::format(R"({{{}: 30, "jumps": [[3, 17]], {}}})", first_key, keys);
      BOOST_CHECK(parse_boards(text, "f").boards.at(0).board == Board(30, {{3, 17}}, 0, specials));
    }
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
           "label,from,to\nA,3,17\nC,11,25\nL,22,4\nM,27,9\n",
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
          "{\"from\": 3, \"to\": 17}\n{\"from\": 11, \"to\": 25}\n{\"from\": 22, \"to\": 4}\n{\"from\": 27, "
          "\"to\": 9}\n",
          R"({"window": [[800, 600]], "seed": 42, "cell_size": 40, "board": {"jumps": {"3": 17, "11": 25, "22": 4, "27": 9}}})",
          R"([[3, 17], [11, 25], [22, 4], [27, 9]])",
          R"({"name": "x 1 2", "num_snakes": 2, "ladders": [[17, 3], [25, 11]], "chutes": {"22": "4", "27": 9.0}})",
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
                                      {"const int NUM_SQUARES = 40;\nconst int CELL_SIZE = 64;\n", 40},
                                      {"Number of squares: 40\n", 40},
                                      {"40 squares\n", 40},
                                      {"6 6\n", 36},
                                      {"rows 5\ncols 6\n", 30},
                                      {"board 5 6\n", 30},
                                      {"8x4\n", 32},
                                      {"size 7 x 5\n", 35}}) {
    check_reads(size + jumps, 0, squares);
  }
  const BoardFile lettered = parse_boards("5 6\nL 3 17\n", "f");
  BOOST_CHECK(lettered.boards.at(0).board == Board(30, {{3, 17}}, 5));
  BOOST_TEST(lettered.warnings.empty());
}

BOOST_AUTO_TEST_CASE(a_grid_runs_back_and_forth_from_its_last_row) {
  for (const char* text : {"board = [[-1,2,-1],\n[8,-1,-1],\n[-1,-1,5]]", "-1 2 -1\n8 -1 -1\n-1 -1 5\n",
                           "3\n-1,2,-1\n8,-1,-1\n-1,-1,5"})
    BOOST_CHECK(parse_boards(text, "f").boards.at(0).board == Board(9, {{3, 5}, {6, 8}, {8, 2}}));
}

BOOST_AUTO_TEST_CASE(a_column_or_a_count_can_hold_several_boards) {
  for (const char* text :
       {"index,from,to,uses\n1,3,17,0.5\n7,22,4,0.1\n", "board,from,to\na,3,17\nb,22,4\n",
        "2\n1\n3 17\n0\n0\n1\n22 4\n", "2\n1\n3 17\n1\n22 4\n",
        "{\"ladders\": {\"3\": 17}}\n{\"snakes\": {\"22\": 4}}", "jumps: {3: 17}\n---\njumps: {22: 4}\n",
        "size: 30\nboards:\n- jumps: {3: 17}\n- jumps: {22: 4}\n"}) {
    const BoardFile file = parse_boards(text, "f", {.squares = 30});
    BOOST_REQUIRE(file.boards.size() == 2);
    BOOST_CHECK(file.boards[0].board == Board(30, {{3, 17}}) && file.boards[1].board == Board(30, {{22, 4}}));
  }
}

BOOST_AUTO_TEST_CASE(what_has_two_readings_is_refused_with_both_and_the_edit_that_settles_it) {
  const std::string pairs = "3 17\n11 25\n22 4\n27 9\n";
  const std::string not_a_jump = "line 1: this line may be a jump, or the board's size or the counts";
  const std::string unlike = "worded unlike those on line";
  for (const auto& [text, cause] : Cases{
           {"5 6\n" + pairs, not_a_jump},
           {"30 4\n" + pairs, not_a_jump},
           {"2 2\n" + pairs, not_a_jump},
           {"5 6 2 2\n" + pairs, "line 1: this line may be two jumps, or the board's size"},
           {"1,11,3,4,5,6,7,8,9,10\n", "line 1: these numbers may be pairs, or list where each square leads"},
           {"12 +3\n", "line 1: '+3' has a sign, so it may be a distance"},
           {"3 14\n22 -18\n", "line 2: '-18' has a sign"},
           {"from,to,note\n12,+3,up\n", "line 2: '+3' has a sign"},
           {"ladders:\n  12: +3\n", "line 2: '+3' has a sign"},
           {"1,150\t2,200\n", "line 1: a comma within a cell may group thousands or part two numbers"},
           {"square,offset\n3,14\n",
            "line 1: this may be a title over pairs, or headings that are not known"},
           {"id,from,where,len\n1,3,17,14\n", "line 1: this may be a title over pairs, or headings"},
           {"snakes,ladders\n22,3\n", "line 1: this may be a title over pairs, or headings"},
           {"Routes from London to Paris today\n3 17 22 4 20 5\n", "line 1: this may be a title over pairs"},
           {"Each pair is end, start, as on the lid\n17 3\n",
            "line 1: this may be a title, or give the order"},

           {"# to from\n17 3\n", "line 1: this comment may name the columns"},
           {"3 17\n// end, start\n4 22\n", "line 2: this comment may name the columns"},
           {"n/a,11\n4,14\n", "line 1: this may be a title, or a jump that lacks a square"},
           {"from,to\n3,17,14,1\n", "line 2: the line has more numbers than headings"},
           {"name,from,to\na,4,9\nTotal,9,17\n", "line 3: this row may be a total, or a jump"},
           {"name,from,to\n#1,3,17\nx,4,5\n", "line 2: this may be a comment, or a row"},
           {"type,from,to\nM,19,2\n", "line 2: this row may be a special square"},
           {"Ladder From,Ladder To,Slide From,Slide To\n3,17,22,4\n",
            "line 1: other columns may hold jumps too"},
           {"start,end,source,destination\n3,17,22,4\n", "line 1: other columns may hold jumps too"},
           {"## Ladders\nTop,Bottom\n17,3\n",
            "line 3: this leads from 17 to 3 as it is written, but the other way"},
           {"# ladders\n3 17\n# snakes\n4 22\n", "line 4: this leads from 4 to 22 as it is written"},
           {"snakes = {4: 22, 9: 27}\n", "line 1: this leads from 4 to 22 as it is written"},
           {"head,tail\n4,22\n", "line 2: by its headings this jump leads from 4 to 22, but by its kind"},
           {"type,from,to\nsnake,4,22\n", "line 2: by its headings this jump leads from 4 to 22"},
           {"ladders:\n  3: 17\n  25: 11\nsnakes:\n  22: 4\n", "line 3: the pair 25 11 goes the other way"},
           {"Ladders\n3 17\nSnakes\n22 4\n9 27\n", "line 5: the pair 9 27 goes the other way"},
           {"ladders = {3: 17}\npositions = {1: 2}\n", "line 2: these numbers are " + unlike + " 1"},
           {"setPlayers(2, 4);\nlink(3, 17);\n", unlike},
           {"link(3, 17)\n-- link(5, 20)\n", unlike},
           {"link(3, 17);\nif (hard) {\n link(20, 5);\n}\n", unlike},
           {"from[1] = 3\nto[1] = 17\n", unlike},
           {"A 3 17\nB 11 25\nC 22 4\n", unlike},
           {"Ladders 1-2\n3 17\n", "line 1: these numbers are " + unlike},
           {"{to: 17, at: 3}\n", "line 1: "},
           {"ladders = {3: 17}\nladders = {5: 20}\n", "line 2: 'ladders' is given twice"},
           {"def easy():\n  link(3, 17)\ndef hard():\n  link(5, 20)\n",
            "line 3: this line may part two boards"},
           {"## Easy\n- 3 to 17\n## Hard\n- 5 to 20\n", "line 3: this line may part two boards"},
           {"jumps = {3: 17}\nmiss = [15, 20]\n", "line 2: special squares are not read in this form"},
           {R"({"ladders": [[3, 17]], "oldSnakes": [[28, 2]]})",
            "'oldSnakes' may hold more jumps, or something else"},
           {"ladders: {3: 17}\nextra:\n  portals:\n  - {from: 5, to: 9}\n",
            "'extra.portals' may hold more jumps"},
       }) {
    BOOST_TEST_INFO(text);
    BOOST_TEST(contains(error_of([&] { parse_boards(text, "f", {.squares = 30}); }), cause));
  }
  for (const auto& [first, cause] :
       Cases{{"5 6\n", not_a_jump},
             {"N = 30\n", "line 1: this line may give the board 30 squares, or be no size"},
             {"Our own 6x5 board\n", "line 1: this line may give the board 30 squares"},
             {"rows 5\n", "line 1: a size needs both rows and columns"},
             {"size 26\n", "line 1: a jump goes to or from 27, past the size 26"},
             {"17,\n", "line 1: this may be the board's side, or a jump that lacks"}}) {
    BOOST_TEST(contains(error_of([&] { parse_boards(first + pairs, "f"); }), cause));
  }
  check_reads("3:17\n" + pairs.substr(5), 30, 30);
}

BOOST_AUTO_TEST_CASE(what_is_not_understood_is_refused_with_its_line_or_key) {
  for (const auto& [text, cause] : Cases{
           {"ladders = {3: 17,\n11: 25\n", "line 1: a bracket on this line is never closed"},
           {"ladders = {3: 17,\n11: 5*5}\n",
            "line 2: '5*5' is not a whole number in plain digits; a form that works"},
           {"ladders = [3, 11]\nsnakes = [22, 27]\n", "line 1: these numbers may not be pairs"},
           {"starts = [3, 11, 22, 27]\n", "line 1: 'starts' lists one end of each jump"},
           {"from = [3, 11]\nto = [17]\n", "line 2: 'to' lists 1 squares, but 'from' lists 2"},
           {"next[3] = LAST\nnext[11] = 25\n", "line 1: the line has an odd count"},
           {"17 <- 3\n", "line 1: '<-' is not"},
           {"3 17\nBoard two\n5 20\n", "line 2: 'Board' is not a whole number"},
           {"3-17-20-25\n", "line 1: '-' does not stand between"},
           {"3 17\n22\n11 25\n", "line 2: the line has an odd count"},
           {"3\n22 4\n27 9\n2\n3 17\n11 25\n", "line 1: the count is 3, but 2 pairs follow"},
           {"from\tto\n1,150\t2,200\n", "line 2: a comma within a cell"},
           {"<board>\n<ladder from=\"3\" to=\"17\"/>\n", "line 1: a bracket on this line is never closed"},
           {"size 30\nsquares 40\n3 17\n", "line 2: the size 40 contradicts"},
           {"-1 -1 -1\n-1 -1\n-1 -1 -1\n", "line 2: a grid of 3 rows"},
           {R"({"snakes": [{"head": 22}]})", "in 'snakes', a record needs both ends"},
           {R"({"snakes": {"22": 4.5}})", "in 'snakes', '4.5' is not a whole number"},
           {R"({"ladders": [[3, 17]], "snakes": "22-4"})", "in 'snakes', a map or a list is needed"},
           {"{\"snakes\": [\n{\"head\": 22, \"tail\": 4}", "line 2: the JSON is malformed"},
           {R"({"players": 2})", "no key 'jumps'"},
           {"jumps:\n\t- from: 3\n\t  to: 17\n", "line 2: the YAML is malformed"},
           {std::string(100, '['), "nested too deeply"},
           {"jumps: " + std::string(100, '[') + std::string(100, ']'), "nested too deeply"},
           {"a: &a [1, 1, 1, 1, 1, 1, 1, 1]\nb: &b [*a, *a, *a, *a, *a, *a, *a, *a]\nc: &c [*b, *b, *b, *b, "
            "*b, *b, *b, *b]\n"
            "d: &d [*c, *c, *c, *c, *c, *c, *c, *c]\ne: &e [*d, *d, *d, *d, *d, *d, *d, *d]\nf: [*e, *e, "
            "*e]\n",
            "the aliases stand for more than the limit"},
       }) {
    BOOST_TEST(contains(error_of([&] { parse_boards(text, "f", {.squares = 30}); }), cause));
  }
}

BOOST_AUTO_TEST_CASE(declarations_and_sentences_change_no_jump) {
  for (const char* text : {
           "int snakes[2][2] = {{22,4},{27,9}};\nint[][] ladders = new int[][]{{3,17},{11,25}};",
           "const JUMPS: [(u8, u8); 4] = [(3, 17), (11, 25), (22, 4), (27, 9)];",
           "let jumps = HashMap::from(vec![(3, 17), (11, 25), (22, 4), (27, 9)]);",
           "ladder_dict = {3: 17, 11: 25}\nSNAKE_HEADS = {22: 4, 27: 9}\n\"\"\"\nx = {5: 20}\n\"\"\"",
           "escaleras = {3: 17, 11: 25}\nserpientes = {22: 4, 27: 9}",
           "board(3) = 17; board(11) = 25;\nboard(22) = 4; board(27) = 9;",
           "{endpos: 17, startpos: 3, fill: '#f00'}, {endpos: 25, startpos: 11, fill:\"#00ff00\"},\n"
           "{endpos: 4, startpos: 22}, {endpos: 9, startpos: 27}",
           "jumps := [][]int{{3, 17}, {11, 25}, {22, 4}, {27, 9}}",
           "ladders := [][2]int{{3, 17}, {11, 25}}\nsnakes := [2][2]int{{22, 4}, {27, 9}}",
           "std::array<Jump, 4> jumps = {{ {3, 17}, {11, 25}, {22, 4}, {27, 9} }};",
           "Map jumps = new HashMap() {{\n put(3, 17);\n put(11, 25);\n put(22, 4);\n put(27, 9);\n}};",
           "self.starts = [3, 11, 22, 27]\nself.ends = [17, 25, 4, 9]",
           "case pos\nwhen 3 then 17\nwhen 11 then 25\nwhen 22 then 4\nwhen 27 then 9\nend",
           "switch (p) {\ncase 3:\n return 17;\ncase 11:\n return 25;\ncase 22:\n return 4;\ncase 27:\n "
           "return 9;\n"
           "default:\n return p;\n}",
           "b.addladder(17, 3);\nb.addladder(11, 25);\nb.addsnake(4, 22);\nb.addsnake(27, 9);",
           "'''\nj[5] = 20\n'''\n\"\"\"j[6] = 21\nj[7] = 8\"\"\"\nj[3] = 17\nj[11] = 25\nj[22] = 4\nj[27] = "
           "9",
           "name,from,to,note\n\"\"\"Big\"\" one\",3,17\nb,11,25\nc,22,4\nd,27,9,\"a \"\"small\"\"\"\n",
           "1. 3 to 17\n2. 11 to 25\n3. 22 to 4\n4. 27 to 9\n\nGood luck.",
           "To | From\n--- | ---\n17 | 3\n25 | 11\n4 | 22\n9 | 27\n\nThat is all.",
           "+ 3 to 17\n+ 11 to 25\n+ 22 to 4\n+ 27 to 9",
           "# Back to start, if you are caught\n3 17\n11 25\n22 4\n27 9",
           "Rules: start on 1, climb ladders, finish on 30\n3 17\n11 25\n22 4\n27 9",
           "See docs/*.md\n3 17\n11 25\n/* down */\n22 4 # to start\n27 9",
           "<j from='3' to='17' fill='#0f0'/> <!-- <j from='5' to='20'/> -->\n<j from='11' to='25'/>\n<j "
           "from='22' to='4'/>\n<j from='27' to='9'/>",
           "# (top, bottom)\nsnakes = [(22, 4), (27, 9)]\n# (bottom, top)\nladders = [(3, 17), (11, 25)]",
           "ladders:\n  3: 17\n  11: 25\nsnakes:\n  22: 4\n27 9",
           "CANVAS_BOARD_SIZE = 600\n3 17\n11 25\n22 4\n27 9",
           "3 17 (ladder)\n11 25 (ladder)\n4 22 (snake)\n9 27 (snake)",
           "## Ladders\nThey beat the snakes.\n- 3 - 17\n- 11 - 25\n## Snakes\nDown you go.\n- 4 - 22\n- 9 - "
           "27",
       }) {
    check_reads(text, 30, 30);
  }
  for (const char* size :
       {"#define BOARD_SIZE 30", "BOARD_SIZE: int = 30", "boardsize = 30", "<size>30</size>",
        "SIZE: Final[int] = 30", "constexpr std::size_t kBoardSize{30};",
        "constexpr std::size_t kSize = 30u;", "n.squares <- 30L", "public int BoardSize { get; } = 30;",
        "pub const BOARD_SIZE: usize = 30;", "game.setSize(30);", "export SNL_BOARD_SIZE=30"})
    check_reads(size + std::string("\n3:17\n11:25\n22:4\n27:9\n"), 0, 30);
  check_reads(
      R"({"config": {"size": 30}, "ages": "3-7", "start": [0, 0], "jumps": {"3": 17, "11": 25, "22": 4, "27": 9}})",
      0, 30);
}

BOOST_AUTO_TEST_CASE(what_may_be_another_board_is_refused) {
  for (const auto& [text, cause] : Cases{
           {"Ladders,,Snakes,\nTop,Bottom,Top,Bottom\n17,3,22,4", "give the order of the pairs"},
           {"| Square | Steps forward |\n|---|---|\n| 3 | 14 |", "headings that are not known"},
           {"Snake(start=22, length=18)", "may not be the two ends"},
           {"Square 3: advance 14\nSquare 11: advance 14", "may not be the two ends"},
           {"return 17 if pos == 3\nreturn 4 if pos == 22", "may not be the two ends"},
           {"moves = [{newPos: 17, oldPos: 3}]", "may not be the two ends"},
           {"INSERT INTO jumps (end_pos, start_pos) VALUES (17, 3);", "line 1: this line may give the order"},
           {"DataFrame([(17, 3), (4, 22)],\n columns=['to', 'from'])",
            "line 2: this line may give the order"},
           {"<table>\n<tr><th>To</th><th>From</th></tr>\n<tr><td>17</td><td>3</td></tr>\n</table>",
            "give the order"},
           {"[ladders]\n3=17\n;5=20", "line 3: this line may be a comment"},
           {"jumps(3) = 17\n'jumps(5) = 20", "line 2: this line may be a comment"},
           {"30\n2 1\n3 17\n11 25\n22 4",
            "line 2: this line may be a jump, or the board's size or the counts"},
           {"size 30\n2 1\n3 17\n11 25\n22 4", "line 2: this line may be a jump"},
           {"portals:\n  - start: 3\n    end: 17", "no key 'jumps'"},
           {"Climb from 3 to 17\nSlide from 22 to 4\nSlide from 27 to 9",
            "line 2: these numbers are worded unlike"},
           {"size = 30\nif pos == 3:\n  return 17", "line 2: the file holds no board"},
           {"size 30\n5 6\n3 17", "line 2: this line may be a jump"},
           {"from 3 to 17\n11 25", "line 1: this may be a title, or a jump"},
           {"+ 3 14\n- 22 18", "worded unlike"},
           {"snakes = {22, 27, 29}\nsnakeEnds = {4, 9, 2}",
            "line 1: these numbers may not be pairs, but one end"},
           {"board[11] -= 4;", "'-=' is not a whole number"},
           {"jumps = dict(zip([3, 11], [17, 25]))", "a list for each end"},
           {"snakes = [((9, 2), (3, 4)), ((8, 1), (2, 7))]", "hold coordinates"},
           {"board1 = {3: 17}\nboard2 = {11: 25}", "line 2: 'board2' is given twice"},
           {"level = 1\n3 17\nlevel = 2\n11 25", "line 3: this line may part two boards"},
           {"Ladders: 3\n3 17\n11 25", "the count is 3, but the file lists 2"},
           {"(3, 17),\n(22, 4)\n]", "line 3: the bracket ']' closes none"},
           {R"({"ladders": {"3": 17}, "slides": ["22-4"]})", "'slides' may hold more jumps"},
           {R"({"ladders": {"3": 17}, "slides": {"22": 4, "note": "x"}})", "'slides' may hold more jumps"},
           {R"([{"jumps": {"3": 17}, "rules": "--dice 2"}, {"jumps": {"4": 17}}])", "rules differ"},
       }) {
    BOOST_TEST(contains(error_of([&] { parse_boards(text, "f", {.squares = 30}); }), cause));
  }
}

BOOST_AUTO_TEST_CASE(a_lone_jump_in_words_is_no_title) {
  for (const char* text : {"from 3 to 17", "size 30\nSquare 3 to square 17", "from = c(3)\nto = c(17)"})
    BOOST_CHECK(parse_boards(text, "f", {.squares = 30}).boards.at(0).board == Board(30, {{3, 17}}));
  const BoardFile both = parse_boards("Ladders:\nfrom 3 to 17\nSnakes:\nfrom 22 to 4", "f", {.squares = 30});
  BOOST_CHECK(both.boards.at(0).board == Board(30, {{3, 17}, {22, 4}}));
  BOOST_TEST(parse_boards("Version 2\nsize 30", "f").boards.at(0).board.jumps().empty());
}

BOOST_AUTO_TEST_CASE(no_form_takes_pairs_as_written_under_a_comment_of_reversed_headings) {
  for (const std::string comment :
       {"# to, from", "// (end, start)", "# to: from", "# destination -> source square", "/* to, from */",
        "<!--\n to from\n-->"}) {
    for (const char* pairs : {"17 3\n4 22", "jumps = [\n (17, 3),\n (4, 22),\n]", "[[17, 3], [4, 22]]",
                              "jumps:\n  17: 3\n  4: 22", "jumps.put(17, 3);"}) {
      BOOST_TEST_INFO_SCOPE(comment << "\n" << pairs);
      BOOST_TEST(contains(error_of([&] { parse_boards(comment + "\n" + pairs, "f", {.squares = 30}); }),
                          "line 1: this comment may name the columns"));
    }
  }
  BOOST_TEST(contains(error_of([] { parse_boards("6 5 2\n# to from\n17 3\n4 22", "f"); }),
                      "line 2: this comment may name the columns"));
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
