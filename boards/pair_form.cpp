// Reads the pair form. Each line is headings, a row under them, a lettered line, a title or statements.
#include <fmt/format.h>

#include "base/stage.h"
#include "boards/bare_numbers.h"
#include "boards/forms.h"
#include "boards/statements.h"
#include "boards/table.h"

namespace chutes {
namespace {

/// Such as "1,150" between tabs or semicolons.
bool may_group_thousands(std::string_view line) {
  line = line.substr(0, line.find_last_not_of("\t; ") + 1);
  if (trim(line).find_first_of("\t;") == std::string_view::npos ||
      line.find_first_of("([{") != std::string_view::npos)
    return false;
  for (std::size_t comma = line.find(',', 1); comma != std::string_view::npos;
       comma = line.find(',', comma + 1)) {
    const std::string_view after = line.substr(comma + 1, 4);
    if (is_digit(line[comma - 1]) && std::ranges::find_if_not(after, is_digit) - after.begin() == 3)
      return true;
  }
  return false;
}

/// The way that it goes once its section has had its say.
Direction likely_direction(const ListedJump& jump) {
  if (jump.section.direction != Direction::kEither) return jump.section.direction;
  return jump.ordering == Ordering::kTopAndBottom ? Direction::kUp : jump.direction();
}

class PairForm {
 public:
  PairForm(LineReader reader, Square squares) : reader_(std::move(reader)), given_(squares) {}

  std::vector<Listing> read(const Control& control) && {
    constexpr std::size_t kLinesALook = 1024;
    for (std::size_t lines = 1; !cursor().at_end(); reader_.cursor.advance(), ++lines) {
      const std::size_t jumps_before = listing_.jumps.size();
      read_comments();
      read_line();
      for (const ListedJump& jump : std::span(listing_.jumps).subspan(jumps_before))
        weigh_the_words_above(jump);
      if (lines % kLinesALook == 0) report(control, "lines read", lines, lines);
    }
    read_comments();
    statements_.finish();
    if (listing_.line.file == nullptr) refuse_for_want_of_data();
    if (table_.has_boards()) return table_.boards(std::move(listing_));
    if (lone_.empty() && first_pairs_ > 0 && listing_.jumps.size() >= first_pairs_)
      weigh_the_first_line(first_pairs_, first_is_above_letters_, given_, listing_);
    return apply_counts(std::move(listing_), std::move(lone_), given_);
  }

 private:
  struct Words {
    SourceLine line;
    std::string_view text;
  };

  [[nodiscard]] const Cursor& cursor() const { return reader_.cursor; }
  [[nodiscard]] bool has_jumps() const { return statements_.has_jumps() || table_.has_boards(); }

  [[noreturn]] void refuse_for_want_of_data() const {
    const auto numbered = std::ranges::find_if(
        titles_, [](const Words& title) { return std::ranges::any_of(title.text, is_digit); });
    if (numbered != titles_.end())
      numbered->line.fail(std::string("the file holds no board, as this is read as a title") +
                          kFormThatWorks);
    SourceLine{reader_.file, std::max<std::uint64_t>(cursor().line(), 1)}.fail(
        std::string("the file holds no board") + kFormThatWorks);
  }

  void read_line() {
    const std::string_view text = cursor().text();
    is_among_prose_ |= text.starts_with("```") || trim(text).find_first_of("|*-") == 0;
    if (!cursor().is_numbers()) {
      if (text.starts_with("```")) return;
      if (!statements_.is_within_brackets() && table_.take_headings(reader_, has_jumps())) return;
    }
    const Headings* const headings = table_.headings();
    if (may_group_thousands(text) && (headings == nullptr || headings->separator != ','))
      reader_.fail("a comma within a cell may group thousands or part two numbers; write 1150 for 1,150");
    if (table_.has_a_row_at(cursor())) {
      begin_data();
      table_.read_row(reader_, statements_.section, listing_);
    } else if (statements_.is_within_brackets()) {
      read_statements(tokens_of(cursor().cells()));
    } else if (cursor().cells().size() == 1 && cursor().is_numbers() && table_.headings() == nullptr) {
      begin_data();
      const bool has_an_empty_cell = text.find_first_of(",;") != std::string_view::npos;
      lone_.push_back({integer_at(reader_.line(), cursor().cells()[0].text), reader_.line(),
                       listing_.jumps.size(), has_an_empty_cell});
    } else if (is_plainly_lettered()) {
      begin_data();
      statements_.note_plain_jump(reader_.line());
      reader_.read_lettered_line(listing_);
    } else {
      read_words_or_statements(tokens_of(cursor().cells()));
    }
  }

  [[nodiscard]] bool is_plainly_lettered() const {
    const LineKind kind = cursor().kind();
    if (kind == LineKind::kUnlettered || is_title(cursor().cells())) return false;
    if (kind == LineKind::kMiss || kind == LineKind::kAgain) return true;
    return cursor().cells().size() > 1 && cursor().integers() + 1 == cursor().cells().size();
  }

  void begin_data() {
    if (listing_.line.file != nullptr) return;
    listing_.line = reader_.line();
    indent_ = cursor().cells()[0].empty_before;
    if (table_.headings() != nullptr || !cursor().is_bare_pairs()) return;
    first_pairs_ = cursor().cells().size() / 2;
    first_is_above_letters_ = cursor().ahead().is_lettered();
    if (titles_.empty()) return;
    const auto [line, title] = titles_.back();
    if (may_head_other_columns(title, 2 * first_pairs_))
      line.fail(
          "this may be a title over pairs, or headings that are not known; put # before a title, or name two "
          "columns 'from' and 'to'");
    const std::vector<std::string_view> cells =
        split(title, title.find(';') == std::string_view::npos ? ',' : ';');
    if (cells.size() == 2 * first_pairs_ && cells[0].find(' ') == std::string_view::npos &&
        read_integer(cells.back()))
      line.fail("this may be a title, or a jump that lacks a square; put # before it, or correct it");
  }

