#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(experiment_test, InFolder)

constexpr const char* kStudy =
    "command = compare\nboards = data/board.txt\ngames = 1e3\n[sweep]\novershoot = stay | win\nfaces = "
    "2..4\n";

BOOST_AUTO_TEST_CASE(every_combination_is_run_as_its_command_would_be) {
  folder.write("in/study.ini", kStudy);
  folder.write("in/data/board.txt", "3 3 1\nL 2 7\n");
  out("chutes run in/study.ini --seed 7");
  BOOST_TEST(out("cd results/study; find . -type f | LC_ALL=C sort | xargs") ==
             "./config.ini ./data/board.txt ./report.html ./results.csv ./results.json\n");
  const Json runs = Json::parse(read_file(folder / "results/study/results.json"))["runs"];
  BOOST_TEST(runs.size() == 6);
  BOOST_CHECK(runs[4] == Json::parse(out("cd in; chutes compare data/board.txt --games 1e3 --seed 7 "
                                         "--overshoot win --faces 3 --format json")));
  BOOST_TEST(out("cut -d, -f1-4 results/study/results.csv | sed -n '1p;6p'") ==
             "run,seed,overshoot,faces\n5,7,win,3\n");
}

BOOST_AUTO_TEST_CASE(the_folder_alone_repeats_the_run) {
  folder.write("study.ini", kStudy);
  folder.write("data/board.txt", "3 3 1\nL 2 7\n");
  out("chutes run study.ini --out-dir first && rm -r data study.ini");
  out("chutes run first/config.ini --out-dir second && diff -r first second");
}

BOOST_AUTO_TEST_CASE(only_an_earlier_runs_files_are_replaced) {
  folder.write("in/study.ini", kStudy);
  folder.write("in/data/board.txt", "3 3 0\n");
  folder.write("a/data/board.txt", "4 4 0\n");
  folder.write("b/config.ini", "[database]\n");
  refuses("chutes run in/study.ini --out-dir a", "a/data/board.txt is not from an earlier run");
  refuses("chutes run in/study.ini --out-dir b", "b/config.ini is not from an earlier run");
  refuses("chutes run in/study.ini --out-dir c --output ./c/results.csv", "is a file of the results folder");
  out("chutes run in/study.ini --out-dir c && echo 5 5 0 >in/data/board.txt && chutes run in/study.ini "
      "--out-dir c");
  BOOST_TEST(read_file(folder / "c/data/board.txt") == "5 5 0\n");
}

BOOST_AUTO_TEST_CASE(results_that_no_run_wrote_are_never_replaced) {
  folder.write("study.ini", "command = solve\nboards = classic\n");
  out("chutes run study.ini --out-dir earlier");
  for (const char* name : {"results.csv", "results.json", "report.html"}) {
    out("rm -rf new; mkdir new; rm -rf used; cp -r earlier used");
    for (const char* place : {"new", "used"}) {
      const std::string path = fmt::format("{}/{}", place, name);
      folder.write(path, "mine");
      refuses(fmt::format("chutes run study.ini --out-dir {}", place), path + " is not from an earlier run");
      BOOST_TEST(read_file(folder / path) == "mine");
    }
  }
}

BOOST_AUTO_TEST_CASE(a_result_that_was_edited_is_kept_unless_a_killed_run_explains_it) {
  folder.write("study.ini", "command = solve\nboards = classic\n");
  refuses(
      "chutes run study.ini --out-dir out >/dev/null; echo note >>out/results.csv; chutes run study.ini "
      "--out-dir out",
      "has been changed since");
  BOOST_TEST(
      out("touch out/.chutes-placing; chutes run study.ini --out-dir out >/dev/null; ls -A out | wc -l") ==
      "4\n");
}

