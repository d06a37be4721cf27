#include "boards/phrases.h"

#include <algorithm>

#include "base/text.h"
#include "boards/words.h"

namespace chutes {

class PhraseReader::OneLine {
 public:
  OneLine(PhraseReader& reader, SourceLine line) : reader_(&reader), line_(line) {}

  Phrase read(std::span<const Token> tokens) && {
    for (const Token& token : tokens.subspan(take_name(tokens))) {
      take(token);
      previous_ = token.kind;
    }
    end_size();
    if (reader_->start_ && reader_->brackets_.empty()) take_lone_number(tokens);
    if (is_after_a_name_ && !phrase_.jumps.empty() && previous_ == Kind::kWord)
      refuse("a name must come before its pairs");
    return std::move(phrase_);
  }

 private:
  using Kind = Token::Kind;

  [[noreturn]] static void refuse(std::string cause) { throw NotUnderstood{std::move(cause)}; }
  [[noreturn]] static void refuse_odd_count() {
    refuse("the line has an odd count of numbers, so a jump lacks a square");
  }

  /// Returns the tokens that it takes. Before round brackets a name needs "=", or it would match many a
  /// title.
  std::size_t take_name(std::span<const Token> tokens) {
    const auto is_of_a_name = [](const Token& token) {
      return token.kind == Kind::kWord || token.kind == Kind::kLink;
    };
    const std::span name(tokens.begin(), std::ranges::find_if_not(tokens, is_of_a_name));
    if (name.size() < 2 && (name.empty() || name.size() == tokens.size() || tokens[1].text == "(")) return 0;
    if (name.size() == tokens.size() || tokens[name.size()].kind != Kind::kOpen || reader_->start_) return 0;
    const bool is_assigned = std::ranges::find(name, "=", &Token::text) != name.end();
    if (name[0].kind != Kind::kWord || (!is_assigned && tokens[name.size()].text == "(")) return 0;
    std::string text;
    for (const Token& token : name) text.append(token.text).append(" ");
    for (const std::string& word : words_of(text)) {
      if (extent_of(word) != Extent::kNone && word != "board") return 0;
      if (role_of(word) != Role::kNone) refuse(quote(name[0].text) + " seems to list one end of each jump");
    }
    const auto is_known = [](const std::string& word) {
      return direction_of(word) != Direction::kEither || word == "jumps" || word.starts_with("up") ||
             word.starts_with("down");
    };
    phrase_.has_an_unknown_name = std::ranges::none_of(words_of(text), is_known);
    name_section(direction_in(text));
    previous_ = Kind::kLink;
    return name.size();
  }

  void name_section(Direction direction) {
    if (!is_after_a_name_) outer_section_ = reader_->section_;
    is_after_a_name_ = true;
    reader_->section_ = direction;
    phrase_.names_a_section = direction != Direction::kEither;
    turn_ = Direction::kEither;
  }

  void take(const Token& token) {
    switch (token.kind) {
      case Kind::kNumber:
        return extent_ == Extent::kNone ? take_square(token.number) : size_.push_back(token.number);
      case Kind::kWord: return take_word(token.text);
      case Kind::kLink: return take_link(token.text);
      case Kind::kTimes: return take_times(token.text);
      case Kind::kOpen: return open(token.text[0]);
      case Kind::kClose: return close(token.text[0]);
      case Kind::kUnknown: refuse(why_not_whole(token.text));
    }
  }

  void take_square(std::int64_t square) {
    // "Ladders 1-2" is more likely a title.
    if (is_after_a_name_ && previous_ == Kind::kWord) follows_a_bare_name_ = true;
    is_after_a_name_ = false;
    if (!reader_->start_) {
      reader_->start_ = square;
      reader_->is_linked_ = false;
      return;
    }
    if (follows_a_bare_name_) refuse("a name needs ':' or '=' before its pairs");
    ListedJump& jump =
        phrase_.jumps.emplace_back(ListedJump{*reader_->start_, square, line_, reader_->section_});
    reader_->start_.reset();
    if (turn_ != Direction::kEither) jump.section = Direction::kEither;
    jump.turn(turn_);
    if (reader_->is_linked_ || reader_->brackets_.empty()) return;
    Bracket& bracket = reader_->brackets_.back();
    if (++bracket.bare_pairs > (bracket.holds_a_bare_pair ? 1 : 0))
      refuse("these numbers may not be pairs; link each pair, or put it in brackets of its own");
  }

  void take_word(std::string_view text) {
    const std::string word = lower_case(text);
    if (word == "to" && reader_->start_) return take_link(text);
    if (reader_->start_) refuse(why_not_whole(text));
    end_size();
    const LineKind letter = read_line_kind(word);
    if (letter == LineKind::kLadder || letter == LineKind::kChute) {
      const Direction direction = letter == LineKind::kLadder ? Direction::kUp : Direction::kDown;
      take_kind(direction);
    } else if (direction_of(word) != Direction::kEither || word == "jumps") {
      name_section(direction_of(word));
    } else if (word != "from" || (turn_ == Direction::kEither && reader_->brackets_.empty())) {
      extent_ = extent_in(text);
      if (extent_ == Extent::kNone) refuse(why_not_whole(text));
    }
  }

