// Throws a game's dice with Boost.Random.
#pragma once

#include <boost/random/discrete_distribution.hpp>
#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include "base/stream_key.h"
#include "chutes/game.h"

namespace chutes {

class DiceCup {
 public:
  DiceCup(const Rules& rules, const StreamKey& key)
      : generator_(seeded<boost::random::mt19937_64>(key)),
        dice_(rules.dice),
        is_fair_(rules.die.is_fair()),
        fair_(0, rules.die.faces() - 1) {
    // Faces of weight zero are left out, so that rounding cannot draw one.
    std::vector<double> chances;
    for (int face = 0; const double chance : rules.die.chances()) {
      if (chance > 0) {
        faces_.push_back(face);
        chances.push_back(chance);
      }
      ++face;
    }
    loaded_ = boost::random::discrete_distribution<>(chances.begin(), chances.end());
  }

  Outcome roll() {
    int sum = 0;
    for (int die = 0; die < dice_; ++die) sum += is_fair_ ? fair_(generator_) : faces_[loaded_(generator_)];
    return Outcome{sum};
  }

 private:
  boost::random::mt19937_64 generator_;
  int dice_;
  bool is_fair_;
  boost::random::uniform_int_distribution<> fair_;
  boost::random::discrete_distribution<> loaded_;
  std::vector<int> faces_;
};

}  // namespace chutes
