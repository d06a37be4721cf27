#include "runner/results_folder.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <list>
#include <thread>

#include "base/output.h"
#include "base/text_file.h"
#include "report/formats/formats.h"

namespace chutes {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCheckpointPrefix = "checkpoint-";

void make_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw Error(fmt::format("cannot make the folder {}: {}", path.string(), error.message()));
}

/// Nothing unless it is an ordinary file.
std::optional<std::string> contents(const fs::path& path) {
  if (!fs::is_regular_file(path)) return std::nullopt;
  const File file(path, O_RDONLY);
  return file.read_at(0, std::min<std::uint64_t>(file.size(), kMaxFileBytes));
}

/// The lock ends with its holder, however that ends. The ranks of a killed job take a moment to go.
File lock_folder(const fs::path& path) {
  constexpr int kTries = 10;
  make_folder(path);
  File folder(path, O_RDONLY);
  for (int tried = 1; flock(folder.descriptor(), LOCK_EX | LOCK_NB) != 0; ++tried) {
    if (errno != EWOULDBLOCK)
      throw Error(fmt::format("cannot lock {}: {}", path.string(), std::generic_category().message(errno)));
    if (tried == kTries)
      throw Error(
          fmt::format("another run is writing {}; wait for it, or give another --out-dir", path.string()));
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return folder;
}

}  // namespace

ResultsFolder::ResultsFolder(const Plan& plan)
    : plan_(&plan),
      path_(plan.shared().delivery.out_dir.empty() ? "results" / fs::path(plan.name())
                                                   : fs::path(plan.shared().delivery.out_dir)),
      checkpoint_path_(path_ / fmt::format("{}{}", kCheckpointPrefix, plan.fingerprint())),
      lock_(lock_folder(path_)) {
  protect_other_files();
  Output::remove_leftovers(path_);
}

void ResultsFolder::protect_other_files() const {
  const auto refuse = [](const fs::path& file) {
    throw Error(fmt::format("{} is not from an earlier run, and would be replaced; give another --out-dir",
                            file.string()));
  };
  const fs::path config = path_ / "config.ini";
  const std::string earlier = contents(config).value_or(std::string(kIniBanner));
  if (earlier.find(kIniBanner) == std::string::npos) refuse(config);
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
    const bool is_ours = fs::equivalent(source.path, path_ / name, absent) ||
                         earlier.find(name, kIniBanner.size()) != std::string::npos;
    if (!is_ours && contents(path_ / name).value_or(source.text) != source.text) refuse(path_ / name);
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
  std::list<Output> files;
  const auto open = [&](const std::string& name) -> Output& { return files.emplace_back(path_ / name); };
  for (const auto& [name, source] : plan_->sources()) {
    std::error_code absent;
    if (source.path.empty() || fs::equivalent(source.path, path_ / name, absent)) continue;
    make_folder((path_ / name).parent_path());
    open(name).write(source.text);
  }
  open("config.ini").write(to_ini(plan_->experiment()) + title_line(plan_->title()));
  write_csv(study, open("results.csv"));
  write_html(study, open("report.html"));
  write_json(study, open("results.json"));
  for (Output& file : files) file.flush();
  for (Output& file : files) file.commit();
}

}  // namespace chutes
