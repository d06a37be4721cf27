// An experiment: plan, work, write the folder, and say what was found.
#include <fmt/core.h>

#include <thread>

#include "commands/commands.h"
#include "describe/describe.h"
#include "experiment/cluster.h"
#include "experiment/results_folder.h"
#include "output/writers.h"

namespace chutes::cli {
namespace {

/// A run that resumes keeps the seed that it drew.
void settle_seed(Plan& plan, Checkpoint& checkpoint) {
  if (plan.has_seed()) return;
  if (!checkpoint.contains("seed")) checkpoint.put("seed", plan.fresh_seed());
  plan.set_seed(checkpoint.get("seed").value_or(""));
}

void do_the_work(const Plan& plan, Checkpoint& checkpoint, Ranks* ranks) {
  const int threads = plan.shared().threads;
  Schedule schedule(plan, checkpoint);
  const auto work = [&] {
    with_threads(threads, [&] {
      schedule.work();
      return kDone;
    });
  };
  if (ranks == nullptr) return work();
  const std::jthread server([&] { or_abort(*ranks, [&] { serve_ranks(*ranks, schedule, threads); }); });
  or_abort(*ranks, work);
}

Study study_of(const Plan& plan, const Checkpoint& checkpoint) {
  Study study{plan.title(), {}, plan.runs()};
  for (const SweptKey& key : plan.experiment().sweep) study.swept.push_back(key.name);
  study.values = [&](std::size_t run) { return plan.experiment().swept_values(run); };
  study.report = [&](std::size_t run) {
    Report report{resolve_run(plan.experiment().values(run)), &plan.boards(run)};
    report.record = [&checkpoint, run](std::size_t board) {
      return unpacked<Record>(checkpoint.get(Task{run, board}.key()).value_or(""));
    };
    for (std::size_t board = 0; board < report.file->boards.size(); ++board) {
      report.digests.push_back(report.record(board).digest);
    }
    return report;
  };
  return study;
}

void print(const Study& study, const Settings& shared, const std::string& folder, Output& output) {
  Document document;
  switch (shared.format) {
    case Format::kJson: write_json(study, output); break;
    case Format::kCsv: write_csv(study, output); break;
    case Format::kHtml: write_html(study, output); break;
    case Format::kText:
      describe_sweep(study, document);
      if (study.runs == 1) describe(study.report(0), document);
      document.emplace_back(Paragraph{fmt::format("The results are in {}; open report.html there.", folder)});
      output.write(as_text(document, screen_of(output.descriptor())));
  }
  output.commit();
}

/// Warns of each kind of trouble once, at the first run that has it, and gives the exit status.
int review(const Study& study, bool quiet) {
  int status = kDone;
  std::uint32_t told = 0;
  for (std::size_t run = 0; run < study.runs; ++run) {
    Report report = study.report(run);
    if (Summary(report.digests).disagreements > 0) status = kDisagreement;
    const std::uint32_t told_before = told;
    for (Digest& digest : report.digests) {
      told |= digest.cautions;
      digest.cautions &= ~told_before;
    }
    if (told == told_before) continue;
    for (const std::string& caution : report.cautions()) {
      warn_of({study.runs == 1 ? caution : fmt::format("first in run {}, {}", run + 1, caution)}, quiet);
    }
  }
  return status;
}

int lead(const std::string& path, const Values& flags, Ranks* ranks) {
  Plan plan(path, flags);
  const Settings& shared = plan.shared();
  protect_input(path, shared.output);
  for (const auto& [name, source] : plan.sources()) protect_input(source.path, shared.output);
  const ResultsFolder folder(plan);
  Output output(shared.output);
  warn_of(plan.warnings(), shared.quiet);
  warn_of(folder.other_checkpoints(), shared.quiet);
  if (exists(folder.checkpoint_path()) && !shared.quiet)
    tell("note", "resuming the unfinished run in " + folder.path().string());

  Checkpoint checkpoint(folder.checkpoint_path());
  settle_seed(plan, checkpoint);
  do_the_work(plan, checkpoint, ranks);
  const Study study = study_of(plan, checkpoint);
  folder.write(study);
  const int status = review(study, shared.quiet);
  until_pipe_closes([&] { print(study, shared, folder.path(), output); });
  checkpoint.remove();
  return status;
}

}  // namespace

int run_experiment(const std::string& path, const Values& flags) {
  const std::unique_ptr<Ranks> ranks = join_ranks();
  if (!ranks) return lead(path, flags, nullptr);
  int status = kDone;
  if (ranks->rank() == 0) {
    or_abort(*ranks, [&] { status = lead(path, flags, ranks.get()); });
    return status;
  }
  return with_threads(await_start(*ranks), [&] {
    work_for_first_rank(*ranks);
    return kDone;
  });
}

}  // namespace chutes::cli
