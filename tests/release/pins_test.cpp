// What 1.0.0 printed. pins/commands gives each pin's name and arguments, and NAME.json and NAME.csv its
// output.
#include <boost/algorithm/string/split.hpp>
#include <sstream>

#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(pins_test, InFolder)

/// Fields that must still be there, but whose values may change: those that tell how the work was done, and
/// those drawn from a stream that no longer stands. The cohort engine's draws differ between processors.
bool is_free(const std::string& pin, const std::string& path) {
  const auto has = [&](const char* part) { return path.find(part) != std::string::npos; };
  if (has("version") || has("regions")) return true;
  return pin == "cohort" && (has("rolls.") || has("mean_if_finished_sum"));
}

bool is_same_value(const Json& pinned, const Json& now) {
  if (!pinned.is_number_float() || !now.is_number()) return pinned == now;
  return std::abs(pinned.get<double>() - now.get<double>()) <= 1e-9 * std::abs(pinned.get<double>()) + 1e-13;
}

/// Adds the path of each pinned field that is lost or changed. Objects may have gained members.
void find_breaks(const std::string& pin, const std::string& path, const Json& pinned, const Json& now,
                 std::vector<std::string>& breaks) {
  if (pinned.is_object()) {
    for (const auto& [key, value] : pinned.items()) {
      const std::string inner = fmt::format("{}.{}", path, key);
      if (now.contains(key)) {
        find_breaks(pin, inner, value, now[key], breaks);
      } else {
        breaks.push_back(inner);
      }
    }
  } else if (pinned.is_array() && now.is_array() && pinned.size() == now.size()) {
    for (std::size_t at = 0; at < pinned.size(); ++at) {
      find_breaks(pin, fmt::format("{}.{}", path, at), pinned[at], now[at], breaks);
    }
  } else if (!is_free(pin, path) && !is_same_value(pinned, now)) {
    breaks.push_back(path);
  }
}

std::string breaks_of(const std::string& pin, const Json& pinned, const Json& now) {
  std::vector<std::string> breaks;
  find_breaks(pin, "", pinned, now, breaks);
  return breaks.empty() ? "" : Json(breaks).dump();
}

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
  BOOST_TEST(checked == 30);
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
