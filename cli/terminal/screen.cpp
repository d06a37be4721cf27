#include "cli/terminal/screen.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

#include "base/file.h"
#include "base/text.h"

namespace chutes::cli {
namespace {

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

Screen screen_of(int descriptor) {
  Screen screen;
  // mpirun gives each rank a terminal of its own, wherever the job's output goes.
  const bool is_relayed = !environment("OMPI_COMM_WORLD_SIZE").empty();
  screen.is_terminal = isatty(descriptor) != 0 && !is_relayed && environment("TERM") != "dumb";
  if (!screen.is_terminal) return screen;
  screen.colour = environment("NO_COLOR").empty();
  std::string locale;
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    if (locale.empty()) locale = lower_case(environment(name));
  }
  screen.unicode = locale.find("utf") != std::string::npos;
  winsize size{};
  const bool known = ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
  screen.columns = known ? size.ws_col : 80;
  if (known) screen.rows = size.ws_row;
  return screen;
}

void to_standard_error(const std::string& text) { write_all(STDERR_FILENO, text); }

}  // namespace chutes::cli
