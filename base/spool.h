// Holds pieces of a result until all of it is known, in a scratch file once they grow large.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/file.h"
#include "base/sizes.h"

namespace chutes {

class Spool {
 public:
  explicit Spool(std::size_t most_in_memory) : most_in_memory_(most_in_memory) {}

  void append(std::string_view piece) {
    ends_.push_back(ends_.back() + piece.size());
    if (recent_.size() + piece.size() <= most_in_memory_) {
      recent_ += piece;
      return;
    }
    if (!file_) file_ = File::scratch();
    file_->write(recent_);
    file_->write(piece);
    spilled_ = ends_.back();
    recent_.clear();
  }

  [[nodiscard]] std::string at(std::size_t number) const {
    const std::uint64_t size = ends_.at(number + 1) - ends_[number];
    if (file_ && ends_[number] < spilled_) return file_->read_at(ends_[number], as_size(size));
    return recent_.substr(as_size(ends_[number] - spilled_), as_size(size));
  }

 private:
  std::size_t most_in_memory_;
  std::vector<std::uint64_t> ends_{0};
  std::uint64_t spilled_ = 0;
  std::string recent_;
  std::optional<File> file_;
};

}  // namespace chutes
