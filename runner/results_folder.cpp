#include "runner/results_folder.h"

#include <fmt/format.h>

#include <list>

#include "base/output.h"
#include "report/formats/formats.h"
#include "runner/earlier_run.h"

namespace chutes {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCheckpointPrefix = "checkpoint-";

const fs::path& make_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw Error(fmt::format("cannot make the folder {}: {}", path.string(), error.message()));
  return path;
}

}  // namespace

ResultsFolder::ResultsFolder(const Plan& plan)
    : plan_(&plan),
      path_(plan.shared().delivery.out_dir.empty() ? "results" / fs::path(plan.name())
                                                   : fs::path(plan.shared().delivery.out_dir)),
      checkpoint_path_(path_ / fmt::format("{}{}", kCheckpointPrefix, plan.fingerprint())),
      lock_(make_folder(path_)) {
  protect_other_files();
  remove_abandoned_drafts(path_);
}

void ResultsFolder::protect_other_files() const {
  const auto refuse = [](const fs::path& file) {
    throw Error(fmt::format("{} is not from an earlier run, and would be replaced; give another --out-dir",
                            file.string()));
  };
  const EarlierRun earlier(path_);
  for (const std::string_view name : kResultFiles) {
    if (fs::is_regular_file(path_ / name) && !earlier.wrote_result(name)) refuse(path_ / name);
  }
  const std::string& output = plan_->shared().delivery.output;
  const auto keep_from_output = [&](const fs::path& file) {
    if (output.empty() ||
        fs::weakly_canonical(fs::absolute(output)) != fs::weakly_canonical(fs::absolute(file)))
      return;
    throw Error(fmt::format("--output {} is a file of the results folder; choose another place", output));
  };
  for (const std::string_view result : kResultFiles) keep_from_output(path_ / result);
  for (const auto& [name, source] : plan_->sources()) {
    if (source.path.empty()) continue;
    for (const std::string_view result : kResultFiles) protect_input(source.path, path_ / result);
    keep_from_output(path_ / name);
    std::error_code absent;
    if (fs::equivalent(source.path, path_ / name, absent)) continue;
    const std::string found = contents_of(path_ / name).value_or(source.text);
    if (found != source.text && !earlier.wrote_copy(name, found)) refuse(path_ / name);
  }
}

std::vector<std::string> ResultsFolder::other_checkpoints() const {
  std::vector<std::string> messages;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_)) {
    if (entry.path().filename().string().starts_with(kCheckpointPrefix) && entry.path() != checkpoint_path_) {
      messages.push_back(entry.path().string() +
                         " is from other settings or boards; it is kept, and not used");
    }
  }
  return messages;
}

void ResultsFolder::write(const Study& study) const {
  protect_other_files();
  const EarlierRun earlier(path_);
  std::list<Output> files;
  const auto open = [&](const std::string& name) -> Output& { return files.emplace_back(path_ / name); };
  std::string notes;
  for (const auto& [name, source] : plan_->sources()) {
    if (source.path.empty()) continue;
    std::error_code absent;
    const bool is_there =
        fs::equivalent(source.path, path_ / name, absent) || contents_of(path_ / name) == source.text;
    const bool is_copy = !is_there || earlier.wrote_copy(name, source.text);
    notes +=
        board_file_note(name, is_copy ? std::optional<std::string_view>(source.text) : std::nullopt) + "\n";
    if (is_there) continue;
    make_folder((path_ / name).parent_path());
    open(name).write(source.text);
  }
  // It goes before the results, so that they are known for a run's even if this one is killed in between.
  open("config.ini").write(to_ini(plan_->experiment()) + title_line(plan_->title()) + notes);
  write_csv(study, open("results.csv"));
  write_html(study, open("report.html"));
  write_json(study, open("results.json"));
  for (Output& file : files) file.flush();
  for (Output& file : files) file.commit();
}

}  // namespace chutes
