#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "base/numbers.h"
#include "base/text.h"
#include "chutes/control.h"
#include "chutes/rules.h"

namespace chutes {
namespace {

void check_face_count(std::int64_t faces) {
  if (faces < 1) throw Error("a die needs at least one face");
  if (faces > kMaxFaces) throw Error(fmt::format("{} faces is past the limit of 1,000 faces", faces));
}

/// As in "0,5 0,5" or "0,5, 0,5", where the commas may be decimal marks.
bool commas_are_ambiguous(const std::vector<std::string>& words) {
  bool has_inner_comma = false;
  bool space_alone_separates = false;
  bool all_could_be_decimals = true;
  for (std::size_t at = 0; at < words.size(); ++at) {
    std::string_view word = words[at];
    const bool last = at + 1 == words.size();
    if (word.ends_with(',')) {
      word.remove_suffix(1);
    } else if (!last && !words[at + 1].starts_with(',')) {
      space_alone_separates = true;
    }
    const auto commas = std::ranges::count(word, ',');
    has_inner_comma |= commas > 0 && !word.starts_with(',');
    all_could_be_decimals &= commas <= 1 && word.find_first_of("./") == std::string_view::npos;
  }
  return words.size() > 1 && has_inner_comma && (space_alone_separates || all_could_be_decimals);
}

std::vector<std::string> split_weights(std::string text) {
  std::ranges::replace(text, '\t', ' ');
  char separator = ',';
  if (text.find(';') != std::string::npos) {
    std::ranges::replace(text, ',', '.');
    separator = ';';
  } else {
    std::vector<std::string> words;
    for (const std::string_view word : split(text, ' ')) {
      if (!word.empty()) words.emplace_back(word);
    }
    if (text.find(',') == std::string::npos) return words;
    if (commas_are_ambiguous(words)) {
      throw Error(quote(text) + " mixes commas and spaces; with decimal commas, write 0,5;0,5");
    }
  }
  const auto parts = split(text, separator);
  return {parts.begin(), parts.end()};
}

}  // namespace

Die Die::fair(int faces) {
  check_face_count(faces);
  return loaded(std::vector<double>(faces, 1));
}

Die Die::loaded(const std::vector<double>& weights, std::vector<std::string> fractions) {
  if (fractions.empty()) check_face_count(std::ssize(weights));
  if (!std::ranges::all_of(weights, [](double weight) { return std::isfinite(weight) && weight >= 0; })) {
    throw Error("every weight must be finite and not negative");
  }
  const long double total = std::accumulate(weights.begin(), weights.end(), 0.0L);
  if (total == 0) throw Error("at least one weight must be above zero");
  Die die;
  die.weights_ = weights;
  die.fractions_ = std::move(fractions);
  die.chances_.reserve(weights.size());
  for (const double weight : weights) {
    die.chances_.push_back(static_cast<double>(weight / total));
    if (weight > 0 && die.chances_.back() < std::numeric_limits<double>::min()) {
      throw Error("a face's chance is below the limit of 2.3e-308; make its weight 0 or larger");
    }
  }
  return die;
}

Die Die::parse(std::string_view weights) {
  const std::vector<std::string> parts = split_weights(std::string(trim(weights)));
  check_face_count(std::ssize(parts));
  std::vector<double> values;
  std::vector<std::string> fractions;
  for (const std::string& part : parts) {
    if (part.empty()) throw Error(fmt::format("weight {} is missing", values.size() + 1));
    ExactNumber number = parse_number(part);
    values.push_back(number.value);
    fractions.push_back(std::move(number.fraction));
  }
  return loaded(values, std::move(fractions));
}

bool Die::is_fair() const { return std::ranges::count(weights_, weights_[0]) == faces(); }

}  // namespace chutes