BOOST_AUTO_TEST_CASE(no_edit_of_config_ini_is_lost) {
  folder.write("study.ini", "command = solve\nboards = classic\nfaces = 5\n");
  for (const char* edit : {"s/faces = 5/faces = 7/", "$a # my note"}) {
    out(fmt::format("rm -rf out; chutes run study.ini --out-dir out; sed -i '{}' out/config.ini", edit));
    const std::string edited = read_file(folder / "out/config.ini");
    for (const char* again : {"study.ini", "out/config.ini --faces 4"})
      refuses(fmt::format("chutes run {} --out-dir out", again),
              "out/config.ini is not from an earlier run, or has");
    BOOST_TEST(read_file(folder / "out/config.ini") == edited);
    // As release 1.1.0 left it, with no checksum of its own.
    const std::string released = out("sed -i '/: config.ini$/d' out/config.ini; cat out/config.ini");
    out("chutes run study.ini --out-dir out");
    BOOST_TEST(read_file(folder / "out/config-before.ini") == released);
  }
  out("sed -i 's/faces = 5/faces = 7/' out/config.ini; chutes run out/config.ini --out-dir out");
  BOOST_TEST(contains(read_file(folder / "out/config.ini"), "faces = 7"));
  out("chutes run out/config.ini --out-dir out");
  refuses("chutes run study.ini --out-dir out", "out/config.ini is not from an earlier run, or has");
  out("cp out/config.ini kept.ini; chutes run kept.ini --out-dir out");
  out(R"(sed -i 's/$/\r/' out/config.ini; chutes run study.ini --out-dir out)");
}

BOOST_AUTO_TEST_CASE(a_result_that_cannot_be_written_is_refused_before_the_work) {
  folder.write("study.ini", "command = simulate\nboards = classic\ngames = 1e15\n");
  refuses("mkdir -p out/results.csv; timeout 60 chutes run study.ini --out-dir out",
          "cannot write out/results.csv");
}

BOOST_AUTO_TEST_CASE(a_path_in_latin_1_is_kept_as_it_was_written) {
  folder.write("caf\xE9.txt", "3 3 0\n");
  folder.write("study.ini", "command = solve\nboards = caf\xE9.txt\n");
  out("chutes run study.ini --out-dir first && chutes run first/config.ini --out-dir second && diff -r first "
      "second");
}

BOOST_AUTO_TEST_CASE(a_users_board_is_never_taken_for_a_copy) {
  folder.write("study.ini", "command = solve\nboards = board.txt\n");
  out("echo 3 3 0 >board.txt; echo 9 9 0 >big-board.txt; mkdir own; echo 4 4 0 >own/board.txt; cp study.ini "
      "own");
  out("chutes run study.ini --boards big-board.txt --out-dir similar; echo 4 4 0 >similar/board.txt");
  out("cp -r similar released; sed -i '/^# Written/d' released/config.ini");
  out("chutes run study.ini --out-dir edited; echo 4 4 0 >edited/board.txt");
  out("chutes run own/study.ini --out-dir own");
  for (const std::string place : {"similar", "released", "edited", "own"}) {
    refuses("chutes run study.ini --out-dir " + place, place + "/board.txt is not from an earlier run");
  }
  out("chutes run study.ini --boards big-board.txt --out-dir released");
  out("chutes run study.ini --out-dir ours && chutes run study.ini --boards big-board.txt --out-dir ours");
  out("echo 5 5 0 >board.txt; chutes run study.ini --out-dir ours");
}

BOOST_AUTO_TEST_CASE(only_abandoned_drafts_are_removed) {
  folder.write("study.ini", "command = solve\nboards = classic\n");
  folder.write("out/.chutes-partial-abandoned", "");
  BOOST_TEST(out("flock out/.chutes-partial-live chutes run study.ini --out-dir out --quiet >/dev/null; ls "
                 "-A out | grep '^[.]'") == ".chutes-partial-live\n");
}

BOOST_AUTO_TEST_CASE(the_lock_is_on_a_file) {
  folder.write("study.ini", "command = solve\nboards = classic\n");
  refuses("mkdir out; flock out/.chutes-lock chutes run study.ini --out-dir out",
          "another run is writing out");
  BOOST_TEST(out("chutes run study.ini --out-dir out >/dev/null; ls -A out | wc -l") == "4\n");
}

