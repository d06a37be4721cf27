#include "app/options/option.h"
#include "app/options/resolve.h"
#include "base/text.h"
#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(formats_test, InFolder)

BOOST_AUTO_TEST_CASE(json_has_its_envelope_and_every_setting) {
  const Json result = json("compare classic --games 1e4 --seed 7 --sixes again");
  BOOST_CHECK(result["schema"] == 1 && result["command"] == "compare" && result["warnings"].empty());
  BOOST_CHECK(result["settings"]["games"] == 10'000 && result["settings"]["sixes"] == "again");
  BOOST_CHECK(result["boards"][0]["index"] == 1 && result["boards"][0]["sampled"]["finished"] == 10'000);
  BOOST_CHECK(result["summary"]["boards"] == 1 && result["summary"]["disagreements"] == 0);
}

BOOST_AUTO_TEST_CASE(a_drawn_seed_repeats_the_run) {
  const Json first = json("simulate classic --games 100");
  BOOST_CHECK(json("simulate classic --games 100 --seed " + first["settings"]["seed"].dump()) == first);
}

BOOST_AUTO_TEST_CASE(a_drawn_seed_fits_in_a_spreadsheet) {
  for (int draw = 0; draw < 100; ++draw) BOOST_TEST(std::to_string(draw_seed()).size() <= 15);
}

BOOST_AUTO_TEST_CASE(threads_and_picks_change_no_board) {
  out("chutes generate 6 --count 40 --seed 1 --output boards");
  const std::string arguments = "compare boards --games 7e4 --seed 3";
  const Json all = json(arguments + " --threads 1");
  BOOST_CHECK(json(arguments + " --threads 4") == all);
  BOOST_CHECK(json(arguments + " --only 17")["boards"][0] == all["boards"][16]);
}

BOOST_AUTO_TEST_CASE(csv_names_fields_by_their_path) {
  folder.write("boards", "2 1 1\nC 1 2\n1 1 0\n");
  const std::string csv = out("chutes solve boards --faces 1 --players 2 --format csv");
  const auto lines = split(csv, '\n');
  const auto headings = split(lines.at(0), ',');
  const auto cell = [&](std::size_t row, std::string_view name) {
    BOOST_REQUIRE(split(lines.at(row), ',').size() == headings.size());
    return split(lines[row], ',').at(std::ranges::find(headings, name) - headings.begin());
  };
  BOOST_CHECK(cell(1, "status") == "unsolvable" && cell(1, "rolls.mean").empty());
  BOOST_CHECK(cell(2, "rolls.mean") == "1.0" && cell(2, "race.win.2") == "0.0");
  BOOST_TEST(out("chutes solve boards --only 2 --faces 2 --table squares") ==
             "index,square,mean,visits\n2,0,2.0,2.0\n2,1,0.0,0.0\n");
}

BOOST_AUTO_TEST_CASE(text_names_the_traps_and_a_cure) {
  const std::string text = out("echo 10 1 0 | chutes solve - --weights 0,1,1");
  BOOST_TEST(contains(text, "gets stuck on square 9."));
  BOOST_TEST(contains(text, "--overshoot win"));
  BOOST_TEST(contains(out("chutes solve classic --players 2"), "first seat wins 50.79%"));
}

BOOST_AUTO_TEST_CASE(only_a_proof_is_called_one) {
  const std::string command = "chutes optimize classic --objective rolls --games 10";
  const std::string proven = out(command);
  BOOST_TEST(contains(proven, "The best die always shows 5."));
  BOOST_TEST(contains(proven, "fragile"));
  BOOST_TEST(contains(out(command + " --proof-budget 3"), "The best die found"));
}

BOOST_AUTO_TEST_CASE(the_cap_is_named_where_it_is_the_cause) {
  for (const std::string command : {"solve", "optimize", "play"}) {
    BOOST_TEST(contains(out("chutes " + command + " classic --players 2 --max-rolls 5"), "(--max-rolls)"));
  }
}

BOOST_AUTO_TEST_CASE(a_disagreement_has_status_one) {
  const Ended ended = shell("chutes compare classic --seed 1 --sample-weights 1,1,1,1,1,1.3");
  BOOST_TEST(ended.status == 1);
  BOOST_TEST(contains(ended.out, "DISAGREES"));
}

BOOST_AUTO_TEST_CASE(users_text_stays_text) {
  folder.write("<b>\x1B[2J", "2 2 0\n");
  BOOST_TEST(contains(out("chutes solve \\<*"), "<b>\\x1B[2J"));
  const std::string page = out("chutes solve \\<* --format html");
  BOOST_CHECK(contains(page, "&#60;b&#62;") && !contains(page, "<b>"));
  BOOST_TEST(contains(out("chutes play classic --names '=1+1,x' --replay 1 --format csv"), ",'=1+1,"));
}

BOOST_AUTO_TEST_CASE(help_the_man_page_and_the_manual_have_every_option) {
  const std::string manual = read_file(CHUTES_SOURCE_DIR "/docs/commands.md");
  const std::string man = out("chutes --man | tr -d '\\\\'");
  const std::string help = out("for command in run generate play serve; do chutes $command --help; done");
  for (const Option& option : option_table()) {
    for (const std::string& text : {manual, man, help})
      BOOST_TEST(contains(text, fmt::format("--{}", option.name)));
  }
}

BOOST_AUTO_TEST_CASE(bash_completes_flags_and_values) {
  const auto completed = [&](const std::string& words) {
    return out("source <(chutes --bash-completion); COMP_WORDS=(" + words +
               "); COMP_CWORD=2; _chutes; echo ${COMPREPLY[*]}");
  };
  BOOST_TEST(completed("chutes solve --over") == "--overshoot\n");
  BOOST_TEST(completed("chutes --sixes c") == "cancel\n");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
