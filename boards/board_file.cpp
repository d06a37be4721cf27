// The grammar of board files: titles, then the standard form or the pair form.
#include "chutes/board_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "base/numbers.h"
#include "base/text.h"
#include "boards/board_collector.h"
#include "boards/board_picker.h"
#include "boards/cursor.h"
#include "boards/headings.h"

namespace chutes {
namespace {

constexpr Square kAssumedSquares = 100;
constexpr std::int64_t kMaxJumpLines = std::int64_t{2} * kMaxSquares;

bool is_total(std::string_view cell) {
  const std::string word = lower_case(cell);
  return word.starts_with("total") || word == "grand total" || word == "sum" || word == "average";
}

class Parser {
 public:
  Parser(std::string_view text, const std::string& name, const ReadOptions& options)
      : cursor_(text, name), collector_(name, options), squares_(options.squares) {}

  /// Adds to `starts`, unless it is null, where each board of the standard form begins.
  BoardFile parse(std::vector<Lines>* starts = nullptr) {
    const std::optional<Headings> headings = skip_titles();
    if (cursor_.at_end())
      collector_.fail(std::max<std::uint64_t>(cursor_.line(), 1), "the file holds no board");
    indent_ = cursor_.cells()[0].empty_before;
    if (cursor_.is_header() && (!headings || cursor_.ahead().is_lettered())) {
      while (!cursor_.at_end()) {
        if (starts != nullptr) starts->push_back(cursor_.place());
        read_standard_board();
      }
    } else {
      read_pair_board(headings);
    }
    return collector_.finish();
  }

  /// Reads only the boards that are picked, and counts them.
  BoardFile parse_picked(const std::vector<Lines>& starts, std::uint64_t& boards_read) {
    while (const std::optional<std::uint64_t> index = collector_.skip_to_pick(starts.size())) {
      cursor_.go_to(starts[*index - 1]);
      read_standard_board();
      ++boards_read;
    }
    return collector_.finish();
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const { collector_.fail(cursor_.line(), cause); }

  /// A warning that applies if the file turns out to have the pair form.
  void doubt(Oddity oddity, std::string_view cause) { doubts_.emplace_back(oddity, cursor_.line(), cause); }

  std::optional<Headings> skip_titles() {
    for (; !cursor_.at_end(); cursor_.advance()) {
      const bool indexed = cursor_.cells()[0].empty_before > 0;
      if (!is_title(cursor_.cells()) && !indexed) break;
      if (auto headings = read_headings(cursor_.text()); headings && heads_a_table(*headings)) {
        if (headings->from.size() != headings->to.size()) {
          fail("the headings do not pair each 'from' or 'start' with one 'to' or 'end'");
        }
        if (headings->separator == kAnySeparator && headings->columns > 2 * headings->from.size() &&
            cursor_.ahead().could_be_pairs()) {
          doubt(Oddity::kTitleAsHeadings,
                "this is read as headings, so other columns are ignored; if it is a title, begin it with #");
        }
        cursor_.advance();
        return headings;
      }
      if (!is_title(cursor_.cells())) break;
      const auto has_digit = [](const Cell& cell) { return std::ranges::any_of(cell.text, is_digit); };
      if (std::ranges::any_of(cursor_.cells(), has_digit))
        doubt(Oddity::kNumberInTitle,
              "a line with a number in it is read as a title; if it is a jump, correct it");
      if (names_end_before_start(cursor_.text())) {
        doubt(Oddity::kOrderInTitle,
              "this is read as a title, so each pair is 'from' and then 'to'; for the other order, make it "
              "'to,from'");
      }
    }
    return std::nullopt;
  }

  /// A sentence such as "Race from start to end" has the words of headings, but no columns below it.
  [[nodiscard]] bool heads_a_table(const Headings& headings) const {
    const Cursor next = cursor_.ahead();
    if (next.at_end() || read_headings(next.text())) return false;
    if (headings.columns == 2 || headings.separator != kAnySeparator) return true;
    const bool only_names = headings.columns == 3;
    const bool paired = headings.from.size() == headings.to.size();
    return paired && (only_names || next.cells().size() >= headings.columns);
  }

  [[nodiscard]] std::int64_t integer(std::string_view text) const {
    const std::optional<std::int64_t> value = read_integer(text);
    if (value) return *value;
    if (text.empty()) fail("a value is missing");
    if (text.ends_with(".000")) fail(ambiguous_point(text));
    fail(quote(text) + " is not a whole number" + (is_digit(text[0]) ? " in plain digits" : ""));
  }

  /// An empty cell is harmless only as a margin, or between whole groups of `group` cells.
  void require_no_gaps(std::size_t group) const {
    const std::vector<Cell>& cells = cursor_.cells();
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const int empty = cells[at].empty_before;
      const bool gap = at == 0 ? group == 2 && (empty - indent_) % 2 != 0 : empty > 0 && at % group != 0;
      if (gap) fail("a value is missing: a cell is empty");
    }
  }

