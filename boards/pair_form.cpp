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

/// As INI files and Basic do it.
bool may_be_commented_out(std::string_view line) {
  if (line.find('=') == std::string_view::npos && line.find('(') == std::string_view::npos) return false;
  return (line[0] == ';' || line[0] == '\'') && std::ranges::count(line, line[0]) == 1 &&
         std::ranges::any_of(line, is_digit);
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
      if (listing_.jumps.size() > jumps_before)
        weigh_the_words_above(std::span(listing_.jumps).subspan(jumps_before));
      if (lines % kLinesALook == 0) report(control, "lines read", lines, lines);
    }
    read_comments();
    statements_.finish();
    if (listing_.line.file == nullptr || (!has_jumps() && numbered_title_)) refuse_for_want_of_data();
    if (table_.has_boards()) return table_.boards(std::move(listing_));
    if (reversal_ && std::ranges::any_of(listing_.jumps, &ListedJump::is_left_to_right))
      reversal_->fail(
          "this line may give the order of the pairs, with the end first; write each as 'from 3 to 17', or "
          "put them under "
          "headings such as 'to,from'");
    const bool has_counts =
        lone_.size() > 1 || (lone_.size() == 1 && lone_[0].number == std::ssize(listing_.jumps));
    std::vector<Listing> boards = apply_counts(std::move(listing_), std::move(lone_), given_);
    if (!has_counts && first_pairs_ > 0 && boards[0].jumps.size() >= first_pairs_)
      weigh_the_first_line(first_pairs_, first_is_above_letters_, given_, boards[0]);
    return boards;
  }

 private:
  struct Words {
    SourceLine line;
    std::string_view text;
  };

  [[nodiscard]] const Cursor& cursor() const { return reader_.cursor; }
  [[nodiscard]] bool has_jumps() const { return statements_.has_jumps() || table_.has_boards(); }

  [[noreturn]] void refuse_for_want_of_data() const {
    if (numbered_title_)
      numbered_title_->fail(std::string("the file holds no board, as this is read as a title") +
                            kFormThatWorks);
    SourceLine{reader_.file, std::max<std::uint64_t>(cursor().line(), 1)}.fail(
        std::string("the file holds no board") + kFormThatWorks);
  }

  void read_line() {
    const std::string_view text = cursor().text();
    const std::string_view first = cursor().cells()[0].text;
    const bool is_numbered = first.ends_with('.') && is_digit(first[0]);
    is_among_prose_ |= text.starts_with("```") || trim(text).find_first_of("*+-") == 0 || is_numbered ||
                       text.find('|') != std::string_view::npos;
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
    const std::vector<Token> tokens = tokens_of(cursor().cells());
    if (table_.headings() != nullptr || tokens.size() % 2 != 0 ||
        !std::ranges::all_of(tokens, &Token::is_number))
      return;
    if (titles_.empty()) return;
    const auto [line, title] = titles_.back();
    if (may_head_other_columns(title, tokens.size()))
      line.fail(
          "this may be a title over pairs, or headings that are not known; put # before a title, or name two "
          "columns 'from' and 'to'");
    if (words_of(title) == std::vector<std::string>{"from", "to"} && numbered_title_)
      line.fail("this may be a title, or a jump; put # before it, or write it like the pairs below");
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
      const std::size_t sizes_before = listing_.sizes.size();
      take_sizes(tokens, reader_.line(), listing_);
      if (has_a_sure_size_after(sizes_before)) {
        begin_data();
        numbered_title_.reset();
      } else if (!numbered_title_) {
        numbered_title_ = reader_.line();
      }
      take_words({reader_.line(), cursor().text()});
    } else if (has_values || may_hold_jumps(tokens, {})) {
      read_statements(tokens);
    } else if (!tokens.empty()) {
      const bool closes_code = is_one_of(lower_case(tokens[0].text), "done end endif esac fi");
      if (has_jumps() && !is_among_prose_ && !closes_code &&
          direction_in(cursor().text()) == Direction::kEither)
        reader_.fail(why_not_whole(cursor().cells()[0].text) + kFormThatWorks);
      take_words({reader_.line(), cursor().text()});
    }
  }

  void read_statements(Tokens tokens) {
    if (cursor().is_numbers())
      reader_.require_no_gaps(2, listing_.line.file == nullptr ? cursor().cells()[0].empty_before : indent_);
    const Headings* const headings = table_.headings();
    if (!has_jumps() && headings == nullptr && cursor().is_bare_pairs() &&
        !statements_.is_within_brackets()) {
      first_pairs_ = tokens.size() / 2;
      first_is_above_letters_ = cursor().ahead().is_lettered();
    }
    if (may_be_commented_out(trim(cursor().text())))
      reader_.fail(
          "this line may be a comment, or a jump; put # in place of its first mark, or remove the mark");
    if (!reversal_ && lists_ends_in_reverse(tokens)) reversal_ = reader_.line();
    const bool has_two_columns = headings != nullptr && headings->columns == 2;
    const bool counts_a_section =
        tokens.size() <= 3 && !tokens.empty() && tokens.back().is_number() && names_jumps(tokens[0].text);
    if (counts_a_section && !statements_.is_within_brackets())
      statements_.section = {direction_in(tokens[0].text)};
    is_among_prose_ |= std::ranges::any_of(tokens, &Token::is_bracket);
    const std::size_t sizes_before = listing_.sizes.size();
    statements_.read(tokens, reader_.line(), has_two_columns ? headings->pairs.data() : nullptr);
    if (std::ranges::none_of(tokens, &Token::has_a_value))
      titles_.push_back({reader_.line(), cursor().text()});
    // As in "level = 2".
    const bool is_a_setting =
        tokens.size() == 3 && tokens[1].is_link() && has_one_of(tokens[0].text, "board game level");
    if (is_a_setting && !statements_.is_within_brackets() && !gap_) gap_ = reader_.line();
    if (has_jumps() || has_a_sure_size_after(sizes_before)) begin_data();
  }

  [[nodiscard]] bool has_a_sure_size_after(std::size_t sizes) const {
    return std::ranges::any_of(std::span(listing_.sizes).subspan(sizes), &ListedSize::is_sure);
  }

  [[nodiscard]] bool counts_names() const {
    return !lone_.empty() && lone_.back().jumps_before == listing_.jumps.size() &&
           lone_.back().jumps_before > 0 && lone_.back().names_after < lone_.back().number;
  }

  /// A title, a sentence, or the name of a section. What stands between a section's name and its jumps
  /// leaves it as it is.
  void take_words(Words words) {
    const Direction direction = direction_in(words.text);
    const bool names_a_section =
        direction != Direction::kEither && (words.text.starts_with('#') || names_jumps(words.text));
    const bool is_a_sentence = trim(words.text).ends_with('.') || trim(words.text).ends_with('!');
    if (names_a_section || !is_under_a_sections_name_)
      statements_.section = {direction, is_a_sentence ? Section::Origin::kComment : Section::Origin::kTitle};
    is_under_a_sections_name_ |= names_a_section;
    if (!gap_) gap_ = words.line;
    titles_.push_back(words);
  }

  void read_comments() {
    for (const auto [number, text] : cursor().comments()) read_comment({{reader_.file, number}, text});
    table_.weigh_comments(reader_, has_jumps());
  }

  void read_comment(Words comment) {
    const auto [line, text] = comment;
    Section& section = statements_.section;
    if (text.starts_with("##") && (is_among_prose_ || mentions_a_kind(text))) {
      is_among_prose_ = true;
      take_words(comment);
    } else if (text.starts_with("#if")) {
      line.fail("the lines below may be switched off; remove them, or this line");
    } else if (text.starts_with("#define ")) {
      std::vector<Cell> cells;
      split_cells(text.substr(1), kAnySeparator, cells);
      std::vector<Token> tokens = tokens_of(cells);
      tokens.erase(tokens.begin());
      take_sizes(tokens, line, listing_);
    } else if (section.direction == Direction::kEither || section.origin == Section::Origin::kComment) {
      section = {names_jumps(text) ? direction_in(text) : Direction::kEither, Section::Origin::kComment};
      is_under_a_sections_name_ = section.direction != Direction::kEither;
    }
  }

  /// Words between two jumps may begin another board, unless they part the snakes from the ladders.
  void weigh_the_words_above(std::span<const ListedJump> jumps) {
    if (gap_ && directions_seen_.contains(jumps[0].likely_direction()))
      gap_->fail(
          "this line may part two boards, or be a remark within one; put each board in a file, or remove the "
          "line");
    if (!titles_.empty()) {
      const auto [line, title] = titles_.back();
      const bool may_reverse =
          jumps[0].ordering == Ordering::kAsWritten && may_reverse_pairs(title, jumps[0].direction());
      if (may_reverse || goes_against_kinds_in(title, jumps))
        line.fail(
            "this may be a title, or give the order of the pairs below; put # before it, or make it "
            "headings, "
            "such as 'to,from'");
    }
    gap_.reset();
    titles_.clear();
    is_under_a_sections_name_ = false;
    for (const ListedJump& jump : jumps) directions_seen_.insert(jump.likely_direction());
  }

  LineReader reader_;
  Square given_;
  Listing listing_;
  StatementReader statements_{listing_};
  BoardTable table_;
  std::vector<LoneNumber> lone_;
  int indent_ = 0;               ///< the empty cells that begin the first line of data
  std::size_t first_pairs_ = 0;  ///< on the first line of jumps, if they are bare
  bool first_is_above_letters_ = false;
  std::optional<SourceLine> numbered_title_;  ///< the first, or the first since a size
  std::optional<SourceLine> reversal_;        ///< the first statement that names an end before a start

  bool is_among_prose_ = false;    ///< as in Markdown or code, so that a line with no number is passed over
  std::vector<Words> titles_;      ///< since the last jump
  std::optional<SourceLine> gap_;  ///< the first of those
  bool is_under_a_sections_name_ = false;  ///< with no jump since
  std::set<Direction> directions_seen_;
};

}  // namespace

std::vector<Listing> read_pair_form(LineReader reader, Square squares, const Control& control) {
  return PairForm(std::move(reader), squares).read(control);
}

}  // namespace chutes
