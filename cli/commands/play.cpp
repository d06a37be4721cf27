// One game: on a terminal turn by turn, and otherwise as a log in text, JSON or CSV.
#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <nlohmann/json.hpp>

#include "commands/commands.h"
#include "output/csv_cell.h"
#include "output/writers.h"
#include "play/keyboard.h"
#include "play/odds.h"
#include "play/screen.h"
#include "results/fields.h"
#include "results/wording.h"
#include "system/progress_bar.h"

namespace chutes::cli {
namespace {

Board board_of_size(const Settings& settings) {
  return random_board(settings.size, settings.size, settings.size, settings.simulation.seed);
}

/// A person at a terminal is asked again after a slip.
Board ask_for_board(Settings& settings) {
  const bool is_person = isatty(STDIN_FILENO) != 0;
  while (true) {
    fmt::print(stderr, "Size of the board (n for n x n squares, such as 10):{}", is_person ? " " : "\n");
    std::array<char, 100> answer{};
    if (std::fgets(answer.data(), answer.size(), stdin) == nullptr) {
      throw Error("the input ended before it gave a size; give a board, or --size");
    }
    try {
      const std::string_view line = answer.data();
      find_option("size")->binding.read(settings, line.substr(0, line.find_first_of("\r\n")));
      return board_of_size(settings);
    } catch (const Error& error) {
      if (!is_person) throw;
      tell("error", error.what());
    }
  }
}

BoardFile choose_board(Settings& settings) {
  if (settings.boards.empty())
    return {{{1, settings.size == 0 ? ask_for_board(settings) : board_of_size(settings)}}};
  protect_input(settings.boards, settings.output);
  BoardFile file = read_boards(settings.boards, settings.read);
  if (file.boards.empty()) throw Error(display_name(settings.boards) + " has no valid board to play on");
  return file;
}

std::string title_of(const TableGame& game, const Settings& settings) {
  return fmt::format("{}; seed {}", board_text(game.board()), settings.simulation.seed);
}

void take_turn(TableGame& game, std::vector<std::string>& log) {
  constexpr std::size_t kLogKept = 8;
  for (bool rolls = true; rolls && !game.over();) {
    const Move move = game.roll();
    log.push_back(game.narrate(move));
    if (log.size() > kLogKept) log.erase(log.begin());
    rolls = move.rolls_again;
  }
}

void play_on_terminal(TableGame& game, const Settings& settings, Output& output) {
  constexpr int kAutomaticPause = 150;
  Keyboard keyboard;
  Frame frame{title_of(game, settings)};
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
    const bool pauses = automatic && key == Key::kRoll;
    automatic = !pauses && (automatic || key == Key::kAutomatic);
    if (!pauses) take_turn(game, frame.log);
  }
  show();
  output.write("\n" + game.ranking());
}

Json move_fields(const Move& move) {
  return {{"seat", move.seat + 1}, {"turn", move.turn}, {"roll", move.roll},          {"from", move.from},
          {"landed", move.landed}, {"to", move.to},     {"cancelled", move.cancelled}};
}

void log_as_json(TableGame& game, const Settings& settings, const std::vector<std::string>& warnings,
                 Output& output) {
  const Match& match = game.match();
  const auto from_one = [](std::vector<int> seats) {
    for (int& seat : seats) ++seat;
    return seats;
  };
  write_json_head(settings, warnings, output);
  write_json_member("board", fields_of(game.board()), output);
  write_json_list(
      "moves", [&](std::size_t) { return game.over() ? "" : compact(move_fields(game.roll())); }, output);
  std::vector<Square> positions(match.lineup().seats());
  for (int seat = 0; seat < match.lineup().seats(); ++seat) positions[seat] = match.position(seat);
  write_json_member("positions", positions, output);
  write_json_member("ranking", from_one(match.ranking()), output);
  write_json_member("stuck", from_one(match.seats_that_are(Standing::kStuck)), output);
  write_json_member("ended", game.ending(), output);
  output.write("\n}\n");
}

void log_as_csv(TableGame& game, const Settings& settings, Output& output) {
  output.write("seat,turn,roll,from,landed,to,cancelled,name,seed\n");
  while (!game.over()) {
    const Move move = game.roll();
    for (const Json& value : move_fields(move)) output.write(value.dump() + ",");
    output.write(fmt::format("{},{}\n", csv_text(game.name(move.seat)), settings.simulation.seed));
  }
}

}  // namespace

int play(Settings settings) {
  const BoardFile file = choose_board(settings);
  TableGame game(settings, file.boards.front());
  Output output(settings.output);
  std::vector<std::string> warnings = settings.warnings;
  for (const auto* more : {&file.warnings, &game.warnings()})
    warnings.insert(warnings.end(), more->begin(), more->end());
  const bool on_terminal = settings.format == Format::kText && screen_of(output.descriptor()).is_terminal;
  // The game clears the screen, so there its warnings come last.
  if (on_terminal) {
    play_on_terminal(game, settings, output);
    output.flush();
  }
  warn_of(warnings, settings.quiet);
  if (settings.format == Format::kJson) {
    log_as_json(game, settings, warnings, output);
  } else if (settings.format == Format::kCsv) {
    log_as_csv(game, settings, output);
  } else if (!on_terminal) {
    output.write(title_of(game, settings) + "\n");
    while (!game.over()) output.write(game.narrate(game.roll()) + "\n");
    output.write(game.ranking());
  }
  output.commit();
  return kDone;
}

}  // namespace chutes::cli
