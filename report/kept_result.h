// What any command but `run` found, kept so that it can be written again and again, in every format.
#pragma once

#include "app/observer.h"
#include "report/formats/documents.h"

namespace chutes {

/// Whether the work takes no more than a moment, for certain.
bool is_momentary(const Request& request, const BoardFile& file);

/// What costs little is done again for each format, such as the game of `play`.
class KeptResult {
 public:
  /// Does the work, and writes the output and the figures if the request names them.
  KeptResult(Request request, BoardFile file, Observer& observer);
  KeptResult(const KeptResult&) = delete;
  KeptResult& operator=(const KeptResult&) = delete;

  [[nodiscard]] const Request& request() const { return request_; }
  /// Those listed, in order, for a command whose results are boards: generate, show, design and play.
  [[nodiscard]] std::vector<Board> boards() const;

  void visit(DocumentVisitor& visitor) const;
  /// As the program does. `generate` has the CSV of `show`.
  void write(Format format, Sink& sink) const;
  /// The HTML report, for a page that is another's.
  void write_fragment(Sink& sink) const;

 private:
  void find(Observer& observer);
  [[nodiscard]] Report illustrated() const;
  [[nodiscard]] NextBoard each_board() const;

  Request request_;
  BoardFile file_;
  std::optional<Report> report_;
};

}  // namespace chutes
