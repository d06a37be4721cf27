// Reads the pair form. Each line is headings, a row under them, a lettered line, a phrase or a title; any
// other is refused.
#include <fmt/format.h>

#include "boards/counted_lists.h"
#include "boards/first_line.h"
#include "boards/forms.h"
#include "boards/phrases.h"
#include "boards/table_rows.h"

namespace chutes {
namespace {

bool has_a_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

bool has_a_digit(const std::vector<Cell>& cells) {
  return std::ranges::any_of(cells, [](const Cell& cell) { return has_a_digit(cell.text); });
}

/// Such as the second line of a Markdown table.
bool is_a_rule(std::string_view line) {
  return line.find_first_not_of("-=|:+ \t`") == std::string_view::npos && trim(line).size() > 2;
}

/// Such as "1,150" between tabs or semicolons.
bool may_group_thousands(std::string_view line) {
  if (line.find_first_of("\t;") == std::string_view::npos) return false;
  for (std::size_t comma = line.find(',', 1); comma != std::string_view::npos;
       comma = line.find(',', comma + 1)) {
    const std::string_view after = line.substr(comma + 1, 4);
    if (is_digit(line[comma - 1]) && std::ranges::find_if_not(after, is_digit) - after.begin() == 3)
      return true;
  }
  return false;
}

/// The line's cells. Where it gives a list to a name such as `std::map<int, int> ladders`, the kind alone
/// stands for that.
std::vector<Cell> without_types(const Cursor& cursor) {
  const std::string_view text = cursor.text();
  const std::size_t equals = text.find('=');
  const std::string_view name = text.substr(0, equals);
  const bool is_typed =
      equals != std::string_view::npos && name.find_first_of("<[$") != std::string_view::npos &&
      name.find_first_of("{(#/") == std::string_view::npos && direction_in(name) != Direction::kEither &&
      std::ranges::all_of(words_of(name),
                          [](const std::string& word) { return role_of(word) == Role::kNone; });
  if (!is_typed || trim(text.substr(equals + 1)).find_first_of("[{") != 0) return cursor.cells();
  std::vector<Cell> cells;
  split_cells(text.substr(equals), kAnySeparator, cells);
  cells.insert(cells.begin(), {direction_in(name) == Direction::kUp ? "ladders" : "snakes"});
  return cells;
}

class PairForm {
 public:
  explicit PairForm(LineReader reader) : reader_(std::move(reader)) {}

  std::vector<Listing> read() && {
    for (; !cursor().at_end(); reader_.cursor.advance()) read_line();
    if (const auto open = phrases_.open_bracket())
      collector().fail(*open, "a bracket on this line is never closed");
    if (!has_data_) refuse_for_want_of_data();
    if (skips_commented_rows_ && cursor().commented_row() > 0) {
      collector().warn(
          Oddity::kRowAsComment, collector().at(cursor().commented_row()),
          "rows that begin with #, like this one, are read as comments; if they are jumps, remove the #");
    }
    check_section_count();
    warn_of_unknown_lists();
    if (lone_.empty()) weigh_the_first_line(first_line_, listing_, collector());
    std::vector<Listing> boards = apply_counts(std::move(listing_), std::move(lone_), collector());
    return boards.size() == 1 ? rows_.boards_of(std::move(boards[0])) : boards;
  }

 private:
  [[nodiscard]] const Cursor& cursor() const { return reader_.cursor; }
  [[nodiscard]] BoardCollector& collector() const { return *reader_.collector; }
  void warn(Oddity oddity, std::string_view cause) const { collector().warn(oddity, reader_.line(), cause); }

  [[noreturn]] void refuse_for_want_of_data() const {
    if (first_refusal_)
      collector().fail(first_refusal_->first, fmt::format("the file holds no board, as {}{}",
                                                          first_refusal_->second, kFormThatWorks));
    collector().fail(collector().at(std::max<std::uint64_t>(cursor().line(), 1)),
                     fmt::format("the file holds no board{}", kFormThatWorks));
  }

