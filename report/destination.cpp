#include "report/destination.h"

#include <fmt/format.h>

#include "app/wording.h"
#include "base/memory.h"
#include "base/text.h"
#include "report/formats/formats.h"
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

/// The module for PDF is optional, and takes much memory. The SVG is of use without it.
std::optional<std::string> pdf_if_possible(const std::string& svg, const Control& control,
                                           std::optional<Error>& failure) try {
  constexpr double kBytesOfLibraries = 24 << 20;
  constexpr double kBytesAByte = 100;
  require_memory(control, kBytesOfLibraries + (kBytesAByte * static_cast<double>(svg.size())), "a PDF");
  return pdf_of(svg);
} catch (const Error& error) {
  failure = error;
  return std::nullopt;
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
  if (!delivery_.figures.empty()) write_figures(result.page(), result.request().control());
}

void Destination::write_figures(const Document& document, const Control& control) const {
  const std::filesystem::path folder = delivery_.figures;
  std::size_t written = 0;
  std::optional<Error> no_pdf;
  const auto write = [&](const std::string& name, const std::string& bytes) {
    observer_->throw_if_cancelled();
    Output file(folder / name);
    file.write(bytes);
    file.commit();
  };
  const auto write_if_a_picture = [&](const auto& block) {
    if constexpr (requires { draw(block); }) {
      const Drawing drawing = draw(block);
      const std::string stem = fmt::format("{:02}-{}", ++written, file_stem(drawing.label));
      const std::string svg = svg_file(drawing);
      write(stem + ".svg", svg);
      if (const std::optional<std::string> pdf = pdf_if_possible(svg, control, no_pdf))
        write(stem + ".pdf", *pdf);
    }
  };
  for (const Block& block : document) std::visit(write_if_a_picture, block);
  if (no_pdf) observer_->warn(fmt::format("some figures are SVG alone: {}", no_pdf->what()));
  observer_->note(fmt::format("{} written to {}", counted(written, "figure"), folder.string()));
}

}  // namespace chutes