  void require_room() const {
    if (listing_.lines() == kMaxJumpLines) fail("the board is past the limit of 8,000,000 listed jumps");
  }

  void add_jump(std::int64_t from, std::int64_t to) {
    require_room();
    listing_.jumps.push_back({from, to, cursor_.line()});
  }

  void read_special_line() {
    const std::vector<Cell>& cells = cursor_.cells();
    const bool misses = cursor_.kind() == LineKind::kMiss;
    if (cells.size() < 2 || cells.size() > (misses ? 3U : 2U)) {
      fail(misses ? "a square that misses turns is 'M SQUARE' or 'M SQUARE TURNS'"
                  : "a square that rolls again is 'R SQUARE'");
    }
    require_no_gaps(3);
    require_room();
    ListedSpecial special{.square = integer(cells[1].text), .line = cursor_.line()};
    if (misses) special.missed_turns = cells.size() == 3 ? integer(cells[2].text) : 1;
    listing_.specials.push_back(special);
  }

  void read_lettered_line() {
    if (cursor_.kind() == LineKind::kMiss || cursor_.kind() == LineKind::kAgain) return read_special_line();
    const std::vector<Cell>& cells = cursor_.cells();
    if (cells.size() != 3) {
      fail(fmt::format("a jump needs two squares after its letter, but has {}", cells.size() - 1));
    }
    require_no_gaps(3);
    const std::int64_t first = integer(cells[1].text);
    const std::int64_t second = integer(cells[2].text);
    const bool in_order = (first < second) == (cursor_.kind() == LineKind::kLadder);
    add_jump(in_order ? first : second, in_order ? second : first);
  }

  void read_standard_board() {
    if (!cursor_.is_header()) fail("expected a header 'W H T', not " + quote(trim(cursor_.text())));
    require_no_gaps(3);
    const std::uint64_t header_line = cursor_.line();
    const std::int64_t width = integer(cursor_.cells()[0].text);
    const std::int64_t height = integer(cursor_.cells()[1].text);
    const std::int64_t promised = integer(cursor_.cells()[2].text);
    if (width < 1 || height < 1 || promised < 0) {
      fail("a header 'W H T' needs a width and a height of at least 1, and 0 or more jumps");
    }
    listing_.jumps.clear();
    listing_.specials.clear();
    for (cursor_.advance(); cursor_.is_lettered(); cursor_.advance()) {
      if (listing_.lines() == promised) {
        fail(
            fmt::format("more jumps than the {} that the header on line {} promises", promised, header_line));
      }
      read_lettered_line();
    }
    if (listing_.lines() < promised) {
      if (!cursor_.at_end() && !cursor_.is_header()) {
        fail(fmt::format("expected a jump 'L A B' or 'C A B' under the header on line {}, not {}",
                         header_line, quote(trim(cursor_.text()))));
      }
      collector_.fail(
          header_line,
          fmt::format("the header 'W H T' promises {} jumps, but {} follow{}", promised, listing_.lines(),
                      cursor_.is_header() && listing_.lines() == 0
                          ? "; three columns of numbers need headings, such as id,from,to"
                          : ""));
    }
    const std::int64_t too_many = kMaxSquares + 1;
    collector_.add(std::min(width, too_many) * std::min(height, too_many), width, listing_, header_line);
  }

  void read_pairs(bool reversed) {
    const std::vector<Cell>& cells = cursor_.cells();
    for (std::size_t at = 0; at < cells.size(); at += 2) {
      const std::int64_t first = integer(cells[at].text);
      if (at + 1 == cells.size()) fail("the line has an odd count of numbers, so a jump lacks a square");
      const std::int64_t second = integer(cells[at + 1].text);
      add_jump(reversed ? second : first, reversed ? first : second);
    }
    require_no_gaps(2);
  }