  void read_words_or_statements(std::vector<Token> tokens) {
    const bool has_values = std::ranges::any_of(tokens, &Token::has_a_value);
    const bool is_words = is_title(cursor().cells());
    if (is_words && counts_names()) {
      ++lone_.back().names_after;
    } else if (has_values && is_words && !has_jumps() && table_.headings() == nullptr && lone_.empty()) {
      const Cursor next = cursor().ahead();
      if (may_hold_jumps(tokens, next.at_end() ? std::vector<Token>() : tokens_of(next.cells())))
        return read_statements(tokens);
      take_sizes(tokens, reader_.line(), listing_);
      if (std::ranges::any_of(listing_.sizes,
                              [](const ListedSize& size) { return size.extent != Extent::kPerhaps; }))
        begin_data();
      take_words({reader_.line(), cursor().text()}, Section::Origin::kTitle);
    } else if (has_values || may_hold_jumps(tokens, {})) {
      read_statements(tokens);
    } else if (!tokens.empty()) {
      if (has_jumps() && !is_among_prose_ && direction_in(cursor().text()) == Direction::kEither)
        reader_.fail(why_not_whole(cursor().cells()[0].text) + kFormThatWorks);
      take_words({reader_.line(), cursor().text()}, Section::Origin::kTitle);
    }
  }

  void read_statements(Tokens tokens) {
    if (cursor().is_numbers())
      reader_.require_no_gaps(2, listing_.line.file == nullptr ? cursor().cells()[0].empty_before : indent_);
    const Headings* const headings = table_.headings();
    const bool has_two_columns = headings != nullptr && headings->columns == 2;
    const bool counts_a_section =
        tokens.size() <= 3 && !tokens.empty() && tokens.back().is_number() && names_jumps(tokens[0].text);
    if (counts_a_section && !statements_.is_within_brackets())
      statements_.section = {direction_in(tokens[0].text)};
    is_among_prose_ |= std::ranges::any_of(tokens, &Token::is_bracket);
    const std::size_t sizes_before = listing_.sizes.size();
    statements_.read(tokens, reader_.line(), has_two_columns ? headings->pairs.data() : nullptr);
    if (has_jumps() ||
        (listing_.sizes.size() > sizes_before && listing_.sizes.back().extent != Extent::kPerhaps))
      begin_data();
  }

  [[nodiscard]] bool counts_names() const {
    return !lone_.empty() && lone_.back().jumps_before == listing_.jumps.size() &&
           lone_.back().jumps_before > 0 && lone_.back().names_after < lone_.back().number;
  }

  /// A title, a sentence, or the name of a section.
  void take_words(Words words, Section::Origin origin) {
    statements_.section = {direction_in(words.text), origin};
    if (statements_.section.direction == Direction::kEither && !gap_) gap_ = words.line;
    titles_.push_back(words);
  }

  void read_comments() {
    for (const auto [number, text] : cursor().comments()) {
      const SourceLine line{reader_.file, number};
      const bool is_a_heading = text.starts_with("##") && (is_among_prose_ || mentions_a_kind(text));
      is_among_prose_ |= is_a_heading;
      if (is_a_heading) take_words({line, text}, Section::Origin::kTitle);
      Section& section = statements_.section;
      if (!is_a_heading &&
          (section.direction == Direction::kEither || section.origin == Section::Origin::kComment))
        section = {names_jumps(text) ? direction_in(text) : Direction::kEither, Section::Origin::kComment};
      if (text.starts_with("#if"))
        line.fail("the lines below may be switched off; remove them, or this line");
    }
    table_.weigh_comments(reader_, has_jumps());
  }

  /// Words between two jumps may begin another board, unless they part the snakes from the ladders.
  void weigh_the_words_above(const ListedJump& jump) {
    const Direction direction = likely_direction(jump);
    if (gap_ && directions_seen_.contains(direction))
      gap_->fail(
          "this line may part two boards, or be a remark within one; put each board in a file, or remove the "
          "line");
    if (jump.ordering == Ordering::kAsWritten && !titles_.empty() &&
        may_reverse_pairs(titles_.back().text, jump.direction()))
      titles_.back().line.fail(
          "this may be a title, or give the order of the pairs below; put # before it, or make it headings, "
          "such as 'to,from'");
    gap_.reset();
    titles_.clear();
    directions_seen_.insert(direction);
  }

  LineReader reader_;
  Square given_;
  Listing listing_;
  StatementReader statements_{listing_};
  BoardTable table_;
  std::vector<LoneNumber> lone_;
  int indent_ = 0;               ///< the empty cells that begin the first line of data
  std::size_t first_pairs_ = 0;  ///< on that line, if they are bare
  bool first_is_above_letters_ = false;

  bool is_among_prose_ = false;    ///< as in Markdown or code, so that a line with no number is passed over
  std::vector<Words> titles_;      ///< since the last jump
  std::optional<SourceLine> gap_;  ///< the first of those that names no section
  std::set<Direction> directions_seen_;
};

}  // namespace

std::vector<Listing> read_pair_form(LineReader reader, Square squares, const Control& control) {
  return PairForm(std::move(reader), squares).read(control);
}

}  // namespace chutes
