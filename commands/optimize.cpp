#include <fmt/format.h>

#include "commands/describe/sections.h"
#include "optimize/optimize_checks.h"

namespace chutes {
namespace {

OptimizeOptions optimize_options(const Request& request, std::uint64_t board_index) {
  const Request::Search& search = request.search;
  return {search.objective, search.min_weight,   search.max_weight,
          search.tolerance, search.proof_budget, request.simulate_options(board_index),
          search.unnoticed};
}

bool seeks_wins(const Request& request) { return request.search.objective == Objective::kWin; }

class Optimize final : public AnalysisOf<Optimum> {
 public:
  Optimize()
      : AnalysisOf({.name = "optimize",
                    .argument = "BOARDS",
                    .purpose = "find the best loaded die, and prove it",
                    .examples = "optimize classic\n"
                                "optimize classic --objective rolls --min-weight 0.05\n"
                                "optimize classic --unnoticed 100",
                    .takes = {"objective", "min-weight", "max-weight", "tolerance", "proof-budget",
                              "unnoticed", "games"},
                    .leaves = {"weights"},
                    .own = {{"tolerance", "", "the relative gap that counts as proven"},
                            {"players", "2", "pieces in the race; --objective rolls needs only 1"},
                            {"opponent-weights", "fair"}}}) {}

  void settle(const Values& /*given*/, Request& request) const override {
    if (request.opponents == Opponents::kSame) {
      throw Error("--opponent-weights same does not apply to optimize: give the opponents a list, or fair",
                  {"opponent-weights"});
    }
    check_options(optimize_options(request, 1), request.rules.die.faces());
  }

  void describe(BoardView view, Document& document) const override {
    describe_optimum(view, document);
    add_shaded_board(view, view.digest.weights.empty() ? "the fair die" : "the best die", document);
  }

  void summarize(const Report& report, FieldVisitor& out) const override {
    const Summary summary(report.digests);
    out.count({"found"}, summary.found);
    out.count({"proven"}, summary.proven);
  }

  void conclude(const Report& report, Document& document) const override {
    const Summary summary(report.digests);
    document.emplace_back(Paragraph{
        fmt::format("A die was found for {} of {}. It is proven the best on {}, and is the best found on {}.",
                    grouped(summary.found), counted(report.digests.size(), "board"), grouped(summary.proven),
                    grouped(summary.found - summary.proven)),
        Tone::kFinding});
  }

  [[nodiscard]] Columns columns(const Request& request, const Digest& board) const override {
    return {{"Best die", board.weights.empty() ? "none" : weights_text(board.weights)},
            {seeks_wins(request) ? "Wins" : "Mean rolls", figure(board.value)},
            {"Fair die", figure(board.fair_value)},
            {"Proven", board.proven ? "yes" : "no"}};
  }

  [[nodiscard]] std::vector<Spreading> spreadings() const override {
    return {{"The best die's value on each board.", "Value of the best die", &Digest::value}};
  }

  [[nodiscard]] Measures measures(const Request& request, const Digest& board) const override {
    if (!seeks_wins(request)) return {{kBestRolls, board.value}};
    return {{kBestWin, board.value}, {kGain, board.value - board.fair_value}};
  }

  [[nodiscard]] std::vector<std::string> remarks(const Report& report) const override {
    return {proof_remark(report)};
  }

 private:
  [[nodiscard]] Optimum answer(const Case& work) const override {
    return optimize(work.game, optimize_options(work.request, work.index), work.control);
  }
  [[nodiscard]] Parts parts_of(Optimum& optimum) const override {
    return {.sampled = optimum.sampled ? &*optimum.sampled : nullptr};
  }

  void complete_digest(BoardResult& result, const Request& request) const override {
    const auto& optimum = result.as<Optimum>();
    Digest& digest = result.digest;
    if (optimum.best) {
      digest.weights = optimum.best->weights;
      digest.value = optimum.best->value;
      digest.value_se = optimum.best->se;
    }
    digest.fair_value = optimum.fair_value;
    digest.proven = optimum.proven;
    digest.note(Caution::kUnresolvedRace,
                seeks_wins(request) && !optimum.best && digest.min_rolls > request.max_rolls);
    digest.note(Caution::kTooLarge, std::isinf(optimum.fair_value) || std::isinf(optimum.value_if_imperfect));
    digest.note(Caution::kInterrupted, optimum.interrupted);
  }
};

}  // namespace

CHUTES_COMMAND(optimize_command, Optimize)

}  // namespace chutes
