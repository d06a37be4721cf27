// One game: on a terminal turn by turn, and otherwise as a log.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <cstdio>

#include "app/options/resolve.h"
#include "app/play/odds.h"
#include "base/output.h"
#include "cli/commands.h"
#include "cli/terminal/game_screen.h"
#include "cli/terminal/keyboard.h"
#include "cli/terminal/screen.h"
#include "cli/terminal/terminal_observer.h"
#include "report/narration.h"

namespace chutes::cli {
namespace {

/// A person at a terminal is asked again after a slip.
Input ask_for_board(const Usage& usage, const Values& flags) {
  Request request = resolve(usage, flags);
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
      return {request, usage.own_boards(request)};
    } catch (const Error& error) {
      if (!is_person) throw;
      tell("error", error.what());
    }
  }
}

void take_turn(TableGame& game, std::vector<std::string>& log) {
  constexpr std::size_t kLogKept = 8;
  for (bool rolls = true; rolls && !game.over();) {
    const PlayedRoll move = game.roll();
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

int play(const Usage& usage, Arguments arguments) {
  const bool must_ask = arguments.words.empty() && !arguments.flags.contains("size");
  Input input = must_ask ? ask_for_board(usage, arguments.flags) : input_from(usage, std::move(arguments));
  const Request::Delivery& delivery = input.request.delivery;
  const bool is_printed = delivery.output.empty() || delivery.output == "-";
  if (delivery.format != Format::kText || !is_printed || !screen_of(STDOUT_FILENO).is_terminal)
    return print_result(std::move(input));
  TerminalObserver observer(delivery.quiet);
  std::optional<ObservedWork> setting_up(std::in_place, observer, "boards", 1);
  TableGame game(input.request, input.file, observer);
  setting_up.reset();
  Output output("");
  play_on_terminal(game, output);
  // The game clears the screen, so its warnings come last.
  observer.warn_of(game.warnings());
  output.commit();
  return kDone;
}

}  // namespace chutes::cli
