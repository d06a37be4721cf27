#include "optimize/die/local_search.h"

#include <nlopt.h>

#include <algorithm>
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
      : objective_(&objective), box_(&box), effort_(effort) {
    for (std::size_t face = 0; face < box.high.size(); ++face) {
      if (box.high[face] > 0) faces_.push_back(face);
    }
  }

  Candidate from(const Weights& start) {
    best_.weights = box_->nearest(start);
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
  [[nodiscard]] std::vector<double> variables(const Weights& weights) const {
    std::vector<double> values(faces_.size());
    std::ranges::transform(faces_, values.begin(), [&](std::size_t face) { return weights[face]; });
    return values;
  }

  double evaluate(const Weights& die) {
    const double score = objective_->score(die, effort_.tolerance / 10, &gradient_);
    if (score > best_.score) {
      best_ = {die, score};
      best_gradient_ = gradient_;
    }
    return score;
  }

  /// The Karush-Kuhn-Tucker conditions: a step up the gradient, brought back into the box, goes nowhere.
  [[nodiscard]] bool is_stationary() const {
    constexpr double kStep = 1e-3;
    constexpr double kFlat = 1e-4;
    Weights stepped = best_.weights;
    for (const std::size_t face : faces_) stepped[face] += kStep * best_gradient_[face];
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
    nlopt_set_ftol_abs(solver_, effort_.tolerance * scale_);
    nlopt_set_xtol_abs1(solver_, 1e-12);
    nlopt_set_maxeval(solver_, effort_.evaluations);
    std::vector<double> point = variables(best_.weights);
    double reached = 0;
    if (nlopt_optimize(solver_, point.data(), &reached) == NLOPT_OUT_OF_MEMORY) throw std::bad_alloc();
    if (failure_) std::rethrow_exception(failure_);
  }

  /// SLSQP may ask about points that are slightly infeasible, or not numbers; each is moved into the box.
  double score_at(const double* point, double* gradient) {
    constexpr double kFiniteWorst = -1000;
    Weights die(box_->low.size());
    for (std::size_t at = 0; at < faces_.size(); ++at)
      die[faces_[at]] = std::isfinite(point[at]) ? point[at] : 0;
    const double score = evaluate(box_->nearest(die));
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

  const FaceObjective* objective_;
  const Box* box_;
  Effort effort_;
  std::vector<std::size_t> faces_;
  double scale_ = 0.3;
  nlopt_opt solver_ = nullptr;
  std::exception_ptr failure_;
  Candidate best_;
  Weights best_gradient_;
  Weights gradient_;
};

}  // namespace

Candidate climb(const FaceObjective& objective, const Box& box, const Weights& start, Effort effort) {
  return Climb(objective, box, effort).from(start);
}

}  // namespace chutes
