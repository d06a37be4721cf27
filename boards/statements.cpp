#include "boards/statements.h"

#include <fmt/format.h>

#include <ranges>

#include "base/text.h"
#include "boards/words.h"

namespace chutes {
namespace {

[[noreturn]] void refuse_run(SourceLine line, const std::string& cause) { line.fail(cause + kFormThatWorks); }

std::vector<std::size_t> places_of_numbers(Tokens tokens) {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].is_number()) places.push_back(at);
  }
  return places;
}

Tokens between(Tokens tokens, std::size_t begin, std::size_t end) {
  return tokens.subspan(begin, end - begin);
}

/// Nothing unless the words are for the two ends of a jump.
std::optional<ColumnPair> columns_named(const std::string& first, const std::string& second) {
  if (first.empty() || second.empty()) return std::nullopt;
  const Headings headings = headings_of(std::array<std::string_view, 2>{first, second});
  return headings.pairs.empty() ? std::nullopt : std::optional(headings.pairs[0]);
}

void require_plain_numbers(Tokens tokens, SourceLine line) {
  for (const Token& token : tokens) {
    const bool is_unreadable =
        token.kind == Token::Kind::kTimes || (token.kind == Token::Kind::kUnknown && token.text != "!");
    if (is_unreadable || token.number < 0) refuse_run(line, why_not_whole(token.text));
  }
}

/// The places of the two ends in a record with more numbers, such as "{id: 1, from: 3, to: 17}".
std::optional<std::pair<std::size_t, std::size_t>> named_ends_among(Tokens tokens,
                                                                    const std::vector<std::size_t>& numbers) {
  if (numbers.size() <= 2) return std::nullopt;
  std::vector<std::size_t> ends;
  std::vector<std::string> roles;
  for (std::size_t begin = 0; const std::size_t number : numbers) {
    const Tokens label = between(tokens, std::exchange(begin, number + 1), number);
    if (std::ranges::none_of(label, &Token::is_word)) return std::nullopt;
    if (std::string role = role_word_in(label); !role.empty()) {
      ends.push_back(number);
      roles.push_back(std::move(role));
    }
  }
  if (ends.size() != 2 || !columns_named(roles[0], roles[1])) return std::nullopt;
  return std::pair(ends[0], ends[1]);
}

bool is_singular_kind(const Token& token) {
  return token.is_word() && token.text.size() > 1 && way_of(read_line_kind(token.text)) != Direction::kEither;
}

}  // namespace

void StatementReader::read(Tokens tokens, SourceLine line, const ColumnPair* columns) {
  line_ = line;
  columns_ = columns;
  const std::size_t jumps_before = listing_->jumps.size();
  if (!tokens.empty() && is_one_of(tokens[0].text, "break default") && run_values_ % 2 == 0) end_run(false);
  for (const Token& token : tokens) {
    if (token.is_bracket()) {
      const Tokens rest(&token + 1, tokens.data() + tokens.size());
      const bool holds_one_value =
          rest.size() > 1 && rest[0].is_number() && rest[1].kind == Token::Kind::kClose;
      token.kind == Token::Kind::kOpen ? open(token, holds_one_value) : close(token);
      continue;
    }
    if (token.has_a_value() && run_values_++ == 0) run_line_ = line;
    run_.push_back(token);
  }
  end_line(std::ranges::count_if(tokens, &Token::has_a_value));
  if (columns != nullptr && listing_->jumps.size() > jumps_before + 1)
    line.fail(
        "the line has more numbers than headings, which may be more jumps or other columns; give each its "
        "heading");
}

