// This file is compiled once for each vector target.
#include "optimize/proof/backup.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "optimize/proof/backup.cpp"
#include <hwy/foreach_target.h>  // before any other of Highway's
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chutes::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<double, kBoxesAtOnce> kBoxes;
using Figures = hn::Vec<decltype(kBoxes)>;

constexpr std::size_t kOffsetsOfSixFaces = 5;
constexpr std::size_t kOffsetsOfEightFaces = 7;

/// The new value is U_p + the sum of (c_i + d_i) G_i, where the gap G_i is U_i - U_p. That is a cubic, so
/// each cubic term is replaced by a linear one that is above it all over the box. `kOffsets` is 0 unless it
/// is known.
template <std::size_t kOffsets>
class Slice {
 public:
  HWY_INLINE Slice(Frame& frame, EachBox* node, std::size_t lane)
      : any_terms_(frame.terms),
        centre_(frame.centre.data()),
        radius_(frame.radius.data()),
        gaps_(frame.gaps.data()),
        node_(node),
        lane_(lane) {}

  HWY_INLINE void back_up(const EachBox* const* sources, double gain) {
    const std::size_t offsets = terms().offsets;
    mix_at_the_centre(sources);
    add(0, all(gain));
    HWY_UNROLL(7)
    for (std::size_t i = 0; i < offsets; ++i) {
      add(Terms::linear(i), gap(i, 0));
      add(terms().product(i, i), gap(i, Terms::linear(i)));
      HWY_UNROLL(7)
      for (std::size_t j = 0; j < i; ++j)
        add(terms().product(i, j), hn::Add(gap(i, Terms::linear(j)), gap(j, Terms::linear(i))));
    }
    HWY_UNROLL(7)
    for (std::size_t i = 0; i < offsets; ++i) {
      const Figures slack = hn::Add(replace_terms_with_squares(i), replace_terms_of_three(i));
      add(0, slack);
    }
  }

 private:
  [[nodiscard]] HWY_INLINE Terms terms() const { return kOffsets > 0 ? Terms{kOffsets} : any_terms_; }
  static HWY_INLINE Figures all(double number) { return hn::Set(kBoxes, number); }
  [[nodiscard]] HWY_INLINE Figures load(const EachBox& figures) const {
    return hn::Load(kBoxes, &figures[lane_]);
  }
  HWY_INLINE void store(Figures figures, EachBox& place) const { hn::Store(figures, kBoxes, &place[lane_]); }
  HWY_INLINE void add(std::size_t term, Figures more) const {
    store(hn::Add(load(node_[term]), more), node_[term]);
  }
  [[nodiscard]] HWY_INLINE Figures gap(std::size_t i, std::size_t term) const {
    return load(gaps_[(term * terms().offsets) + i]);
  }
  /// The coefficient of d_j x d_k in G_i.
  [[nodiscard]] HWY_INLINE Figures gap(std::size_t i, std::size_t j, std::size_t k) const {
    return gap(i, terms().product(j, k));
  }

  HWY_INLINE void mix_at_the_centre(const EachBox* const* sources) const {
    const std::size_t offsets = terms().offsets;
    for (std::size_t term = 0; term < terms().size(); ++term) {
      const Figures pivot = load(sources[offsets][term]);
      Figures mean = pivot;
      HWY_UNROLL(7)
      for (std::size_t i = 0; i < offsets; ++i) {
        const Figures difference = hn::Sub(load(sources[i][term]), pivot);
        store(difference, gaps_[(term * offsets) + i]);
        mean = hn::Add(mean, hn::Mul(load(centre_[i]), difference));
      }
      store(mean, node_[term]);
    }
  }

