// Rules travel with the board: whatever writes one keeps them, and whatever reads one plays by them.
#include "app/options/option.h"
#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(saved_rules_test, InFolder)

constexpr const char* kBoard = "6 5 6\nL 3 17\nL 11 25\nC 4 22\nC 9 27\nR 8\nM 15 2\n";

/// Between them they set every rule.
constexpr auto kRules = std::to_array<const char*>(
    {"--start 2 --dice 2 --faces 3 --overshoot bounce --jump-rule chain --last-chute ignore --goal 28",
     "--weights 1/3,0.5,1,1,1,2 --sixes cancel --six-on 5 --enter-on 1,6 --entry place --miss 5,6:3 --again "
     "7",
     "--players 3 --seat 2 --opponent-weights 1,2,1,1,1,1/7", "--starts 0,4 --capture start",
     "--faces 1,1,3,0,-2 --sixes again --six-on 0 --enter-on -2,3 --players 2 --capture back --back 2",
     "--dice 2 --choose ladders,die --bag 1,2,3/0,-1,6 --strategy greedy --players 2 --opponent-strategy "
     "random"});

BOOST_AUTO_TEST_CASE(every_format_that_can_be_read_back_gives_the_same_game) {
  folder.write("plain", kBoard);
  for (const Option& option : option_table()) {
    const auto sets_it = [&](const std::string& rules) {
      return bool(contains(rules, fmt::format("--{} ", option.name)));
    };
    BOOST_TEST((!option.is_a_rule() || std::ranges::any_of(kRules, sets_it)), option.name);
  }
  for (const std::string rules : kRules) {
    const Json game = json("solve plain " + rules)["boards"];
    for (const char* writer : {"show plain", "show plain --format json", "show plain --format csv",
                               "solve plain --detail --format json", "solve plain --table jumps"}) {
      BOOST_TEST_INFO_SCOPE(writer << " " << rules);
      out(fmt::format("chutes {} {} >saved; chutes show saved >again", writer, rules));
      BOOST_CHECK(json("solve saved")["boards"] == game && json("solve again")["boards"] == game);
      BOOST_CHECK(json("solve saved")["warnings"].empty());
    }
  }
  const std::string weights = " --weights 1/3,0.1,2/7";
  BOOST_CHECK(json("solve <(chutes show plain" + weights + ") --fraction")["boards"] ==
              json("solve plain --fraction" + weights)["boards"]);
  out("echo 3 3 0 4 4 0 | xargs -n 3 >blanks");
  BOOST_TEST(out("chutes show blanks --again 2 --format csv | chutes show -") ==
             out("chutes show blanks --again 2"));
  BOOST_TEST(out("chutes show plain --enter-on 1,6 --format csv | sed s/$/,note/ | chutes show -") ==
             out("chutes show plain --enter-on 1,6"));
  refuses("chutes play plain --format csv | chutes show -", "the moves of a game");
}

BOOST_AUTO_TEST_CASE(rules_may_be_wrapped_and_none_is_taken_from_a_comment) {
  const std::string rules = "rules: --sixes again --players 2\n";
  for (const char* text :
       {"rules: --players 2\n  --sixes again\nsize 30\n3 17",
        "rules: --players 2 \\\n  --sixes again\n6 5 1\nL 3 17",
        "Rules:\n\n- `--sixes again`\n# and\n- --players 2\n\nsize 30\n3 17",
        "rules:\n  --sixes again\n  --players 2\n30\n3 17",
        "/*\nrules: --dice 2\n*/\nrules: --sixes again --players 2\n30\n3 17",
        "rules: --sixes again --players 2\nRules: the youngest starts\nsize: 30\njumps: {3: 17}",
        R"({"schema": 1, "settings": {"sixes": "again", "players": 2}, "size": 30, "jumps": {"3": 17}})"}) {
    folder.write("game", text);
    BOOST_TEST(out("chutes show game") == rules + "6 5 1\nL 3 17\n", text);
  }
}

