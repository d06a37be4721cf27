#include "python/core/shared_result.h"

#include "app/options/keywords.h"
#include "base/memory.h"
#include "python/core/field_tree.h"
#include "python/core/watch.h"
#include "report/formats/formats.h"

namespace chutes::python {
namespace {

/// A report of many pictures may be far larger than what it was made from.
class LimitedSink final : public Sink {
 public:
  explicit LimitedSink(Control control) : control_(std::move(control)) {}

  void write(std::string_view more) override {
    constexpr double kCopies = 4;  // as it grows, and as Python's str
    require_memory(control_, kCopies * static_cast<double>(text.size() + more.size()), "this text");
    text += more;
  }

  std::string text;

 private:
  Control control_;
};

}  // namespace

std::string rendered(const Result& result, const std::string& format, const Observer& observer) {
  LimitedSink whole(result.request().control());
  WatchedSink sink(observer, whole);
  format == "fragment" ? write_html_fragment(result.page(), sink)
                       : result.write(parse_keyword<Format>(format), {}, sink);
  return std::move(whole.text);
}

nb::object SharedResult::render(const std::string& format) const {
  return to_str(watch(
      nb::none(), [result = kept, format](const WatchedJob& job) { return rendered(*result, format, job); }));
}

}  // namespace chutes::python
