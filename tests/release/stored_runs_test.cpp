// Each folder of checkpoints/ holds an experiment, and the checkpoint that 1.0.0 left when it was killed.
// checkpoints-1.1.0/ has the same for what that release added, in format 2.
//
// Resuming must give the bytes of an unbroken run, so no held work is lost or counted twice. And a false
// figure planted in the held work must show in the result, so that work is not done again.
#include <boost/algorithm/string/replace.hpp>
#include <boost/crc.hpp>

#include "base/bytes.h"
#include "release/pinned.h"

namespace chutes::testing {
namespace {

using Count = std::uint64_t;
using Numbers = std::vector<double>;
using Plant = std::function<void(std::string& state)>;

/// Changes the packed `Value` that follows values of the types `Before`.
template <class Value, class... Before>
Plant change(std::function<void(Value&)> edit) {
  return [edit](std::string& state) {
    std::string_view rest = state;
    std::tuple<Before..., Value> values;
    std::apply([&](auto&... value) { (unpack_from(rest, value), ...); }, values);
    edit(std::get<sizeof...(Before)>(values));
    state = std::apply([](const auto&... value) { return pack(value...); }, values).append(rest);
  };
}

/// Adds 7 to the packed `Value` that only values of the types `After` follow.
template <class Value, class... After>
void add_seven(std::string& state) {
  const std::size_t at = state.size() - (sizeof(Value) + ... + sizeof(After));
  state.replace(at, sizeof(Value), pack(unpacked<Value>(state.substr(at, sizeof(Value))) + 7));
}

struct StoredRun : InFolder {
  /// Checks the resumed run against an unbroken one, and returns its first board. A board that an earlier
  /// release finished lacks what has been added since, and a search that it began goes on in another way.
  /// So there the check is against what that release's code gave, in pinned.json.
  [[nodiscard]] Json resume(const std::string& name, const std::string& release = "checkpoints") const {
    out(fmt::format("cp -r '" CHUTES_SOURCE_DIR "/tests/release/{}/{}' stored", release, name));
    out("mkdir resumed planted && cp stored/checkpoint-* resumed && cp stored/checkpoint-* planted");
    BOOST_TEST(contains(shell("chutes run stored/study.ini --out-dir resumed").err, "resuming"));
    const Json resumed = Json::parse(read_file(folder / "resumed/results.json"));
    if (std::filesystem::exists(folder / "stored/pinned.json")) {
      BOOST_TEST(breaks_of(name, Json::parse(read_file(folder / "stored/pinned.json")), resumed) == "");
    } else {
      out("chutes run stored/study.ini --out-dir unbroken && diff -r resumed unbroken");
    }
    return resumed["runs"][0]["boards"][0];
  }

  [[nodiscard]] Json resume_format_2(const std::string& name) const {
    return resume(name, "checkpoints-1.1.0");
  }

  /// Resumes after `plant` has changed each record whose key ends with `stage`, and returns the runs.
  [[nodiscard]] Json runs_with(const std::string& stage, const Plant& plant) const {
    const std::string path = out("printf %s planted/checkpoint-*");
    const std::string stored = read_file(folder / path);
    std::string changed = stored.substr(0, stored.find('\n') + 1);
    for (std::string_view rest = std::string_view(stored).substr(changed.size()); !rest.empty();) {
      std::string key;
      std::string state;
      rest.remove_prefix(sizeof(std::uint64_t) + sizeof(std::uint32_t));
      unpack_from(rest, key);
      unpack_from(rest, state);
      if (key.ends_with(stage)) plant(state);
      const std::string body = pack(key, state);
      boost::crc_32_type crc;
      crc.process_bytes(body.data(), body.size());
      changed += pack(Count{body.size()}, std::uint32_t{crc.checksum()}) + body;
    }
    BOOST_REQUIRE(changed != stored);
    folder.write(path, changed);
    return json("run stored/study.ini --out-dir planted")["runs"];
  }

