// A command that answers board by board. It says what it finds on one board and how that is told; many
// boards, their order, threads, every format, experiments and checkpoints then follow.
#pragma once

#include "commands/analysis/report.h"
#include "commands/command.h"
#include "sim/tally.h"

namespace chutes {

/// How much of a result its readers need. Each level has what the one before has.
enum class Depth : std::uint8_t { kDigest, kFields, kIllustrated };

/// What is wanted of one board, beyond the request.
struct Assignment {
  Depth depth = Depth::kFields;
  std::uint64_t comparisons = 1;  ///< the boards that share --alpha
  std::optional<Tally> played;    ///< its games, if they were played in parts
};

/// One board's work.
struct Case : Assignment {
  const Request& request;
  const Game& game;
  std::uint64_t index;
  const Control& control;
};

/// One board's result, to describe.
struct BoardView : BoardResult {
  const Report* report;
  const Request* request;
  Board board;
  std::optional<Paragraph> verdict = {};  ///< to go after the first finding
};

/// One board's line in a table of many, as headings and cells.
using Columns = std::vector<std::pair<std::string, std::string>>;

/// A figure whose spread over many boards is drawn.
struct Spreading {
  std::string caption;
  std::string label;
  std::function<double(const Digest&)> of_board;
  bool is_whole = false;
};

/// What a sweep can follow from run to run.
enum Measure : std::uint8_t {
  kRounds,
  kEdge,
  kWin,
  kRolls,
  kSampledRolls,
  kTurns,
  kBeatsGreedy,
  kBeatsRandom,
  kBestWin,
  kBestRolls,
  kGain,
  kDuelScore,
  kError,
  kStandardError,
  kMeasures
};
struct Measured {
  Measure measure;
  double value;
  double se = kUndefined;  ///< if it is sampled
};
using Measures = std::vector<Measured>;

/// The defaults suit an answer whose parts are a solution or a sample. Derive from AnalysisOf.
class Analysis : public Command {
 public:
  /// It also takes the options and has the formats that all analyses share.
  explicit Analysis(Synopsis synopsis);

  [[nodiscard]] std::unique_ptr<const Result> carry_out(Input input, Observer& observer) const final;
  void check_boards(const Request& request, const BoardFile& file, Square squares,
                    const Control& control) const override;

  [[nodiscard]] BoardResult evaluate(const Request& request, const NumberedBoard& board,
                                     const Assignment& assignment, const Control& control) const;
  /// As bytes, for a checkpoint, another rank or a scratch file. A later release can restore them.
  [[nodiscard]] virtual std::string store(const BoardResult& result) const = 0;
  /// Throws Error on damaged bytes.
  [[nodiscard]] virtual BoardResult restore(std::string_view bytes) const = 0;
  /// The members of its object in JSON.
  void visit(const BoardResult& result, const Request& request, FieldVisitor& out) const;

  /// Whether each answer has a board of its own.
  [[nodiscard]] virtual bool makes_boards() const { return false; }
  [[nodiscard]] virtual Game game_on(const Board& board, const Request& request,
                                     const Control& control) const {
    return request.game_on(board, control);
  }

  /// One board in full, below its heading.
  virtual void describe(BoardView view, Document& document) const;
  virtual void write_text(const Report& report, const Screen& screen, Sink& sink) const;

  /// These tell of many boards: the rest of `summary`, the findings in words, a board's line, and histograms.
  virtual void summarize(const Report& report, FieldVisitor& out) const;
  virtual void conclude(const Report& report, Document& document) const;
  [[nodiscard]] virtual Columns columns(const Request& request, const Digest& board) const;
  [[nodiscard]] virtual std::vector<Spreading> spreadings() const;

  /// These tell of a run in a sweep: the measures of one of its boards, and the cells in words that follow
  /// them.
  [[nodiscard]] virtual Measures measures(const Request& request, const Digest& board) const;
  [[nodiscard]] virtual Columns remarks(const Report& report) const;

 private:
  /// With the answer and its parts.
  [[nodiscard]] virtual BoardResult answered(const Case& work) const = 0;
  virtual void visit_answer(const BoardResult& result, FieldVisitor& out) const = 0;
  /// Adds what the parts do not give.
  virtual void complete_digest(BoardResult& /*result*/, const Request& /*request*/) const {}
};

/// `Answer` has its entry in the table of fields, or a CHUTES_FIELDS of its own.
template <class Answer>
class AnalysisOf : public Analysis {
 public:
  using Analysis::Analysis;

  [[nodiscard]] std::string store(const BoardResult& result) const final {
    return stored_result(result.digest, result.as<Answer>(), result.illustration);
  }
  [[nodiscard]] BoardResult restore(std::string_view bytes) const final {
    BoardResult result = held({});
    auto& answer = std::any_cast<Answer&>(*result.answer);
    std::uint8_t unused = 0;
    unpack(bytes, unused, result.digest, answer, result.illustration);
    static_cast<Parts&>(result) = parts_of(answer);
    return result;
  }

 private:
  [[nodiscard]] virtual Answer answer(const Case& work) const = 0;
  [[nodiscard]] virtual Parts parts_of(Answer& /*answer*/) const { return {}; }

  [[nodiscard]] BoardResult held(Answer found) const {
    const auto kept = std::make_shared<std::any>(std::move(found));
    return {parts_of(std::any_cast<Answer&>(*kept)), {}, {}, kept};
  }
  [[nodiscard]] BoardResult answered(const Case& work) const final { return held(answer(work)); }
  void visit_answer(const BoardResult& result, FieldVisitor& out) const final {
    visit_fields(result.as<Answer>(), out);
  }
};

/// Tells the visitor the names in a game of the user's own.
void name_things(const Request& request, FieldVisitor& out);

/// The request must be for one.
inline const Analysis& analysis_of(const Request& request) {
  return dynamic_cast<const Analysis&>(*request.usage);
}

}  // namespace chutes
