#include "results/fields.h"

#include <nlohmann/json.hpp>

#include "options/keywords.h"

namespace chutes::cli {
namespace {

constexpr Words<kQuantileShares.size()> kQuantileNames{"p2_5", "p25", "p50", "p75", "p90", "p97_5", "p99"};

Json or_null(const std::optional<std::uint64_t>& count) { return count ? Json(*count) : Json(); }

Json spread_fields(Spread spread) { return {{"mean", spread.mean}, {"sd", spread.sd}}; }

Json race_fields(const Race& race) {
  return {
      {"win", race.win},       {"no_winner", race.no_winner},          {"unresolved", race.unresolved},
      {"places", race.places}, {"rounds", spread_fields(race.rounds)}, {"turns", spread_fields(race.turns)}};
}

Json length_fields(const ExactLength& length, const Settings& settings) {
  Json json{{"mean", length.mean}, {"mean_if_finished", length.mean_if_finished}, {"sd", length.sd}};
  if (settings.fraction)
    json["mean_fraction"] = length.mean_fraction.empty() ? Json() : Json(length.mean_fraction);
  if (!length.distribution) return json;
  const Distribution& distribution = *length.distribution;
  json["tail"] = distribution.tail;
  json["mean_within_cap"] = distribution.mean_within_cap;
  json["mode"] = or_null(distribution.mode);
  for (std::size_t at = 0; at < kQuantileNames.size(); ++at) {
    json["quantiles"][std::string(kQuantileNames[at])] = or_null(distribution.quantiles[at]);
  }
  json["pmf"] = distribution.pmf;
  return json;
}

Json length_fields(const SampledLength& length, const Settings& settings) {
  Json json{{"mean", length.mean},
            {"mean_if_finished", length.mean_if_finished},
            {"sd", length.sd},
            {"se", length.se},
            {"ci95", {{"low", length.ci95_low}, {"high", length.ci95_high}}},
            {"min", or_null(length.min)},
            {"max", or_null(length.max)}};
  if (settings.distribution) json["histogram"] = length.histogram;
  return json;
}

}  // namespace

Json fields_of(const Solution& solution, const Settings& settings) {
  const bool solvable = solution.status != Status::kUnsolvable;
  Json json = Json::object();
  json["status"] = keyword(solution.status);
  json["finish_probability"] = solution.finish_probability;
  json["min_rolls"] = solvable ? Json(solution.shortest.size()) : Json();
  json["shortest"] = solvable ? Json(solution.shortest) : Json();
  json["rolls"] = length_fields(solution.rolls, settings);
  json["turns"] = length_fields(solution.turns, settings);
  if (solution.race) json["race"] = race_fields(*solution.race);
  if (!settings.detail) return json;
  Json jumps = Json::array();
  for (const auto& [jump, uses, mean_without] : solution.jumps) {
    jumps.push_back({{"from", jump.from}, {"to", jump.to}, {"uses", uses}, {"mean_without", mean_without}});
  }
  json["jumps"] = std::move(jumps);
  Json& squares = json["by_square"];
  for (const auto& [mean, visits] : solution.by_square)
    squares.push_back({{"mean", mean}, {"visits", visits}});
  return json;
}

Json fields_of(const Sample& sample, const Settings& settings) {
  Json json{{"status", keyword(sample.status)},
            {"games", sample.games},
            {"finished", sample.finished},
            {"stuck", sample.stuck},
            {"cut", sample.cut},
            {"rolls", length_fields(sample.rolls, settings)},
            {"turns", sample.turns ? length_fields(*sample.turns, settings) : Json()}};
  if (sample.race) {
    json["race"] = race_fields(*sample.race);
    json["race"]["win_se"] = sample.win_se;
  }
  if (sample.precision_met) json["precision_met"] = *sample.precision_met;
  return json;
}

Json fields_of(const Comparison& comparison, const Settings& settings) {
  Json json{{"agree", comparison.agree},
            {"p_value", comparison.p_value},
            {"exact", fields_of(comparison.exact, settings)},
            {"sampled", fields_of(comparison.sampled, settings)}};
  for (const auto& [name, p_value] : comparison.tests) json["tests"][name] = p_value;
  return json;
}

Json fields_of(const Optimum& optimum, const Settings& settings) {
  Json others = Json::array();
  for (const auto& [weights, value] : optimum.local_optima)
    others.push_back({{"weights", weights}, {"value", value}});
  return {{"weights", optimum.best ? Json(optimum.best->weights) : Json()},
          {"value", optimum.best ? optimum.best->value : kUndefined},
          {"fair_value", optimum.fair_value},
          {"bound", optimum.bound},
          {"proven", optimum.proven},
          {"regions", optimum.regions},
          {"every_face_set_tried", optimum.every_face_set_tried},
          {"value_if_imperfect", optimum.value_if_imperfect},
          {"local_optima", std::move(others)},
          {"sampled", optimum.sampled ? fields_of(*optimum.sampled, settings) : Json()}};
}

Json fields_of(const Board& board) {
  Json jumps = Json::array();
  for (const auto [from, to] : board.jumps()) jumps.push_back({{"from", from}, {"to", to}});
  return {{"squares", board.squares()}, {"jumps", std::move(jumps)}};
}

std::string compact(const Json& json) { return json.dump(-1, ' ', true, Json::error_handler_t::replace); }

double number(const Json& json) { return json.is_number() ? json.get<double>() : kUndefined; }

}  // namespace chutes::cli