  void read_line() {
    if (!has_data_ && !headings_ && has_a_digit(cursor().cells())) take_commented_headings();
    if (cursor().is_numbers()) {
      begin_data();
    } else if (is_a_rule(cursor().text()) || take_headings()) {
      return;
    }
    const bool names_a_section =
        !has_a_digit(cursor().cells()) && direction_in(cursor().text()) != Direction::kEither;
    if (headings_ && headings_->columns > 2 &&
        !(names_a_section && headings_->cells(cursor().text()).size() == 1)) {
      begin_data();
      rows_.read(reader_, *headings_, phrases_.section(), listing_);
    } else if (is_plainly_lettered()) {
      begin_data();
      reader_.read_lettered_line(listing_);
    } else if (names_a_section && cursor().text().find_first_of("[{(=") == std::string_view::npos &&
               !counts_names()) {
      take_words();
    } else {
      take_phrase();
    }
  }

  [[nodiscard]] bool is_plainly_lettered() const {
    const LineKind kind = cursor().kind();
    if (kind == LineKind::kUnlettered || is_title(cursor().cells())) return false;
    const auto is_plain = [](const Cell& cell) { return read_integer(cell.text).has_value(); };
    return kind == LineKind::kMiss || kind == LineKind::kAgain ||
           std::ranges::all_of(std::span(cursor().cells()).subspan(1), is_plain);
  }

  void begin_data() {
    if (std::exchange(has_data_, true)) return;
    listing_.line = reader_.line();
    indent_ = cursor().cells()[0].empty_before;
    if (!headings_ && cursor().is_numbers()) first_line_.numbers = cursor().cells().size();
    first_line_.is_above_letters = first_line_.numbers == 2 && cursor().ahead().is_lettered();
    if (last_title_ && first_line_.numbers > 1 &&
        may_head_columns(last_title_->second, first_line_.numbers)) {
      collector().warn(Oddity::kUnknownHeadings, last_title_->first,
                       "this is read as a title, and the numbers below as pairs; if they are columns, name "
                       "two 'from' and 'to'");
    }
  }

  bool take_headings() {
    const auto is_number = [](const Cell& cell) { return read_integer(cell.text).has_value(); };
    if (phrases_.open_bracket() || (has_data_ && std::ranges::any_of(cursor().cells(), is_number)))
      return false;
    const bool is_pasted =
        has_a_digit(cursor().cells()) &&
        (cursor().text().find_first_of("{[=") != std::string_view::npos || cursor().is_lettered());
    const std::optional<Headings> headings = is_pasted ? std::nullopt : headings_at(cursor());
    if (!headings) return false;
    if (headings->is_lopsided)
      reader_.fail("the headings do not pair each start of a jump with one end, as 'from,to' does");
    if (headings->has_unused_ends)
      warn(Oddity::kUnusedColumns,
           "some columns are ignored; if they hold jumps, name them like 'snake from,snake to'");
    if (headings->separator == kAnySeparator && headings->columns > 2 * headings->pairs.size() &&
        cursor().ahead().could_be_pairs())
      warn(Oddity::kTitleAsHeadings,
           "this is read as headings, so other columns are ignored; if it is a title, begin it with #");
    skips_commented_rows_ |= std::min(headings->pairs[0].from, headings->pairs[0].to) > 0;
    headings_ = headings;
    return true;
  }

  /// Such as "#,From,To,Length", or "# id from to" as NumPy writes it.
  void take_commented_headings() {
    const auto [line, text] = cursor().comment();
    if (line == 0 || line == cursor().line()) return;
    for (const char* in_place_of_the_sign : {"id", ""}) {
      const std::optional<Headings> headings =
          read_headings(std::string(text).replace(text.find('#'), 1, in_place_of_the_sign));
      if (!headings || headings->is_lopsided || headings->cells(cursor().text()).size() != headings->columns)
        continue;
      if (headings->columns > 2 * headings->pairs.size() &&
          (headings->separator != kAnySeparator || !cursor().could_be_pairs())) {
        headings_ = headings;
      } else if (headings->columns > 2 * headings->pairs.size() ||
                 headings->pairs[0].from > headings->pairs[0].to) {
        collector().warn(Oddity::kUnknownHeadings, collector().at(line),
                         "this is read as a comment; if it names the columns, remove the #");
      }
      return;
    }
  }

