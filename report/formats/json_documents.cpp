// The JSON document of each command.
#include <fmt/format.h>

#include "app/options/keywords.h"
#include "report/formats/formats.h"
#include "report/formats/json_writer.h"

namespace chutes {
namespace {

template <class WriteBody>
void write_document(const Request& request, const std::vector<std::string>& warnings, Sink& sink,
                    WriteBody write_body) {
  JsonWriter json(sink);
  json.group("", Group::kObject, [&] {
    json.count("schema", kSchema);
    json.setting("command", keyword(request.command));
    json.setting("version", std::string(CHUTES_VERSION));
    json.group("settings", Group::kObject, [&] {
      for (const auto& [name, setting] : settings_of(request)) json.setting(name, setting);
    });
    json.setting("warnings", warnings);
    write_body(json);
  });
}

void write_results(const Report& report, Sink& sink) {
  write_document(report.request, report.warnings(), sink, [&](JsonWriter& json) {
    json.group("boards", Group::kLongList, [&] {
      if (report.listed.size() == 1) json.spread_items();
      for (const ListedBoard& board : report.listed) {
        json.group("", Group::kObject, [&] { visit_fields(report.result(board.at), report.request, json); });
      }
    });
    json.group("summary", Group::kObject, [&] { visit_summary(report, json); });
  });
}

std::vector<int> from_one(std::vector<int> seats) {
  for (int& seat : seats) ++seat;
  return seats;
}

}  // namespace

void write_json(const Report& report, Sink& sink) {
  write_results(report, sink);
  sink.write("\n");
}

void write_json(const Study& study, Sink& sink) {
  sink.write(fmt::format("{{\"schema\": {}, \"runs\": [\n", kSchema));
  for (std::size_t run = 0; run < study.runs; ++run) {
    if (run > 0) sink.write(",\n");
    write_results(study.report(run), sink);
  }
  sink.write("\n]}\n");
}

void write_json(const Request& request, BoardMaker& maker, Sink& sink) {
  write_document(request, {}, sink, [&](JsonWriter& json) {
    json.group("boards", Group::kLongList, [&] {
      while (const std::optional<Board> board = maker.next()) {
        json.group("", Group::kObject, [&] { visit_fields(*board, json); });
      }
    });
  });
  sink.write("\n");
}

void write_json(const Request& request, const BoardFile& file, Sink& sink) {
  write_document(request, file.warnings, sink, [&](JsonWriter& json) {
    json.group("boards", Group::kLongList, [&] {
      for (const NumberedBoard& entry : file.boards) {
        json.group("", Group::kObject, [&] {
          json.count("index", entry.index);
          visit_fields(entry.board, json);
        });
      }
    });
    json.group("summary", Group::kObject, [&] {
      json.count("boards", file.boards.size());
      json.count("skipped", file.skipped);
    });
  });
  sink.write("\n");
}

void write_json(TableGame& game, Sink& sink) {
  write_document(game.request(), game.warnings(), sink, [&](JsonWriter& json) {
    json.group("board", Group::kObject, [&] { visit_fields(game.board(), json); });
    json.group("moves", Group::kLongList, [&] {
      while (!game.over())
        json.group("", Group::kObject, [&] { visit_fields(game.roll(), game.match().lineup(), json); });
    });
    const Match& match = game.match();
    std::vector<Square> positions(match.lineup().seats());
    for (int seat = 0; seat < match.lineup().seats(); ++seat) positions[seat] = match.position(seat);
    json.value("positions", positions);
    json.value("ranking", from_one(match.ranking()));
    json.value("stuck", from_one(match.seats_that_are(Standing::kStuck)));
    json.value("ended", game.ending());
  });
  sink.write("\n");
}

}  // namespace chutes
