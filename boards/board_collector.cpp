#include "boards/board_collector.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "base/stage.h"
#include "base/text.h"
#include "game/advance.h"
#include "game/rule_checks.h"

namespace chutes {
namespace {

constexpr std::uint64_t kMaxBoards = 2'000'000;
constexpr std::size_t kLinesShown = 5;

}  // namespace

BoardCollector::BoardCollector(const ReadOptions& options, const Control& control)
    : options_(&options), control_(&control), ranges_left_(options.only) {
  std::ranges::sort(ranges_left_, std::greater{}, &BoardRange::first);
}

void BoardCollector::warn(Oddity oddity, SourceLine line, std::string_view cause) {
  Cases& cases = cases_[static_cast<std::size_t>(oddity)];
  if (cases.count++ == 0) cases.cause = cause;
  cases.first_lines.insert(std::ranges::upper_bound(cases.first_lines, line, std::less{}), line);
  if (cases.first_lines.size() > kLinesShown) cases.first_lines.pop_back();
}

void BoardCollector::irregular(Oddity oddity, SourceLine line, std::string_view cause,
                               std::string_view remedy) {
  if (options_->strict) line.fail(fmt::format("{} (an error under --strict)", cause), {"strict"});
  warn(oddity, line, std::string(cause).append(remedy));
}

void BoardCollector::reject(SourceLine line, const Error& fault, bool may_skip) {
  if (!may_skip || !options_->skip_invalid) {
    const std::string_view hint = may_skip ? " (--skip-invalid leaves such boards out)" : "";
    line.fail(fmt::format("board {} is invalid: {}{}", boards_seen_, fault.what(), hint), fault.options());
  }
  warn(Oddity::kInvalidBoard, line,
       fmt::format("invalid boards are left out; in the first, {}", fault.what()));
  ++file_.skipped;
}

std::optional<std::uint64_t> BoardCollector::skip_to_pick(std::uint64_t boards) {
  if (!options_->only.empty()) {
    while (!ranges_left_.empty() && ranges_left_.back().last <= boards_seen_) ranges_left_.pop_back();
    const std::uint64_t before_pick =
        ranges_left_.empty() ? boards : std::max<std::uint64_t>(ranges_left_.back().first, 1) - 1;
    boards_seen_ = std::clamp(before_pick, boards_seen_, boards);
  }
  return boards_seen_ < boards ? std::optional(boards_seen_ + 1) : std::nullopt;
}

bool BoardCollector::picks_next_board(SourceLine line) {
  if (boards_seen_ == kMaxBoards) line.fail("the file is past the limit of 2,000,000 boards");
  report(*control_, "boards read", boards_seen_, boards_seen_);
  ++boards_seen_;
  while (!ranges_left_.empty() && ranges_left_.back().last < boards_seen_) ranges_left_.pop_back();
  return options_->only.empty() || (!ranges_left_.empty() && ranges_left_.back().first <= boards_seen_);
}

std::optional<std::vector<Jump>> BoardCollector::regular_jumps(Square squares,
                                                               const std::vector<ListedJump>& listed) {
  kept_.clear();
  for (const ListedJump& jump : listed) {
    if (jump.from < 1 || jump.to < 0) {
      reject(jump.line, Error(fmt::format("square {} is below 1", std::min(jump.from, jump.to))),
             !options_->strict);
      return std::nullopt;
    }
    if (jump.from == jump.to) {
      irregular(Oddity::kSelfJump, jump.line, "a jump from a square to itself", " is ignored");
    } else if (jump.from > squares) {
      irregular(Oddity::kStartPastEnd, jump.line, "a jump that starts past the last square", " is ignored");
    } else if (jump.to > squares) {
      reject(jump.line, Error(fmt::format("a jump ends on {}, past the last square, {}", jump.to, squares)),
             !options_->strict);
      return std::nullopt;
    } else {
      kept_.push_back(&jump);
    }
  }
  std::ranges::sort(kept_, [](const ListedJump* a, const ListedJump* b) {
    return a->from != b->from ? a->from < b->from : a < b;
  });
  std::vector<Jump> jumps;
  jumps.reserve(kept_.size());
  for (const ListedJump* jump : kept_) {
    if (!jumps.empty() && jumps.back().from == jump->from) {
      irregular(Oddity::kSecondJump, jump->line, "a second jump from one square", " replaces the first");
      jumps.pop_back();
    }
    jumps.push_back({static_cast<Square>(jump->from), static_cast<Square>(jump->to)});
  }
  return jumps;
}

std::optional<std::vector<SpecialSquare>> BoardCollector::regular_specials(
    Square squares, const std::vector<ListedSpecial>& listed) {
  std::map<Square, SpecialSquare> by_square;
  for (const ListedSpecial& special : listed) {
    const auto invalid = [&](const std::string& cause) {
      reject(special.line, Error(cause), !options_->strict);
      return std::nullopt;
    };
    if (special.square < 1 || special.square > squares)
      return invalid(fmt::format("the special square {} is not on the board", special.square));
    const std::int64_t turns = special.missed_turns;
    if (special.kind == Special::kMiss && (turns < 1 || turns > kMaxMissedTurns)) {
      return invalid(fmt::format("a square costs from 1 to the limit of 1,000 turns, not {}", turns));
    }
    const auto [earlier, is_new] = by_square.try_emplace(static_cast<Square>(special.square));
    if (!is_new && earlier->second.kind != special.kind) {
      return invalid(fmt::format("square {} cannot both miss a turn and roll again", special.square));
    }
    if (!is_new)
      irregular(Oddity::kSecondSpecial, special.line, "a second mark on one square", " replaces the first");
    earlier->second = {earlier->first, static_cast<int>(turns), special.kind};
  }
  const auto specials = std::views::values(by_square);
  return std::vector(specials.begin(), specials.end());
}

std::optional<Board> BoardCollector::with_edits(Board board, SourceLine line) {
  try {
    return edit_board(std::move(board), options_->edits);
  } catch (const Error& fault) {
    reject(line, fault, true);
    return std::nullopt;
  }
}

void BoardCollector::warn_of_idle_specials(const Board& board) {
  const Rules& rules = options_->rules;
  if (board.specials().empty() && rules.miss.empty() && rules.again.empty()) return;
  const Board played = as_played(board, rules);
  std::set<Square> rested_on;
  for (const Jump& jump : played.jumps()) {
    if (rules.jump_rule == JumpRule::kOnce) rested_on.insert(jump.to);
  }
  for (const ListedJump* jump : kept_) {
    const auto square = static_cast<Square>(jump->from);
    if (played.special_on(square) == nullptr || played.jump_from(square) == nullptr ||
        rested_on.contains(square))
      continue;
    warn(Oddity::kIdleSpecial, jump->line,
         fmt::format("the special square {} never acts, since this jump takes every piece off it", square));
  }
}

void BoardCollector::add(std::int64_t squares, std::int64_t width, const Listing& listing) {
  SourceLine line = listing.line;
  if (squares > kMaxSquares) line.fail("the board is past the limit of 4,000,000 squares");
  if (options_->squares != 0 && options_->squares != squares) {
    line.fail(
        fmt::format("the board has {} squares, which contradicts --squares {}", squares, options_->squares),
        {"squares"});
  }
  auto regular = regular_jumps(static_cast<Square>(squares), listing.jumps);
  auto specials = regular ? regular_specials(static_cast<Square>(squares), listing.specials) : std::nullopt;
  if (!regular || !specials) return;
  std::optional<Board> edited = with_edits(
      {static_cast<Square>(squares), std::move(*regular), static_cast<Square>(width), std::move(*specials)},
      line);
  if (!edited) return;
  Board& board = *edited;
  if (const auto misfit = find_misfit(board, options_->rules, options_->starts)) {
    for (const ListedJump* jump : kept_) {
      if (jump->from == misfit->jump_from) line = jump->line;
    }
    for (const ListedSpecial& special : listing.specials) {
      if (special.square == goal_of(board, options_->rules)) line = special.line;
    }
    reject(line, misfit->error, true);
    return;
  }
  warn_of_idle_specials(board);
  if (file_.files.empty() || file_.files.back() != *line.file) file_.files.push_back(*line.file);
  file_.boards.push_back({boards_seen_, std::move(board)});
}

BoardFile BoardCollector::finish(const std::string& last_file) {
  for (const BoardRange& range : options_->only) {
    if (range.last > boards_seen_) {
      throw Error(fmt::format("--only asks for board {}, but {} ends at board {}", range.last, last_file,
                              boards_seen_),
                  {"only"});
    }
  }
  for (const Cases& cases : cases_) {
    if (cases.count == 0) continue;
    const std::uint64_t more = cases.count - cases.first_lines.size();
    std::vector<std::string> places;
    for (const SourceLine* earlier = nullptr; const SourceLine& place : cases.first_lines) {
      if (earlier == nullptr || earlier->file != place.file) places.push_back(*place.file);
      places.push_back(fmt::format("line {}", place.line));
      earlier = &place;
    }
    file_.warnings.push_back(
        fmt::format("{}{}: {}", fmt::join(places, ", "),
                    more > 0 ? fmt::format(" and {} more ({} in all)", more, cases.count) : "", cases.cause));
  }
  return std::move(file_);
}

}  // namespace chutes
