#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.h"
#include "chutes/control.h"

namespace chutes {
namespace {

std::size_t bytes_if_space(Character character) {
  return character.is_space() ? character.bytes().size() : 0;
}

std::size_t trailing_space(std::string_view text) {
  return text.empty() ? 0 : bytes_if_space(Character::last_of(text));
}

}  // namespace

std::string located(const std::string& name, std::uint64_t line, std::string_view cause) {
  return fmt::format("{}, line {}: {}", name, line, cause);
}

bool Lines::next(std::string_view& line) {
  if (rest_.empty()) return false;
  ++number_;
  std::size_t end = 0;
  while (end < rest_.size() && rest_[end] != '\n' && rest_[end] != '\r') ++end;
  if (end > kMaxLineBytes) {
    throw Error("the line is longer than the limit of 1 MiB").at(*name_, number_);
  }
  line = rest_.substr(0, end);
  rest_.remove_prefix(end);
  rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
  return true;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::size_t leading_space(std::string_view text) {
  return text.empty() ? 0 : bytes_if_space(Character::first_of(text));
}

std::string_view trim(std::string_view text) {
  while (const std::size_t size = leading_space(text)) text.remove_prefix(size);
  while (const std::size_t size = trailing_space(text)) text.remove_suffix(size);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find(separator);
    parts.push_back(trim(text.substr(0, end)));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  return fmt::format("'{}{}'", text.substr(0, kLongest), text.size() > kLongest ? "..." : "");
}

}  // namespace chutes
