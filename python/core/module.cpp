// chutes._core: settings as text in, fields out. _core.pyi gives its types.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>
#include <pthread.h>

#include "app/one_piece.h"
#include "app/options/commands.h"
#include "app/options/keywords.h"
#include "app/options/resolve.h"
#include "app/run.h"
#include "base/parallel.h"
#include "python/core/field_tree.h"
#include "python/core/interpreter.h"
#include "python/core/reading.h"
#include "python/core/running_jobs.h"
#include "python/core/shared_result.h"
#include "python/core/watch.h"
#include "report/kept_result.h"
#include "sim/kernels/vector_limit.h"

namespace chutes::python {
namespace {

/// As bytes, since a path need not be UTF-8.
using Flags = std::vector<std::pair<nb::bytes, nb::bytes>>;
/// Each a name, and its text if it is no file.
using Sources = std::vector<std::pair<nb::bytes, std::optional<std::string>>>;
using Pairs = std::vector<std::pair<Square, int>>;
/// The squares, the jumps, the width, and each special square with the turns that it costs.
using BoardParts = std::tuple<Square, Pairs, Square, Pairs>;

std::string text_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

Request request_for(Command command, const Flags& flags, const Sources& sources) {
  Values values;
  for (const auto& [name, text] : flags) {
    const Option* option = find_option(text_of(name));
    if (option == nullptr || !option->serves(command))
      throw Error(unknown_option(command, text_of(name), "--"));
    values[text_of(name)] = {text_of(text)};
  }
  if (!sources.empty()) values[command == Command::kDesign ? "from" : "boards"] = {text_of(sources[0].first)};
  Request request = resolve(command, values);
  for (const auto& [name, text] : sources) {
    if (!request.board_texts.empty()) request.more_boards.push_back(text_of(name));
    request.board_texts.push_back(text);
  }
  return request;
}

nb::list to_strs(const auto& texts) {
  nb::list list;
  for (const auto& text : texts) list.append(to_str(text));
  return list;
}

nb::tuple run_command(std::string_view command, const Flags& flags, const Sources& sources, nb::handle show) {
  const Request request = request_for(parse_keyword<Command>(command), flags, sources);
  BoardFile file = read_without_gil(request);
  const bool needs_a_thread = !is_momentary(request, file);
  auto work = [request, file = std::move(file)](WatchedJob& job) mutable {
    const auto kept = std::make_shared<const KeptResult>(request, std::move(file), job);
    auto fields = std::make_unique<FieldTree>(job, request.control());
    kept->visit(*fields);
    return std::pair(SharedResult{kept}, std::move(fields));
  };
  auto [result, fields] = needs_a_thread ? watch(show, std::move(work)) : do_at_once(std::move(work));
  return nb::make_tuple(std::move(result), fields->take(), to_str(request.delivery.warning));
}

nb::list warnings_of(const Request& request, const BoardFile& file) {
  nb::list warnings = to_strs(request.warnings);
  warnings.extend(to_strs(file.warnings));
  return warnings;
}

nb::tuple chain(const Flags& flags, const Sources& sources, nb::handle show) {
  const Request request = request_for(Command::kSolve, flags, sources);
  const auto file = std::make_shared<const BoardFile>(read_without_gil(request));
  ListedChain listed = watch(show, [=](WatchedJob& job) { return list_chain(request, *file, job); });
  return nb::make_tuple(to_strs(listed.labels), to_array(std::move(listed.from)),
                        to_array(std::move(listed.to)), to_array(std::move(listed.chances)),
                        warnings_of(request, *file));
}

nb::tuple games(const Flags& flags, const Sources& sources, nb::handle show) {
  const Request request = request_for(Command::kSimulate, flags, sources);
  const auto file = std::make_shared<const BoardFile>(read_without_gil(request));
  ListedGames listed = watch(show, [=](WatchedJob& job) { return list_games(request, *file, job); });
  return nb::make_tuple(to_array(std::move(listed.rolls)), to_array(std::move(listed.turns)),
                        to_array(std::move(listed.endings)), request.seed, warnings_of(request, *file));
}

/// Throws Error unless they make a board.
Board board_of(const BoardParts& parts) {
  const auto& [squares, jump_ends, width, costs] = parts;
  std::vector<Jump> jumps;
  for (const auto& [from, to] : jump_ends) jumps.push_back({from, to});
  std::vector<SpecialSquare> specials;
  for (const auto& [square, turns] : costs) specials.push_back({square, turns});
  return {squares, std::move(jumps), width, std::move(specials)};
}

nb::list boards_of(const SharedResult& result) {
  nb::list boards;
  for (const Board& board : result.kept->boards()) {
    check_signals();
    Pairs jumps;
    Pairs costs;
    for (const auto [from, to] : board.jumps()) jumps.emplace_back(from, to);
    for (const auto [square, turns] : board.specials()) costs.emplace_back(square, turns);
    boards.append(BoardParts(board.squares(), std::move(jumps), board.width(), std::move(costs)));
  }
  return boards;
}

nb::list options_of(std::string_view command) {
  nb::list options;
  for (const Option& option : option_table()) {
    if (!option.serves(parse_keyword<Command>(command))) continue;
    options.append(
        nb::make_tuple(option.group, option.name, option.binding.hint, option.fallback, option.help));
  }
  return options;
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
  nb::class_<SharedResult>(core, "KeptResult").def("render", &SharedResult::render).def("boards", boards_of);
  core.def("run", run_command).def("chain", chain).def("games", games).def("options", options_of);
  core.def("standard_form", [](const BoardParts& parts) { return to_standard_form(board_of(parts)); });
  core.def("command_help", [](std::string_view command) {
    const CommandHelp& help = help_for(parse_keyword<Command>(command));
    return std::pair(help.argument, help.purpose);
  });
}

}  // namespace
}  // namespace chutes::python

NB_MODULE(_core, core) { chutes::python::define(core); }