  [[nodiscard]] bool counts_names() const {
    return !lone_.empty() && lone_.back().jumps_before == listing_.jumps.size() &&
           lone_.back().jumps_before > 0 && lone_.back().names_after < lone_.back().number;
  }

  /// A title, or the name of a section.
  void take_words() {
    const Direction direction = direction_in(cursor().text());
    if (direction != Direction::kEither) check_section_count();
    phrases_.begin_section(direction);
    last_title_ = {reader_.line(), cursor().text()};
    if (has_a_digit(cursor().cells()))
      warn(Oddity::kNumberInTitle,
           "a line with a number in it is read as a title; if it is a jump, correct it");
    if (may_reverse_pairs(cursor().text()))
      warn(Oddity::kOrderInTitle,
           "this is read as a title, so each pair is 'from' and then 'to'; for the other order, make it "
           "'to,from'");
  }

  void take_phrase() {
    const std::vector<Token> tokens =
        tokens_of(phrases_.open_bracket() ? cursor().cells() : without_types(cursor()));
    try {
      add(phrases_.read(tokens, reader_.line()));
    } catch (const NotUnderstood& refusal) {
      take_what_is_not_understood(tokens, refusal.cause);
    }
  }

  void take_what_is_not_understood(const std::vector<Token>& tokens, const std::string& cause) {
    const std::string_view text = cursor().text();
    const bool is_words = is_title(cursor().cells()) && !phrases_.open_bracket();
    const bool is_a_list = text.find_first_of("[{") != std::string_view::npos &&
                           text.find_first_of("=:") != std::string_view::npos;
    const bool is_of_jumps = direction_in(text) != Direction::kEither && is_a_list && has_a_digit(text);
    const bool is_a_setting = tokens.size() > 2 && tokens[0].kind == Token::Kind::kWord &&
                              tokens[1].kind == Token::Kind::kLink &&
                              std::ranges::count(tokens, Token::Kind::kNumber, &Token::kind) < 2 &&
                              direction_in(text) == Direction::kEither;
    if (is_words && counts_names()) {
      ++lone_.back().names_after;
    } else if (is_words && listing_.lines() == 0 && !headings_ && lone_.empty() && !is_of_jumps) {
      if (!first_refusal_ && has_a_digit(cursor().cells())) first_refusal_ = {reader_.line(), cause};
      take_words();
    } else if (is_words && is_a_setting) {
      warn(Oddity::kUnknownKey, "a setting that is not known is ignored");
    } else {
      reader_.fail(cause + std::string(kFormThatWorks));
    }
  }

  void add(Phrase phrase) {
    if (!phrase.jumps.empty() || phrase.lone_number || !phrase.sizes.empty()) begin_data();
    if (cursor().is_numbers()) reader_.require_no_gaps(2, indent_);
    if (phrase.names_a_section) check_section_count();
    if (phrase.lone_number) add_lone_number(*phrase.lone_number, phrase.names_a_section);
    if (phrase.jumps.size() > 1) weigh_a_long_line();
    listing_.sizes.insert(listing_.sizes.end(), phrase.sizes.begin(), phrase.sizes.end());
    for (ListedJump& jump : phrase.jumps) {
      reader_.require_room(listing_);
      if (headings_ && !cursor().is_lettered()) {
        const ColumnPair& pair = headings_->pairs[0];
        if (pair.from > pair.to) std::swap(jump.from, jump.to);
        settle_direction(pair, Direction::kEither, jump, listing_, collector());
      }
      listing_.jumps.push_back(jump);
    }
    if (phrase.has_an_unknown_name) unknown_lists_.push_back({reader_.line()});
    is_in_an_unknown_list_ |= phrase.has_an_unknown_name;
    if (is_in_an_unknown_list_) unknown_lists_.back().jumps += phrase.jumps.size();
    is_in_an_unknown_list_ = is_in_an_unknown_list_ && phrases_.open_bracket();
  }

