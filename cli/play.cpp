// One game: on a terminal turn by turn, and otherwise as a log.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <cstdio>

#include "app/options/option.h"
#include "app/play/odds.h"
#include "base/output.h"
#include "cli/commands.h"
#include "cli/terminal/game_screen.h"
#include "cli/terminal/keyboard.h"
#include "cli/terminal/screen.h"
#include "cli/terminal/terminal_observer.h"
#include "report/describe/narration.h"
#include "report/writers.h"

namespace chutes::cli {
namespace {

/// A person at a terminal is asked again after a slip.
BoardFile ask_for_board(Request& request) {
  const bool is_person = isatty(STDIN_FILENO) != 0;
  while (true) {
    to_standard_error(
        fmt::format("Size of the board (n for n x n squares, such as 10):{}", is_person ? " " : "\n"));
    std::array<char, 100> answer{};
    if (std::fgets(answer.data(), answer.size(), stdin) == nullptr) {
      throw Error("the input ended before it gave a size; give a board, or --size");
    }
    try {
      const std::string_view line = answer.data();
      find_option("size")->binding.read(request, line.substr(0, line.find_first_of("\r\n")));
      return board_to_play(request, {});
    } catch (const Error& error) {
      if (!is_person) throw;
      tell("error", error.what());
    }
  }
}

void take_turn(TableGame& game, std::vector<std::string>& log) {
  constexpr std::size_t kLogKept = 8;
  for (bool rolls = true; rolls && !game.over();) {
    const Move move = game.roll();
    log.push_back(narrate(game, move));
    if (log.size() > kLogKept) log.erase(log.begin());
    rolls = move.rolls_again;
  }
}

void play_on_terminal(TableGame& game, Output& output) {
  constexpr int kAutomaticPause = 150;
  Keyboard keyboard;
  Frame frame{title_of(game)};
  bool automatic = false;
  const auto show = [&] {
    frame.odds = game.over() ? std::vector<double>{} : odds_of(game.match());
    frame.prompt = automatic ? "Enter: pause  q: quit" : "Enter: roll  a: auto  q: quit";
    if (game.over()) frame.prompt.clear();
    output.write(
        fmt::format("\x1B[H\x1B[J{}", fmt::join(draw(game, frame, screen_of(output.descriptor())), "\n")));
    output.flush();
  };
  for (Key key = Key::kNone; !game.over();) {
    // With no input left nobody is watching turns go by, so the game runs straight to its end.
    if (key != Key::kEndOfInput) show();
    do {
      key = keyboard.read(automatic ? kAutomaticPause : -1);
    } while (key == Key::kNone && !automatic);
    if (key == Key::kQuit) break;
    if (key == Key::kRedraw) continue;
    const bool pauses = automatic && key == Key::kRoll;
    automatic = !pauses && (automatic || key == Key::kAutomatic);
    if (!pauses) take_turn(game, frame.log);
  }
  show();
  output.write("\n" + ranking_text(game));
  output.flush();
}

}  // namespace

int play(Request request, BoardFile file) {
  const bool must_ask = request.boards.empty() && request.random.size == 0;
  file = must_ask ? ask_for_board(request) : board_to_play(request, std::move(file));
  TerminalObserver observer(request.delivery.quiet);
  std::optional<ObservedWork> setting_up(std::in_place, observer, "boards", 1);
  TableGame game(request, file, observer);
  setting_up.reset();
  Output output(request.delivery.output);
  const bool on_terminal =
      request.delivery.format == Format::kText && screen_of(output.descriptor()).is_terminal;
  // The game clears the screen, so there its warnings come last.
  if (on_terminal) play_on_terminal(game, output);
  observer.warn_of(game.warnings());
  if (!on_terminal) write_log(game, output);
  output.commit();
  return kDone;
}

}  // namespace chutes::cli
