#include "boards/board_source.h"

#include "base/sizes.h"
#include "base/text_file.h"
#include "boards/forms.h"

namespace chutes {
namespace {

/// Puts spaces in place of all but the ends of lines.
void blank(std::string& text, std::size_t begin, std::size_t end) {
  std::replace_if(&text[begin], &text[end], [](char c) { return c != '\n'; }, ' ');
}

/// Each /* comment */ and <!-- comment -->.
void blank_long_comments(std::string& text) {
  for (std::size_t at = text.find_first_of("/<#"); at < text.size(); at = text.find_first_of("/<#", at + 1)) {
    const std::string_view rest = std::string_view(text).substr(at);
    if (rest.starts_with('#') || rest.starts_with("//")) at += std::min(rest.find('\n'), rest.size());
    if (!rest.starts_with("/*") && !rest.starts_with("<!--")) continue;
    const std::string_view closer = rest[0] == '/' ? "*/" : "-->";
    const std::size_t end = text.find(closer, at + 2);
    if (end == std::string::npos) return;
    blank(text, at, end + closer.size());
    at = end;
  }
}

/// Likewise for Python's, whose three quotes stand on lines of their own.
void blank_docstrings(std::string& text) {
  constexpr std::string_view kQuotes = R"(""")";
  for (std::size_t at = text.find(kQuotes); at < text.size();) {
    const std::size_t end = text.find(kQuotes, at + kQuotes.size());
    if (end == std::string::npos) return;
    const std::size_t before = text.find_last_not_of(" \t", at - 1);
    const bool has_its_own_line = (at == 0 || before == std::string::npos || text[before] == '\n') &&
                                  (text[at + kQuotes.size()] == '\n' || text[at + kQuotes.size()] == '\r');
    if (has_its_own_line) blank(text, at, end + kQuotes.size());
    at = text.find(kQuotes, end + kQuotes.size());
  }
}

}  // namespace

BoardSource::BoardSource(std::string text, std::string name, const Control& control)
    : text_(std::move(text)), name_(std::move(name)) {
  for (std::size_t at = text_.find('\r'); at != std::string::npos; at = text_.find('\r', at + 1)) {
    if (text_[at + 1] != '\n') text_[at] = '\n';
  }
  // A grid would pass for JSON, or for headers.
  if (std::optional<Listing> grid = read_grid(text_, name_)) {
    listings_.push_back(std::move(*grid));
  } else {
    listings_ = read_trees(text_, name_, control, rules_, tree_fault_);
    if (!listings_.empty()) return;
  }
  rules_.take_from(text_, name_);
  LineReader reader(text_, name_);
  is_standard_ = listings_.empty() && find_standard_form(reader);
  if (is_standard_) return;
  blank_long_comments(text_);
  blank_docstrings(text_);
}

void BoardSource::read_standard_form(BoardCollector& collector) {
  LineReader reader(text_, name_);
  Listing listing;
  if (starts_.empty()) {
    std::vector<Lines> starts;
    for (find_standard_form(reader); !reader.cursor.at_end(); ++boards_read_) {
      starts.push_back(reader.cursor.place());
      read_standard_board(reader, listing, collector);
    }
    starts_ = std::move(starts);
    return;
  }
  for (; const std::optional<std::uint64_t> index = collector.skip_to_pick(starts_.size()); ++boards_read_) {
    reader.cursor.go_to(starts_[as_size(*index - 1)]);
    read_standard_board(reader, listing, collector);
  }
}

std::vector<Listing> BoardSource::pair_form(Square squares, const Control& control) const try {
  return read_pair_form({text_, name_}, squares, control);
} catch (const Error&) {
  if (tree_fault_) throw Error(*tree_fault_);
  throw;
}

BoardFile BoardSource::read(std::span<BoardSource* const> sources, const ReadOptions& options,
                            const Control& control) {
  BoardCollector collector(options, control);
  std::optional<Listing> open_board;  // which the next source may add to
  const auto end_board = [&] {
    if (open_board) add_listed_board(*std::exchange(open_board, std::nullopt), collector);
  };
  for (BoardSource* source : sources) {
    if (source->is_standard_) {
      end_board();
      source->read_standard_form(collector);
      continue;
    }
    const bool is_text = source->listings_.empty();
    const std::vector<Listing> of_text =
        is_text ? source->pair_form(options.squares, control) : std::vector<Listing>();
    const std::vector<Listing>& boards = is_text ? of_text : source->listings_;
    if (boards.size() == 1 && (is_text || std::ranges::none_of(boards[0].sizes, &ListedSize::is_sure))) {
      if (!open_board) open_board = Listing{boards[0].line};
      open_board->append(boards[0]);
      continue;
    }
    end_board();
    for (const Listing& board : boards) add_listed_board(board, collector);
  }
  end_board();
  return collector.finish(sources.back()->name_);
}

std::string board_text_of(const std::string& source, const ReadOptions& options, const Control& control) {
  if (const std::optional<Board> board = built_in_board(lower_case(source))) return to_standard_form(*board);
  // The bytes and the text, and then the boards unless few are picked.
  const double bytes_a_byte = options.only.empty() ? 6 : 3;
  return decode_text(read_bytes(source, control, bytes_a_byte), display_name(source));
}

}  // namespace chutes
