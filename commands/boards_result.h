// A result that is just its boards.
#pragma once

#include "report/formats/csv_writer.h"
#include "report/gallery.h"
#include "report/result.h"

namespace chutes {

class BoardsResult : public Result {
 public:
  using Result::Result;

  [[nodiscard]] Document page() const override { return gallery_of(request(), file()); }

  [[nodiscard]] std::vector<Board> boards() const override {
    std::vector<Board> all;
    for (const NumberedBoard& entry : file().boards) all.push_back(entry.board);
    return all;
  }

 private:
  void write_csv(Sink& sink) const override {
    const auto rows = [&](const RowSink& take) {
      GameColumns game(request());
      for (const auto& [index, board] : file().boards) {
        if (board.jumps().empty())
          game.add_row({{"board", index}, {"from", {}}, {"to", {}}}, board, true, take);
        for (const Jump& jump : board.jumps()) {
          const CsvRow cells{{"board", index},
                             {"from", static_cast<std::uint64_t>(jump.from)},
                             {"to", static_cast<std::uint64_t>(jump.to)}};
          game.add_row(cells, board, &jump == board.jumps().data(), take);
        }
      }
    };
    write_rows(rows, sink);
  }
};

}  // namespace chutes
