// What a front end other than the program does: a request in, typed results out, and a report in memory.
#include "cli/program.h"
#include "commands/analysis/run.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(app_test, InFolder)

struct Listener final : Observer {
  void warn(std::string_view message) override { warnings += message; }
  void item_done() override { ++items; }

  std::string warnings;
  int items = 0;
};

BOOST_AUTO_TEST_CASE(a_request_gives_typed_results_and_the_programs_bytes) {
  for (const std::string format : {"text", "json", "csv", "html"}) {
    Listener listener;
    const Input input = read_input(command_named("solve"), {{"six-on", {"5"}}, {"format", {format}}},
                                   {{"classic"}}, listener);
    const Report report = chutes::run(input.request, input.file, Depth::kFields, listener);
    BOOST_TEST(close_to(report.result(0).as<Solution>().rolls.mean, 39.2251, 1e-5));
    BOOST_CHECK(listener.items == 1 && contains(listener.warnings, "--six-on has no effect"));
    StringSink sink;
    carry_out(input, listener)->write(input.request.delivery.format, {}, sink);
    BOOST_TEST(sink.text() == out("chutes solve classic --six-on 5 --format " + format));
  }
}

BOOST_AUTO_TEST_CASE(a_command_names_only_options_and_groups_that_there_are) {
  for (const Command* command : commands()) {
    const Synopsis& synopsis = command->synopsis();
    for (const std::string_view name : synopsis.takes)
      BOOST_TEST(
          (find_option(name) != nullptr || std::ranges::count(option_table(), name, &Option::group) > 0),
          name);
    for (const std::string_view name : synopsis.leaves) BOOST_TEST(find_option(name) != nullptr, name);
    for (const OwnOption& own : synopsis.own) BOOST_TEST(command->takes(own.name), own.name);
  }
}

BOOST_AUTO_TEST_CASE(every_field_has_a_label_and_is_found_by_its_path) {
  const Players players{.count = 2, .capture = Capture::kStart};
  const Comparison both = compare(Game(classic_board()),
                                  {.simulation = {.games = 1000, .players = players}, .distribution = true});
  FlatFields fields;
  visit_fields(both, fields);
  for (const CsvCell& cell : fields.cells()) {
    FieldFinder finder(cell.column);
    visit_fields(both, finder);
    BOOST_TEST(finder.found().index() == cell.value.index(), cell.column);
    if (const auto number = number_in(cell.value); number && !std::isnan(*number))
      BOOST_TEST((number_in(finder.found()) == number && !cell.label().empty()), cell.column);
  }
  BOOST_TEST(fields.find("exact.race.rounds.quantiles.p90")->label() == "90% are won within");
  BOOST_TEST(fields.find("exact.rolls.sd")->label() == "Spread of rolls (sd)");
  BOOST_TEST(fields.find("sampled.race.places.2.1")->label() == "Chance of seat and place 2.1");
}

BOOST_AUTO_TEST_CASE(blame_goes_by_an_errors_options_and_not_by_its_words) {
  const Values values{{"seat", {"2", "f", 3}}, {"players", {"1", "f", 4}}, {"start", {"0", "f", 5}}};
  BOOST_TEST(blame(values, Error("a file called --start", {"seat", "players"})).line == 4);
  BOOST_CHECK(blame(values, Error("--start")).file.empty());
}

BOOST_AUTO_TEST_CASE(flags_take_their_values_in_every_usual_way) {
  out("cp <(echo 3 3 0) ./-b");
  const Json result = json("solve --fraction classic --dice=2 --detail=no --faces 3");
  BOOST_CHECK(result["settings"]["fraction"] == true && result["settings"]["detail"] == false);
  BOOST_CHECK(result["settings"]["dice"] == 2 && result["settings"]["faces"] == 3);
  BOOST_TEST(contains(out("chutes solve -- -b"), "9 squares"));
  BOOST_TEST(contains(out("chutes play classic --names -x,y --replay 1"), "-x rolls 1"));
  for (const char* flags : {"--dice", "--dice=", "--dice ''", "--dice --quiet"}) {
    refuses(fmt::format("chutes solve classic {}", flags), "--dice needs a value");
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
