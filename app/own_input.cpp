#include "app/own_input.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/options/resolve.h"

namespace chutes {
namespace {

void refuse_what_needs_a_board(const Usage& usage, const Values& values) {
  if (!usage.takes("sort") || usage.takes("from"))
    throw Error(fmt::format("{} needs a board, and a Game has none", usage.name()));
  const Request typed = read_each(usage, values);
  for (const auto& [name, value] : values) {
    const bool names_a_part = (name == "choose" && typed.rules.choose_ladders) ||
                              (name == "table" && typed.delivery.table == CsvTable::kJumps);
    if (names_a_part || find_option(name)->needs_a_board())
      throw Error(fmt::format("--{}{} needs squares, and a Game has none", name,
                              names_a_part ? " " + value.text : ""),
                  {name});
  }
}

}  // namespace

Input own_input(const Usage& usage, Values values, const OwnSource& source, Observer& observer) {
  refuse_what_needs_a_board(usage, values);
  values["boards"] = {source.name};
  const auto request_with = [&](const std::vector<State>& starts, StepTable table) {
    values[source.has_a_start_a_seat ? "starts" : "start"] = {fmt::format("{}", fmt::join(starts, ","))};
    return resolve(usage, values,
                   std::make_shared<const Request::Own>(Request::Own{std::move(table), source.outcomes}));
  };
  // Until it is explored, the game may have choices.
  const Request early = request_with(source.starts, {.alternatives = {{0, {}}}});
  const ObservedWork observed(observer, "games", 1);
  Explored explored = explore(*source.space, early.rules, observer.watching(early.control()));
  std::vector<State> starts = source.starts;
  for (State& start : starts) start = explored.numbers[start];
  return {request_with(starts, std::move(explored.table)), {{{1, Board(1, {})}}}};
}

}  // namespace chutes
