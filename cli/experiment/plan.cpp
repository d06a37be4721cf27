#include "experiment/plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

#include "options/keywords.h"
#include "options/option_table.h"
#include "results/evaluate.h"
#include "stage.h"
#include "text.h"

namespace chutes::cli {
namespace {

namespace fs = std::filesystem;

/// A path in a file is relative to that file, and a flag's to the working directory.
std::string path_of(const Value& value, const fs::path& folder) {
  return value.file.empty() || value.text == "-" || value.text.empty() ? value.text
                                                                       : (folder / value.text).string();
}

/// The settings that decide which boards a run has.
std::string boards_key(const Settings& settings) {
  const ReadOptions& read = settings.read;
  std::string key = pack(settings.boards, read.squares, read.strict, read.skip_invalid, read.rules.start,
                         read.rules.jump_rule, read.rules.last_chute);
  for (const auto [first, last] : read.only) key += pack(first, last);
  return key;
}

}  // namespace

Settings resolve_run(const Values& values) {
  const Value& typed = values.at("command");
  constexpr Words<4> kRunnable{"solve", "simulate", "compare", "optimize"};
  Command command{};
  try {
    command = static_cast<Command>(find_keyword(typed.text, kRunnable));
  } catch (const Error& error) {
    throw Error(at_source(typed, fmt::format("command: {}", error.what())));
  }
  return resolve(command, values);
}

Plan::Plan(const std::string& path, const Values& flags)
    : name_(path == "-" ? "experiment" : fs::path(path).stem().string()),
      experiment_(parse_experiment(read_text(path), display_name(path))) {
  experiment_.override_with(flags);
  const std::size_t runs = experiment_.runs();
  for (const char* key : {"command", "boards"}) {
    if (!experiment_.values(0).contains(key))
      throw Error(fmt::format("{}: a line '{} = ...' is missing", experiment_.file, key));
  }
  const fs::path folder = fs::path(path).parent_path();
  for (auto& [key, value] : experiment_.fixed) {
    if (key == "out-dir" || key == "output") value.text = path_of(value, folder);
    if (key == "boards") value.text = adopt_source(value, folder);
  }
  for (SweptKey& key : experiment_.sweep) {
    if (key.name != "boards") continue;
    for (std::string& text : key.values) text = adopt_source({text, experiment_.file, key.line}, folder);
  }
  for (std::size_t run = 0; run < runs; ++run) check_run(run);
  constexpr double kBytesAJob = 128;
  require_memory({shared_.max_memory}, kBytesAJob * static_cast<double>(jobs_),
                 "an experiment of so many boards");
}

std::string Plan::adopt_source(const Value& typed, const fs::path& folder) {
  const bool built_in = built_in_board(lower_case(typed.text)).has_value();
  Source source{built_in ? "" : path_of(typed, folder)};
  try {
    if (typed.text.empty()) throw Error("boards: the value is missing");
    source.text = built_in ? read_board_text(typed.text) : read_text(source.path);
  } catch (const Error& error) {
    throw Error(at_source(typed, error.what()));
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
  sources_.emplace(name, std::move(source));
  return name;
}

void Plan::check_run(std::size_t run) {
  Values values = experiment_.values(run);
  values.try_emplace("seed", Value{"0"});
  const Settings settings = resolve_run(values);
  if (run == 0) shared_ = settings;
  const auto add_warnings = [&](const std::vector<std::string>& more) {
    for (const std::string& warning : more) {
      if (std::ranges::find(warnings_, warning) == warnings_.end()) warnings_.push_back(warning);
    }
  };
  add_warnings(settings.warnings);
  const auto [entry, is_new] = files_.try_emplace(boards_key(settings));
  auto& [file, squares] = entry->second;
  try {
    if (is_new) {
      file = parse_boards(sources_.at(settings.boards).text, settings.boards, settings.read);
      squares = most_squares(file);
      add_warnings(file.warnings);
    }
    check_limits(settings, squares);
  } catch (const Error& error) {
    // Warnings go into the results, and so use the copy's name. An error needs the file to mend.
    std::string cause = error.what();
    const std::string& path = sources_.at(settings.boards).path;
    if (!path.empty() && cause.starts_with(settings.boards + ","))
      cause.replace(0, settings.boards.size(), display_name(path));
    const Value blamed = blame(values, cause);
    throw Error(at_source(blamed.line > 0 ? blamed : values.at("boards"), cause));
  }
  boards_of_run_.push_back(&file);
  jobs_ += file.boards.size();
  comparisons_ += settings.command == Command::kCompare ? file.boards.size() : 0;
  is_random_ |= settings.samples();
}

std::string Plan::fingerprint() const {
  std::string identity = to_ini(experiment_);
  for (const auto& [name, source] : sources_) identity += pack(name, source.text);
  const boost::uuids::name_generator_sha1 digest(boost::uuids::ns::url());
  return to_string(digest(identity.data(), identity.size()));
}

bool Plan::has_seed() const { return experiment_.values(0).contains("seed"); }

std::string Plan::fresh_seed() const { return std::to_string(is_random_ ? draw_seed() : 0); }

}  // namespace chutes::cli
