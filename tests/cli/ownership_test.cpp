// Files that need a second user or a namespace to set up.
#include <unistd.h>

#include "cli/program.h"

namespace chutes::testing {
namespace {

struct AsRoot : InFolder {
  [[nodiscard]] bool can_be_others() const {
    const bool can = geteuid() == 0 && shell("unshare -mpf true && setpriv --reuid 65534 true").status == 0;
    return needs(can, "root, unshare and setpriv");
  }

  /// The start of a command that runs a copy of the program as an ordinary user.
  [[nodiscard]] std::string as_nobody() const {
    out("chmod 755 . && cp \"$(command -v chutes)\" program");
    return "setpriv --reuid 65534 --regid 65534 --clear-groups ./program ";
  }
};

BOOST_FIXTURE_TEST_SUITE(ownership_test, AsRoot)

BOOST_AUTO_TEST_CASE(two_processes_with_one_id_keep_their_own_results) {
  if (!can_be_others()) return;
  // With /proc hidden a draft needs a name, as it does on NFS.
  for (const std::string hide : {"true", "mount -t tmpfs none /proc"}) {
    const auto start = [&](const std::string& arguments) {
      // LeakSanitizer cannot follow threads whose ids are not those in /proc.
      return fmt::format("ASAN_OPTIONS=detect_leaks=0 unshare -mpf sh -c '{} && exec chutes {}'", hide,
                         arguments);
    };
    if (shell(start("--version")).status != 0) continue;  // the sanitizers need /proc
    out(start("simulate classic --games 3e7 --seed 1 --format json --output a.json") + " & " +
        start("simulate classic --games 4e7 --seed 2 --format json --output b.json") + " && wait $!");
    BOOST_CHECK(Json::parse(read_file(folder / "a.json"))["settings"]["seed"] == 1);
    BOOST_CHECK(Json::parse(read_file(folder / "b.json"))["settings"]["seed"] == 2);
    BOOST_TEST(out("ls -A; rm ?.json") == "a.json\nb.json\n");
  }
}

BOOST_AUTO_TEST_CASE(a_replaced_file_keeps_its_owner_and_mode) {
  if (!can_be_others()) return;
  out("echo earlier >result; chown 1234:4321 result; chmod 640 result; chutes solve classic --output result");
  BOOST_TEST(out("stat -c '%u:%g %a' result; head -c 7 result") == "1234:4321 640\nclassic");
}

BOOST_AUTO_TEST_CASE(a_file_that_cannot_be_renamed_over_is_written_in_place) {
  if (!can_be_others()) return;
  const std::string expected = out("chutes solve classic");
  out("seq 9999 >real; touch mounted; unshare -m sh -c 'mount --bind real mounted; chutes solve classic "
      "--output mounted'");
  BOOST_TEST(read_file(folder / "real") == expected);
  for (const std::string mode : {"1777", "777", "755"}) {
    BOOST_TEST_INFO_SCOPE("a folder of mode " << mode);
    out(fmt::format("mkdir -m {0} {0}; echo earlier >{0}/result; chmod 666 {0}/result", mode));
    out(fmt::format("{} solve classic --output {}/result", as_nobody(), mode));
    BOOST_TEST(out(fmt::format("cd {}; ls -A; stat -c %u result; cat result", mode)) ==
               "result\n0\n" + expected);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
