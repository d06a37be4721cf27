// chutes._core: settings as text in, fields out. _core.pyi gives its types.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "app/one_piece.h"
#include "app/options/commands.h"
#include "app/options/keywords.h"
#include "app/options/resolve.h"
#include "app/run.h"
#include "python/core/field_tree.h"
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

BoardFile read_without_gil(const Request& request) {
  const nb::gil_scoped_release released;
  return boards_for(request);
}

nb::list to_strs(const auto& texts) {
  nb::list list;
  for (const auto& text : texts) list.append(to_str(text));
  return list;
}

nb::tuple run_command(std::string_view command, const Flags& flags, const Sources& sources, nb::handle show) {
  const Request request = request_for(parse_keyword<Command>(command), flags, sources);
  BoardFile file = read_without_gil(request);
  WatchedJob job;
  FieldTree fields(job, request.control());
  std::unique_ptr<KeptResult> kept;
  const auto work = [&] {
    kept = std::make_unique<KeptResult>(request, std::move(file), job);
    kept->visit(fields);
  };
  if (is_momentary(request, file)) {
    const nb::gil_scoped_release released;
    work();
  } else {
    watch(job, show, work);
  }
  const nb::object tree = fields.take();
  return nb::make_tuple(nb::cast(kept.release(), nb::rv_policy::take_ownership), tree,
                        to_str(request.delivery.warning));
}

nb::list warnings_of(const Request& request, const BoardFile& file) {
  nb::list warnings = to_strs(request.warnings);
  warnings.extend(to_strs(file.warnings));
  return warnings;
}

nb::tuple chain(const Flags& flags, const Sources& sources, nb::handle show) {
  const Request request = request_for(Command::kSolve, flags, sources);
  const BoardFile file = read_without_gil(request);
  WatchedJob job;
  ListedChain listed;
  watch(job, show, [&] { listed = list_chain(request, file, job); });
  return nb::make_tuple(to_strs(listed.labels), to_array(std::move(listed.from)),
                        to_array(std::move(listed.to)), to_array(std::move(listed.chances)),
                        warnings_of(request, file));
}

nb::tuple games(const Flags& flags, const Sources& sources, nb::handle show) {
  const Request request = request_for(Command::kSimulate, flags, sources);
  const BoardFile file = read_without_gil(request);
  WatchedJob job;
  ListedGames listed;
  watch(job, show, [&] { listed = list_games(request, file, job); });
  return nb::make_tuple(to_array(std::move(listed.rolls)), to_array(std::move(listed.turns)),
                        to_array(std::move(listed.endings)), request.seed, warnings_of(request, file));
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

std::vector<BoardParts> boards_of(const KeptResult& kept) {
  std::vector<BoardParts> boards;
  for (const Board& board : kept.boards()) {
    auto& [squares, jumps, width, costs] =
        boards.emplace_back(board.squares(), Pairs(), board.width(), Pairs());
    for (const auto [from, to] : board.jumps()) jumps.emplace_back(from, to);
    for (const auto [square, turns] : board.specials()) costs.emplace_back(square, turns);
  }
  return boards;
}

nb::object rendering(const KeptResult& kept, std::string_view format) {
  StringSink sink;
  {
    const nb::gil_scoped_release released;
    if (format == "fragment") {
      sink.write(kept.fragment());
    } else {
      kept.write(parse_keyword<Format>(format), sink);
    }
  }
  return to_str(sink.text());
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
    PyErr_SetObject(kind.ptr(),
                    kind(to_str(error.what()), error.options(), to_str(error.file()), error.line()).ptr());
  }
}

void define(nb::module_& core) {
  limit_vectors_by_the_environment();
  // Results that a notebook still holds at exit are no leak.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_as_chutes_error);
  core.attr("VERSION") = CHUTES_VERSION;
  core.attr("ENDINGS") = to_strs(ListedGames::kEndings);
  nb::class_<KeptResult>(core, "KeptResult").def("render", rendering).def("boards", boards_of);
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
