#include "commands/describe/sections.h"

namespace chutes {
namespace {

class Simulate final : public AnalysisOf<Sample> {
 public:
  Simulate()
      : AnalysisOf({.name = "simulate",
                    .argument = "BOARDS",
                    .purpose = "play many games",
                    .examples = "simulate classic --games 1e8 --seed 7\n"
                                "simulate classic --precision 0.01\n"
                                "simulate classic --engine cohort --games 1e12",
                    .takes = {"distribution", "leads", "games", "precision", "engine", "table"}}) {}

  /// It needs no chain.
  void check_boards(const Request& /*request*/, const BoardFile& /*file*/, Square /*squares*/,
                    const Control& /*control*/) const override {}

  void summarize(const Report& report, FieldVisitor& out) const override { visit_totals(report, true, out); }
  void conclude(const Report& report, Document& document) const override {
    describe_totals(report, true, document);
  }

 private:
  [[nodiscard]] Sample answer(const Case& work) const override {
    const SimulateOptions options = work.request.simulate_options(work.index);
    return work.played ? chutes::summarize(work.game, options, *work.played)
                       : simulate(work.game, options, work.control);
  }
  [[nodiscard]] Parts parts_of(Sample& sample) const override { return {.sampled = &sample}; }
};

}  // namespace

CHUTES_COMMAND(simulate_command, Simulate)

}  // namespace chutes
