// The runs of an experiment, as a result.
#pragma once

#include "commands/analysis/report.h"
#include "report/result.h"

namespace chutes {

/// Its runs are fetched one at a time, as there may be a million.
struct Study {
  std::string name;
  std::string folder;              ///< that holds its results
  std::vector<std::string> swept;  ///< the keys
  std::size_t runs = 0;
  std::function<std::vector<std::string>(std::size_t run)> values;  ///< of the swept keys
  std::function<Report(std::size_t run)> report;
};

/// Whether a study's page describes this run in full: each of a few, or else the last.
inline bool is_featured(std::size_t run, std::size_t runs) { return runs <= 4 || run + 1 == runs; }

/// `shared` is what all runs share.
std::unique_ptr<const Result> result_of(Study study, const Request& shared);

}  // namespace chutes
