#include <fmt/format.h>

#include "commands/describe/sections.h"
#include "optimize/optimize_checks.h"

namespace chutes {
namespace {

DuelOptions duel_options(const Request& request, std::uint64_t board_index) {
  const Request::Search& search = request.search;
  return {search.min_weight, search.max_weight,   search.unnoticed,
          search.tolerance,  search.proof_budget, request.simulate_options(board_index)};
}

class DuelCommand final : public AnalysisOf<Duel> {
 public:
  DuelCommand()
      : AnalysisOf({.name = "duel",
                    .argument = "BOARDS",
                    .purpose = "find the dice when both of two players load theirs",
                    .examples = "duel classic\nduel classic --min-weight 0.05",
                    .takes = {"min-weight", "max-weight", "tolerance", "proof-budget", "unnoticed", "games"},
                    .leaves = {"weights", "seat", "opponent-weights"},
                    .own = {{"tolerance", "", "the absolute gap that counts as proven"},
                            {"games", "", "games that check the result; 0 skips them"},
                            {"players", "2"}}}) {}

  void settle(const Values& /*given*/, Request& request) const override {
    check_options(duel_options(request, 1), request.rules.die.faces());
  }

  void describe(BoardView view, Document& document) const override {
    describe_duel(view, document);
    add_shaded_board(view, "seat 1's likeliest die", document);
  }

  void summarize(const Report& report, FieldVisitor& out) const override {
    out.count({"proven"}, Summary(report.digests).proven);
  }

  void conclude(const Report& report, Document& document) const override {
    document.emplace_back(Paragraph{
        fmt::format("The duel's value is proven on {} of {}.", grouped(Summary(report.digests).proven),
                    counted(report.digests.size(), "board")),
        Tone::kFinding});
  }

  [[nodiscard]] Columns columns(const Request& /*request*/, const Digest& board) const override {
    return {{"Seat 1 scores", figure(board.value)},
            {"With fair dice", figure(board.fair_value)},
            {"Proven", board.proven ? "yes" : "no"}};
  }

  [[nodiscard]] std::vector<Spreading> spreadings() const override {
    return {{"Seat 1's score in the duel on each board.", "Seat 1's score", &Digest::value}};
  }

  [[nodiscard]] Measures measures(const Request& /*request*/, const Digest& board) const override {
    return {{kDuelScore, board.value}};
  }

  [[nodiscard]] Columns remarks(const Report& report) const override {
    Columns cells{{"Proven", proven_text(report)}};
    if (report.digests.size() > 1) return cells;
    const BoardResult result = report.result(0);
    for (int seat = 1; const Strategy& strategy : result.as<Duel>().strategies) {
      const std::string others =
          strategy.size() > 1 ? fmt::format(" (likeliest of {})", strategy.size()) : "";
      cells.emplace_back(fmt::format("Seat {}'s die", seat++), die_text(strategy.front().weights) + others);
    }
    return cells;
  }

 private:
  [[nodiscard]] Duel answer(const Case& work) const override {
    return duel(work.game, duel_options(work.request, work.index), work.control);
  }

  void complete_digest(BoardResult& result, const Request& /*request*/) const override {
    const auto& found = result.as<Duel>();
    Digest& digest = result.digest;
    if (found.sampled) digest.games = found.sampled->games;
    digest.weights = found.strategies[0].front().weights;
    digest.value = found.value;
    digest.fair_value = found.fair_value;
    digest.proven = found.proven;
    digest.note(Caution::kInterrupted, found.interrupted);
  }
};

}  // namespace

CHUTES_COMMAND(duel_command, DuelCommand)

}  // namespace chutes
