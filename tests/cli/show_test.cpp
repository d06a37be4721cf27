// show, and the flags that pick, edit and draw boards.
#include <boost/property_tree/xml_parser.hpp>

#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(show_test, InFolder)

void check_is_svg(const std::string& text) {
  std::istringstream stream(text);
  boost::property_tree::ptree tree;
  BOOST_REQUIRE_NO_THROW(read_xml(stream, tree));
  BOOST_TEST(tree.get<std::string>("svg.<xmlattr>.xmlns") == "http://www.w3.org/2000/svg");
}

BOOST_AUTO_TEST_CASE(what_is_written_reads_back) {
  out("chutes generate 10 --count 3 --seed 1 >boards");
  const std::string shown = out("chutes show boards");
  for (const char* writer : {"show boards --format json", "show boards --format csv",
                             "solve boards --table jumps", "generate 10 --count 3 --seed 1 --format json"})
    BOOST_TEST(out(fmt::format("chutes {} | chutes show - --squares 100", writer)) == shown);
  const std::string special = "chutes show classic --miss 15:2 --again 33";
  BOOST_TEST(out(special + " --format json | chutes show -") == out(special));
}

BOOST_AUTO_TEST_CASE(files_of_pairs_make_one_board_and_errors_name_their_own_file) {
  folder.write("snakes", "22 4\n");
  folder.write("ladders", "3 17\n11 31\n");
  BOOST_TEST(out("chutes show snakes ladders --squares 36") == "6 6 3\nL 3 17\nL 11 31\nC 4 22\n");
  refuses("chutes solve snakes ladders --squares 30", "ladders, line 2");
  BOOST_CHECK(json("solve classic classic-48 snakes ladders")["summary"]["boards"] == 3);
  refuses("chutes show snakes ladders --output ladders", "ladders");
}

BOOST_AUTO_TEST_CASE(edits_work_in_a_sweep_and_on_random_boards) {
  folder.write("edits.ini", "command=solve\nboards=classic\nremove=28,87\n[sweep]\nadd=none|5:25,80:3\n");
  BOOST_TEST(close_to(json("run edits.ini")["runs"][1]["boards"][0]["rolls"]["mean"], 77.0126919887));
  BOOST_TEST(contains(out("chutes generate 10 --seed 1 --add 2:99"), "L 2 99\n"));
  BOOST_TEST(contains(out("chutes play --size 10 --seed 1 --add 2:99 --replay 2"), "up a ladder to 99"));
  refuses("chutes solve classic --add 5", "5:25");
}

BOOST_AUTO_TEST_CASE(boards_are_sorted_with_nulls_last_and_drawn_in_that_order) {
  folder.write("boards", "3 3 0\n5 5 1\nC 1 25\n9 9 0\n2 2 0\n7 7 0\n8 8 0\n");
  const auto order = [&](const std::string& flags) {
    return out("chutes solve boards --format csv " + flags + " | cut -d, -f1 | xargs");
  };
  BOOST_TEST(order("--sort rolls.mean") == "index 3 6 5 1 4 2\n");
  BOOST_TEST(order("--sort-up rolls.sd --top 1") == "index 4\n");
  BOOST_TEST(order("--sort-up min_rolls") == "index 4 1 5 6 3 2\n");
  BOOST_CHECK(json("solve boards --top 2")["summary"]["boards"] == 6);
  BOOST_TEST(out("chutes solve boards --sort rolls.mean --top 5 --format html | grep -o '<figcaption>Board "
                 ".' | cut -c19 | xargs") == "3 6 5 1 4\n");
  refuses("chutes solve boards --sort rolls.maen", "did you mean 'rolls.mean'");
  refuses("chutes solve boards --sort status", "not a column of numbers");
}

BOOST_AUTO_TEST_CASE(a_sheet_is_valid_svg_with_every_number_and_mark) {
  const std::string sheet = out("chutes show classic --miss 15:2 --again 33 --add 99:0 --format svg");
  check_is_svg(sheet);
  for (int square = 1; square <= 100; ++square)
    BOOST_TEST(contains(sheet, fmt::format(">{}</text>", square)));
  for (const char* mark : {"START", "GOAL", "2 turns", "again", "▲38", "▼0"})
    BOOST_TEST(contains(sheet, mark));
  BOOST_TEST(!contains(sheet, "nan"));
  refuses("chutes show classic classic --format svg", "--only");
  refuses("chutes solve classic --format pdf", "chutes show");
}

BOOST_AUTO_TEST_CASE(a_pdf_is_one_page_and_the_same_each_time) {
  // Fontconfig never frees its tables.
  const std::string command = "ASAN_OPTIONS=detect_leaks=0 chutes show classic --format pdf";
  const std::string pdf = out(command);
  BOOST_CHECK(pdf.starts_with("%PDF-") && pdf.size() > 10'000);
  BOOST_CHECK(out("sleep 1; " + command) == pdf);
}

BOOST_AUTO_TEST_CASE(figures_are_valid_files_whatever_the_format_and_the_names) {
  out("chutes show classic >'a<&.txt'; chutes show classic-48 >b.txt");
  folder.write("study.ini",
               "command=compare\ngames=100\nseed=1\n[sweep]\nboards=a<&.txt|b.txt\nfaces=5..7\n");
  out("chutes compare classic --games 100 --format json --figures figures && chutes run study.ini --figures "
      "figures/study");
  BOOST_TEST(out("ls -I '*.pdf' figures | xargs") ==
             "01-how-long-a-game-lasts.svg 02-residuals.svg 03-the-board.svg study\n");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "figures")) {
    if (entry.path().extension() == ".svg") check_is_svg(read_file(entry.path()));
  }
  refuses("chutes solve classic --figures b.txt/figures", "cannot write");
}

BOOST_AUTO_TEST_CASE(reports_and_errors_say_what_is_meant) {
  folder.write("seeds.ini", "command=compare\nboards=classic\ngames=100\n[sweep]\nseed=1..4\n");
  for (const auto& [command, words] : std::initializer_list<std::pair<const char*, const char*>>{
           {"solve classic --output x.html", "add --format html"},
           {"solve classic --weights 0.2,0.2,0.2,0.2,0.2,0.18", "sum to 1.18, so they are rescaled"},
           {"solve classic --players 2..4", "under [sweep]"},
           {"generate 8x6", "generate's SIZE"},
           {"solve classic --add 100:2 --last-chute ignore", "10 chutes"},
           {"simulate classic --games 100 --max-rolls 30", "Share finished within the cap"},
           {"run seeds.ini", "share --alpha"},
           {"run seeds.ini", "Exact mean rolls Sampled mean rolls"},
           {"solve classic --weights 0,0,0,0,1,1e-30 --overshoot win --detail", " 0 Chute"}}) {
    BOOST_TEST(contains(shell(fmt::format("chutes {} 2>&1 | tr -s ' \\n' ' '", command)).out, words));
  }
  BOOST_TEST(!contains(out("chutes run seeds.ini --format html | grep -o 'across the sweep\\.\">.*</svg>'"),
                       "stroke-dasharray"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
