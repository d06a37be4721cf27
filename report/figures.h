// --figures: each picture of an HTML report, as an SVG file of its own.
#pragma once

#include <filesystem>

#include "app/observer.h"
#include "app/results/report.h"

namespace chutes {

class FigureFolder {
 public:
  /// Makes the folder now, before any work, and throws Error if it cannot. With an empty path it writes
  /// nothing.
  FigureFolder(std::filesystem::path path, const Observer& observer);

  /// Each returns what to tell the user.
  std::string write(const Report& report);
  std::string write(const Study& study);
  std::string write(const Request& request, const BoardFile& file);

  [[nodiscard]] bool is_wanted() const { return !path_.empty(); }

 private:
  std::filesystem::path path_;
  const Observer* observer_;
};

}  // namespace chutes
