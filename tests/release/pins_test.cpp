// What releases printed. pins/commands gives each pin's name and arguments, and NAME.json and NAME.csv its
// output.
#include <boost/algorithm/string/split.hpp>
#include <sstream>

#include "release/pinned.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(pins_test, InFolder)

/// An object a row. No pinned cell holds a comma.
Json rows_of(const std::string& csv) {
  std::istringstream lines(csv);
  std::vector<std::string> headings;
  Json rows = Json::array();
  for (std::string line; std::getline(lines, line);) {
    std::vector<std::string> cells;
    boost::split(cells, line, [](char c) { return c == ','; });
    if (headings.empty()) {
      headings = cells;
      continue;
    }
    Json& row = rows.emplace_back();
    for (std::size_t at = 0; at < cells.size(); ++at) {
      row[headings.at(at)] = Json::accept(cells[at]) ? Json::parse(cells[at]) : Json(cells[at]);
    }
  }
  return rows;
}

BOOST_AUTO_TEST_CASE(every_released_field_keeps_its_value) {
  out("cp '" CHUTES_SOURCE_DIR "/tests/release/pins/'* .");
  std::istringstream commands(read_file(folder / "commands"));
  int checked = 0;
  for (std::string pin, arguments; commands >> pin && std::getline(commands, arguments);) {
    for (const std::string format : {"json", "csv"}) {
      const std::string file = folder / fmt::format("{}.{}", pin, format);
      if (!std::filesystem::exists(file)) continue;
      const auto read = [&](const std::string& text) {
        return format == "csv" ? rows_of(text) : Json::parse(text);
      };
      const Json now = read(out(fmt::format("chutes {} --format {}", arguments, format)));
      BOOST_TEST_INFO_SCOPE(file);
      BOOST_TEST(breaks_of(pin, read(read_file(file)), now) == "");
      ++checked;
    }
  }
  BOOST_TEST(checked == 36);
}

BOOST_AUTO_TEST_CASE(a_pin_allows_an_added_field_and_nothing_else) {
  const auto breaks = [](const char* pin, const char* now) {
    return breaks_of(pin, Json::parse(R"({"rolls": {"mean": 1.5}, "win": [1, 2]})"), Json::parse(now));
  };
  BOOST_TEST(breaks("fast", R"({"new": 0, "rolls": {"mean": 1.5}, "win": [1, 2]})") == "");
  BOOST_TEST(breaks("fast", R"({"rolls": {"mean": 1.50001}, "win": [1]})") == R"([".rolls.mean",".win"])");
  BOOST_TEST(breaks("cohort", R"({"rolls": {"mean": 2.5}, "win": [1, 2]})") == "");
  BOOST_TEST(breaks("cohort", R"({"rolls": {}, "win": [1, 2]})") == R"([".rolls.mean"])");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
