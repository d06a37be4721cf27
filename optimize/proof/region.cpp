#include "optimize/proof/region.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/parallel.h"
#include "optimize/proof/backup.h"
#include "optimize/proof/first_order_bound.h"
#include "optimize/proof/quadratic_bound.h"

namespace chutes {
namespace {

// These three are fitted to one core with AVX2.
double seconds_a_first_order_backup(std::size_t faces) { return 4.5e-9 * static_cast<double>(faces); }

double seconds_a_quadratic_backup(std::size_t faces) {
  return 8e-8 + (1.7e-9 * static_cast<double>(faces * Terms{faces - 1}.size()));
}

double seconds_a_region(std::size_t faces) { return 1e-5 + (5e-7 * static_cast<double>(faces * faces)); }

/// The quadratics bound a die's worth, which rises with its score: its chance of winning, or minus its rolls.
double worth_of(const Problem& problem, double score) {
  return problem.is_race() ? problem.value_of(score) : -problem.value_of(score);
}

double score_of_worth(const Problem& problem, double worth) {
  return problem.score_of(std::max(problem.is_race() ? worth : -worth, 0.0));
}

Weights widths_of(const Box& box) {
  Weights widths(box.low.size());
  std::ranges::transform(box.high, box.low, widths.begin(), std::minus{});
  return widths;
}

/// The share of the box's volume that its part has.
double share_kept(const Weights& of_box, const Weights& of_part) {
  double share = 1;
  for (std::size_t face = 0; face < of_box.size(); ++face)
    share *= of_box[face] > 0 ? of_part[face] / of_box[face] : 1;
  return share;
}

void add_halves(Region region, const Weights& costs, Findings& findings) {
  const auto face = std::ranges::max_element(costs) - costs.begin();
  findings.doubtful.push_back({region.box.split_off(face), region.bound});
  findings.doubtful.push_back(std::move(region));
}

/// What is left of a box is examined again if it is much smaller, and otherwise halved where the bound is
/// loosest.
void add_remainder(const Box& box, Region left, Weights slack, double excess, Findings& findings) {
  constexpr double kMuchSmaller = 0.3;
  constexpr double kShareThatMatters = 0.3;
  const Weights before = widths_of(box);
  const Weights widths = widths_of(left.box);
  if (share_kept(before, widths) < kMuchSmaller) return findings.doubtful.push_back(std::move(left));
  for (std::size_t face = 0; face < slack.size(); ++face)
    slack[face] *= before[face] > 0 ? widths[face] / before[face] : 0;
  const double all_slack = std::accumulate(slack.begin(), slack.end(), 0.0);
  const bool slack_matters = std::isfinite(all_slack) && all_slack > kShareThatMatters * excess;
  add_halves(std::move(left), slack_matters ? slack : widths, findings);
}

}  // namespace

void Findings::add(Findings other) {
  std::ranges::move(other.doubtful, std::back_inserter(doubtful));
  cleared = std::max(cleared, other.cleared);
  if (other.promising.score > promising.score) promising = std::move(other.promising);
  seconds += other.seconds;
}

double Examiner::bytes() const { return bytes_of_quadratic_bounds(programme_); }

std::uint64_t Examiner::rounds_within(double seconds, double seconds_a_backup) const {
  const double rounds = seconds / (seconds_a_backup * static_cast<double>(programme_.backups.size()));
  return static_cast<std::uint64_t>(std::clamp(rounds, 1.0, static_cast<double>(problem_->horizon())));
}

void Examiner::bound_by_first_order(Region& region, double target, double seconds, Findings& findings) const {
  const double a_backup = seconds_a_first_order_backup(problem_->faces());
  const FirstOrderBound bound =
      first_order_bound(*problem_, programme_, region.box, target, rounds_within(seconds, a_backup));
  region.bound = std::min(region.bound, bound.score);
  findings.seconds += bound.backups * a_backup;
  if (region.bound <= target) findings.cleared = std::max(findings.cleared, region.bound);
}

Findings Examiner::examine_together(std::span<const Region> regions, double target, double seconds) const {
  const Problem& problem = *problem_;
  const double a_backup = seconds_a_quadratic_backup(problem.faces());
  const double level = worth_of(problem, target);
  std::vector<Box> boxes(regions.size());
  std::ranges::transform(regions, boxes.begin(), &Region::box);
  QuadraticBounds bounds =
      quadratic_bounds(problem, programme_, boxes, level, rounds_within(seconds, a_backup));
  Findings findings{.seconds = bounds.backups * a_backup};
  for (std::size_t at = 0; at < boxes.size(); ++at) {
    auto& [worth, slack, centre_worth] = bounds.of_box[at];
    Remainder left = part_above(worth, level, boxes[at], problem.most_divergence());
    findings.seconds += seconds_a_region(problem.faces());
    const double bound = std::min(regions[at].bound, score_of_worth(problem, left.most));
    findings.cleared = std::max(findings.cleared, std::min(bound, target));
    if (!left.box) continue;
    add_remainder(boxes[at], {std::move(*left.box), bound}, std::move(slack), left.most - level, findings);
    const double centre_score = score_of_worth(problem, centre_worth);
    if (centre_score <= findings.promising.score) continue;
    const Weights centre = boxes[at].centre();
    if (divergence(centre) <= problem.most_divergence()) findings.promising = {centre, centre_score};
  }
  return findings;
}

Findings Examiner::examine(std::vector<Region> regions, double target, double seconds) const {
  const double seconds_each = seconds / static_cast<double>(regions.size());
  std::vector<Findings> parts(regions.size());
  for_each_in_parallel(0, regions.size(), [&](std::size_t at) {
    Region& region = regions[at];
    if (pivot_of(region.box)) return;
    bound_by_first_order(region, target, seconds_each, parts[at]);
    if (region.bound > target) add_halves(region, widths_of(region.box), parts[at]);
  });
  std::vector<std::vector<Region>> groups;
  std::vector<std::optional<std::size_t>> group_of_pivot(problem_->faces());
  for (Region& region : regions) {
    const std::optional<std::size_t> pivot = pivot_of(region.box);
    if (!pivot) continue;
    std::optional<std::size_t>& group = group_of_pivot[*pivot];
    if (!group || groups[*group].size() == kBoxesAtOnce) {
      group = groups.size();
      groups.emplace_back();
    }
    groups[*group].push_back(std::move(region));
  }
  parts.resize(regions.size() + groups.size());
  for_each_in_parallel(0, groups.size(), [&](std::size_t at) {
    parts[regions.size() + at] =
        examine_together(groups[at], target, seconds / static_cast<double>(groups.size()));
  });
  Findings findings;
  for (Findings& part : parts) findings.add(std::move(part));
  return findings;
}

}  // namespace chutes
