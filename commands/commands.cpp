// Every command, once.
#include "app/options/keywords.h"
#include "commands/command.h"

namespace chutes {

const Command& solve_command();
const Command& simulate_command();
const Command& compare_command();
const Command& optimize_command();
const Command& duel_command();
const Command& design_command();
const Command& show_command();
const Command& generate_command();
const Command& play_command();

std::span<const Command* const> commands() {
  static const std::array kAll{&solve_command(),    &simulate_command(), &compare_command(),
                               &optimize_command(), &duel_command(),     &design_command(),
                               &show_command(),     &generate_command(), &play_command()};
  return kAll;
}

const Command& command_named(std::string_view name) { return *find_named(name, commands()); }

}  // namespace chutes
