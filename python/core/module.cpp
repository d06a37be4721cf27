// chutes._core: settings as text in, fields out. _core.pyi gives its types.
#include <fmt/format.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>
#include <pthread.h>

#include "app/one_piece.h"
#include "app/options/rule_flags.h"
#include "base/parallel.h"
#include "commands/command.h"
#include "game/advance.h"
#include "python/core/field_tree.h"
#include "python/core/interpreter.h"
#include "python/core/own_states.h"
#include "python/core/running_jobs.h"
#include "python/core/shared_result.h"
#include "python/core/watch.h"
#include "report/destination.h"
#include "runner/run_experiment.h"
#include "sim/kernels/vector_limit.h"

namespace chutes::python {
namespace {

/// As bytes, since a path need not be UTF-8.
using Flags = std::vector<std::pair<nb::bytes, nb::bytes>>;
/// Each a name, and its text if it is no file.
using Sources = std::vector<std::pair<nb::bytes, std::optional<std::string>>>;
using Pairs = std::vector<std::pair<Square, int>>;
/// The squares, the jumps, the width, each square that misses turns with their number, and those that roll
/// again.
using BoardParts = std::tuple<Square, Pairs, Square, Pairs, std::vector<Square>>;

std::string text_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

Values values_of(const Usage& usage, const Flags& flags) {
  Values values;
  for (const auto& [name, text] : flags) {
    if (!usage.takes(text_of(name))) throw Error(usage.refusal_of(text_of(name), "--"));
    values[text_of(name)] = {text_of(text)};
  }
  return values;
}

/// Whether it is one short board for a lone player, which a thread would only slow. A file may bring a race.
bool reads_in_a_moment(const Command& command, const Values& values,
                       const std::vector<GivenSource>& sources) {
  constexpr std::size_t kMostBytes = 2048;
  if (sources.size() != 1 || values.contains("players") || values.contains("starts") ||
      !command.is_momentary({}, 1))
    return false;
  const auto& [name, text] = sources[0];
  return text ? text->size() <= kMostBytes && !text->starts_with("rules") : built_in_board(name).has_value();
}

/// `boards` are Sources, or the Start of a game.
Input input_for(const Command& command, const Flags& flags, nb::handle boards, nb::handle show) {
  Values values = values_of(command, flags);
  if (!nb::isinstance<nb::list>(boards)) return explore_game(command, std::move(values), boards, show);
  std::vector<GivenSource> given;
  for (const auto& [name, text] : nb::cast<Sources>(boards)) given.push_back({text_of(name), text});
  const bool is_momentary = reads_in_a_moment(command, values, given);
  auto read = [&command, values = std::move(values), given = std::move(given)](WatchedJob& job) mutable {
    return read_input(command, std::move(values), std::move(given), job);
  };
  return watch(nb::none(), std::move(read), is_momentary);
}

nb::list to_strs(const auto& texts) {
  nb::list list;
  for (const auto& text : texts) list.append(to_str(text));
  return list;
}

nb::tuple run_command(std::string_view command, const Flags& flags, nb::handle boards, nb::handle show) {
  Input input = input_for(command_named(command), flags, boards, show);
  input.request.delivery.is_kept = true;
  const bool is_quick = is_momentary(input.request, input.file);
  auto work = [input = std::move(input)](WatchedJob& job) mutable {
    Destination destination(input.request.delivery, false, job);
    const std::shared_ptr<const Result> kept = carry_out(std::move(input), job);
    destination.deliver(*kept, {});
    auto fields = std::make_unique<FieldTree>(job, kept->request().control());
    kept->visit(*fields);
    return std::pair(SharedResult{kept}, std::move(fields));
  };
  auto [result, fields] = watch(show, std::move(work), is_quick);
  return nb::make_tuple(result, fields->to_python(), to_str(result.kept->request().delivery.warning));
}

/// A study's result ends with its checkpoint, so this gives its fields, and its text, CSV and HTML, at once.
nb::tuple run_experiment(const nb::bytes& path, const Flags& flags, nb::handle show) {
  auto work = [path = text_of(path), values = values_of(experiment_usage(), flags)](WatchedJob& job) {
    ExperimentRun experiment(path, values);
    Destination destination(experiment.shared().delivery, false, job);
    const std::unique_ptr<const Result> result = experiment.carry_out(Cluster(), job);
    destination.deliver(*result, {});
    auto fields = std::make_unique<FieldTree>(job, result->request().control());
    result->visit(*fields);
    const std::array renderings{rendered(*result, "text", job), rendered(*result, "csv", job),
                                rendered(*result, "fragment", job)};
    experiment.finish();
    return std::pair(std::move(fields), renderings);
  };
  const auto [fields, renderings] = watch(show, std::move(work));
  return nb::make_tuple(fields->to_python(), to_strs(renderings));
}

nb::list warnings_of(const Input& input) {
  nb::list warnings = to_strs(input.request.warnings);
  warnings.extend(to_strs(input.file.warnings));
  return warnings;
}

nb::tuple chain(const Flags& flags, nb::handle boards, nb::handle show) {
  const auto input = std::make_shared<const Input>(input_for(command_named("solve"), flags, boards, show));
  ListedChain listed =
      watch(show, [=](WatchedJob& job) { return list_chain(input->request, input->file, job); });
  return nb::make_tuple(to_strs(listed.labels), to_array(std::move(listed.from)),
                        to_array(std::move(listed.to)), to_array(std::move(listed.chances)),
                        warnings_of(*input));
}

nb::tuple games(const Flags& flags, nb::handle boards, nb::handle show) {
  const auto input = std::make_shared<const Input>(input_for(command_named("simulate"), flags, boards, show));
  ListedGames listed =
      watch(show, [=](WatchedJob& job) { return list_games(input->request, input->file, job); });
  return nb::make_tuple(to_array(std::move(listed.rolls)), to_array(std::move(listed.turns)),
                        to_array(std::move(listed.endings)), to_array(std::move(listed.face_counts)),
                        to_array(std::move(listed.winners)), to_array(std::move(listed.rounds)),
                        input->request.seed, warnings_of(*input));
}

/// Throws Error unless they make a board.
Board board_of(const BoardParts& parts) {
  const auto& [squares, jump_ends, width, misses, agains] = parts;
  std::vector<Jump> jumps;
  for (const auto& [from, to] : jump_ends) jumps.push_back({from, to});
  std::vector<SpecialSquare> specials;
  for (const auto& [square, turns] : misses) specials.push_back({square, turns});
  for (const Square square : agains) specials.push_back(SpecialSquare::again(square));
  return {squares, std::move(jumps), width, std::move(specials)};
}

nb::list boards_of(const SharedResult& result) {
  nb::list boards;
  for (const Board& board : result.kept->boards()) {
    check_signals();
    Pairs jumps;
    Pairs misses;
    const SpecialsByKind specials = specials_by_kind(board);
    for (const auto [from, to] : board.jumps()) jumps.emplace_back(from, to);
    for (const SpecialSquare& miss : specials.misses) misses.emplace_back(miss.square, miss.missed_turns);
    boards.append(
        BoardParts(board.squares(), std::move(jumps), board.width(), std::move(misses), specials.agains));
  }
  return boards;
}

nb::list describe_commands() {
  nb::list described;
  std::vector<const Usage*> usages(commands().begin(), commands().end());
  usages.push_back(&experiment_usage());
  for (const Usage* command : usages) {
    nb::list options;
    for (const Option& option : command->options())
      options.append(
          nb::make_tuple(option.group, option.name, option.binding.hint, option.default_text(), option.help));
    const Synopsis& synopsis = command->synopsis();
    described.append(nb::make_tuple(synopsis.name, synopsis.argument, synopsis.purpose, options));
  }
  return described;
}

void raise_as_chutes_error(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    const nb::object kind = nb::module_::import_("chutes.errors").attr("Error");
    const nb::tuple parts =
        nb::make_tuple(to_str(error.what()), error.options(), to_str(error.file()), error.line());
    call_python([&] { PyErr_SetObject(kind.ptr(), parts.ptr()); });
  }
}

void define(nb::module_& core) {
  limit_vectors_by_the_environment();
  pthread_atfork(nullptr, nullptr, abandon_inherited_threads);
  Py_AtExit(end_running_jobs);
  // Results that a notebook still holds at exit are no leak.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_as_chutes_error);
  core.attr("VERSION") = CHUTES_VERSION;
  core.attr("ENDINGS") = to_strs(ListedGames::kEndings);
  nb::class_<SharedResult>(core, "KeptResult")
      .def("render", &SharedResult::render)
      .def("boards", boards_of)
      .def("rules", [](const SharedResult& result) {
        const Request& request = result.kept->request();
        return request.own ? "" : flags_text(rules_beside_board(request));
      });
  core.def("checked_rules", fewest_rules).def("run_experiment", run_experiment);
  core.def("run", run_command).def("chain", chain).def("games", games).def("commands", describe_commands);
  core.def("standard_form", [](const BoardParts& parts) { return to_standard_form(board_of(parts)); });
}

}  // namespace
}  // namespace chutes::python

NB_MODULE(_core, core) { chutes::python::define(core); }
