// Random boards, written in every form and saved in every way, read back whole or are refused.
#include <fmt/ranges.h>

#include <boost/algorithm/string/replace.hpp>
#include <random>

#include "chutes/board_file.h"
#include "support/checks.h"

namespace chutes::testing {
namespace {
BOOST_AUTO_TEST_SUITE(any_form_test)

/// A list has {0} for N, {1} for its items, {2} and {3} for their starts and ends, and {4} for their count.
/// An item has {0} and {1} for its start and end, {2} and {3} for its lower and higher square, and {4} for
/// its kind.
struct Form {
  const char* list;
  const char* item;
  const char* between = "\n";
  const char* snakes = nullptr;  ///< their own list, after that of the ladders
  bool gives_the_size = false;
};

constexpr auto kForms = std::to_array<Form>({
    {"{1}", "{0} {1}"},
    {"{1}", "{0},{1}", " "},
    {"{0}\n{1}", "{0}\t{1}", "\n", nullptr, true},
    {"{4}\n{1}", "{0} {1}"},
    {"{0} 1 {4}\n{1}", "{0} {1}", "\n", nullptr, true},
    {"1\n{4}\n{1}", "{0} {1}", "\n", "\n{4}\n{1}"},
    {"{1}", "{0} -> {1}", ", "},
    {"{1}", "{4} {2} {3}"},
    {"Ladders\n{1}", "{2}-{3}", "\n", "\nSnakes\n{1}"},
    {"To;From;Type\n{1}", "{1};{0};{4}"},
    {"type,top,bottom\n{1}", "{4},{3},{2}"},
    {"# Ours\n\nSome words.\n\n| End | Start |\n|---|---|\n{1}\n\nMore words.", "| {1} | {0} |"},
    {"{1}", "- A {4} from {0} to {1}"},
    {"BOARD_SIZE = {0}\nLADDERS = {{{1}}}", "{0}: {1}", ", ", "\nSNAKES = {{{1}}}", true},
    {"void init() {{\n{1}\n}}", "  board.add(new {4}({0}, {1}));"},
    {"{1}", "next[{0}] = {1};", " "},
    {"const links = [\n{1}\n];", "  {{to: {1}, from: {0}, type: '{4}'}}", ",\n"},
    {"<board size=\"{0}\">\n{1}\n</board>", " <{4} end=\"{1}\" start=\"{0}\"/>", "\n", nullptr, true},
    {"to <- c({3})\nfrom <- c({2})", ""},
    {"size: {0}\njumps:\n{1}", "  - end: {1}\n    start: {0}", "\n", nullptr, true},
    {R"({{"squares": {0}, "ladders": [{1}])", "[{0}, {1}]", ", ", R"(, "snakes": [{1}]}})", true},
});

std::string written(const char* list, const Form& form, Square squares, const std::vector<Jump>& jumps) {
  std::vector<std::string> items;
  std::vector<Square> starts;
  std::vector<Square> ends;
  for (const auto [from, to] : jumps) {
    items.push_back(fmt::format(fmt::runtime(form.item), from, to, std::min(from, to), std::max(from, to),
                                from < to ? "Ladder" : "Snake"));
    starts.push_back(from);
    ends.push_back(to);
  }
  return fmt::format(fmt::runtime(list), squares, fmt::join(items, form.between), fmt::join(starts, ", "),
                     fmt::join(ends, ", "), jumps.size());
}

std::string written(const Form& form, const Board& board, std::mt19937& random) {
  std::vector<Jump> jumps(board.jumps().begin(), board.jumps().end());
  if (random() % 3 != 0) std::ranges::shuffle(jumps, random);
  if (form.snakes == nullptr) return written(form.list, form, board.squares(), jumps);
  const auto snakes = std::ranges::stable_partition(jumps, [](Jump jump) { return jump.from < jump.to; });
  return written(form.list, form, board.squares(), {jumps.begin(), snakes.begin()}) +
         written(form.snakes, form, board.squares(), {snakes.begin(), snakes.end()});
}

BOOST_AUTO_TEST_CASE(any_board_in_any_form_reads_back_and_few_are_refused) {
  constexpr int kBoards = 300;
  std::mt19937 random(22);  // NOLINT(cert-msc51-cpp)
  for (const Form& form : kForms) {
    int refused = 0;
    for (int index = 1; index <= kBoards; ++index) {
      const int side = std::array{10, 10, 8, 12, 6}.at(index % 5);
      const Board board = random_board(side, side - (index % 3), side - (index % 4), 22, index);
      const std::string text = boost::replace_all_copy(written(form, board, random), "\n",
                                                       std::array{"\n", "\r\n", "\r"}.at(random() % 3));
      BOOST_TEST_INFO_SCOPE(text);
      BoardFile file;
      if (error_of([&] {
            file = parse_boards(text, "f", {.squares = form.gives_the_size ? 0 : board.squares()});
          }) != "no error") {
        ++refused;
        continue;
      }
      BOOST_REQUIRE(file.boards.size() == 1 && file.warnings.empty());
      BOOST_REQUIRE(file.boards[0].board.squares() == board.squares() &&
                    std::ranges::equal(file.boards[0].board.jumps(), board.jumps()));
    }
    BOOST_TEST(refused <= (&form == kForms.data() ? kBoards / 100 : 0),
               form.list << " " << form.item << ": " << refused);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace
}  // namespace chutes::testing
