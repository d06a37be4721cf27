#include "runner/results_folder.h"

#include <fmt/format.h>

#include <fcntl.h>
#include <list>

#include "base/output.h"
#include "base/terminal_text.h"
#include "runner/earlier_run.h"

namespace chutes {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCheckpointPrefix = "checkpoint-";
/// This file is there while the results take their places.
constexpr std::string_view kPlacingMark = ".chutes-placing";
/// The copy of a config.ini that has no checksum, and so may have been edited.
constexpr const char* kEarlierConfigName = "config-before.ini";

std::string settings_text(const Plan& plan) { return to_ini(plan.experiment()) + title_line(plan.title()); }

fs::path make_folder(fs::path path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw Error(fmt::format("cannot make the folder {}: {}", path.string(), error.message()));
  return path;
}

[[noreturn]] void refuse(const fs::path& file) {
  throw Error(
      fmt::format("{} is not from an earlier run, or has been changed since, and would be replaced; move "
                  "it, or give another --out-dir",
                  file.string()));
}

void keep_apart(const std::string& output, const fs::path& file) {
  if (output.empty()) return;
  if (fs::weakly_canonical(fs::absolute(output)) != fs::weakly_canonical(fs::absolute(file))) return;
  throw Error(fmt::format("--output {} is a file of the results folder; choose another place", output));
}

/// Both the board files and their copies in the folder.
void protect_boards(const Plan& plan, const fs::path& folder, const EarlierRun& earlier) {
  for (const auto& [name, source] : plan.sources()) {
    if (source.path.empty()) continue;
    for (const std::string_view result : kResultFiles) protect_input(source.path, folder / result);
    keep_apart(plan.shared().delivery.output, folder / name);
    std::error_code absent;
    if (fs::equivalent(source.path, folder / name, absent)) continue;
    const std::string found = contents_of(folder / name).value_or(source.text);
    if (found != source.text && !earlier.wrote(name)) refuse(folder / name);
  }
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
  const EarlierRun earlier(path_);
  // A run that was killed as it put its files in place has left notes that are ahead of them.
  const bool notes_hold = !earlier.written().empty() && !exists(path_ / kPlacingMark);
  for (const std::string_view result : kResultFiles) {
    const std::string name(result);
    const Output can_be_written(fs::is_other(path_ / name) ? "-" : path_ / name);
    if (!fs::is_regular_file(path_ / name)) continue;
    const bool is_a_runs = name == kConfigName
                               ? earlier.exists()
                               : earlier.wrote(name) || (!notes_hold && earlier.may_have_written(name));
    if (!is_a_runs) refuse(path_ / name);
  }
  if (earlier.config_may_have_edits(settings_text(*plan_))) {
    if (earlier.notes_its_config()) refuse(path_ / kConfigName);
    if (exists(path_ / kEarlierConfigName)) refuse(path_ / kEarlierConfigName);
  }
  for (const std::string_view result : kResultFiles)
    keep_apart(plan_->shared().delivery.output, path_ / result);
  protect_boards(*plan_, path_, earlier);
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

void ResultsFolder::write(const Result& study) const {
  protect_other_files();
  const EarlierRun earlier(path_);
  // Copies that earlier runs made stay theirs.
  Checksums written = earlier.written();
  std::erase_if(written, [&](const auto& file) { return !exists(path_ / file.first); });
  // An edit that is run in place has no other copy, so the old checksum stays to show it.
  std::error_code no_config;
  if (earlier.config_is_as_written() || !fs::equivalent(plan_->path(), path_ / kConfigName, no_config))
    written.erase(kConfigName);
  std::list<Output> files;
  const auto write_file = [&](const std::string& name, const std::function<void(Sink&)>& write_text) {
    CheckedSink sink(files.emplace_back(path_ / name));
    write_text(sink);
    written[printable(name)] = sink.checksum();
  };
  for (const auto& [name, source] : plan_->sources()) {
    std::error_code absent;
    if (source.path.empty() || fs::equivalent(source.path, path_ / name, absent) ||
        contents_of(path_ / name) == source.text)
      continue;
    make_folder((path_ / name).parent_path());
    write_file(name, [&](Sink& sink) { sink.write(source.text); });
  }
  write_file("results.csv", [&](Sink& sink) { study.write(Format::kCsv, {}, sink); });
  write_file("report.html", [&](Sink& sink) { study.write(Format::kHtml, {}, sink); });
  write_file("results.json", [&](Sink& sink) { study.write(Format::kJson, {}, sink); });
  const std::string settings = settings_text(*plan_);
  // It takes its place before the results, so that they are known for a run's even if this one is killed in
  // between.
  files.emplace_front(path_ / kConfigName).write(config_with_notes(settings, std::move(written)));
  if (earlier.config_may_have_edits(settings))
    files.emplace_front(path_ / kEarlierConfigName).write(earlier.config());
  for (Output& file : files) file.flush();
  const InterruptionsWait until_all_are_placed;
  const File mark(path_ / kPlacingMark, O_WRONLY | O_CREAT | O_NOFOLLOW);
  for (Output& file : files) file.commit();
  fs::remove(mark.name());
}

}  // namespace chutes
