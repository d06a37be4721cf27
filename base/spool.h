// Holds pieces of a result until all of it is known, in a scratch file once they grow large.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/file.h"

namespace chutes {

class Spool {
 public:
  void append(std::string_view piece) {
    constexpr std::size_t kMostInMemory = std::size_t{16} << 20U;
    recent_ += piece;
    ends_.push_back(spilled_ + recent_.size());
    if (recent_.size() < kMostInMemory) return;
    if (!file_) file_ = File::scratch();
    file_->write(recent_);
    spilled_ += recent_.size();
    recent_.clear();
  }

  [[nodiscard]] std::string at(std::size_t number) const {
    const std::uint64_t size = ends_.at(number + 1) - ends_[number];
    if (file_ && ends_[number] < spilled_) return file_->read_at(ends_[number], size);
    return recent_.substr(ends_[number] - spilled_, size);
  }

 private:
  std::vector<std::uint64_t> ends_{0};
  std::uint64_t spilled_ = 0;
  std::string recent_;
  std::optional<File> file_;
};

}  // namespace chutes
