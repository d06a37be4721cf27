#include "app/usage.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/options/keywords.h"
#include "base/text.h"

namespace chutes {

namespace {

void name_the_states(const Request& request, Settings& settings) {
  std::vector<std::string> starts;
  starts.reserve(request.players.starts.size());
  for (const Square start : request.players.starts) starts.push_back(request.square_label(start));
  for (auto& [name, setting] : settings) {
    if (name == "start") setting = request.square_label(request.rules.start);
    if (name == "starts" && !starts.empty()) setting = starts;
  }
  if (!request.own->outcomes.empty()) settings.emplace_back("outcomes", request.own->outcomes);
}

}  // namespace

Usage::Usage(Synopsis synopsis) : synopsis_(std::move(synopsis)) {
  const auto lists = [](const auto& names, std::string_view name) {
    return std::ranges::count(names, name) > 0;
  };
  for (const Option& row : option_table()) {
    const bool is_listed = lists(synopsis_.takes, row.name) || lists(synopsis_.takes, row.group);
    if (!is_listed || lists(synopsis_.leaves, row.name)) continue;
    Option& taken = options_.emplace_back(row);
    if (row.name == "format") {
      std::vector<std::string> words{keyword(Format::kText), keyword(Format::kJson)};
      for (const Format format : synopsis_.formats) words.push_back(keyword(format));
      taken.binding.hint = fmt::format("{}", fmt::join(words, "|"));
    }
    const auto own = std::ranges::find(synopsis_.own, row.name, &OwnOption::name);
    if (own == synopsis_.own.end()) continue;
    if (!own->fallback.empty()) taken.fallback = own->fallback;
    if (!own->help.empty()) taken.help = own->help;
  }
}

const Option* Usage::option(std::string_view name) const {
  const auto found = std::ranges::find(options_, name, &Option::name);
  return found == options_.end() ? nullptr : &*found;
}

std::string Usage::refusal_of(std::string_view name, std::string_view prefix) const {
  const std::string typed = quote(fmt::format("{}{}", prefix, name));
  const bool is_a_key = prefix.empty();
  if (find_option(name) != nullptr) return fmt::format("{} does not apply to {}", typed, synopsis_.name);
  std::vector<std::string_view> names(options_.size());
  std::ranges::transform(options_, names.begin(), &Option::name);
  return fmt::format("unknown {} {}{}", is_a_key ? "key" : "flag", typed, suggestion(name, names, prefix));
}

bool Usage::writes(Format format) const {
  return format == Format::kText || format == Format::kJson ||
         std::ranges::count(synopsis_.formats, format) > 0;
}

Settings settings_of(const Request& request) {
  Settings settings;
  settings.emplace_back("boards", request.boards.empty() ? Setting() : Setting(request.boards));
  if (!request.more_boards.empty()) settings.back().second = request.sources();
  for (const Option& option : request.usage->options()) {
    const bool is_idle = (option.name == "seed" && !request.usage->synopsis().is_random) ||
                         !option.needs.is_met(request) || (request.own && option.needs_a_board());
    if (option.affects_results() && !is_idle)
      settings.emplace_back(option.name, option.binding.show(request));
  }
  if (request.own) name_the_states(request, settings);
  return settings;
}

}  // namespace chutes
