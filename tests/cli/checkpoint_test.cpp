#include "runner/checkpoint.h"

#include "base/bytes.h"
#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(checkpoint_test, InFolder)

BOOST_AUTO_TEST_CASE(a_torn_file_loses_only_its_last_piece) {
  std::vector<std::uintmax_t> ends;
  Checkpoint whole(folder / "whole");
  for (const char* key : {"a", "b", "c"}) {
    whole.put(key, "value");
    ends.push_back(std::filesystem::file_size(folder / "whole"));
  }
  for (std::size_t size = 0; size <= ends.back(); ++size) {
    for (const std::string& rest : {std::string(), std::string(100, '\0')}) {
      folder.write("torn", read_file(folder / "whole").substr(0, size) + rest);
      Checkpoint(folder / "torn").put("later", "value");
      const auto kept = Checkpoint(folder / "torn").get_all("");
      BOOST_REQUIRE(kept.contains("later"));
      BOOST_REQUIRE(std::ssize(kept) - 1 == std::ranges::upper_bound(ends, size) - ends.begin());
    }
  }
}

BOOST_AUTO_TEST_CASE(replaced_states_do_not_pile_up) {
  Checkpoint checkpoint(folder / "log");
  checkpoint.put("done", "result");
  for (char pass = 0; pass < 40; ++pass) checkpoint.put("state", std::string(500'000, pass));
  BOOST_TEST(std::filesystem::file_size(folder / "log") < 10'000'000);
  const Checkpoint again(folder / "log");
  BOOST_CHECK(again.get("done") == "result" && again.get("state") == std::string(500'000, char{39}));
}

struct Before {
  int first = 0;
};
struct After {
  int first = 0;
  std::optional<int> added = 7;
};
auto growing_members(Is<Before> auto& value) { return std::tie(value.first); }
auto growing_members(Is<After> auto& value) { return std::tie(value.first, value.added); }

BOOST_AUTO_TEST_CASE(a_stored_struct_opens_after_it_has_gained_a_field) {
  const auto grown = unpacked<std::vector<After>>(pack(std::vector{Before{1}, Before{2}}));
  BOOST_CHECK(grown.at(1).first == 2 && grown.at(1).added == 7);
  BOOST_TEST(contains(error_of([] { unpacked<Before>(pack(After{})); }), "later release"));
}

BOOST_AUTO_TEST_CASE(a_later_format_is_refused_and_kept) {
  folder.write("log", "chutes checkpoint 3\nnew");
  BOOST_TEST(contains(error_of([&] { Checkpoint(folder / "log"); }), "later release"));
  BOOST_TEST(read_file(folder / "log") == "chutes checkpoint 3\nnew");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
