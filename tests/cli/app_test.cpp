// What a front end other than the program does: a request in, typed results out, and a report in memory.
#include "app/input.h"
#include "app/run.h"
#include "cli/program.h"
#include "report/writers.h"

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
    const auto [request, file] =
        read_input(Command::kSolve, {{"six-on", {"5"}}, {"format", {format}}}, {{"classic"}}, listener);
    const Report report = chutes::run(request, file, listener);
    BOOST_TEST(close_to(std::get<Solution>(report.result(0).answer).rolls.mean, 39.2251, 1e-5));
    BOOST_CHECK(listener.items == 1 && contains(listener.warnings, "--six-on has no effect"));
    StringSink sink;
    write_report(report, {}, sink);
    BOOST_TEST(sink.text() == out("chutes solve classic --six-on 5 --format " + format));
  }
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