  /// A list of any name may be the board, but beside other jumps it may well be something else.
  void warn_of_unknown_lists() const {
    for (const auto [line, jumps] : unknown_lists_) {
      if (jumps == 0 || jumps == listing_.jumps.size()) continue;
      collector().warn(Oddity::kUnknownList, line,
                       "this list is read as more jumps; if it is, name it 'ladders' or 'snakes'");
    }
  }

  void add_lone_number(std::int64_t number, bool counts_a_section) {
    const LoneNumber lone{number, reader_.line(), listing_.jumps.size()};
    if (counts_a_section) {
      section_count_ = lone;
      return;
    }
    if (headings_)
      reader_.fail(
          fmt::format("the line has an odd count of numbers, so a jump lacks a square{}", kFormThatWorks));
    if (lone_.empty() && cursor().text().find_first_of(",;") != std::string_view::npos)
      warn(Oddity::kPairAsSize,
           "this number is read as a size or a count; if it is a jump, its other square is missing");
    lone_.push_back(lone);
  }

  void weigh_a_long_line() const {
    const bool has_thousands = may_group_thousands(cursor().text());
    if (headings_ && headings_->separator != ',' && has_thousands)
      reader_.fail("a comma within a cell may group thousands or part two numbers; write 1150 for 1,150");
    if (has_thousands)
      warn(Oddity::kThousands, "a comma is read as parting two numbers; if it groups thousands, remove it");
    if (headings_)
      collector().irregular(Oddity::kPastTheHeadings, reader_.line(), "more numbers than headings",
                            " are read as more jumps");
  }

  void check_section_count() {
    const std::optional<LoneNumber> count = std::exchange(section_count_, std::nullopt);
    if (!count || std::cmp_equal(count->number, listing_.jumps.size() - count->jumps_before)) return;
    collector().warn(Oddity::kSectionCount, count->line,
                     "this is read as a title, as its number does not count the pairs below it");
  }

  struct UnknownList {
    SourceLine line;
    std::size_t jumps = 0;
  };

  LineReader reader_;
  PhraseReader phrases_;
  TableRows rows_;
  Listing listing_;
  std::optional<Headings> headings_;
  std::vector<LoneNumber> lone_;
  std::optional<LoneNumber> section_count_;
  std::optional<std::pair<SourceLine, std::string_view>> last_title_;
  std::optional<std::pair<SourceLine, std::string>> first_refusal_;  ///< of a title with numbers in it
  std::vector<UnknownList> unknown_lists_;
  bool is_in_an_unknown_list_ = false;
  bool has_data_ = false;
  bool skips_commented_rows_ = false;
  FirstLine first_line_;
  int indent_ = 0;  ///< the empty cells that begin the first line of data
};

}  // namespace

std::optional<Headings> headings_at(const Cursor& cursor) {
  std::optional<Headings> headings = read_headings(cursor.text());
  if (!headings) return std::nullopt;
  const Cursor next = cursor.ahead();
  if (next.at_end() || (!has_a_digit(next.cells()) && read_headings(next.text()))) return std::nullopt;
  if (headings->columns == 2 || headings->separator != kAnySeparator) return headings;
  if (headings->is_lopsided) return std::nullopt;
  const ColumnPair& pair = headings->pairs[0];
  const bool is_from_and_to =
      headings->columns == 3 && !pair.is_undirected && pair.named == Direction::kEither;
  return is_from_and_to || next.cells().size() >= headings->columns ? headings : std::nullopt;
}

std::vector<Listing> read_pair_form(LineReader reader) { return PairForm(std::move(reader)).read(); }

}  // namespace chutes
