#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "options/keywords.h"
#include "output/writers.h"
#include "results/fields.h"

namespace chutes::cli {
namespace {

/// An object has a member a line, and a list of lists or objects an item a line.
std::string indented(const Json& json, const std::string& margin) {
  const bool is_flat = !json.is_structured() || json.empty() || (json.is_array() && json[0].is_primitive());
  if (is_flat) return compact(json);
  const std::string inner = margin + "  ";
  std::string text = json.is_object() ? "{" : "[";
  for (const auto& item : json.items()) {
    text += (text.size() > 1 ? ",\n" : "\n") + inner;
    text +=
        json.is_object() ? compact(item.key()) + ": " + indented(item.value(), inner) : compact(item.value());
  }
  return text + "\n" + margin + (json.is_object() ? "}" : "]");
}

Json summary_fields(const Report& report) {
  const Summary summary(report.digests);
  const Command command = report.settings.command;
  Json json{{"boards", report.digests.size()}, {"skipped", report.file->skipped}};
  if (command == Command::kOptimize) {
    json.update({{"found", summary.found}, {"proven", summary.proven}});
    return json;
  }
  json.update({{"solvable", summary.certain + summary.possible},
               {"certain", summary.certain},
               {"possible", summary.possible},
               {"unsolvable", summary.unsolvable},
               {"min_rolls_sum", summary.min_rolls_sum},
               {"mean_if_finished_sum", summary.mean_if_finished_sum}});
  if (command != Command::kSimulate) json["mean_rolls_sum_certain"] = summary.mean_rolls_sum_certain;
  if (command == Command::kCompare) json["disagreements"] = summary.disagreements;
  return json;
}

void write_document(const Report& report, Output& output) {
  write_json_head(report.settings, report.warnings(), output);
  const auto board = [&](std::size_t at) {
    if (at == report.digests.size()) return std::string();
    const std::string fields = report.record(at).fields;
    constexpr std::size_t kMostBytesIndented = 1 << 20;
    const bool is_for_reading = report.digests.size() == 1 && fields.size() < kMostBytesIndented;
    return is_for_reading ? indented(Json::parse(fields), "    ") : fields;
  };
  write_json_list("boards", board, output);
  write_json_member("summary", summary_fields(report), output);
  output.write("\n}");
}

}  // namespace

void write_json_member(std::string_view name, const Json& value, Output& output) {
  output.write(fmt::format(",\n  \"{}\": {}", name, indented(value, "  ")));
}

void write_json_head(const Settings& settings, const std::vector<std::string>& warnings, Output& output) {
  output.write(fmt::format("{{\n  \"schema\": {}", kSchema));
  write_json_member("command", keyword(settings.command), output);
  write_json_member("version", CHUTES_VERSION, output);
  write_json_member("settings", settings_json(settings), output);
  write_json_member("warnings", warnings, output);
}

void write_json_list(std::string_view name, const std::function<std::string(std::size_t)>& item,
                     Output& output) {
  output.write(fmt::format(",\n  \"{}\": [", name));
  std::size_t size = 0;
  for (std::string text = item(0); !text.empty(); text = item(++size)) {
    output.write(size == 0 ? "\n    " : ",\n    ");
    output.write(text);
  }
  output.write(size == 0 ? "]" : "\n  ]");
}

void write_json(const Report& report, Output& output) {
  write_document(report, output);
  output.write("\n");
}

void write_json(const Study& study, Output& output) {
  output.write(fmt::format("{{\"schema\": {}, \"runs\": [\n", kSchema));
  for (std::size_t run = 0; run < study.runs; ++run) {
    if (run > 0) output.write(",\n");
    write_document(study.report(run), output);
  }
  output.write("\n]}\n");
}

}  // namespace chutes::cli
