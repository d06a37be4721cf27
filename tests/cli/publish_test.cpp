// What a paper needs of a result, and the errors of sampled figures.
#include <fmt/format.h>

#include "cli/program.h"

namespace chutes::testing {
namespace {

struct Papers : InFolder {
  /// On one line, with single spaces.
  [[nodiscard]] std::string text(const std::string& arguments) const {
    return out("chutes " + arguments + " | tr -s ' \\n' ' '");
  }
};

BOOST_FIXTURE_TEST_SUITE(publish_test, Papers)

BOOST_AUTO_TEST_CASE(a_race_has_its_fractions_or_a_warning) {
  const Json two = json("solve classic --players 2 --weights 0,0,0,0,1,0 --opponent-weights fair --fraction");
  BOOST_TEST(two["boards"][0]["race"]["win_fraction"][0] == "8751089393/9795520512");
  const Json three = json("solve classic --players 3 --fraction");
  BOOST_CHECK(three["boards"][0]["race"].at("win_fraction").is_null());
  BOOST_TEST(contains(three["warnings"].dump(), "only for two players"));
}

BOOST_AUTO_TEST_CASE(the_table_of_transitions_joins_rolls_that_end_alike) {
  folder.write("three", "3 1 1\nL 1 2\n");
  BOOST_TEST(
      out("chutes solve three --weights 1,1,2 --sixes again --table transitions") ==
      "index,from,to,chance,turns\n1,0,2,0.5,1\n1,0,3,0.5,1\n1,2,2,0.5,0\n1,2,2,0.25,1\n1,2,3,0.25,1\n");
  refuses("chutes simulate three --table transitions", "applies to solve alone");
}

BOOST_AUTO_TEST_CASE(a_result_names_its_board_by_a_digest_that_no_form_of_the_file_changes) {
  folder.write("standard", "30 1 3\nC 4 22\nL 3 17\nM 9 2\n");
  folder.write("other", R"({"size": 30, "ladders": {"3": 17}, "snakes": [[22, 4]], "miss": {"9": 2}})");
  const Json board = json("solve standard")["boards"][0];
  // Python's uuid.uuid5(uuid.NAMESPACE_URL, "30;3:17,22:4;9:2;")
  BOOST_TEST(board["digest"] == "3ed08804-a211-5d5e-a6ad-8eea6e3800e9");
  BOOST_TEST(json("simulate other --games 10")["boards"][0]["digest"] == board["digest"]);
  BOOST_TEST(json("solve standard --remove 3")["boards"][0]["digest"] != board["digest"]);
  out("chutes solve standard --sixes again --format json --output result");
  BOOST_CHECK(json("solve result")["boards"] == json("solve standard --sixes again")["boards"]);
  const Json many =
      Json::parse(out("chutes generate 5 --count 60 | chutes solve - --format json"))["boards"][59];
  BOOST_CHECK(many.contains("digest") && !many.contains("jumps"));
}

BOOST_AUTO_TEST_CASE(each_figure_is_a_pdf_of_its_own_size_too) {
  if (!needs(shell("chutes show classic --format pdf >sheet").status == 0, "the module for PDF")) return;
  out("chutes solve classic --figures figures");
  const std::string pdf = read_file(folder / "figures/01-how-long-a-game-lasts.pdf");
  BOOST_TEST(pdf.starts_with("%PDF"));
  BOOST_TEST(out("ls figures/*.pdf | wc -l") == out("ls figures/*.svg | wc -l"));
}

BOOST_AUTO_TEST_CASE(a_sweep_takes_decimals_and_gives_each_die_and_what_is_not_proven) {
  folder.write("floors.ini",
               "command=optimize\nboards=classic\nobjective=rolls\ngames=0\nproof-budget=200\n[sweep]\n"
               "min-weight = 0.1..0.16 by 0.03\n");
  const std::string printed = text("run floors.ini --out-dir floors");
  BOOST_TEST(contains(printed, "* no 0.1, 0.1, 0.1, 0.1"));
  BOOST_TEST(contains(printed, " yes 0.16, 0.16"));
  BOOST_TEST(out("cut -d, -f3 floors/results.csv | xargs") == "min-weight 0.1 0.13 0.16\n");
  out("chutes run floors/config.ini --out-dir again && cmp floors/results.json again/results.json");
  for (const auto& [range, cause] : {std::pair{"0..0.15", "needs its step"},
                                     {"0..0.1 by 0", "step above 0"},
                                     {"0.1..0 by 0.1", "backwards"},
                                     {"0..1 by 1e-9", "1,000,000 runs"},
                                     {"0..1 by 0,1", "not a number"}}) {
    folder.write("bad.ini", fmt::format("command=optimize\nboards=classic\n[sweep]\nmin-weight={}\n", range));
    refuses("chutes run bad.ini", cause);
  }
}

BOOST_AUTO_TEST_CASE(many_best_dice_are_summed_up) {
  folder.write("blank", "4 1 0\n6 1 0\n12 1 0\n");
  const Json result = json("optimize blank --objective rolls --games 0");
  double saved = 0;
  for (const Json& board : result["boards"]) {
    saved += board["fair_value"].get<double>() - board["value"].get<double>();
    BOOST_CHECK(board["sampled"].is_null());
  }
  BOOST_TEST(close_to(result["summary"]["mean_gain"].get<double>(), saved / 3));
  BOOST_TEST(result["summary"]["heaviest"] == Json({0, 0, 0, 1, 0, 2}));
  refuses("chutes simulate blank --games 0", "--games");
}

BOOST_AUTO_TEST_CASE(noise_is_not_told_as_a_fact) {
  folder.write("seats.ini", "command=simulate\nboards=classic\ngames=200\nseed=1\n[sweep]\nplayers=2..4\n");
  BOOST_TEST(contains(text("run seats.ini --out-dir seats"), "(noise)"));
  BOOST_TEST(contains(read_file(folder / "seats/report.html"), "Error bars are 95% intervals"));
  BOOST_TEST(!contains(text("run seats.ini --games 1e6 --out-dir more"), "(noise)"));
  const std::string few = text("simulate classic --starts 0,1,2 --games 60 --seed 1 --distribution");
  BOOST_TEST(contains(few, "cannot tell the seats apart"));
  BOOST_TEST(contains(few, "too few games"));
  BOOST_TEST(!contains(text("solve classic --players 2 --distribution"), "±"));
}

// Over 200 runs, the spread of a figure is within a quarter of its true error but for a chance of 1e-6.
BOOST_AUTO_TEST_CASE(stated_errors_are_the_spread_from_seed_to_seed) {
  folder.write("seeds.ini",
               "command=simulate\nboards=classic\nstarts=0,40\ncapture=swap\nleads\ngames=2000\n[sweep]"
               "\nseed=1..200\n");
  const Json runs = json("run seeds.ini")["runs"];
  for (const std::string name : {"edge", "captures", "lead_changes"}) {
    double sum = 0;
    double squares = 0;
    for (const Json& run : runs) {
      const double value = run["boards"][0]["race"][name];
      sum += value;
      squares += value * value;
    }
    const double spread = std::sqrt((squares - (sum * sum / 200)) / 199);
    BOOST_TEST(close_to(spread, runs[0]["boards"][0]["race"][name + "_se"].get<double>(), 0.25), name);
  }
}

BOOST_AUTO_TEST_CASE(a_gain_of_nothing_and_a_trace_are_said_in_words) {
  folder.write("twin", "9 1 0\n");
  BOOST_TEST(contains(text("optimize twin --faces 3,3 --games 0"), "nothing to gain"));
  folder.write("small", "30 1 4\nL 3 17\nL 11 25\nC 4 22\nC 9 27\n");
  const std::string found = text("optimize small --capture swap --games 0");
  BOOST_CHECK(contains(found, "keeps a trace of") && !contains(found, "e-08"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
