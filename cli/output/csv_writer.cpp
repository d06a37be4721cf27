// CSV is the JSON fields under their dotted paths. A first pass finds the columns, as rows may differ.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "output/csv_cell.h"
#include "output/writers.h"
#include "results/fields.h"

namespace chutes::cli {
namespace {

/// A column's name, and its cell.
using Cells = std::vector<std::pair<std::string, std::string>>;
using RowSink = std::function<void(const Cells&)>;

std::string cell_of(const Json& value) {
  if (value.is_null()) return "";
  return value.is_string() ? csv_text(value.get_ref<const std::string&>()) : value.dump();
}

void flatten(const Json& json, const std::string& path, Cells& cells) {
  static constexpr std::array<std::string_view, 5> kLongLists{"pmf", "histogram", "by_square", "jumps",
                                                              "local_optima"};
  if (json.is_primitive()) {
    cells.emplace_back(path, cell_of(json));
  } else if (path.ends_with("shortest")) {
    cells.emplace_back(path, fmt::format("{}", fmt::join(json.get<std::vector<int>>(), " ")));
  } else if (json.is_array()) {
    for (std::size_t at = 0; at < json.size(); ++at)
      flatten(json[at], fmt::format("{}.{}", path, at + 1), cells);
  } else {
    for (auto member = json.begin(); member != json.end(); ++member) {
      if (std::ranges::find(kLongLists, member.key()) != kLongLists.end()) continue;
      flatten(member.value(), path.empty() ? member.key() : path + "." + member.key(), cells);
    }
  }
}

void distribution_rows(const Json& board, const Cells& lead, const RowSink& sink) {
  std::vector<std::pair<std::string, const Json*>> lists;
  std::size_t longest = 0;
  for (std::string path :
       {"/rolls/pmf", "/turns/pmf", "/rolls/histogram", "/turns/histogram", "/exact/rolls/pmf",
        "/exact/turns/pmf", "/sampled/rolls/histogram", "/sampled/turns/histogram"}) {
    const Json::json_pointer pointer(path);
    if (!board.contains(pointer)) continue;
    std::ranges::replace(path, '/', '.');
    lists.emplace_back(path.substr(1), &board[pointer]);
    longest = std::max(longest, board[pointer].size());
  }
  for (std::size_t k = 0; k < longest; ++k) {
    Cells cells = lead;
    cells.emplace_back("k", std::to_string(k));
    for (const auto& [name, list] : lists) {
      const std::string past_the_end = name.ends_with("histogram") ? "0" : "";
      cells.emplace_back(name, k < list->size() ? cell_of((*list)[k]) : past_the_end);
    }
    sink(cells);
  }
}

/// A swept key, such as `games`, may be a field too.
Cells without_repeats(Cells cells, const Cells& lead) {
  const auto repeats = [&](const auto& cell) {
    return std::ranges::find(lead, cell.first, &Cells::value_type::first) != lead.end();
  };
  const auto gone = std::ranges::remove_if(cells.begin() + std::ssize(lead), cells.end(), repeats);
  cells.erase(gone.begin(), gone.end());
  return cells;
}

void report_rows(const Report& report, const Cells& lead, const RowSink& sink) {
  const CsvTable table = report.settings.table;
  for (std::size_t at = 0; at < report.digests.size(); ++at) {
    const Json board = Json::parse(report.record(at).fields);
    Cells cells = lead;
    if (table == CsvTable::kBoards) {
      flatten(board, "", cells);
      if (lead.empty() && report.settings.samples())
        cells.emplace_back("seed", std::to_string(report.settings.simulation.seed));
      sink(without_repeats(std::move(cells), lead));
      continue;
    }
    cells.emplace_back("index", cell_of(board["index"]));
    if (table == CsvTable::kDistribution) {
      distribution_rows(board, cells, sink);
      continue;
    }
    for (std::size_t square = 0;
         const Json& entry : board[table == CsvTable::kSquares ? "by_square" : "jumps"]) {
      Cells row = cells;
      if (table == CsvTable::kSquares) row.emplace_back("square", std::to_string(square++));
      flatten(entry, "", row);
      sink(row);
    }
  }
}

/// Each new column goes after the one that it follows in its own row.
std::vector<std::string> find_columns(const std::function<void(const RowSink&)>& rows) {
  std::vector<std::string> columns;
  std::unordered_map<std::string, bool> is_parent;
  rows([&](const Cells& cells) {
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const std::string& name = cells[at].first;
      if (!is_parent.try_emplace(name, false).second) continue;
      columns.insert(at == 0 ? columns.begin() : std::ranges::find(columns, cells[at - 1].first) + 1, name);
    }
  });
  // A null that other rows spread out, such as `weights` beside `weights.1`, needs no column of its own.
  for (const std::string& name : columns) {
    const auto parent = is_parent.find(name.substr(0, name.find('.')));
    if (parent != is_parent.end() && parent->first != name) parent->second = true;
  }
  std::erase_if(columns, [&](const std::string& name) { return is_parent[name]; });
  if (columns.empty()) columns.emplace_back("index");
  return columns;
}

void write_rows(const std::function<void(const RowSink&)>& rows, Output& output) {
  const std::vector<std::string> columns = find_columns(rows);
  std::unordered_map<std::string_view, std::size_t> place;
  for (const std::string& name : columns) place.emplace(name, place.size());
  output.write(fmt::format("{}\n", fmt::join(columns, ",")));
  rows([&](const Cells& cells) {
    std::vector<std::string_view> line(columns.size());
    for (const auto& [name, cell] : cells) {
      if (const auto found = place.find(name); found != place.end()) line[found->second] = cell;
    }
    output.write(fmt::format("{}\n", fmt::join(line, ",")));
  });
}

/// A swept number is given as it was read, so 1e3 is 1000; a list as it was typed.
Cells leading_cells(const Study& study, std::size_t run, const Settings& settings) {
  Cells lead{{"run", std::to_string(run + 1)}, {"seed", std::to_string(settings.simulation.seed)}};
  const std::vector<std::string> values = study.values(run);
  for (std::size_t key = 0; key < values.size(); ++key) {
    const Option& option = *find_option(study.swept[key]);
    const Json read = option.affects_results() ? option.binding.show(settings) : Json();
    lead.emplace_back(option.name,
                      read.is_primitive() && !read.is_null() ? cell_of(read) : csv_text(values[key]));
  }
  return lead;
}

}  // namespace

void write_csv(const Report& report, Output& output) {
  write_rows([&](const RowSink& sink) { report_rows(report, {}, sink); }, output);
}

void write_csv(const Study& study, Output& output) {
  const auto rows = [&](const RowSink& sink) {
    for (std::size_t run = 0; run < study.runs; ++run) {
      const Report report = study.report(run);
      report_rows(report, leading_cells(study, run, report.settings), sink);
    }
  };
  write_rows(rows, output);
}

}  // namespace chutes::cli
