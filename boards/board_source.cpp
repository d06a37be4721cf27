#include "boards/board_source.h"

#include "base/sizes.h"
#include "base/text_file.h"
#include "boards/comments.h"
#include "boards/forms.h"

namespace chutes {

BoardSource::BoardSource(std::string text, std::string name, const Control& control)
    : text_(std::move(text)), name_(std::move(name)) {
  for (std::size_t at = text_.find('\r'); at != std::string::npos; at = text_.find('\r', at + 1)) {
    if (text_[at + 1] != '\n') text_[at] = '\n';
  }
  reversing_comment_ = line_of_reversing_comment(text_);
  // A grid would pass for JSON, or for headers.
  if (std::optional<Listing> grid = read_grid(text_, name_)) {
    listings_.push_back(std::move(*grid));
  } else {
    listings_ = read_trees(text_, name_, control, rules_, tree_fault_);
    if (!listings_.empty()) return;
  }
  blank_long_comments(text_);
  rules_.take_from(text_, name_);
  LineReader reader(text_, name_);
  is_standard_ = listings_.empty() && find_standard_form(reader);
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

void BoardSource::require_known_order(const Listing& board) const {
  const auto is_in_doubt = [&](const ListedJump& jump) {
    return jump.line.line >= reversing_comment_ && jump.is_left_to_right();
  };
  if (reversing_comment_ > 0 && std::ranges::any_of(board.jumps, is_in_doubt))
    SourceLine{&name_, reversing_comment_}.fail(kCommentMayNameColumns);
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
    for (const Listing& board : boards) source->require_known_order(board);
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
