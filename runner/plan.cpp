#include "runner/plan.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/input.h"
#include "app/options/keywords.h"
#include "app/options/resolve.h"
#include "app/options/rule_flags.h"
#include "app/options/value_parsers.h"
#include "base/digest_of.h"
#include "base/output.h"
#include "base/stage.h"
#include "base/text.h"
#include "base/text_file.h"
#include "base/unicode.h"

namespace chutes {
namespace {

namespace fs = std::filesystem;

/// A path in a file is relative to that file, and a flag's to the working directory.
std::string path_of(const Value& value, const fs::path& folder) {
  return value.file.empty() || value.text == "-" || value.text.empty() ? value.text
                                                                       : (folder / value.text).string();
}

/// Its text or, if decoding would lose 8-bit letters of a title or of a file's name, its bytes.
std::string text_to_keep(const std::string& path, const Control& control = {}) {
  constexpr double kBytesAByte = 6;
  std::string bytes = read_bytes(path, control, kBytesAByte);
  std::string text = decode_text(bytes, display_name(path));
  const bool is_8_bit = text.find(kReplacement) != std::string::npos && bytes.find('\0') == std::string::npos;
  return is_8_bit ? std::move(bytes) : std::move(text);
}

/// The settings that decide which boards a run has.
std::string boards_key(const Request& request) {
  const ReadOptions read = request.read_options();
  std::string key = pack(request.boards, shape_text(request.random.shape), read.squares, read.strict,
                         read.skip_invalid, read.rules.start, read.rules.jump_rule, read.rules.last_chute);
  key += pack(read.rules.goal, read.rules.goal != 0 ? read.rules.overshoot : Overshoot{}, read.rules.again,
              read.starts, misses_text(read.rules.miss), read.edits.remove, jumps_text(read.edits.add));
  for (const auto [first, last] : read.only) key += pack(first, last);
  return key;
}

const Usage& command_in(const Values& values) {
  const Value& typed = values.at("command");
  try {
    return *find_named(typed.text, runnable_commands());
  } catch (const Error& error) {
    throw at_source(typed, Error(fmt::format("command: {}", error.what()), {"command"}));
  }
}

}  // namespace

Request resolve_run(const Values& values) { return resolve(command_in(values), values); }

Plan::Plan(const std::string& path, const Values& flags)
    : path_(path),
      name_(path == "-" ? "experiment" : fs::path(path).stem().string()),
      experiment_(parse_experiment(text_to_keep(path), display_name(path))) {
  experiment_.override_with(flags);
  const std::size_t runs = experiment_.runs();
  const auto require = [&](const char* key) {
    if (!experiment_.values(0).contains(key))
      throw Error(fmt::format("{}: a line '{} = ...' is missing", experiment_.file, key));
  };
  require("command");
  if (!command_in(experiment_.values(0)).takes("size")) require("boards");
  const fs::path folder = fs::path(path).parent_path();
  shared_ = read_each(command_in(experiment_.values(0)), experiment_.values(0));
  for (auto& [key, value] : experiment_.fixed) {
    if (key == "out-dir" || key == "output" || key == "figures") value.text = path_of(value, folder);
    if (names_boards(key)) value.text = adopt_source(value, folder);
  }
  for (SweptKey& key : experiment_.sweep) {
    if (!names_boards(key.name)) continue;
    for (std::string& text : key.values) text = adopt_source({text, experiment_.file, key.line}, folder);
  }
  OpenSources opened;
  for (std::size_t run = 0; run < runs; ++run) check_run(run, opened);
  if (is_a_sheet(shared_.delivery.format) && jobs_ != 1) {
    throw at_source(
        experiment_.values(0).at("format"),
        Error("a sheet holds one board, but this experiment has several; its report.html shows them"));
  }
  protect_input(path, shared_.delivery.output);
  for (const auto& [name, source] : sources_) protect_input(source.path, shared_.delivery.output);
  constexpr double kBytesAJob = 128;
  bytes_held_ += kBytesAJob * static_cast<double>(jobs_);
  require_memory(shared_.control(), bytes_held_, "an experiment of so many boards");
}

std::string Plan::adopt_source(const Value& typed, const fs::path& folder) {
  const std::optional<Board> built_in = built_in_board(lower_case(typed.text));
  Source source{built_in ? "" : path_of(typed, folder)};
  try {
    if (typed.text.empty()) throw Error("boards: the value is missing");
    source.text = built_in ? to_standard_form(*built_in) : text_to_keep(source.path, shared_.control());
  } catch (const Error& error) {
    throw at_source(typed, error);
  }
  // A name stays as typed if it lies within the folder. One that is taken gets a number.
  const fs::path relative = fs::path(typed.text == "-" ? "boards.txt" : typed.text).lexically_normal();
  std::string name = relative.is_absolute() || *relative.begin() == ".." ? relative.filename() : relative;
  const std::string base = fs::path(name).filename();
  const auto is_taken = [&] {
    const auto other = sources_.find(name);
    return (other != sources_.end() && other->second.text != source.text) ||
           std::ranges::find(kResultFiles, name) != kResultFiles.end() ||
           (!built_in && built_in_board(lower_case(name)));
  };
  for (int copy = 2; is_taken(); ++copy) name = fmt::format("{}-{}", copy, base);
  bytes_held_ += 2 * static_cast<double>(source.text.size());
  sources_.emplace(name, std::move(source));
  return name;
}

Values Plan::values(std::size_t run) const {
  Values values = experiment_.values(run);
  const auto ignores = values.find("ignore-rules");
  if (ignores != values.end() && parse_switch(ignores->second.text)) return values;
  for (const char* key : {"boards", "from"}) {
    const auto saved = values.contains(key) ? saved_rules_.find(values[key].text) : saved_rules_.end();
    if (saved != saved_rules_.end()) values.insert(saved->second.begin(), saved->second.end());
  }
  return values;
}

/// Null for a new design.
BoardSource* Plan::open_source(const Request& typed, OpenSources& opened) {
  const std::string& name = typed.boards;
  if (name.empty()) return nullptr;
  if (!opened.contains(name))
    opened.try_emplace(name, decode_text(sources_.at(name).text, name), name, shared_.control());
  BoardSource& source = opened.at(name);
  if (!typed.reading.ignores_rules && !saved_rules_.contains(name))
    saved_rules_[name] = rules_saved_in(source.rules(), name);
  return &source;
}

void Plan::take_boards(const Request& request, BoardSource* source) {
  const auto [entry, is_new] = files_.try_emplace(boards_key(request));
  auto& [file, squares] = entry->second;
  if (is_new) {
    file = boards_in({&source, source == nullptr ? 0U : 1U}, request, shared_.control());
    squares = most_squares(file);
    bytes_held_ += bytes_of(file);
    require_memory(shared_.control(), bytes_held_, "an experiment of so many boards");
  }
  for (const std::vector<std::string>* more : {&request.warnings, &std::as_const(file.warnings)}) {
    for (const std::string& warning : *more) {
      if (std::ranges::find(warnings_, warning) == warnings_.end()) warnings_.push_back(warning);
    }
  }
  request.usage->check_boards(request, file, squares, request.control());
  boards_of_run_.push_back(&file);
  jobs_ += file.boards.size();
  comparisons_ += request.usage->takes("alpha") ? file.boards.size() : 0;
  is_random_ |= request.usage->synopsis().is_random;
}

void Plan::check_run(std::size_t run, OpenSources& opened) {
  const Request typed = read_each(command_in(experiment_.values(run)), experiment_.values(run));
  // Warnings go into the results, and so use the copy's name. An error needs the file to mend.
  const auto in_the_original = [&](const Error& error) {
    const std::string path = typed.boards.empty() ? "" : sources_.at(typed.boards).path;
    return !path.empty() && error.file() == typed.boards ? error.at(display_name(path), error.line()) : error;
  };
  BoardSource* source = nullptr;
  Values given;
  Request request;
  try {
    source = open_source(typed, opened);
    given = values(run);
    given.try_emplace("seed", Value{"0"});
    request = resolve_run(given);
  } catch (const Error& error) {
    throw in_the_original(error);
  }
  if (run == 0) shared_ = request;
  try {
    take_boards(request, source);
  } catch (const Error& error) {
    const Value blamed = blame(given, error);
    const char* const board_key = request.boards.empty()   ? "size"
                                  : given.contains("from") ? "from"
                                                           : "boards";
    throw at_source(blamed.line > 0 ? blamed : given.at(board_key), in_the_original(error));
  }
}

std::string Plan::fingerprint() const {
  std::string identity = to_ini(experiment_);
  for (const auto& [name, source] : sources_) identity += pack(name, source.text);
  // Earlier releases took no rules from the same files, so their work must not be mixed in.
  for (const auto& [name, rules] : saved_rules_) identity += flags_text(rules);
  return digest_of(identity);
}

bool Plan::has_seed() const { return experiment_.values(0).contains("seed"); }

std::string Plan::fresh_seed() const { return std::to_string(is_random_ ? draw_seed() : 0); }

}  // namespace chutes