  /// For radii r, b d_i^3 <= 3/4 b r_i^2 d_i + 1/4 |b| r_i^3, and b d_j^2 d_i <= 1/2 r_j^2 (b d_i + |b| r_i).
  /// Returns the sum of the constants.
  [[nodiscard]] HWY_INLINE Figures replace_terms_with_squares(std::size_t i) const {
    const std::size_t offsets = terms().offsets;
    const Figures radius = load(radius_[i]);
    const Figures cube = hn::Mul(gap(i, i, i), hn::Mul(radius, radius));
    Figures slope = hn::Mul(all(1.5), cube);
    Figures size = hn::Mul(all(0.5), hn::Abs(cube));
    const Figures half_radius = hn::Mul(all(0.5), radius);
    add(terms().slack(i), hn::Mul(size, radius));
    HWY_UNROLL(7)
    for (std::size_t j = 0; j < offsets; ++j) {
      if (j == i) continue;
      const Figures other = load(radius_[j]);
      const Figures term = hn::Mul(hn::Add(gap(j, i, j), gap(i, j, j)), hn::Mul(other, other));
      slope = hn::Add(slope, term);
      size = hn::Add(size, hn::Abs(term));
      add(terms().slack(j), hn::Mul(hn::Abs(term), radius));
    }
    add(Terms::linear(i), hn::Mul(all(0.5), slope));
    const Figures constant = hn::Mul(size, half_radius);
    add(terms().slack(i), constant);
    return constant;
  }

  /// b d_i d_j d_k <= |b| r_i r_j r_k, for k < j < i. Returns the sum of these.
  [[nodiscard]] HWY_INLINE Figures replace_terms_of_three(std::size_t i) const {
    Figures of_i = all(0);
    HWY_UNROLL(7)
    for (std::size_t j = 1; j < i; ++j) {
      const Figures area = hn::Mul(load(radius_[i]), load(radius_[j]));
      Figures of_j = all(0);
      HWY_UNROLL(7)
      for (std::size_t k = 0; k < j; ++k) {
        const Figures term = hn::Add(hn::Add(gap(i, j, k), gap(j, i, k)), gap(k, i, j));
        const Figures constant = hn::Mul(hn::Abs(term), hn::Mul(area, load(radius_[k])));
        add(terms().slack(k), constant);
        of_j = hn::Add(of_j, constant);
      }
      add(terms().slack(j), of_j);
      of_i = hn::Add(of_i, of_j);
    }
    add(terms().slack(i), of_i);
    return of_i;
  }

  Terms any_terms_;
  const EachBox* centre_;
  const EachBox* radius_;
  EachBox* gaps_;
  EachBox* node_;
  std::size_t lane_;
};

template <std::size_t kOffsets>
void back_up(Frame& frame, const EachBox* const* sources, double gain, EachBox* node) {
  for (std::size_t lane = 0; lane < kBoxesAtOnce; lane += hn::Lanes(kBoxes))
    Slice<kOffsets>(frame, node, lane).back_up(sources, gain);
}

BackUp back_up_for(std::size_t offsets) {
  if (offsets == kOffsetsOfEightFaces) return back_up<kOffsetsOfEightFaces>;
  return offsets == kOffsetsOfSixFaces ? back_up<kOffsetsOfSixFaces> : back_up<0>;
}

void mix_terms(std::size_t terms, const EachBox* const* sources, std::span<const double> chances,
               EachBox* node) {
  for (std::size_t term = 0; term < terms; ++term) {
    for (std::size_t lane = 0; lane < kBoxesAtOnce; lane += hn::Lanes(kBoxes)) {
      Figures mean = hn::Zero(kBoxes);
      for (std::size_t at = 0; at < chances.size(); ++at)
        mean =
            hn::Add(mean, hn::Mul(hn::Set(kBoxes, chances[at]), hn::Load(kBoxes, &sources[at][term][lane])));
      hn::Store(mean, kBoxes, &node[term][lane]);
    }
  }
}

}  // namespace
}  // namespace chutes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chutes {

HWY_EXPORT(back_up_for);
HWY_EXPORT(mix_terms);

BackUp best_back_up(std::size_t offsets) { return HWY_DYNAMIC_DISPATCH(back_up_for)(offsets); }

void mix(Terms terms, const EachBox* const* sources, std::span<const double> chances, EachBox* node) {
  HWY_DYNAMIC_DISPATCH(mix_terms)(terms.size(), sources, chances, node);
}

}  // namespace chutes
#endif
