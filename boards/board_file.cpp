// Tells the form of each source, and gathers their boards.
#include "chutes/board_file.h"

#include "base/text_file.h"
#include "boards/board_picker.h"
#include "boards/forms.h"
#include "boards/held_boards.h"

namespace chutes {
namespace {

class Sources {
 public:
  Sources(std::span<const std::string> names, const ReadOptions& options)
      : names_(names), collector_(names, options) {}

  /// Adds to `starts`, unless it is null, where each board of the standard form begins.
  void read(std::size_t source, std::string_view text, std::vector<Lines>* starts = nullptr) {
    collector_.begin_source(source);
    std::optional<Listing> grid;
    // A grid of three rows would pass for headers, and one in brackets for JSON. Only a grid has -1 so early.
    constexpr std::size_t kEarly = 4096;
    if (text.substr(0, kEarly).find("-1") != std::string_view::npos)
      grid = read_grid(reader_of(source, text));
    if (grid) return add_whole_boards({std::move(*grid)});
    if (std::optional<std::vector<Listing>> boards = read_json(text, collector_))
      return boards->front().sizes.empty() ? add_pair_form(std::move(*boards))
                                           : add_whole_boards(std::move(*boards));
    LineReader reader = reader_of(source, text);
    if (!find_standard_form(reader)) return add_pair_form(pair_form_of(text, std::move(reader)));
    end_pair_board();
    for (Listing listing; !reader.cursor.at_end(); read_standard_board(reader, listing)) {
      if (starts != nullptr) starts->push_back(reader.cursor.place());
    }
  }

  /// Reads only the boards that are picked, and counts them.
  void read_picked(const std::vector<Lines>& starts, std::uint64_t& boards_read) {
    LineReader reader = reader_of(0, "");
    for (Listing listing; const std::optional<std::uint64_t> index = collector_.skip_to_pick(starts.size());
         ++boards_read) {
      reader.cursor.go_to(starts[*index - 1]);
      read_standard_board(reader, listing);
    }
  }

  BoardFile finish() {
    end_pair_board();
    return collector_.finish();
  }

 private:
  LineReader reader_of(std::size_t source, std::string_view text) {
    return {Cursor(text, names_[source]), &collector_};
  }

  [[nodiscard]] std::vector<Listing> pair_form_of(std::string_view text, LineReader reader) const try {
    std::vector<Listing> boards = read_pair_form(std::move(reader));
    for (Listing& board : boards) {
      board.mentions_a_kind =
          std::ranges::any_of(board.jumps, &ListedJump::is_undirected) && mentions_a_kind(text);
    }
    return boards;
  } catch (const Error&) {
    refuse_if_broken_json(text, collector_);
    throw;
  }

  void add_whole_boards(std::vector<Listing> boards) {
    end_pair_board();
    for (Listing& board : boards) add_listed_board(std::move(board), collector_);
  }

  void add_pair_form(std::vector<Listing> boards) {
    if (boards.size() != 1) return add_whole_boards(std::move(boards));
    if (!pair_board_) pair_board_.emplace(Listing{boards[0].line});
    const auto append = [](auto& all, const auto& more) { all.insert(all.end(), more.begin(), more.end()); };
    append(pair_board_->jumps, boards[0].jumps);
    append(pair_board_->specials, boards[0].specials);
    append(pair_board_->sizes, boards[0].sizes);
    pair_board_->has_heads_and_tails |= boards[0].has_heads_and_tails;
    pair_board_->mentions_a_kind |= boards[0].mentions_a_kind;
  }

  void end_pair_board() {
    if (pair_board_) add_listed_board(std::move(*pair_board_), collector_);
    pair_board_.reset();
  }

  std::span<const std::string> names_;
  BoardCollector collector_;
  std::optional<Listing> pair_board_;  ///< which the next source may add to
};

}  // namespace

BoardFile parse_boards(std::string_view text, const std::string& name, const ReadOptions& options) {
  Sources sources({&name, 1}, options);
  sources.read(0, text);
  return sources.finish();
}

BoardFile read_boards(const std::string& source, const ReadOptions& options) {
  return read_all_boards({source}, options);
}

BoardFile read_all_boards(const std::vector<std::string>& sources, const ReadOptions& options) {
  return read_all_boards(sources, {}, options);
}

BoardFile read_all_boards(const std::vector<std::string>& sources,
                          std::span<const std::optional<std::string>> texts, const ReadOptions& options) {
  if (sources.empty()) throw Error("no board file is given");
  std::vector<std::string> names(sources.size());
  std::ranges::transform(sources, names.begin(), display_name);
  Sources all(names, options);
  for (std::size_t at = 0; at < sources.size(); ++at) {
    if (const std::optional<std::string>* held = at < texts.size() ? &texts[at] : nullptr;
        held != nullptr && *held) {
      all.read(at, **held);
      continue;
    }
    const std::optional<Board> built_in = built_in_board(lower_case(sources[at]));
    all.read(at, built_in ? to_standard_form(*built_in) : read_text(sources[at]));
  }
  return all.finish();
}

BoardFile BoardPicker::pick(const ReadOptions& options) {
  Sources sources({&name_, 1}, options);
  if (starts_.empty()) {
    std::vector<Lines> starts;
    sources.read(0, text_, &starts);
    boards_read_ += starts.size();
    starts_ = std::move(starts);
  } else {
    sources.read_picked(starts_, boards_read_);
  }
  return sources.finish();
}

}  // namespace chutes
