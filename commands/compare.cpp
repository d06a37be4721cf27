#include <fmt/format.h>

#include "analysis/compare/compare_tally.h"
#include "commands/describe/sections.h"

namespace chutes {
namespace {

/// The p-values are conservative, and are cut off at 1, so those near it tell nothing more.
constexpr double kHighestShown = 0.99;

Paragraph board_verdict(const BoardView& view) {
  const Digest& digest = view.digest;
  if (std::isnan(digest.p_value))
    return {"Verdict: nothing could be tested, as the cap (--max-rolls) cuts too many races.", Tone::kAlarm};
  if (digest.agree && digest.p_value > kHighestShown)
    return {"Verdict: the simulation agrees with the exact answer; no test finds any sign of a difference.",
            Tone::kFinding};
  if (digest.agree) {
    return {fmt::format("Verdict: the simulation agrees with the exact answer (p = {}).",
                        figure(digest.p_value, 2)),
            Tone::kFinding};
  }
  const std::vector<AgreementTest>& tests = view.as<Comparison>().tests;
  std::string worst = std::ranges::min_element(tests, {}, &AgreementTest::p_value)->name;
  std::ranges::replace(worst, '_', ' ');
  return {
      fmt::format(
          "Verdict: the simulation DISAGREES with the exact answer (p = {}), most clearly in the test of {}.",
          figure(digest.p_value, 2), worst),
      Tone::kAlarm};
}

Paragraph verdict_on_all(const Report& report) {
  const std::string alpha =
      fmt::format("The chance of any false alarm is at most {}.", figure(report.request.sampling.alpha));
  if (Summary(report.digests).disagreements == 0) {
    return {"Verdict: no disagreement between the simulation and the exact answer on any board. " + alpha,
            Tone::kFinding};
  }
  std::vector<std::uint64_t> boards;
  for (const Digest& digest : report.digests) {
    if (!digest.agree) boards.push_back(digest.index);
  }
  return {fmt::format("Verdict: the simulation DISAGREES with the exact answer on {}: {}. {}",
                      counted(boards.size(), "board"), listed(boards, 10), alpha),
          Tone::kAlarm};
}

class Compare final : public AnalysisOf<Comparison> {
 public:
  Compare()
      : AnalysisOf({.name = "compare",
                    .argument = "BOARDS",
                    .purpose = "solve and simulate, and test that the two agree",
                    .examples = "compare classic\n"
                                "compare classic --games 2e8 --sample-weights 1,1,1,1,1,1.01",
                    .takes = {"distribution", "leads", "Simulation", "table"}}) {}

  void describe(BoardView view, Document& document) const override {
    view.verdict = board_verdict(view);
    Analysis::describe(std::move(view), document);
  }

  void summarize(const Report& report, FieldVisitor& out) const override {
    Analysis::summarize(report, out);
    out.count({"disagreements"}, Summary(report.digests).disagreements);
  }

  void conclude(const Report& report, Document& document) const override {
    Analysis::conclude(report, document);
    document.emplace_back(verdict_on_all(report));
  }

  [[nodiscard]] Columns columns(const Request& request, const Digest& board) const override {
    Columns line = Analysis::columns(request, board);
    if (request.players.count == 1)
      line.emplace_back("Sampled", with_error(board.sampled_mean, board.sampled_se));
    line.emplace_back("p", board.p_value > kHighestShown ? "over 0.99" : figure(board.p_value, 2));
    return line;
  }

 private:
  [[nodiscard]] Comparison answer(const Case& work) const override {
    CompareOptions options = work.request.compare_options(work.index);
    options.alpha /= static_cast<double>(work.comparisons);
    if (!work.played) return compare(work.game, options, work.control);
    return compare_tally(work.game, options, simulation_for(work.game, options, work.control), *work.played,
                         work.control);
  }
  [[nodiscard]] Parts parts_of(Comparison& both) const override { return {&both.exact, &both.sampled}; }

  void complete_digest(BoardResult& result, const Request& /*request*/) const override {
    const auto& comparison = result.as<Comparison>();
    result.digest.p_value = comparison.p_value;
    result.digest.agree = comparison.agree;
    result.digest.note(Caution::kTestsLeftOut, !comparison.left_out.empty());
  }
};

}  // namespace

CHUTES_COMMAND(compare_command, Compare)

}  // namespace chutes
