#include "commands/analysis/analysis.h"

namespace chutes {
namespace {

class Solve final : public AnalysisOf<Solution> {
 public:
  Solve()
      : AnalysisOf({.name = "solve",
                    .argument = "BOARDS",
                    .purpose = "exact answers, from the Markov chain",
                    .examples = "solve classic\n"
                                "solve classic --players 4 --sixes cancel\n"
                                "solve classic --players 2 --enter-on 6 --miss 15,55:2 --capture start\n"
                                "solve boards.txt --only 1-100 --format csv\n"
                                "solve boards.txt --sort rolls.mean --top 10",
                    .takes = {"Results", "table"},
                    .is_random = false}) {}

  [[nodiscard]] bool is_momentary(const Request& request, Square squares) const override {
    constexpr Square kMostSquares = 400;
    constexpr int kMostOutcomes = 40;
    const Request::Extras& extras = request.extras;
    const bool asks_for_more = extras.distribution || extras.fraction || extras.detail ||
                               request.players.count > 1 || request.has_choices() || request.own;
    return !asks_for_more && squares <= kMostSquares && Outcomes(request.rules).count() <= kMostOutcomes;
  }

 private:
  [[nodiscard]] Solution answer(const Case& work) const override {
    SolveOptions options = work.request.solve_options();
    options.sd = work.depth != Depth::kDigest;
    options.race_distribution = false;
    Solution solution = solve(work.game, options, work.control);
    if (work.request.has_choices() && work.depth != Depth::kDigest)
      solution.skill = skill_of(work.game, options, work.control);
    if (work.request.extras.advice) solution.decisions = decisions_of(work.game, work.control);
    return solution;
  }
  [[nodiscard]] Parts parts_of(Solution& solution) const override { return {.exact = &solution}; }
};

}  // namespace

CHUTES_COMMAND(solve_command, Solve)

}  // namespace chutes
