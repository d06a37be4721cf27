#include "optimize/die/local_search.h"

#include <nlopt.h>

#include <algorithm>
#include <boost/math/statistics/linear_regression.hpp>
#include <cmath>
#include <exception>
#include <memory>
#include <numeric>

namespace chutes {
namespace {

/// One climb. NLopt's variables are the weights of the faces that the box allows.
class Climb {
 public:
  Climb(const FaceObjective& objective, const Box& box, Effort effort)
      : objective_(&objective),
        box_(&box),
        most_divergence_(objective.problem().most_divergence()),
        effort_(effort) {
    for (std::size_t face = 0; face < box.high.size(); ++face) {
      if (box.high[face] > 0) faces_.push_back(face);
    }
  }

  Candidate from(const Weights& start) {
    best_.weights = pulled_within(*box_, box_->nearest(start), most_divergence_);
    for (int attempt = 0; attempt <= effort_.restarts && !best_.stationary; ++attempt) {
      if (faces_.size() > 1) run_slsqp();
      if (best_.score == kWorstScore) evaluate(best_.weights);
      if (best_.score == kWorstScore) break;
      best_.stationary = is_stationary();
      // SLSQP's first step is the gradient itself, so a restart takes a shorter one.
      scale_ /= 30;
    }
    return best_;
  }

 private:
  [[nodiscard]] bool is_limited() const { return std::isfinite(most_divergence_); }

  [[nodiscard]] std::vector<double> variables(const Weights& weights) const {
    std::vector<double> values(faces_.size());
    std::ranges::transform(faces_, values.begin(), [&](std::size_t face) { return weights[face]; });
    return values;
  }

  double evaluate(const Weights& die) {
    // SLSQP asks again for the gradient of each point that its line search accepts.
    if (die == last_.weights) return last_.score;
    const double score = objective_->score(die, effort_.tolerance, &gradient_);
    last_ = {die, score};
    if (score > best_.score && (!is_limited() || divergence(die) <= most_divergence_)) {
      best_ = {die, score};
      best_gradient_ = gradient_;
    }
    return score;
  }

  /// The gradient, less the part that the limit on divergence pushes back, if the best die is at that limit.
  [[nodiscard]] Weights net_gradient() const {
    constexpr double kNear = 1e-6;
    const Weights& die = best_.weights;
    Weights gradient = best_gradient_;
    if (!is_limited() || divergence(die) < (1 - kNear) * most_divergence_) return gradient;
    std::vector<double> normals;
    std::vector<double> slopes;
    for (const std::size_t face : faces_) {
      if (die[face] < box_->low[face] + kNear || die[face] > box_->high[face] - kNear) continue;
      normals.push_back(divergence_slope(die[face], die.size()));
      slopes.push_back(gradient[face]);
    }
    if (normals.size() < 2 || std::ranges::min(normals) == std::ranges::max(normals)) return gradient;
    const double push = boost::math::statistics::simple_ordinary_least_squares(normals, slopes).second;
    for (const std::size_t face : faces_)
      gradient[face] -= std::max(push, 0.0) * divergence_slope(die[face], die.size());
    return gradient;
  }

  /// The Karush-Kuhn-Tucker conditions: a step up the gradient, brought back into the box, goes nowhere.
  [[nodiscard]] bool is_stationary() const {
    constexpr double kStep = 1e-3;
    constexpr double kFlat = 1e-4;
    Weights stepped = best_.weights;
    const Weights gradient = net_gradient();
    for (const std::size_t face : faces_) stepped[face] += kStep * gradient[face];
    return distance(box_->nearest(stepped), best_.weights) < kStep * kFlat;
  }

  void run_slsqp() {
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> solver(
        nlopt_create(NLOPT_LD_SLSQP, static_cast<unsigned>(faces_.size())), nlopt_destroy);
    if (!solver) throw std::bad_alloc();
    solver_ = solver.get();
    nlopt_set_max_objective(solver_, score_callback, this);
    nlopt_set_lower_bounds(solver_, variables(box_->low).data());
    nlopt_set_upper_bounds(solver_, variables(box_->high).data());
    nlopt_add_equality_constraint(solver_, sum_callback, nullptr, 1e-10);
    if (is_limited()) nlopt_add_inequality_constraint(solver_, divergence_callback, this, 1e-10);
    nlopt_set_ftol_abs(solver_, effort_.tolerance * scale_);
    nlopt_set_xtol_abs1(solver_, 1e-12);
    nlopt_set_maxeval(solver_, effort_.evaluations);
    last_asked_ = best_.weights;
    std::vector<double> point = variables(best_.weights);
    double reached = 0;
    if (nlopt_optimize(solver_, point.data(), &reached) == NLOPT_OUT_OF_MEMORY) throw std::bad_alloc();
    if (failure_) std::rethrow_exception(failure_);
    // SLSQP comes up to a curved limit from outside it.
    if (is_limited()) evaluate(pulled_within(*box_, last_asked_, most_divergence_));
  }

  /// SLSQP may ask about points that are slightly infeasible, or not numbers.
  [[nodiscard]] Weights weights_at(const double* point) const {
    Weights weights(box_->low.size());
    for (std::size_t at = 0; at < faces_.size(); ++at)
      weights[faces_[at]] = std::isfinite(point[at]) ? point[at] : 0;
    return weights;
  }

  double score_at(const double* point, double* gradient) {
    constexpr double kFiniteWorst = -1000;
    last_asked_ = box_->nearest(weights_at(point));
    const double score = evaluate(last_asked_);
    for (std::size_t at = 0; gradient != nullptr && at < faces_.size(); ++at) {
      gradient[at] = gradient_[faces_[at]] * scale_;
    }
    return std::max(score, kFiniteWorst) * scale_;
  }

  /// No exception may cross NLopt's C code, so one is kept for after it returns.
  static double score_callback(unsigned /*size*/, const double* point, double* gradient, void* data) {
    auto* climb = static_cast<Climb*>(data);
    try {
      return climb->score_at(point, gradient);
    } catch (...) {
      climb->failure_ = std::current_exception();
      nlopt_force_stop(climb->solver_);
      return 0;
    }
  }

  static double sum_callback(unsigned size, const double* point, double* gradient, void* /*data*/) {
    if (gradient != nullptr) std::fill_n(gradient, size, 1);
    return std::accumulate(point, point + size, -1.0);
  }

  /// As a share of the limit, so that it is of order one.
  static double divergence_callback(unsigned size, const double* point, double* gradient, void* data) {
    const auto* climb = static_cast<const Climb*>(data);
    const Weights weights = climb->weights_at(point);
    for (std::size_t at = 0; gradient != nullptr && at < size; ++at)
      gradient[at] = divergence_slope(weights[climb->faces_[at]], weights.size()) / climb->most_divergence_;
    return (divergence(weights) / climb->most_divergence_) - 1;
  }

  const FaceObjective* objective_;
  const Box* box_;
  double most_divergence_;
  Effort effort_;
  std::vector<std::size_t> faces_;
  double scale_ = 0.3;
  nlopt_opt solver_ = nullptr;
  std::exception_ptr failure_;
  Candidate best_;
  Weights best_gradient_;
  Candidate last_;
  Weights gradient_;  ///< of `last_`
  Weights last_asked_;
};

}  // namespace

Candidate climb(const FaceObjective& objective, const Box& box, const Weights& start, Effort effort) {
  return Climb(objective, box, effort).from(start);
}

}  // namespace chutes
