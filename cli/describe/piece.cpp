// One piece on one board: the finding, its figures, and where it can get stuck.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "describe/sections.h"
#include "results/fields.h"
#include "results/wording.h"

namespace chutes::cli {
namespace {

double sampled_share(const Json& sampled, const char* count) {
  return number(sampled[count]) / number(sampled["games"]);
}

std::string piece_finding(const BoardView& view) {
  const Digest& digest = view.record->digest;
  if (digest.status == Status::kUnsolvable)
    return "The board is unsolvable: no sequence of rolls can finish.";
  if (std::isnan(digest.mean())) return "A piece can finish, but none did in these games.";
  const std::string mean = (view.exact != nullptr ? "" : "about ") + mean_rolls(digest);
  if (digest.status == Status::kCertain) {
    return view.exact == nullptr && digest.has(Caution::kCutGames)
               ? fmt::format(
                     "A piece is certain to finish. Games that did so within the cap took {} rolls on "
                     "average.",
                     mean)
               : fmt::format("A piece is certain to finish, in {} rolls on average.", mean);
  }
  const std::string chance = view.exact != nullptr
                                 ? figure(number((*view.exact)["finish_probability"]), 9)
                                 : "about " + figure(sampled_share(*view.sampled, "finished"));
  return fmt::format(
      "A piece can get stuck, so its mean rolls are infinite. It finishes with chance {}, and then in "
      "{} rolls on average.",
      chance, mean);
}

std::string traps_text(const BoardView& view) {
  constexpr std::size_t kMostListed = 12;
  const Illustration& picture = view.record->illustration;
  const std::string where =
      view.record->digest.status == Status::kUnsolvable
          ? fmt::format("The piece is stuck from its start, square {}.", view.settings->rules().start)
          : fmt::format("It gets stuck on square{} {}.", picture.traps.size() > 1 ? "s" : "",
                        listed(picture.traps, kMostListed));
  if (picture.remedies.empty())
    return where + " No change of the overshoot, jump or last-chute rule avoids that.";
  return fmt::format("{} It would be certain to finish with {}.", where,
                     fmt::join(picture.remedies, ", or with "));
}

/// Has a column for each side that the command has.
class Figures {
 public:
  explicit Figures(const BoardView& view) : exact_(view.exact), sampled_(view.sampled) {
    add("", "Exact", "Sampled", "95% interval");
    table_.headings = table_.rows.back();
    table_.rows.clear();
  }

  void add(const std::string& name, const std::string& exact, const std::string& sampled,
           const std::string& interval = "") {
    Row row{name};
    if (exact_ != nullptr) row.push_back(exact);
    if (sampled_ != nullptr) row.insert(row.end(), {sampled, interval});
    if (std::any_of(row.begin() + 1, row.end(),
                    [](const std::string& cell) { return !cell.empty() && cell != "-"; })) {
      table_.rows.push_back(std::move(row));
    }
  }

  /// The figure at a JSON pointer, or "" if that side lacks it.
  static std::string at(const Json* side, const std::string& path) {
    const Json::json_pointer pointer(path);
    return side != nullptr && side->contains(pointer) ? figure(number((*side)[pointer])) : "";
  }

  void add_length(const std::string& unit, bool certain) {
    const std::string low = at(sampled_, "/" + unit + "/ci95/low");
    const std::string mean = "/" + unit + "/mean_if_finished";
    const std::string sd = "/" + unit + "/sd";
    add("Mean " + unit + (certain ? "" : ", if finished"), at(exact_, mean), at(sampled_, mean),
        low.empty() || low == "-" ? "" : low + " to " + at(sampled_, "/" + unit + "/ci95/high"));
    add("Spread of " + unit + " (sd)", at(exact_, sd), at(sampled_, sd));
  }

  Table table() && { return std::move(table_); }

 private:
  const Json* exact_;
  const Json* sampled_;
  Table table_;
};

Table figures_of(const BoardView& view) {
  const Digest& digest = view.record->digest;
  const bool certain = digest.status == Status::kCertain && !digest.has(Caution::kCutGames);
  const auto share = [&](const char* count) {
    return view.sampled != nullptr ? figure(sampled_share(*view.sampled, count)) : "";
  };
  Figures figures(view);
  figures.add_length("rolls", certain);
  if (view.settings->rules().sixes != Sixes::kNone) figures.add_length("turns", certain);
  figures.add("Chance of finishing", Figures::at(view.exact, "/finish_probability"), share("finished"));
  if (digest.has(Caution::kCutGames)) figures.add("Share cut at the cap", "", share("cut"));
  figures.add("Fewest rolls", Figures::at(view.exact, "/min_rolls"), Figures::at(view.sampled, "/rolls/min"));
  figures.add("Most rolls", "", Figures::at(view.sampled, "/rolls/max"));
  figures.add("Likeliest rolls", Figures::at(view.exact, "/rolls/mode"), "");
  for (const std::string level : {"2_5", "25", "50", "75", "90", "97_5", "99"}) {
    std::string label = level + "% finish within";
    std::ranges::replace(label, '_', '.');
    figures.add(label, Figures::at(view.exact, "/rolls/quantiles/p" + level), "");
  }
  return std::move(figures).table();
}

void describe_exact_extras(const BoardView& view, Document& document) {
  constexpr std::size_t kMostRollsShown = 30;
  const Json& exact = *view.exact;
  auto shortest = exact["shortest"].get<std::vector<int>>();
  const bool long_way = shortest.size() > kMostRollsShown;
  shortest.resize(std::min(shortest.size(), kMostRollsShown));
  document.emplace_back(
      Paragraph{fmt::format("A shortest game: {}{}", fmt::join(shortest, ", "), long_way ? ", ..." : ".")});
  for (const char* unit : {"rolls", "turns"}) {
    const Json fraction = exact[unit].value("mean_fraction", Json());
    if (fraction.is_string()) {
      document.emplace_back(
          Paragraph{fmt::format("The mean {} are exactly {}", unit, fraction.get<std::string>())});
    }
    if (view.settings->rules().sixes == Sixes::kNone) break;
  }
}

Paragraph board_verdict(const BoardView& view) {
  const Digest& digest = view.record->digest;
  if (digest.agree) {
    return {fmt::format("Verdict: the simulation agrees with the exact answer (p = {}).",
                        figure(digest.p_value, 2)),
            Tone::kFinding};
  }
  const Json& tests = (*view.fields)["tests"];
  std::string worst =
      std::min_element(tests.begin(), tests.end()).key();  // NOLINT(modernize-use-ranges): Json is none
  std::ranges::replace(worst, '_', ' ');
  return {
      fmt::format(
          "Verdict: the simulation DISAGREES with the exact answer (p = {}), most clearly in the test of {}.",
          figure(digest.p_value, 2), worst),
      Tone::kAlarm};
}

}  // namespace

void describe_piece(const BoardView& view, Document& document) {
  const Digest& digest = view.record->digest;
  const bool solvable = digest.status != Status::kUnsolvable;
  document.emplace_back(Paragraph{piece_finding(view), Tone::kFinding});
  if (digest.status != Status::kCertain) document.emplace_back(Paragraph{traps_text(view)});
  if (view.settings->command == Command::kCompare) document.emplace_back(board_verdict(view));
  if (solvable) document.emplace_back(figures_of(view));
  if (solvable && view.exact != nullptr) describe_exact_extras(view, document);
  if (view.sampled != nullptr) {
    document.emplace_back(
        Paragraph{sampling_text(*view.settings, counted(digest.games, "game")), Tone::kAside});
  }
}

}  // namespace chutes::cli