BOOST_AUTO_TEST_CASE(swept_counts_may_be_grouped) {
  for (const auto& [values, column] :
       {std::pair{"2_000 | 20,000 | 2e5", "games 2000 20000 200000\n"}, {"20,000", "games 20000\n"}}) {
    folder.write("study.ini",
                 fmt::format("command = simulate\nboards = classic\n[sweep]\ngames = {}\n", values));
    BOOST_TEST(out("chutes run study.ini --format csv | cut -d, -f3 | xargs") == column);
  }
}

BOOST_AUTO_TEST_CASE(each_command_leaves_out_the_keys_of_the_others) {
  folder.write(
      "study.ini",
      "boards=classic\nseed=1 ; 1 is as good as any\n[sweep]\ngames=10|20\ncommand=simulate|solve\n");
  BOOST_TEST(out("chutes run study.ini --format csv | cut -d, -f1-6 | head -n 2") ==
             "run,seed,games,command,index,squares\n1,1,10,simulate,1,100\n");
  BOOST_TEST(json("run study.ini --command solve")["runs"].size() == 1);
  out("chutes run results/study/config.ini");
}

BOOST_AUTO_TEST_CASE(a_name_that_the_folder_could_not_repeat_is_refused) {
  folder.write("study.ini", "command = solve\nboards = a'b\"c\n");
  folder.write("a'b\"c", "3 3 0\n");
  refuses("chutes run study.ini", "both kinds of quote");
}

BOOST_AUTO_TEST_CASE(a_flag_replaces_a_key_or_a_sweep) {
  folder.write("study.ini", kStudy);
  const Json runs = json("run study.ini --boards classic --faces 6 --games 10")["runs"];
  BOOST_CHECK(runs.size() == 2 && runs[1]["settings"]["faces"] == 6 && runs[1]["settings"]["games"] == 10);
}

BOOST_AUTO_TEST_CASE(the_way_that_a_file_is_saved_makes_no_difference) {
  folder.write("clean.ini",
               "command=solve\nboards=classic\njump-rule=chain\nweights=0.5,1\n[sweep]\nsixes=none|again\n");
  folder.write(
      "saved.ini",
      "\xEF\xBB\xBF; note\r\nCOMMAND = Solve\r\n\tboards = \"classic\" # built in\r\nJump_Rule='Chain'\r\n"
      "weights = 0,5 ; 1\r\n\r\n[ Sweep ]\r\nsixes = \"none\" | AGAIN ; both");
  BOOST_CHECK(json("run clean.ini") == json("run saved.ini"));
}

BOOST_AUTO_TEST_CASE(every_run_is_checked_before_any_work) {
  using Cases = std::initializer_list<std::pair<std::string, std::string>>;
  for (const auto& [lines, cause] : Cases{
           {"gmaes = 5", "bad.ini, line 3: unknown key 'gmaes'; did you mean 'games'?"},
           {"games 5", "line 3: expected 'key = value'"},
           {"games = 5\ngames = 6", "line 4: games is already set on line 3"},
           {"games = 5 | 6", "line 3: several values belong under [sweep]"},
           {"[sweep]\ngames = 100,200,300", "line 4: the values of a sweep stand between '|'"},
           {"[swep]", "line 3: the only section is [sweep]"},
           {"[sweep]\nfaces = 999..1001", "line 4: faces: '1001' is past the limit"},
           {"[sweep]\nstart = 99..100", "line 4: classic, line 1: board 1 is invalid"},
           {"[sweep]\nthreads = 1..2", "line 4: threads cannot be swept"},
           {"seat = 2\n[sweep]\nplayers = 2 | 1", "line 5: there is no --seat 2"},
       }) {
    folder.write("bad.ini", "command = simulate\nboards = classic\n" + lines);
    refuses("chutes run bad.ini", cause);
  }
  BOOST_TEST(out("ls") == "bad.ini\n");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
