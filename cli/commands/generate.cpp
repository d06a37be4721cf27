#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "commands/commands.h"
#include "output/writers.h"
#include "parallel.h"
#include "results/fields.h"
#include "system/progress_bar.h"

namespace chutes::cli {
namespace {

/// Makes boards a batch at a time, on all threads, for a reader that asks for them in order.
class Boards {
 public:
  Boards(const Settings& settings, bool shows_progress)
      : settings_(&settings), bar_("boards", settings.count, !shows_progress) {
    make_batch();
  }

  std::string next() {
    if (taken_ == batch_.size()) make_batch();
    bar_.item_done();
    return std::move(batch_[taken_++]);
  }

 private:
  void make_batch() {
    const Settings& settings = *settings_;
    const std::uint64_t squares = static_cast<std::uint64_t>(settings.size) * settings.size;
    batch_.resize(std::min(settings.count - made_, thread_count() * (1 + (20'000 / squares))));
    for_each_in_parallel(0, batch_.size(), [&](std::size_t at) {
      const Board board = random_board(settings.size, settings.snakes, settings.ladders,
                                       settings.simulation.seed, made_ + at + 1);
      batch_[at] = settings.format == Format::kJson ? compact(fields_of(board)) : to_standard_form(board);
    });
    made_ += batch_.size();
    taken_ = 0;
  }

  const Settings* settings_;
  ProgressBar bar_;
  std::vector<std::string> batch_;
  std::size_t taken_ = 0;
  std::uint64_t made_ = 0;
};

}  // namespace

int generate(const Settings& settings) {
  Output output(settings.output);
  Boards boards(settings, !settings.quiet && !screen_of(output.descriptor()).is_terminal);
  if (settings.format == Format::kJson) {
    write_json_head(settings, {}, output);
    write_json_list(
        "boards", [&](std::size_t at) { return at < settings.count ? boards.next() : ""; }, output);
    output.write("\n}\n");
  } else {
    output.write(fmt::format(
        "# Board file format 1, from: chutes generate {} --snakes {} --ladders {} --count {} --seed {}\n",
        settings.size, settings.snakes, settings.ladders, settings.count, settings.simulation.seed));
    for (std::uint64_t board = 0; board < settings.count; ++board)
      output.write((board > 0 ? "\n" : "") + boards.next());
  }
  output.commit();
  return kDone;
}

}  // namespace chutes::cli
