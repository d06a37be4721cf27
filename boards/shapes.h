// The wordings of a file's jumps. Two numbers that are worded unlike the rest may be no jump.
#pragma once

#include "boards/listing.h"

namespace chutes {

class Shapes {
 public:
  /// `listed` is the jump, if it stands in a list with a name.
  void add(const std::string& shape, SourceLine line, const ListedJump* listed = nullptr);
  /// Fails unless there is one shape, or two that are a list of ladders and a list of snakes in any language.
  void require_one() const;

 private:
  struct Use {
    std::string shape;
    SourceLine line;
    std::size_t jumps = 0;
    std::size_t listed_up = 0;
    std::size_t listed_down = 0;
  };

  [[noreturn]] static void refuse(const Use& first, const Use& later);

  std::vector<Use> uses_;
};

}  // namespace chutes
