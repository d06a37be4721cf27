#include "runner/run_experiment.h"

#include <fmt/format.h>

#include "commands/analysis/order.h"

namespace chutes {
namespace {

/// A run that resumes keeps the seed that it drew.
void settle_seed(Plan& plan, Checkpoint& checkpoint) {
  if (plan.has_seed()) return;
  if (!checkpoint.contains("seed")) checkpoint.put("seed", plan.fresh_seed());
  plan.set_seed(checkpoint.get("seed").value_or(""));
}

Study study_of(const Plan& plan, const std::string& folder, const Checkpoint& checkpoint) {
  Study study{plan.title(), folder, {}, plan.runs()};
  for (const SweptKey& key : plan.experiment().sweep) study.swept.push_back(key.name);
  study.values = [&](std::size_t run) { return plan.experiment().swept_values(run); };
  study.report = [&](std::size_t run) {
    Report report{resolve_run(plan.values(run)), &plan.boards(run)};
    report.result = [&checkpoint, run, &analysis = analysis_of(report.request)](std::size_t board) {
      return analysis.restore(checkpoint.get(Task{run, board}.key()).value_or(""));
    };
    for (std::size_t board = 0; board < report.file->boards.size(); ++board) {
      report.digests.push_back(report.result(board).digest);
    }
    list_boards(report);
    return report;
  };
  return study;
}

}  // namespace

ExperimentRun::ExperimentRun(const std::string& path, const Values& flags)
    : plan_(path, flags), folder_(plan_) {}

std::unique_ptr<const Result> ExperimentRun::carry_out(const Cluster& cluster, Observer& observer) {
  observer.warn_of(plan_.warnings());
  observer.warn_of(folder_.other_checkpoints());
  if (exists(folder_.checkpoint_path()))
    observer.note("resuming the unfinished run in " + folder_.path().string());
  checkpoint_ = std::make_unique<Checkpoint>(folder_.checkpoint_path());
  settle_seed(plan_, *checkpoint_);
  {
    Schedule schedule(plan_, *checkpoint_, observer);
    cluster.lead(schedule, shared().threads);
  }
  const Study study = study_of(plan_, folder_.path(), *checkpoint_);
  std::unique_ptr<const Result> result = result_of(study, shared());
  folder_.write(*result);
  review(study, observer);
  return result;
}

/// Warns of each kind of trouble once, at the first run that has it.
void ExperimentRun::review(const Study& study, Observer& observer) {
  std::uint32_t told = 0;
  for (std::size_t run = 0; run < study.runs; ++run) {
    Report report = study.report(run);
    fell_short_ |= Summary(report.digests).falls_short();
    const std::uint32_t told_before = told;
    for (Digest& digest : report.digests) {
      told |= digest.cautions;
      digest.cautions &= ~told_before;
    }
    if (told == told_before) continue;
    for (const std::string& caution : report.cautions()) {
      observer.warn(study.runs == 1 ? caution : fmt::format("first in run {}, {}", run + 1, caution));
    }
  }
}

void ExperimentRun::finish() { checkpoint_->remove(); }

}  // namespace chutes
