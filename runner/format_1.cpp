#include "runner/format_1.h"

#include <nlohmann/json.hpp>

#include "app/options/keywords.h"
#include "commands/analysis/board_result.h"
#include "optimize/die/notice.h"

namespace chutes {
namespace {

using Json = nlohmann::ordered_json;

bool has(const Json& json, const char* name) { return json.contains(name) && !json[name].is_null(); }

template <class Type>
Type field(const Json& json, const char* name, Type if_null = {}) {
  return has(json, name) ? json[name].get<Type>() : if_null;
}

double number(const Json& json, const char* name) { return field(json, name, kUndefined); }

template <class Type>
std::optional<Type> maybe(const Json& json, const char* name) {
  return has(json, name) ? std::optional(json[name].get<Type>()) : std::nullopt;
}

Status status_in(const Json& json) {
  return static_cast<Status>(find_keyword(field<std::string>(json, "status"), kStatusNames));
}

std::optional<Race> race_in(const Json& board) {
  if (!has(board, "race")) return std::nullopt;
  const Json& json = board["race"];
  const auto spread = [&](const char* name) {
    return Spread{number(json.at(name), "mean"), number(json.at(name), "sd")};
  };
  return Race{field<std::vector<double>>(json, "win"),
              number(json, "no_winner"),
              number(json, "unresolved"),
              field<std::vector<std::vector<double>>>(json, "places"),
              spread("rounds"),
              spread("turns")};
}

ExactLength exact_length(const Json& json) {
  ExactLength length{number(json, "mean"), number(json, "mean_if_finished"), number(json, "sd")};
  length.mean_fraction = field<std::string>(json, "mean_fraction");
  if (!has(json, "pmf")) return length;
  Distribution distribution{field<std::vector<double>>(json, "pmf"), number(json, "tail"),
                            number(json, "mean_within_cap"), maybe<std::uint64_t>(json, "mode")};
  for (std::size_t at = 0; at < kQuantileFields.size(); ++at) {
    distribution.quantiles[at] =
        maybe<std::uint64_t>(json.at("quantiles"), std::string(kQuantileFields[at].name).c_str());
  }
  length.distribution = std::move(distribution);
  return length;
}

Solution solution_in(const Json& json, const Digest& digest) {
  Solution solution{status_in(json),
                    number(json, "finish_probability"),
                    field<std::vector<int>>(json, "shortest"),
                    exact_length(json.at("rolls")),
                    exact_length(json.at("turns")),
                    digest.log10_mean};
  for (const Json& square : field<Json>(json, "by_square")) {
    solution.by_square.push_back({number(square, "mean"), number(square, "visits")});
  }
  for (const Json& jump : field<Json>(json, "jumps")) {
    solution.jumps.push_back({{field<Square>(jump, "from"), field<Square>(jump, "to")},
                              number(jump, "uses"),
                              number(jump, "mean_without")});
  }
  solution.race = race_in(json);
  return solution;
}

SampledLength sampled_length(const Json& json) {
  return {number(json, "mean"),
          number(json, "mean_if_finished"),
          number(json, "sd"),
          number(json, "se"),
          number(json.at("ci95"), "low"),
          number(json.at("ci95"), "high"),
          maybe<std::uint64_t>(json, "min"),
          maybe<std::uint64_t>(json, "max"),
          field<std::vector<std::uint64_t>>(json, "histogram")};
}

Sample sample_in(const Json& json) {
  const auto count = [&](const char* name) { return field<std::uint64_t>(json, name); };
  Sample sample{status_in(json), count("games"), count("finished"),
                count("stuck"),  count("cut"),   sampled_length(json.at("rolls"))};
  if (has(json, "turns")) sample.turns = sampled_length(json["turns"]);
  sample.race = race_in(json);
  if (sample.race) sample.win_se = field<std::vector<double>>(json["race"], "win_se");
  sample.precision_met = maybe<bool>(json, "precision_met");
  return sample;
}

Comparison comparison_in(const Json& json, const Digest& digest) {
  Comparison comparison{solution_in(json.at("exact"), digest), sample_in(json.at("sampled"))};
  for (const auto& test : json.at("tests").items()) {
    comparison.tests.push_back({test.key(), number(json["tests"], test.key().c_str())});
  }
  comparison.p_value = digest.p_value;
  comparison.agree = digest.agree;
  return comparison;
}

Optimum optimum_in(const Json& json) {
  const auto die_in = [](const Json& die) {
    return RatedDie{field<std::vector<double>>(die, "weights"), number(die, "value")};
  };
  Optimum optimum{has(json, "weights") ? std::optional(die_in(json)) : std::nullopt,
                  field<bool>(json, "every_face_set_tried"),
                  number(json, "fair_value"),
                  number(json, "bound"),
                  field<bool>(json, "proven"),
                  field<std::uint64_t>(json, "regions")};
  for (const Json& die : json.at("local_optima")) optimum.local_optima.push_back(die_in(die));
  optimum.value_if_imperfect = number(json, "value_if_imperfect");
  if (has(json, "sampled")) optimum.sampled = sample_in(json["sampled"]);
  if (optimum.best) optimum.throws_to_notice = throws_to_notice(optimum.best->weights);
  return optimum;
}

/// Each command has a field that no other has.
std::string in_format_2(const Json& json, Digest digest, const Illustration& picture) {
  const bool is_a_search = json.contains("fair_value");
  const char* side = is_a_search ? "sampled" : "exact";
  if (const std::optional<Race> race = race_in(has(json, side) ? json[side] : json)) {
    digest.rounds_mean = race->rounds.mean;
    digest.edge = race->edge();
  }
  if (json.contains("agree")) return stored_result(digest, comparison_in(json, digest), picture);
  if (is_a_search) return stored_result(digest, optimum_in(json), picture);
  if (json.contains("games")) return stored_result(digest, sample_in(json), picture);
  return stored_result(digest, solution_in(json, digest), picture);
}

}  // namespace

std::string from_format_1(const std::string& key, const std::string& value) {
  if (!key.starts_with("board ")) return value;
  Digest digest;
  Illustration picture;
  std::string fields;
  unpack(value, digest.index, digest.squares, digest.status, digest.min_rolls, digest.exact_mean,
         digest.log10_mean, digest.turns_mean, digest.sampled_mean, digest.sampled_se, digest.games,
         digest.win, digest.p_value, digest.agree, digest.weights, digest.value, digest.fair_value,
         digest.proven, digest.cautions, fields, picture.rolls.first, picture.rolls.width,
         picture.rolls.exact, picture.rolls.sampled, picture.rolls_left, picture.traps, picture.remedies);
  picture.turns_differ = digest.turns_mean < digest.mean();
  try {
    return in_format_2(Json::parse(fields), digest, picture);
  } catch (const Json::exception&) {
    throw Error("a saved result is damaged");
  }
}

}  // namespace chutes