  void take_kind(Direction direction) {
    is_after_a_name_ = false;
    kinds_follow_pairs_ |=
        turn_ == Direction::kEither && previous_ == Kind::kNumber && !phrase_.jumps.empty();
    if (!kinds_follow_pairs_) {
      turn_ = direction;
      return;
    }
    phrase_.jumps.back().turn(direction);
    phrase_.jumps.back().section = Direction::kEither;
  }

  /// "board_size" and "numRows" are known too.
  static Extent extent_in(std::string_view name) {
    std::vector<std::string> words = words_of(name);
    if (words.size() == 2 && (words[0] == "board" || words[0] == "num" || words[0] == "n"))
      words.erase(words.begin());
    return words.size() == 1 && std::ranges::none_of(name, is_digit) ? extent_of(words[0]) : Extent::kNone;
  }

  void take_link(std::string_view text) {
    if (!reader_->start_ && (previous_ == Kind::kNumber || previous_ == Kind::kClose))
      refuse(quote(text) + " does not stand between the two squares of a jump");
    reader_->is_linked_ = true;
  }

  void take_times(std::string_view text) {
    if (reader_->start_ && phrase_.jumps.empty()) {
      extent_ = Extent::kWidthAndHeight;
      size_.push_back(*reader_->start_);
      reader_->start_.reset();
    }
    if (size_.size() != 1) refuse(why_not_whole(text));
  }

  void end_size() {
    const Extent extent = std::exchange(extent_, Extent::kNone);
    const std::vector<std::int64_t> numbers = std::exchange(size_, {});
    const bool takes_two = extent == Extent::kSquaresOrSide || extent == Extent::kWidthAndHeight;
    if (numbers.size() == 2 && takes_two) {
      phrase_.sizes.insert(phrase_.sizes.end(),
                           {{Extent::kColumns, numbers[0], line_}, {Extent::kRows, numbers[1], line_}});
    } else if (numbers.size() == 1 && extent != Extent::kWidthAndHeight) {
      phrase_.sizes.push_back({extent, numbers[0], line_});
    } else if (extent != Extent::kNone && !(numbers.empty() && extent == Extent::kWidthAndHeight)) {
      refuse("a size is written like 'squares 100' or 'board 10 10'");
    }
  }

  void open(char opener) {
    constexpr std::size_t kDeepest = 16;
    if (reader_->start_) refuse_odd_count();
    if (reader_->brackets_.size() == kDeepest) refuse("the brackets are nested too deeply");
    const char closer = std::string_view(")]}")[std::string_view("([{").find(opener)];
    reader_->brackets_.push_back(
        {closer, line_, is_after_a_name_ ? outer_section_ : reader_->section_, !is_after_a_name_});
    if (turn_ != Direction::kEither && opener != '(') reader_->section_ = turn_;
    is_after_a_name_ = false;
  }

  void close(char closer) {
    if (reader_->brackets_.empty() || reader_->brackets_.back().closer != closer)
      refuse(std::string("the bracket '") + closer + "' closes none that is open");
    if (reader_->start_) refuse_odd_count();
    // A name alone in brackets, as in [Snakes], heads what follows.
    if (!is_after_a_name_) reader_->section_ = reader_->brackets_.back().outer_section;
    reader_->brackets_.pop_back();
    end_size();
  }

  void take_lone_number(std::span<const Token> tokens) {
    const bool is_alone =
        tokens.size() == 1 || (phrase_.names_a_section && phrase_.jumps.empty() && !reader_->is_linked_);
    if (!is_alone) refuse_odd_count();
    phrase_.lone_number = std::exchange(reader_->start_, std::nullopt);
  }

  PhraseReader* reader_;
  SourceLine line_;
  Phrase phrase_;
  Kind previous_ = Kind::kLink;
  bool is_after_a_name_ = false;
  bool follows_a_bare_name_ = false;
  bool kinds_follow_pairs_ = false;
  Direction outer_section_ = Direction::kEither;  ///< before that name
  Direction turn_ = Direction::kEither;           ///< of the line's pairs, by a word in the singular
  Extent extent_ = Extent::kNone;                 ///< of the numbers in `size_`
  std::vector<std::int64_t> size_;
};

Phrase PhraseReader::read(std::span<const Token> tokens, SourceLine line) {
  PhraseReader next = *this;
  Phrase phrase = OneLine(next, line).read(tokens);
  *this = std::move(next);
  return phrase;
}

}  // namespace chutes
