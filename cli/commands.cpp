#include "cli/commands.h"

#include "app/board_maker.h"
#include "app/run.h"
#include "base/output.h"
#include "cli/process.h"
#include "cli/terminal/screen.h"
#include "cli/terminal/terminal_observer.h"
#include "report/figures.h"
#include "report/writers.h"
#include "runner/run_experiment.h"

namespace chutes::cli {
namespace {

void keep_pdf_off_the_terminal(const Request::Delivery& delivery, const Output& output) {
  if (delivery.format == Format::kPdf && screen_of(output.descriptor()).is_terminal)
    throw Error("a PDF is not for the terminal; give it a file with --output");
}

int lead_experiment(const std::string& path, const Values& flags, const Cluster& cluster) {
  ExperimentRun experiment(path, flags);
  const Request::Delivery& delivery = experiment.shared().delivery;
  Output output(delivery.output);
  keep_pdf_off_the_terminal(delivery, output);
  TerminalObserver observer(delivery.quiet);
  FigureFolder figures(delivery.figures, observer);
  warn_of_delivery(delivery);
  const Study study = experiment.carry_out(cluster, observer);
  until_pipe_closes([&] {
    write_study(study, delivery.format, experiment.folder(), screen_of(output.descriptor()), output);
    output.commit();
  });
  if (figures.is_wanted()) observer.note(figures.write(study));
  experiment.finish();
  return experiment.fell_short() ? kFellShort : kDone;
}

}  // namespace

int analyse(const Request& request, const BoardFile& file) {
  check_sheet(request, file);
  Output output(request.delivery.output);
  keep_pdf_off_the_terminal(request.delivery, output);
  TerminalObserver observer(request.delivery.quiet);
  FigureFolder figures(request.delivery.figures, observer);
  const Report report = run(request, file, observer);
  until_pipe_closes([&] {
    write_report(report, screen_of(output.descriptor()), output);
    output.commit();
  });
  if (figures.is_wanted()) observer.note(figures.write(report));
  end_if_interrupted();
  return Summary(report.digests).falls_short() ? kFellShort : kDone;
}

int show(const Request& request, const BoardFile& file) {
  Output output(request.delivery.output);
  keep_pdf_off_the_terminal(request.delivery, output);
  TerminalObserver observer(request.delivery.quiet);
  FigureFolder figures(request.delivery.figures, observer);
  observer.warn_of(file.warnings);
  until_pipe_closes([&] {
    write_boards(request, file, output);
    output.commit();
  });
  if (figures.is_wanted()) observer.note(figures.write(request, file));
  return kDone;
}

void warn_of_delivery(const Request::Delivery& delivery) {
  if (!delivery.quiet && !delivery.warning.empty()) tell("warning", delivery.warning);
}

int generate(const Request& request) {
  Output output(request.delivery.output);
  // On a terminal the boards themselves show the progress.
  TerminalObserver observer(request.delivery.quiet || screen_of(output.descriptor()).is_terminal);
  BoardMaker maker(request, observer);
  write_boards(request, [&] { return maker.next(); }, output);
  output.commit();
  return kDone;
}

int run_experiment(const std::string& path, const Values& flags) {
  const Cluster cluster(report_failure);
  int status = kDone;
  if (cluster.leads()) {
    cluster.guard([&] { status = lead_experiment(path, flags, cluster); });
  } else {
    cluster.follow();
  }
  return status;
}

int report_failure(const std::exception& error) {
  const bool out_of_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
  tell("error", out_of_memory ? kOutOfMemory : error.what());
  return kFailed;
}

}  // namespace chutes::cli