  void read_row(const Headings& headings) {
    std::vector<std::string_view> cells = headings.cells(cursor_.text());
    const bool ends_in_text = headings.separator == kAnySeparator &&
                              std::max(headings.from.back(), headings.to.back()) + 1 < headings.columns;
    if (cells.size() > headings.columns && !ends_in_text) {
      fail(fmt::format("the line has {} cells, but there are {} headings", cells.size(), headings.columns));
    }
    if (cells.size() < headings.columns && std::ranges::count(cursor_.text(), '"') % 2 != 0) {
      fail("a quote is not closed; a cell cannot run over several lines");
    }
    if (!cells.empty() && is_total(cells[0])) {
      collector_.warn(Oddity::kTotalRow, cursor_.line(),
                      "a row that looks like a total is read as a jump; if it is one, remove it");
    }
    if (std::ranges::find(cells, LineKind::kMiss, read_line_kind) != cells.end()) {
      collector_.warn(Oddity::kSpecialAsJump, cursor_.line(),
                      "under headings a row with an M is read as a jump; for a missed turn, use --miss");
    }
    cells.resize(headings.columns);
    for (std::size_t pair = 0; pair < headings.from.size(); ++pair) {
      const std::string_view from = cells[headings.from[pair]];
      const std::string_view to = cells[headings.to[pair]];
      if (from.empty() && to.empty() && headings.from.size() > 1) continue;
      add_jump(integer(from), integer(to));
      const LineKind opposite =
          listing_.jumps.back().from < listing_.jumps.back().to ? LineKind::kChute : LineKind::kLadder;
      if (headings.from.size() == 1 && std::ranges::find(cells, opposite, read_line_kind) != cells.end()) {
        collector_.warn(
            Oddity::kLetterIgnored, cursor_.line(),
            "the jump's letter or word contradicts its columns; the headings decide its direction");
      }
    }
  }

  void read_pair_board(const std::optional<Headings>& headings) {
    const std::uint64_t first_line = cursor_.line();
    const bool may_be_counts = !headings && !cursor_.is_lettered() && cursor_.cells().size() == 2;
    for (; !cursor_.at_end(); cursor_.advance()) {
      if (headings && headings->columns > 2) {
        read_row(*headings);
      } else if (cursor_.is_lettered()) {
        read_lettered_line();
      } else {
        read_pairs(headings && headings->from[0] == 1);
      }
    }
    if (headings && std::min(headings->from[0], headings->to[0]) > 0 && cursor_.commented_row() > 0) {
      collector_.warn(
          Oddity::kRowAsComment, cursor_.commented_row(),
          "rows that begin with #, like this one, are read as comments; if they are jumps, remove the #");
    }
    const std::int64_t later = std::ssize(listing_.jumps) - 1;
    if (may_be_counts &&
        (listing_.jumps[0].to == later || listing_.jumps[0].from + listing_.jumps[0].to == later)) {
      collector_.warn(Oddity::kCountAsPair, first_line,
                      "the first pair looks like a count of the pairs after it, but is read as a jump; "
                      "if it is a count, remove it");
    }
    for (const auto& [oddity, line, cause] : doubts_) collector_.warn(oddity, line, cause);
    if (squares_ == 0) {
      collector_.warn(Oddity::kAssumedSquares, first_line,
                      "there is no header, so 100 squares are assumed; --squares gives the number");
    }
    collector_.add(squares_ == 0 ? kAssumedSquares : squares_, 0, listing_, first_line);
  }

  Cursor cursor_;
  BoardCollector collector_;
  Square squares_;
  int indent_ = 0;  ///< the empty cells that begin the first data line
  std::vector<std::tuple<Oddity, std::uint64_t, std::string_view>> doubts_;
  Listing listing_;
};

}  // namespace

BoardFile parse_boards(std::string_view text, const std::string& name, const ReadOptions& options) {
  return Parser(text, name, options).parse();
}

BoardFile BoardPicker::pick(const ReadOptions& options) {
  Parser parser(text_, name_, options);
  if (!starts_.empty()) return parser.parse_picked(starts_, boards_read_);
  std::vector<Lines> starts;
  BoardFile file = parser.parse(&starts);
  boards_read_ += starts.size();
  starts_ = std::move(starts);
  return file;
}

}  // namespace chutes