void StatementReader::open(const Token& token, bool holds_one_value) {
  constexpr std::size_t kDeepest = 16;
  constexpr std::size_t kLongestName = 256;
  if (brackets_.size() == kDeepest) line_.fail("the brackets are nested too deeply, past the limit of 16");
  const auto after_values = std::ranges::find_if(run_ | std::views::reverse, &Token::has_a_value).base();
  std::vector<Token> name(after_values, run_.end());
  if (name.size() > kLongestName) refuse_run(line_, "too many words stand before this bracket");
  const std::string words = words_in(name);
  const bool names_jumps = mentions_a_kind(words) || has_one_of(words, "jump jumps");
  if (has_one_of(words, "cbind zip"))
    line_.fail("these may be pairs, or a list for each end; write two lists, named 'from' and 'to'");
  // As in "case 3: go(17)".
  const bool is_mid_pair = run_values_ == 1 &&
                           (run_line_.line == line_.line || !role_word_in(name).empty()) &&
                           (!names_jumps || holds_one_value);
  // As in "snakes[0] = new Snake(22, 4)".
  const bool follows_an_index = run_values_ == 1 && names_jumps && name[0].text == "]";
  if (is_mid_pair) {
    name.clear();
  } else if (run_values_ > 0 && !follows_an_index) {
    run_.erase(after_values, run_.end());
    end_run(false);
  } else {
    run_.clear();
    run_values_ = 0;
  }
  const char opener = token.text[0];
  BracketName parsed(name, opener);
  const bool is_a_board = has_one_of(parsed.words, "board") && opener != '(';
  const bool has_the_only_such_name =
      parsed.is_a_list ? names_jumps || is_a_board : is_a_board && opener == '<';
  // As in "starts = array([".
  if (name.empty() && !brackets_.empty() && !brackets_.back().holds_a_run)
    parsed.end_role = brackets_.back().name.end_role;
  name.push_back(token);
  brackets_.push_back({")]}>"[std::string_view("([{<").find(opener)], line_, std::move(name),
                       std::move(parsed), section, listing_ -> jumps.size(), false, has_the_only_such_name});
  if (const Direction kind = brackets_.back().name.list_kind; kind != Direction::kEither)
    section = {kind, Section::Origin::kName};
}

void StatementReader::require_new_name(const Bracket& bracket) {
  if (bracket.has_the_only_such_name && bracket.holds_a_run &&
      !names_.insert(words_of(bracket.name.words)).second)
    bracket.line.fail(quote(trim(bracket.name.words)) +
                      " is given twice, for one board or for two; join them, or put each board in a file");
}

void StatementReader::count_group(const Bracket& group) {
  const std::size_t jumps = listing_->jumps.size() - group.jumps_before;
  if (brackets_.size() < 2 || jumps == 0 || !group.name.words.empty()) return;
  Bracket& outer = brackets_[brackets_.size() - 2];
  outer.grouped_jumps += jumps;
  ++outer.groups;
  if (outer.groups > 1 && outer.grouped_jumps > outer.groups)
    refuse_run(group.line,
               "these brackets may group the jumps of one board, part several boards, or hold coordinates");
}

void StatementReader::close(const Token& token) {
  if (brackets_.empty() || brackets_.back().closer != token.text.back())
    refuse_run(line_, fmt::format("the bracket {} closes none that is open", quote(token.text)));
  Bracket& bracket = brackets_.back();
  const Extent extent = extent_in(bracket.name.last_word);
  const bool is_bare = run_values_ > 0 && std::ranges::all_of(run_, &Token::is_number);
  if (is_bare && extent != Extent::kNone && run_values_ == 2 &&
      (bracket.closer == ')' || bracket.name.is_a_list)) {
    // As in "Board(5, 6)".
    run_.insert(run_.begin(), {Token::Kind::kWord, bracket.name.last_word});
    end_run(false);
  } else if (run_values_ > 1 || bracket.holds_a_run || (is_bare && !bracket.name.end_role.empty())) {
    end_run(false);
  } else {
    // Too little for a jump, as in "next[3] = 17", so the run goes on.
    run_.insert(run_.begin(), bracket.name_tokens.begin(), bracket.name_tokens.end());
    run_.push_back(token);
  }
  require_new_name(bracket);
  count_group(bracket);
  section = bracket.outer_section;
  brackets_.pop_back();
}

void StatementReader::end_line(std::size_t values) {
  if (brackets_.empty()) return end_run(true);
  // A record may have a line for each key, and a list of ends may have several.
  const bool goes_on = run_values_ == 0 ? std::ranges::any_of(run_, is_singular_kind)
                                        : values < 2 || !brackets_.back().name.end_role.empty();
  if (!goes_on) end_run(brackets_.back().line.line < line_.line);
}

