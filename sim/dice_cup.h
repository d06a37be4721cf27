// Throws a game's dice with Boost.Random.
#pragma once

#include <boost/random/discrete_distribution.hpp>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include "base/stream_key.h"
#include "game/outcomes.h"

namespace chutes {

class DiceCup {
 public:
  DiceCup(const Dice& dice, const StreamKey& key)
      : generator_(seeded<boost::random::mt19937_64>(key)),
        outcomes_(dice),
        is_fair_(dice.die->is_fair()),
        fair_(0, dice.die->faces() - 1) {
    // Faces of weight zero are left out, so that rounding cannot draw one.
    std::vector<double> chances;
    for (int face = 0; const double chance : dice.die->chances()) {
      if (chance > 0) {
        faces_.push_back(face);
        chances.push_back(chance);
      }
      ++face;
    }
    loaded_ = boost::random::discrete_distribution<>(chances.begin(), chances.end());
  }

  /// Of one die, from 0.
  int face() { return is_fair_ ? fair_(generator_) : faces_[loaded_(generator_)]; }

  /// From now on, `roll` adds to these, which are by face.
  void count_faces_in(std::span<std::int64_t> counts) { counts_ = counts; }

  Outcome roll() {
    int sum = 0;
    for (int die = 0; die < outcomes_.dice(); ++die) {
      const int thrown = face();
      if (!counts_.empty()) ++counts_[thrown];
      sum += outcomes_.mark(thrown);
    }
    return Outcome{sum};
  }

 private:
  boost::random::mt19937_64 generator_;
  Outcomes outcomes_;
  bool is_fair_;
  boost::random::uniform_int_distribution<> fair_;
  boost::random::discrete_distribution<> loaded_;
  std::vector<int> faces_;
  std::span<std::int64_t> counts_;
};

}  // namespace chutes
