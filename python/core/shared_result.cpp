#include "python/core/shared_result.h"

#include "app/options/keywords.h"
#include "python/core/field_tree.h"
#include "python/core/watch.h"

namespace chutes::python {
namespace {

/// Adds to `text`, and ends the writer once the job is cancelled.
class WatchedSink final : public Sink {
 public:
  WatchedSink(const WatchedJob& job, std::string& text) : job_(&job), text_(&text) {}

  void write(std::string_view text) override {
    job_->throw_if_cancelled();
    *text_ += text;
  }

 private:
  const WatchedJob* job_;
  std::string* text_;
};

}  // namespace

nb::object SharedResult::render(const std::string& format) const {
  return to_str(watch(nb::none(), [result = kept, format](const WatchedJob& job) {
    if (format == "fragment") return result->fragment();
    std::string text;
    WatchedSink sink(job, text);
    result->write(parse_keyword<Format>(format), sink);
    return text;
  }));
}

}  // namespace chutes::python