BOOST_AUTO_TEST_CASE(only_rules_that_are_not_the_defaults_are_written) {
  BOOST_TEST(out("chutes show classic --weights 1,1,1,1,1,1 --six-on 6 --players 1 --miss 2 | head -n 1") ==
             "10 10 20\n");
  BOOST_TEST(out("chutes show classic --faces 2 --weights 1,2 --players 2 --starts 1,2 | head -n 1") ==
             "rules: --weights 1,2 --starts 1,2\n");
  out("chutes show classic --format json >result");
  BOOST_CHECK(json("solve result --dice 2 --faces 4 --sixes again")["boards"] ==
              json("solve classic --dice 2 --faces 4 --sixes again")["boards"]);
  BOOST_CHECK(json("play result")["settings"]["players"] == 2);
}

BOOST_AUTO_TEST_CASE(a_design_is_played_by_its_rules_in_every_command) {
  const std::string design =
      "design 6 --players 2 --enter-on 6 --sixes again --miss 9 --target race.rounds.mean=12 --seed 1";
  out("chutes " + design + " --output game");
  const Json designed = json(design)["boards"][0]["exact"];
  BOOST_CHECK(json("solve game")["boards"][0]["race"] == designed["race"]);
  for (const char* command :
       {"solve", "simulate --games 100", "compare --games 100", "play",
        "design --target min_rolls=4 --budget 99 --from", "optimize --proof-budget 0 --games 10",
        "duel --proof-budget 0 --games 10", "show"}) {
    BOOST_TEST_INFO_SCOPE(command);
    BOOST_CHECK(
        Json::parse(shell(fmt::format("chutes {} game --format json", command)).out)["settings"]["sixes"] ==
        "again");
    BOOST_TEST(contains(shell(fmt::format("chutes {} game | tr -d '#\\n '", command)).out,
                        "--sixesagain--enter-on6"));
  }
  BOOST_TEST(contains(shell("chutes solve game --format csv").err, "rules from game: --sixes again"));
}

BOOST_AUTO_TEST_CASE(an_experiment_takes_each_files_rules_under_its_own_keys) {
  folder.write("in/a", std::string("rules: --players 2 --sixes again\n") + kBoard);
  folder.write("in/b", std::string("rules: --players 3\n") + kBoard);
  folder.write("in/study.ini", "command = solve\nseat = 2\n[sweep]\nboards = a | b\nsixes = none | cancel\n");
  const Json runs = json("run in/study.ini --out-dir first")["runs"];
  BOOST_CHECK(runs[1]["boards"] == json("solve in/a --seat 2 --sixes cancel")["boards"] &&
              runs[2]["settings"]["players"] == 3);
  out("chutes run first/config.ini --out-dir second && diff -r first second");
  BOOST_CHECK(json("run in/study.ini --ignore-rules --seat 1")["runs"][0]["settings"]["players"] == 1);
  folder.write("in/b", std::string("\nrules: --players 0\n") + kBoard);
  refuses("chutes run in/study.ini", "in/b, line 2: --players");
}

BOOST_AUTO_TEST_CASE(a_command_sets_aside_what_it_does_not_take_and_says_so) {
  folder.write("game",
               std::string("rules: --weights 1,2,3 --opponent-weights same --overshoot win\n") + kBoard);
  const Json result = json("optimize game --proof-budget 0 --games 10");
  BOOST_CHECK(result["settings"]["faces"] == 3 && result["settings"]["opponent-weights"] == "fair");
  BOOST_TEST(contains(result["warnings"][0], "optimize sets aside these rules of game: --weights 1,2,3"));
}