void StatementReader::end_run(bool is_a_whole_line) {
  if (run_values_ > 0) {
    for (Bracket& bracket : brackets_) bracket.holds_a_run = true;
    if (has_one_of(words_in(run_) + (brackets_.empty() ? "" : brackets_.back().name.words), "miss again"))
      run_line_.fail(
          "special squares are not read in this form; give each a line, such as 'M 15 2' or 'R 33'");
    take_sizes(run_, run_line_, *listing_);
    const auto values = std::ranges::count_if(run_, &Token::has_a_value);
    if (values > 0 && !take_end_list()) values == 1 ? take_lone_value() : take_pairs(is_a_whole_line);
  }
  run_.clear();
  run_values_ = 0;
}

bool StatementReader::take_end_list() {
  const auto first = std::ranges::find_if(run_, &Token::has_a_value);
  std::string name(trim(words_in({run_.begin(), first})));
  const bool is_named_in_the_line = role_in(name) != Role::kNone && run_.end() - first > 1;
  if (name.empty() && !brackets_.empty())
    name = brackets_.back().name.end_role;
  else if (!is_named_in_the_line)
    return false;
  if (name.empty() || !std::all_of(first, run_.end(), std::mem_fn(&Token::has_a_value))) return false;
  EndList& list = end_lists_.emplace_back(EndList{name, section, run_line_});
  std::transform(first, run_.end(), std::back_inserter(list.cells), std::mem_fn(&Token::text));
  return true;
}

/// A setting such as "players = 2", or a count such as "Snakes: 2".
void StatementReader::take_lone_value() {
  const Token& value = *std::ranges::find_if(run_, &Token::has_a_value);
  const std::string words = words_in(run_);
  const bool is_labelled =
      &value == &run_.back() && run_[0].is_word() && std::ranges::none_of(run_, &Token::is_bracket);
  const bool is_a_setting = is_labelled && run_[run_.size() - 2].is_link() && role_word_in(run_).empty() &&
                            extent_in(words) == Extent::kNone;
  const bool is_a_count = is_labelled && value.is_number() && has_one_of(words, "ladders snakes chutes");
  if (is_a_count && direction_in(words) != Direction::kEither &&
      (names_jumps(words) || has_one_of(words, "count num number")))
    counts_.push_back({direction_in(words), value.number, run_line_});
  if (mentions_a_kind(words) ? is_a_count : is_a_setting) return;
  refuse_run(run_line_,
             value.is_number()
                 ? fmt::format("the line has an odd count of numbers: {} is no size, and no half of a pair",
                               value.number)
                 : why_not_whole(value.text));
}

void StatementReader::take_pairs(bool is_a_whole_line) {
  require_plain_numbers(run_, run_line_);
  const std::vector<std::size_t> numbers = places_of_numbers(run_);
  if (const auto ends = named_ends_among(run_, numbers)) return take_pair(run_, ends->first, ends->second);
  const bool is_a_flat_list = numbers.size() > 2 && numbers.size() == run_.size() && !brackets_.empty() &&
                              brackets_.back().name.is_a_list;
  if (is_a_flat_list)
    run_line_.fail(
        "these numbers may not be pairs, but one end of each jump; name two such lists like 'snake_from' and "
        "'snake_to', or "
        "else link each pair, as in 3:17");
  if (numbers.size() % 2 != 0)
    refuse_run(run_line_, "the line has an odd count of numbers, so a jump lacks a square");

  const bool kinds_follow = run_[0].is_number() && run_.back().is_word();
  for (std::size_t nth = 0, begin = 0; nth < numbers.size(); nth += 2) {
    const bool is_last = nth + 2 == numbers.size();
    const std::size_t end = is_last ? run_.size() : kinds_follow ? numbers[nth + 2] : numbers[nth + 1] + 1;
    if (nth > 0 && run_[numbers[nth - 1] + 1].is_link())
      refuse_run(run_line_, quote(run_[numbers[nth - 1] + 1].text) +
                                " does not stand between the two squares of a jump");
    const bool is_bare = numbers[nth] + 1 == numbers[nth + 1] && !brackets_.empty();
    if (is_bare && (numbers.size() > 2 || (brackets_.back().name.is_a_list && !is_a_whole_line)))
      refuse_run(
          run_line_,
          "these numbers may not be pairs; link each pair, as in 3:17, or put it in brackets of its own");
    take_pair(between(run_, begin, end), numbers[nth] - begin, numbers[nth + 1] - begin);
    begin = end;
  }
}

