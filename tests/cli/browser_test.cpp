#include <unistd.h>

#include "cli/program.h"

namespace chutes::testing {
namespace {
BOOST_FIXTURE_TEST_SUITE(browser_test, InFolder)

/// Measures a report as the browser laid it out, in a frame as narrow as a phone.
constexpr const char* kProbe = R"(<body><iframe width="360" src="report.html" onload="
  const page = this.contentDocument;
  const drawn = [...page.querySelectorAll('figure > svg')].filter(svg => svg.getBBox().height > 100);
  document.body.textContent = `figures=${drawn.length} foreign=${page.querySelectorAll('script,b,[src],[href]').length}` +
      ` spills=${page.documentElement.scrollWidth > 360} broken=${/\b(nan|inf)\b/.test(page.body.innerHTML)}`;
"></iframe></body>)";

BOOST_AUTO_TEST_CASE(every_kind_of_report_draws_its_figures_and_fits_a_phone) {
  if (!needs(shell("chromium --version").status == 0, "Chromium")) return;
  const std::string load = fmt::format(
      "chromium {} --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
      "--disable-component-update --disable-sync --allow-file-access-from-files --user-data-dir=profile "
      "--dump-dom probe.html",
      geteuid() == 0 ? "--no-sandbox" : "");
  folder.write("probe.html", kProbe);
  folder.write("sweep.ini",
               "command=compare\nboards=classic\nseed=1\n[sweep]\ngames=1e2|1e3|1e4\nfaces=5..6\n");
  out("chutes generate 5 --count 3000 --seed 1 --output '<b>many'");
  for (const auto& [arguments, figures] : {std::pair{"compare classic --players 3 --games 1e4 --seed 1", 6},
                                           {"optimize classic --objective rolls --proof-budget 0", 2},
                                           {"solve '<b>many'", 2},
                                           {"run sweep.ini", 6}}) {
    out(fmt::format("chutes {} --format html --output report.html", arguments));
    BOOST_TEST(std::filesystem::file_size(folder / "report.html") < 2'000'000);
    BOOST_TEST(contains(out(load), fmt::format("figures={} foreign=0 spills=false broken=false", figures)));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
