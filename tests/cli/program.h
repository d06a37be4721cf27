// Runs the program as a user would, in a folder of its own.
#pragma once

#include <nlohmann/json.hpp>

#include "support/checks.h"
#include "support/process.h"

namespace chutes::testing {

using Json = nlohmann::ordered_json;

struct InFolder {
  [[nodiscard]] Ended shell(const std::string& script) const { return run(script, folder.path()); }

  /// The standard output of a script that must succeed.
  std::string out(const std::string& script) const {  // NOLINT(modernize-use-nodiscard): it checks too
    const Ended ended = shell(script);
    BOOST_TEST_REQUIRE(ended.status == 0, script << "\nended with " << ended.status << ": " << ended.err);
    return ended.out;
  }

  [[nodiscard]] Json json(const std::string& arguments) const {
    return Json::parse(out("chutes " + arguments + " --format json"));
  }

  /// Checks that a script fails as bad input must, with `cause` in its message.
  void refuses(const std::string& script, const std::string& cause) const {
    BOOST_TEST_INFO_SCOPE(script);
    const Ended ended = shell(script);
    BOOST_TEST(ended.status == 2);
    BOOST_TEST(ended.out.empty());
    BOOST_TEST(contains(ended.err, cause));
  }

  Scratch folder;
};

}  // namespace chutes::testing
