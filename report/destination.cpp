#include "report/destination.h"

#include <fmt/format.h>

#include "app/wording.h"
#include "base/text.h"
#include "report/formats/svg.h"

namespace chutes {
namespace {

/// The label's first clause, such as "how-long-a-game-lasts".
std::string file_stem(std::string_view label) {
  constexpr std::size_t kLongestStem = 40;
  std::string stem;
  for (const char c : lower_case(label.substr(0, label.find_first_of(",.:;")))) {
    const bool is_kept = is_ascii_letter(c) || is_digit(c);
    if (!is_kept && stem.size() >= kLongestStem) break;
    if (is_kept) stem += c;
    if (c == ' ' && !stem.empty() && stem.back() != '-') stem += '-';
  }
  return stem;
}

}  // namespace

Destination::Destination(Request::Delivery delivery, bool prints, Observer& observer)
    : delivery_(std::move(delivery)), observer_(&observer) {
  if (prints || !delivery_.output.empty()) output_.emplace(delivery_.output);
  if (delivery_.figures.empty()) return;
  std::error_code failure;
  std::filesystem::create_directories(delivery_.figures, failure);
  if (failure)
    throw Error(fmt::format("cannot write {}: {}", delivery_.figures, failure.message()), {"figures"});
  const Output never_committed(std::filesystem::path(delivery_.figures) / "figure.svg");
}

void Destination::deliver(const Result& result, const Screen& screen) {
  until_pipe_closes([&] {
    if (!output_) return;
    WatchedSink sink(*observer_, *output_);
    result.write(delivery_.format, screen, sink);
    observer_->throw_if_cancelled();
    output_->commit();
  });
  if (!delivery_.figures.empty()) write_figures(result.page());
}

void Destination::write_figures(const Document& document) const {
  const std::filesystem::path folder = delivery_.figures;
  std::size_t written = 0;
  const auto write_if_a_picture = [&](const auto& block) {
    if constexpr (requires { draw(block); }) {
      const Drawing drawing = draw(block);
      observer_->throw_if_cancelled();
      Output file(folder / fmt::format("{:02}-{}.svg", ++written, file_stem(drawing.label)));
      file.write(svg_file(drawing));
      file.commit();
    }
  };
  for (const Block& block : document) std::visit(write_if_a_picture, block);
  observer_->note(fmt::format("{} written to {}", counted(written, "figure"), folder.string()));
}

}  // namespace chutes
