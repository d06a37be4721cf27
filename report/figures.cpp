#include "report/figures.h"

#include <fmt/format.h>

#include "app/results/wording.h"
#include "base/output.h"
#include "base/text.h"
#include "report/describe/describe.h"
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

std::string write_figures(const Document& document, const std::filesystem::path& folder,
                          const Observer& observer) {
  std::size_t written = 0;
  const auto write_if_a_picture = [&](const auto& block) {
    if constexpr (requires { draw(block); }) {
      const Drawing drawing = draw(block);
      observer.throw_if_cancelled();
      Output file(folder / fmt::format("{:02}-{}.svg", ++written, file_stem(drawing.label)));
      file.write(svg_file(drawing));
      file.commit();
    }
  };
  for (const Block& block : document) std::visit(write_if_a_picture, block);
  return fmt::format("{} written to {}", counted(written, "figure"), folder.string());
}

}  // namespace

FigureFolder::FigureFolder(std::filesystem::path path, const Observer& observer)
    : path_(std::move(path)), observer_(&observer) {
  if (!is_wanted()) return;
  std::error_code failure;
  std::filesystem::create_directories(path_, failure);
  if (failure)
    throw Error(fmt::format("cannot write {}: {}", path_.string(), failure.message()), {"figures"});
  const Output never_committed(path_ / "figure.svg");
}

std::string FigureFolder::write(const Report& report) {
  Document document;
  describe(report, document);
  return write_figures(document, path_, *observer_);
}

std::string FigureFolder::write(const Study& study) {
  Document document;
  describe_sweep(study, document);
  for (std::size_t run = 0; run < study.runs; ++run) {
    if (is_featured(run, study.runs)) describe(study.report(run), document);
  }
  return write_figures(document, path_, *observer_);
}

std::string FigureFolder::write(const Request& request, const BoardFile& file) {
  Document document;
  describe_gallery(request, file, document);
  return write_figures(document, path_, *observer_);
}

}  // namespace chutes
