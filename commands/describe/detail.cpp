// The tables of solve --detail.
#include <fmt/format.h>

#include "commands/describe/sections.h"

namespace chutes {
namespace {

template <class Entry, class MakeRow>
void add_list(const std::vector<Entry>& entries, TableRow headings, std::string_view name, MakeRow make_row,
              Document& document) {
  constexpr std::size_t kMostRows = 200;
  Table table{std::move(headings)};
  for (std::size_t at = 0; at < std::min(entries.size(), kMostRows); ++at)
    table.rows.push_back(make_row(at, entries[at]));
  document.emplace_back(std::move(table));
  if (entries.size() <= kMostRows) return;
  document.emplace_back(Paragraph{fmt::format("These are the first {} of {}; --table {} gives them all.",
                                              kMostRows, grouped(entries.size()), name),
                                  Tone::kAside});
}

}  // namespace

void describe_detail(const BoardView& view, Document& document) {
  const Solution& exact = *view.exact;
  const Request& request = *view.request;
  if (!exact.jumps.empty()) {
    document.emplace_back(Heading{"Each jump"});
    const auto jump_row = [&](std::size_t, const JumpDetail& detail) {
      const auto [from, to] = detail.jump;
      const double added = exact.rolls.mean - detail.mean_without;
      const bool is_only_rounding = std::abs(added) < 1e-12 * exact.rolls.mean;
      const std::string added_text = is_only_rounding ? "0" : fmt::format("{:+.4g}", added);
      return TableRow{fmt::format("{} {} to {}", from < to ? "Ladder" : "Chute", from, to),
                      finite_figure(detail.uses, 4), finite_figure(detail.mean_without),
                      std::isfinite(added) ? added_text : "-"};
    };
    add_list(exact.jumps, {"Jump", "Uses a game", "Mean without it", "Rolls it adds"}, "jumps", jump_row,
             document);
  }
  document.emplace_back(Heading{request.own ? "Each state" : "Each square"});
  const auto square_row = [&](std::size_t square, const SquareDetail& detail) {
    return TableRow{request.square_label(static_cast<Square>(square)), finite_figure(detail.mean),
                    finite_figure(detail.visits, 4)};
  };
  add_list(exact.by_square, {request.own ? "State" : "Square", "Mean rolls from there", "Turns begun there"},
           "squares", square_row, document);
}

}  // namespace chutes
