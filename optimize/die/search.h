// The global search. The score jumps where a face's weight reaches zero, so each set of faces is a
// problem of its own.
#pragma once

#include "optimize/die/problem.h"

namespace chutes {

/// Up to this many faces, every set of them is searched.
inline constexpr std::size_t kMostFacesEnumerated = 10;
inline constexpr std::size_t kMostLocalOptima = 10;
/// Dice whose weights all differ by less count as one.
inline constexpr double kSameDie = 0.01;

/// What two dice must share to count as one.
enum class Likeness : std::uint8_t { kWeights, kWeightsAndFaces };

/// The best few, leaving out each that is close to a better one.
std::vector<Candidate> distinct(std::vector<Candidate> dice, std::size_t most, Likeness likeness);

/// Distinct dice with exact scores, best first. `stationary` is set on those that adding a face does not
/// improve either. An exact score can be dear, so dice that cannot pass `to_beat` are left out.
std::vector<Candidate> search(const Problem& problem, const Control& control, double to_beat = kWorstScore);

/// Climbs from `start` as far as it can. The result's score is exact.
Candidate refine(const Problem& problem, const Weights& start);
/// The same from each, giving the distinct dice that may pass `to_beat`.
std::vector<Candidate> refine_each(const Problem& problem, std::vector<Candidate> dice, double to_beat);

}  // namespace chutes