Direction StatementReader::take_kind(Tokens tokens, std::size_t first, std::size_t second) {
  Direction kind = brackets_.empty() ? Direction::kEither : brackets_.back().name.own_kind;
  // A letter may as well be a key or the name of an array.
  const bool letters_count = shape_of(between(tokens, first, second)).empty();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (!tokens[at].is_word()) continue;
    const bool is_an_array = at + 1 < tokens.size() && tokens[at + 1].kind == Token::Kind::kOpen;
    const Direction own = way_of(read_line_kind(tokens[at].text));
    if (own != Direction::kEither && !is_an_array && (letters_count || is_singular_kind(tokens[at]))) {
      if (kind != Direction::kEither && kind != own)
        refuse_run(run_line_, "one pair is called both a snake and a ladder");
      kind = own;
    } else if (const Direction named = direction_in(tokens[at].text); named != Direction::kEither) {
      section = {named, Section::Origin::kName};
    }
  }
  return kind;
}

void StatementReader::take_pair(Tokens tokens, std::size_t first, std::size_t second) {
  const auto label_before = [&](std::size_t at) {
    std::size_t begin = at;
    while (begin > 0 && !tokens[begin - 1].is_number()) --begin;
    return between(tokens, begin, at);
  };
  const std::string first_role = role_word_in(label_before(first));
  const std::string second_role = role_word_in(label_before(second));
  const std::optional<ColumnPair> named = columns_named(first_role, second_role);
  if (!named) require_squares(label_before(first), label_before(second), run_line_);
  const bool is_one_end_named = !named && std::ranges::none_of(label_before(first), &Token::is_bracket);
  const bool is_in_order =
      role_of(first_role) <= Role::kFrom && (second_role.empty() || role_of(second_role) == Role::kTo);
  if (is_one_end_named && !is_in_order)
    run_line_.fail(
        "only one end of this jump is named, so its order is in doubt; name both, as in 'from 3 to 17'");

  std::string shape;
  for (const Bracket& bracket : brackets_) shape += bracket.name.shape;
  // The other words of a record that names its ends are its own, such as a colour.
  if (!named || brackets_.empty()) {
    const std::string own_shape = shape_of(tokens);
    for (const std::string_view word : split(own_shape, ' ')) {
      if (!named || role_of(word) == Role::kNone) shape += word;
    }
  }
  // "Ladders 1-2" may be a title.
  if (first > 0 && tokens[first - 1].is_word() && has_one_of(tokens[first - 1].text, "ladders snakes chutes"))
    shape += "title";

  const Direction kind = take_kind(tokens, first, second);
  const ColumnPair as_written{0, 1, Ordering::kAsWritten};
  const ColumnPair& columns = columns_ != nullptr && kind == Direction::kEither ? *columns_ : as_written;
  listing_->add(jump_in(named.value_or(columns), std::array{tokens[first].text, tokens[second].text}, kind,
                        section, run_line_));
  const bool is_listed = !brackets_.empty() && brackets_[0].name.is_a_list;
  shapes_.add(shape, run_line_, is_listed ? &listing_->jumps.back() : nullptr);
}

void StatementReader::finish() {
  shapes_.require_one();
  if (!brackets_.empty()) brackets_.back().line.fail("a bracket on this line is never closed");
  add_end_lists(end_lists_, *listing_);
  const auto ladders = std::ranges::count(listing_->jumps, Direction::kUp, &ListedJump::likely_direction);
  for (const auto& [direction, number, line] : counts_) {
    const std::int64_t listed = direction == Direction::kUp ? ladders : std::ssize(listing_->jumps) - ladders;
    if (listed != number && !listing_->jumps.empty())
      line.fail(fmt::format("the count is {}, but the file lists {}; correct it, or put each board in a file",
                            number, listed));
  }
}

}  // namespace chutes