  [[nodiscard]] Json board_with(const std::string& stage, const Plant& plant) const {
    return runs_with(stage, plant)[0]["boards"][0];
  }
};

BOOST_FIXTURE_TEST_SUITE(stored_runs_test, StoredRun)

void make_seven(Count& count) { count = 7; }

BOOST_AUTO_TEST_CASE(a_fast_simulation_keeps_the_games_of_its_unfinished_part) {
  BOOST_CHECK(resume("fast")["stuck"] == 0);
  BOOST_CHECK(board_with(": games", change<Count, Count>(make_seven))["stuck"] == 7);
}

BOOST_AUTO_TEST_CASE(a_fast_simulation_keeps_its_finished_parts) {
  BOOST_CHECK(resume("fast")["stuck"] == 0);
  BOOST_CHECK(board_with("games 0.0 0", change<Count, Count>(make_seven))["stuck"] == 7);
}

BOOST_AUTO_TEST_CASE(a_cohort_keeps_its_rolls) {
  BOOST_CHECK(resume("cohort")["stuck"] == 0);
  const Plant stuck = change<Count, std::vector<std::int32_t>, std::vector<Count>, Count>(make_seven);
  BOOST_CHECK(board_with(": cohort 0", stuck)["stuck"] == 7);
}

BOOST_AUTO_TEST_CASE(a_simulation_to_a_precision_keeps_its_games) {
  BOOST_CHECK(resume("precision")["stuck"] == 0);
  BOOST_CHECK(board_with(": games", change<Count, Count>(make_seven))["stuck"] == 7);
}

BOOST_AUTO_TEST_CASE(a_race_keeps_its_turns) {
  BOOST_CHECK(resume("race")["race"]["win"][0] < 0.6);
  const Plant first_turn_wins = change<Numbers, Numbers, double>([](Numbers& pmf) { pmf.at(1) = 1; });
  BOOST_CHECK(board_with(": race turns", first_turn_wins)["race"]["win"][0] == 1);
}

BOOST_AUTO_TEST_CASE(a_distribution_keeps_its_rolls) {
  BOOST_CHECK(resume("distribution")["rolls"]["pmf"][1] == 0);
  const Plant one_roll = change<Numbers, Numbers, double>([](Numbers& pmf) { pmf.at(1) = 0.25; });
  BOOST_CHECK(board_with(": distribution rolls", one_roll)["rolls"]["pmf"][1] == 0.25);
}

BOOST_AUTO_TEST_CASE(places_keep_their_sums) {
  const double second = resume("places")["race"]["places"][0][1];
  const Plant more = change<std::vector<Numbers>, Count>([](auto& places) { places.at(0).at(1) += 7; });
  BOOST_TEST(close_to(board_with(": places", more)["race"]["places"][0][1], second + 7));
}

BOOST_AUTO_TEST_CASE(details_keep_the_worth_of_their_first_jumps) {
  BOOST_CHECK(resume("jumps")["jumps"][0]["mean_without"] > 40);
  const Plant seven = change<Numbers>([](Numbers& means) { means.at(0) = 7; });
  BOOST_CHECK(board_with(": jumps", seven)["jumps"][0]["mean_without"] == 7);
}

BOOST_AUTO_TEST_CASE(a_search_keeps_the_sets_of_faces_that_it_has_tried) {
  BOOST_CHECK(resume("search")["value"] == 16);
  const Plant all_tried_in_vain = [](std::string& state) {
    std::string_view rest = state;
    std::vector<std::uint32_t> sets;
    unpack_from(rest, sets);
    const Count dice_found = 0;
    state = pack(sets, dice_found, Count{sets.size()});
  };
  BOOST_CHECK(board_with(": search", all_tried_in_vain)["value"].is_null());
}

BOOST_AUTO_TEST_CASE(a_proof_keeps_its_regions) {
  const Count regions = resume("proof")["regions"];
  BOOST_CHECK(board_with(": proof", add_seven<Count>)["regions"] == regions + 7);
}

BOOST_AUTO_TEST_CASE(finished_boards_of_every_command_are_kept) {
  BOOST_CHECK(resume("results")["race"]["no_winner"] == 0);
  const Json runs = runs_with(".0", [](std::string& record) {
    boost::replace_all(record, R"("no_winner":0.0)", R"("no_winner":0.5)");
  });
  for (const char* race : {"/0/boards/0/race", "/1/boards/0/race", "/2/boards/0/exact/race",
                           "/2/boards/0/sampled/race", "/3/boards/0/sampled/race"}) {
    BOOST_TEST(runs[Json::json_pointer(race)]["no_winner"] == 0.5, race);
  }
}

BOOST_AUTO_TEST_CASE(a_drawn_seed_is_kept) {
  BOOST_CHECK(resume("seed")["games"] == 100);
  BOOST_TEST(contains(read_file(folder / "resumed/config.ini"), "seed = 5123789337551832"));
}

BOOST_AUTO_TEST_CASE(a_race_under_house_rules_keeps_its_games) {
  BOOST_CHECK(resume_format_2("house-race")["stuck"] == 0);
  BOOST_CHECK(board_with("games 0.0 0", change<Count, Count>(make_seven))["stuck"] == 7);
}

/// The rest of its games come from the race kernel, whose blocks and streams are others.
BOOST_AUTO_TEST_CASE(a_race_on_one_table_keeps_its_games) {
  out("cp -r '" CHUTES_SOURCE_DIR
      "/tests/release/checkpoints-1.1.0/table-race' stored && cp -r stored planted && rm planted/*.ini");
  const Json board = board_with(": games", add_seven<Count, Count>);
  BOOST_CHECK(board["games"] == 100'000 && board["finished"] == 100'000);
  BOOST_CHECK(board["race"]["endless"] == 7 / 1e5);
}

BOOST_AUTO_TEST_CASE(a_cohort_under_house_rules_keeps_its_rolls) {
  BOOST_CHECK(resume_format_2("house-cohort")["stuck"] == 0);
  const Plant stuck = change<Count, std::vector<std::int32_t>, std::vector<Count>, Count>(make_seven);
  BOOST_CHECK(board_with(": cohort 0", stuck)["stuck"] == 7);
}

BOOST_AUTO_TEST_CASE(a_race_with_captures_keeps_its_rounds) {
  const double captures = resume_format_2("joint-race")["race"]["captures"];
  BOOST_TEST(
      close_to(board_with(": joint race", add_seven<double, double>)["race"]["captures"], captures + 7));
}

BOOST_AUTO_TEST_CASE(a_proof_for_a_careful_cheat_keeps_its_regions) {
  const Count regions = resume_format_2("curved-proof")["regions"];
  BOOST_CHECK(board_with(": proof", add_seven<Count, double>)["regions"] == regions + 7);
}

BOOST_AUTO_TEST_CASE(a_duel_keeps_its_rounds) {
  const Count regions = resume_format_2("duel")["regions"];
  BOOST_CHECK(board_with(": duel", add_seven<Count, double>)["regions"] == regions + 7);
}

BOOST_AUTO_TEST_CASE(a_design_keeps_its_steps) {
  BOOST_CHECK(resume_format_2("design")["steps"] > 0);
  const Count steps =
      Json::parse(read_file(folder / "resumed/results.json"))["runs"][1]["boards"][0]["steps"];
  const Json runs = runs_with("1.0: design", add_seven<Count, double, double, int>);
  BOOST_CHECK(runs[1]["boards"][0]["steps"] == steps + 7);
}

BOOST_AUTO_TEST_CASE(finished_boards_under_house_rules_are_kept) {
  BOOST_CHECK(resume_format_2("new-results")["squares"] == 12);
  const Json runs =
      runs_with(".0", [](std::string& record) { boost::replace_first(record, pack(12), pack(77)); });
  for (const Json& run : runs) BOOST_CHECK(run["boards"][0]["squares"] == 77);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
