#include <fmt/format.h>

#include "commands/describe/sections.h"
#include "optimize/optimize_checks.h"
#include "report/setup.h"

namespace chutes {
namespace {

OptimizeOptions optimize_options(const Request& request, std::uint64_t board_index) {
  const Request::Search& search = request.search;
  return {search.objective, search.min_weight,   search.max_weight,
          search.tolerance, search.proof_budget, request.simulate_options(board_index),
          search.unnoticed};
}

bool seeks_wins(const Request& request) { return request.search.objective == Objective::kWin; }

/// Of many boards' best dice.
struct DiceSummary {
  explicit DiceSummary(const Report& report) : heaviest(report.request.rules.die.faces()) {
    constexpr double kAsHeavy = 1e-9;
    for (const Digest& board : report.digests) {
      if (board.weights.empty()) continue;
      const double more = board.value - board.fair_value;
      if (std::isfinite(more))
        gain.add(seeks_wins(report.request) ? more : -more, std::hypot(board.value_se, board.fair_value_se));
      const double most = std::ranges::max(board.weights);
      for (std::size_t face = 0; face < heaviest.size(); ++face)
        heaviest[face] += board.weights[face] > most - kAsHeavy ? 1 : 0;
    }
  }

  Average gain;                         ///< over a fair die: in the chance of winning, or in rolls saved
  std::vector<std::uint64_t> heaviest;  ///< by face: the dice on which none is heavier
};

std::string gain_text(const Request& request, const Average& gain) {
  const double scale = seeks_wins(request) ? 100 : 1;
  return fmt::format(
      "On average the best die {} {} {} than a fair one, over {}.", seeks_wins(request) ? "wins" : "needs",
      gain.se() > 0 ? with_error(scale * gain.mean(), scale * gain.se()) : figure(scale * gain.mean(), 3),
      seeks_wins(request) ? "percentage points more" : "rolls fewer", counted(gain.count, "board"));
}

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
                            {"games", "", "games that check the best die; 0 skips them"},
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
    const DiceSummary dice(report);
    out.value({"mean_gain"}, dice.gain.mean());
    out.group({"heaviest"}, Group::kShortList, [&] {
      for (const std::uint64_t boards : dice.heaviest) out.count({}, boards);
    });
  }

  void conclude(const Report& report, Document& document) const override {
    const Summary summary(report.digests);
    document.emplace_back(Paragraph{
        fmt::format("A die was found for {} of {}. It is proven the best on {}, and is the best found on {}.",
                    grouped(summary.found), counted(report.digests.size(), "board"), grouped(summary.proven),
                    grouped(summary.found - summary.proven)),
        Tone::kFinding});
    if (summary.found == 0) return;
    const DiceSummary dice(report);
    if (dice.gain.count > 0)
      document.emplace_back(Paragraph{gain_text(report.request, dice.gain), Tone::kFinding});
    Table heaviest{{"Face"}, {{"Boards on which it is the heaviest"}}};
    for (const std::string& face : face_labels(report.request)) heaviest.headings.push_back(face);
    for (const std::uint64_t boards : dice.heaviest) heaviest.rows[0].push_back(grouped(boards));
    document.emplace_back(std::move(heaviest));
  }

  [[nodiscard]] Columns columns(const Request& request, const Digest& board) const override {
    return {{"Best die", board.weights.empty() ? "none" : die_text(board.weights)},
            {seeks_wins(request) ? "Wins" : "Mean rolls", with_error(board.value, board.value_se)},
            {"Fair die", with_error(board.fair_value, board.fair_value_se)},
            {"Proven", board.proven ? "yes" : "no"}};
  }

  [[nodiscard]] std::vector<Spreading> spreadings() const override {
    return {{"The best die's value on each board.", "Value of the best die", &Digest::value}};
  }

  [[nodiscard]] Measures measures(const Request& request, const Digest& board) const override {
    if (!seeks_wins(request)) return {{kBestRolls, board.value}};
    return {{kBestWin, board.value, board.value_se},
            {kGain, board.value - board.fair_value, std::hypot(board.value_se, board.fair_value_se)}};
  }

  [[nodiscard]] Columns remarks(const Report& report) const override {
    return {{"Proven", proven_text(report)},
            {"Best die", report.digests.size() == 1 ? die_text(report.digests[0].weights) : ""}};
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
    digest.fair_value_se = optimum.fair_value_se;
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
