// show, and the flags that pick, edit and draw boards.
#include <boost/property_tree/xml_parser.hpp>
#include <set>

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

BOOST_AUTO_TEST_CASE(a_sheet_has_its_paper_and_a_wide_board_turns_it) {
  BOOST_TEST(contains(out("chutes show classic --paper letter --format svg"),
                      R"(width="215.9mm" height="279.4mm")"));
  BOOST_TEST(
      contains(out("echo 8 6 0 | chutes show - --paper a3 --format svg"), R"(width="420mm" height="297mm")"));
  const std::string sheet = out("chutes show classic --title '<b>Mia & Jo' --format svg");
  check_is_svg(sheet);
  BOOST_TEST(contains(sheet, ">&#60;b&#62;Mia &#38; Jo</text>"));
  refuses("chutes show classic --format svg --title " + std::string(81, 'a'), "limit of 80");
}

BOOST_AUTO_TEST_CASE(a_sheet_tells_the_players_the_length_and_every_rule) {
  const auto words = [&](const std::string& flags) {
    return out("chutes show classic --format svg " + flags +
               " | sed 's/.*How to play//; s/<[^>]*>/ /g' | tr -s ' '");
  };
  BOOST_TEST(contains(out("chutes show classic --format svg"), "For 2 to 4 players"));
  BOOST_TEST(contains(words("--players 2"), "about 26 turns each"));
  BOOST_TEST(out("chutes show classic --starts 5,0,10 --format svg | grep -o '\">START<' | wc -l") == "6\n");
  BOOST_TEST(contains(words("--dice 2"), "can get stuck"));
  std::set<std::string> all;
  for (const char* rule : {"",
                           "--dice 2",
                           "--faces 8",
                           "--faces 1,2,-1",
                           "--weights 1,2",
                           "--overshoot bounce",
                           "--overshoot win",
                           "--add 2:4",
                           "--add 2:4 --jump-rule chain",
                           "--add 100:2",
                           "--sixes again",
                           "--sixes again --six-on 1",
                           "--sixes cancel",
                           "--sixes forfeit",
                           "--sixes restart",
                           "--enter-on 6",
                           "--enter-on 6 --entry place",
                           "--enter-on 6 --entry unlock",
                           "--goal 99",
                           "--miss 15",
                           "--again 15",
                           "--choose ladders",
                           "--choose die --dice 2",
                           "--bag 1,2/3,4",
                           "--starts 0,3",
                           "--players 2 --opponent-weights 1,1,1,1,1,2",
                           "--players 2 --capture start",
                           "--players 2 --capture swap",
                           "--players 2 --capture back",
                           "--players 2 --capture back --back 5"}) {
    const std::string text = words(rule);
    const std::string rules = text.substr(0, std::min(text.find("A game lasts"), text.find("Take care")));
    BOOST_TEST((all.insert(rules).second && !contains(rules, "--")), rule);
  }
}

BOOST_AUTO_TEST_CASE(a_few_boards_or_runs_are_set_side_by_side) {
  out("chutes show classic --remove 87 --add 97:56 >new.txt");
  const double change = json("solve new.txt")["boards"][0]["rolls"]["mean"].get<double>() - 39.2251223;
  const std::string text = out("chutes solve classic new.txt | tr -s ' \\n' ' '");
  BOOST_TEST(contains(text, fmt::format("On new.txt, a piece takes {:.3g} {} rolls", std::abs(change),
                                        change > 0 ? "more" : "fewer")));
  BOOST_TEST(contains(text, "Removed: chute 87 to 24. Added: chute 97 to 56."));
  BOOST_TEST(contains(out("chutes simulate classic classic --games 1000 --seed 1"), "cannot tell"));
  folder.write("trap.txt", "10 10 7\nL 1 99\nC 30 40\nC 30 41\nC 30 42\nC 30 43\nC 30 44\nC 30 45\n");
  const std::string trap = out("chutes solve classic trap.txt --players 2 | sed -n '/Side by side/,$p'");
  BOOST_CHECK(contains(trap, "30.56% of games end on trap.txt") && !contains(trap, "fewer rounds"));
  folder.write("six.ini", "command=solve\nboards=classic\n[sweep]\nremove=1|4|9|21|28|87\n");
  const std::string page = out("chutes run six.ini --format html");
  BOOST_CHECK(contains(page, "in each version") && contains(page, "Added: ladder 1 to 38"));
}

BOOST_AUTO_TEST_CASE(a_pdf_is_one_page_and_the_same_each_time) {
  const std::string command = "chutes show classic --format pdf";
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
           {"generate 8x6x2", "generate's SIZE"},
           {"solve classic --add 100:2 --last-chute ignore", "10 chutes"},
           {"solve classic --dice 2 --players 2 --distribution", "Of those that end, 90% are won within"},
           {"optimize classic --min-weight 5% --proof-budget 0 --games 0", "a chance from 0.05 to 1"},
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
