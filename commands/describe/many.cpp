// Many boards: the summary in words, a row a board if they are few, histograms, and the extreme boards.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "commands/describe/versions.h"
#include "report/gallery.h"
#include "report/setup.h"

namespace chutes {
namespace {

constexpr std::size_t kMostBoardsListed = 50;

TableRow row_of(const Request& request, const Digest& board, std::string Columns::value_type::* part) {
  Columns line = analysis_of(request).columns(request, board);
  line.insert(line.begin(), {"Board", std::to_string(board.index)});
  TableRow row(line.size());
  std::ranges::transform(line, row.begin(), part);
  return row;
}

TableRow headings_of(const Request& request) { return row_of(request, {}, &Columns::value_type::first); }

TableRow row_of(const Request& request, const Digest& board) {
  return row_of(request, board, &Columns::value_type::second);
}

void add_listed(const Report& report, std::size_t rows, Document& document) {
  const Request::Order& order = report.request.order;
  Table table{headings_of(report.request)};
  if (!order.field().empty()) table.headings.push_back(order.field());
  for (const ListedBoard& board : std::span(report.listed).first(rows)) {
    table.rows.push_back(row_of(report.request, report.digests[board.at]));
    if (!order.field().empty()) table.rows.back().push_back(figure(board.key));
  }
  if (!order.field().empty() || rows < report.digests.size()) {
    const std::string by =
        order.field().empty()
            ? ""
            : fmt::format(", by {} {}", order.falling.empty() ? "rising" : "falling", order.field());
    document.emplace_back(
        Paragraph{fmt::format("The first {}{}:", counted(rows, "board"), by), Tone::kAside});
  }
  document.emplace_back(std::move(table));
}

void add_pictures(const Report& report, Document& document) {
  const std::string& field = report.request.order.field();
  const Control control = control_beside(*report.file, report.request);
  for (const ListedBoard& listed : report.listed) {
    const std::uint64_t index = report.file->boards[listed.at].index;
    const Board board = report.board(listed.at);
    const std::string figure_text = field.empty() ? "" : fmt::format("{} {}; ", field, figure(listed.key));
    add_picture(game_board(board, report.request.rules, fmt::format("Board {}: {}", index, figure_text)),
                control, document);
  }
}

/// Values that span more than a factor of 30 are binned by their logs, unless they are whole counts.
Chart histogram(const std::string& caption, const std::string& label, std::vector<double> values,
                bool whole) {
  constexpr double kBins = 40;
  Chart chart{caption, label, "Boards"};
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  if (values.empty()) return chart;
  chart.log_x =
      !whole && std::ranges::min(values) > 0.5 && std::ranges::max(values) > 30 * std::ranges::min(values);
  for (double& value : values) value = chart.log_x ? std::log(value) : value;
  const auto [low, high] = std::ranges::minmax(values);
  const double width =
      whole || high == low ? std::floor((high - low) / kBins) + 1 : (high - low) / (kBins - 1e-9);
  Series bars{"Boards", std::vector<double>(static_cast<std::size_t>((high - low) / width) + 1)};
  for (const double value : values) ++bars.y[static_cast<std::size_t>((value - low) / width)];
  for (std::size_t bin = 0; bin < bars.y.size(); ++bin) {
    const double middle =
        low + (static_cast<double>(bin) * width) + ((whole || high == low ? width - 1 : width) / 2);
    bars.x.push_back(chart.log_x ? std::exp(middle) : middle);
  }
  chart.series.push_back(std::move(bars));
  return chart;
}

void add_histograms(const Report& report, const std::vector<const Digest*>& solvable, Document& document) {
  for (const auto& [caption, label, of_board, is_whole] : analysis_of(report.request).spreadings()) {
    std::vector<double> values;
    values.reserve(solvable.size());
    for (const Digest* board : solvable) values.push_back(of_board(*board));
    Chart chart = histogram(caption, label, std::move(values), is_whole);
    if (!chart.series.empty()) document.emplace_back(std::move(chart));
  }
}

void add_extremes(const Report& report, std::vector<const Digest*> boards, Document& document) {
  constexpr std::size_t kExtremes = 3;
  const auto length = [&](const Digest* board) {
    return report.request.players.count > 1 ? board->rounds_mean : board->mean();
  };
  std::erase_if(boards, [&](const Digest* board) { return std::isnan(length(board)); });
  const auto rank = [&](const Digest* board) { return std::pair(-length(board), board->index); };
  if (boards.size() > 2 * kExtremes) {
    std::ranges::partial_sort(boards, boards.begin() + kExtremes, {}, rank);
    std::ranges::partial_sort(boards.rbegin(), boards.rbegin() + kExtremes, boards.rend() - kExtremes,
                              std::greater{}, rank);
    boards.erase(boards.begin() + kExtremes, boards.end() - kExtremes);
  }
  std::ranges::sort(boards, {}, rank);
  if (boards.empty()) return;
  document.emplace_back(Paragraph{
      "The boards with the longest and the shortest games follow. --format csv gives a row for every board.",
      Tone::kAside});
  Table table{headings_of(report.request)};
  for (const Digest* board : boards) table.rows.push_back(row_of(report.request, *board));
  document.emplace_back(std::move(table));
}

/// Each is called after its file, if it has one to itself.
std::vector<Version> versions_of(const Report& report) {
  const std::vector<std::string>& files = report.file->files;
  const bool has_own_files = std::set(files.begin(), files.end()).size() == report.file->boards.size();
  std::vector<Version> versions;
  versions.reserve(report.listed.size());
  for (const ListedBoard& listed : report.listed) {
    const std::string name =
        has_own_files ? files[listed.at] : fmt::format("board {}", report.digests[listed.at].index);
    versions.push_back(version_of(report, listed.at, name));
  }
  return versions;
}

}  // namespace

void describe_many(const Report& report, Document& document) {
  if (report.file->boards.size() == 1) return;
  const Request& request = report.request;
  const std::uint64_t skipped = report.file->skipped;
  document.emplace_back(
      Heading{fmt::format("{}: {}{}", request.sources_name(), counted(report.digests.size(), "board"),
                          skipped > 0 ? fmt::format(", and {} invalid left out", grouped(skipped)) : "")});
  document.emplace_back(Paragraph{rules_text(request), Tone::kAside});
  if (report.digests.empty()) return;
  analysis_of(request).conclude(report, document);

  std::vector<const Digest*> boards;
  boards.reserve(report.digests.size());
  for (const Digest& digest : report.digests) boards.push_back(&digest);
  const bool every_row =
      report.listed.size() <= kMostBoardsListed || request.usage->loads_the_die() || request.order.top > 0;
  if (every_row || !request.order.field().empty())
    add_listed(report, every_row ? report.listed.size() : kMostBoardsListed, document);
  std::erase_if(boards, [](const Digest* board) { return board->status == Status::kUnsolvable; });
  if (!every_row && request.order.field().empty()) add_extremes(report, boards, document);
  if (request.usage->takes("games") && request.sampling.games > 0) {
    const std::string most = request.sampling.precision > 0 ? "up to " : "";
    document.emplace_back(Paragraph{
        sampling_text(request, most + counted(request.sampling.games, "game") + " a board"), Tone::kAside});
  }
  if (report.digests.size() > kMostBoardsInFull && report.listed.size() <= kMostBoardsListed)
    add_pictures(report, document);
  if (report.file->boards.size() <= kMostVersions) describe_versions(versions_of(report), request, document);
  if (report.digests.size() > kMostBoardsListed) add_histograms(report, boards, document);
}

}  // namespace chutes