BOOST_AUTO_TEST_CASE(a_line_is_read_however_it_was_saved) {
  for (const char* line :
       {"RULES: --Enter-On 1,6 --SIXES Again # ours", "\"rules: --enter-on 1,6 --sixes again\",,",
        "rules:,--enter-on,1,6,--sixes,again,,", "rules:\t--enter_on\t1\t6\nrules = --sixes=again",
        "**Rules:** `\u2013enter\u2011on 1;6 \u2014sixes again`", "Rules: \226enter-on 1,6 -sixes again"}) {
    BOOST_TEST_INFO_SCOPE(line);
    for (const std::string& text :
         {line + std::string("\n") + kBoard, std::string("size 30\n3 17\n") + line}) {
      folder.write("game", text);
      BOOST_TEST(out("chutes show game | head -n 1") == "rules: --sixes again --enter-on 1,6\n");
    }
  }
  for (const char* text :
       {"size: 30\nrules: --dice 2\nladders: {3: 17}", "size: 30\nrules:\n  dice: 2\nladders: {3: 17}",
        R"({"boards": [{"rules": ["--dice", "2"], "size": 30, "jumps": [[3, 17]]}]})",
        R"({"rules": "--dice 2", "size": 30, "jumps": [[3, 17]]})"}) {
    folder.write("game", text);
    BOOST_TEST(out("chutes show game | head -n 1") == "rules: --dice 2\n");
  }
  for (const char* title : {"Rules: the youngest starts", "Rules: 2-4 players - have fun",
                            "House rules: roll-again squares", "# rules: --dice 2"}) {
    folder.write("game", title + std::string("\n") + kBoard);
    BOOST_TEST(out("chutes show game") == kBoard);
  }
}

BOOST_AUTO_TEST_CASE(a_file_sets_rules_and_nothing_else_and_errors_name_its_line) {
  for (const auto& [line, cause] : std::initializer_list<std::pair<std::string, std::string>>{
           {"rules: --output stolen", "--output is not a rule"},
           {"rules: --max-rolls 5", "--max-rolls is not a rule"},
           {"rules: --add 2:29", "--add is not a rule"},
           {"rules: --player 2", "unknown flag '--player'; did you mean '--players'?"},
           {"rules: --players", "--players: the value is missing"},
           {"rules: --players 2 and so on", "--players: '2 and so on' is not"},
           {"rules: --dice 2 --dice 2", "--dice is given twice"},
           {"rules: --faces 4 --weights 1,2", "--faces 4 contradicts"},
           {"rules: --goal 31", "game, line 3: board 1 is invalid: --goal 31"},
           {"Rules: we play \u2013sixes again", "this line may be a title, or set --sixes"}}) {
    folder.write("game", "# Ours\n" + line + "\n" + kBoard);
    refuses("chutes solve game", "game, line 2: " + cause);
    out("chutes solve game --ignore-rules; test ! -e stolen");
  }
  folder.write("game", std::string("rules: --players 2 --capture start --weights 1,2\n") + kBoard);
  refuses("chutes solve game --faces 6", "game, line 1: --faces 6 contradicts");
  refuses("chutes duel game", "game, line 1: ");
}

BOOST_AUTO_TEST_CASE(files_that_are_read_together_must_agree) {
  folder.write("a", std::string("rules: --sixes again --dice 1\n") + kBoard);
  folder.write("b", std::string("rules: --SIXES again\n") + kBoard);
  folder.write("c", std::string("\nrules: --sixes cancel\n") + kBoard);
  out("chutes solve a b; chutes solve a c --sixes none; chutes solve a c classic --ignore-rules");
  refuses("chutes solve a c",
          "a, line 1: the rules are '--dice 1 --sixes again', but c, line 2 has '--sixes cancel'");
  refuses("chutes solve classic b", "but classic has none");
  refuses("for file in a c; do chutes show $file --format json; done | chutes solve -",
          "this result's rules differ");
  folder.write("snakes", "rules: --dice 2\n22 4\n");
  BOOST_TEST(out("echo 3 17 | chutes show snakes - --squares 36") ==
             "rules: --dice 2\n6 6 2\nL 3 17\nC 4 22\n");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
