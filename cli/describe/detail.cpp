// The tables of solve --detail.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "describe/sections.h"
#include "results/fields.h"
#include "results/wording.h"

namespace chutes::cli {
namespace {

template <class MakeRow>
void add_list(const Json& entries, Row headings, std::string_view name, MakeRow make_row,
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
  const Json& exact = *view.exact;
  const double mean = number(exact["rolls"]["mean"]);
  if (!exact["jumps"].empty()) {
    document.emplace_back(Heading{"Each jump"});
    const auto jump_row = [&](std::size_t, const Json& jump) {
      const int from = jump["from"];
      const int to = jump["to"];
      const double without = number(jump["mean_without"]);
      return Row{fmt::format("{} {} to {}", from < to ? "Ladder" : "Chute", from, to),
                 figure(number(jump["uses"]), 4), figure(without),
                 std::isnan(mean - without) ? "-" : fmt::format("{:+.4g}", mean - without)};
    };
    add_list(exact["jumps"], {"Jump", "Uses a game", "Mean without it", "Rolls it adds"}, "jumps", jump_row,
             document);
  }
  document.emplace_back(Heading{"Each square"});
  const auto square_row = [](std::size_t square, const Json& entry) {
    return Row{std::to_string(square), figure(number(entry["mean"])), figure(number(entry["visits"]), 4)};
  };
  add_list(exact["by_square"], {"Square", "Mean rolls left", "Turns begun there"}, "squares", square_row,
           document);
}

}  // namespace chutes::cli
