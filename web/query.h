// What the page asks: a line of JSON, and then the bytes of any files. The board is `grid`, such as "10x10",
// with the settings `add`, `miss` and `again`.
#pragma once

#include "commands/command.h"
#include "web/job.h"

namespace chutes::web {

/// `grid`, `add`, `miss` and `again`, for the page to take over. Throws Error if the board is too large.
Json settings_for(const Board& board);
/// Every rule but the special squares, with "" for a default.
Json settings_for_rules(const Request& request);

class Query {
 public:
  /// Throws Error on any setting that the page does not have. None of those can name a file.
  explicit Query(std::string_view body);

  [[nodiscard]] bool has(std::string_view name) const { return settings_.contains(name); }
  [[nodiscard]] std::string text_of(const std::string& name) const {
    return has(name) ? settings_.at(name).text : "";
  }
  void set(const std::string& name, std::string text) { settings_[name] = {std::move(text)}; }
  void drop(const std::string& name) { settings_.erase(name); }
  /// Drops the race, and keeps the game of the player's own seat.
  void leave_one_piece();
  /// What the last answer gave the page to keep; or null.
  [[nodiscard]] const Json& before() const { return before_; }
  /// The game that the page has pinned.
  [[nodiscard]] Query pinned() const;

  /// Whether or not the rules can be played on it.
  [[nodiscard]] Board board() const;
  /// With those of the settings that serve the command, and no board.
  [[nodiscard]] Request request(const Usage& command) const;
  /// The same with its boards, which are the files if any came.
  [[nodiscard]] Input input(const Usage& command, Job& job) const;
  /// For a shell.
  [[nodiscard]] std::string command_line(const Usage& command) const;

 private:
  [[nodiscard]] Board blank_board() const;
  [[nodiscard]] Values values_for(const Usage& command) const;

  Values settings_;
  Values pinned_;
  std::vector<GivenSource> files_;
  Json before_;
};

}  // namespace chutes::web
