// Every value is taken as text and typed by the table, since Boost would wrap -1 and accept nan.
#include "cli/program_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options.hpp>

#include "base/text.h"

namespace chutes::cli {
namespace {

namespace po = boost::program_options;

po::options_description describe_options(const Usage& usage) {
  po::options_description description;
  for (const Option& option : usage.options())
    description.add_options()(std::string(option.name).c_str(), po::value<std::string>());
  return description;
}

Error missing_value(const std::string& name) {
  return {fmt::format("--{} needs a value: {}", name, find_option(name)->binding.hint), {name}};
}

/// Boost's hook for the two shapes that it would misread. A bare switch gets its value, so that it takes no
/// word after it. A flag with one dash is read as a flag, so that it is refused and not taken for a path.
std::vector<po::option> read_special_flag(std::vector<std::string>& words) {
  const std::string word = words.front();
  const bool has_one_dash = word.starts_with('-') && is_ascii_letter(word[1]);
  const Option* bare = word.starts_with("--") ? find_option(word.substr(2)) : nullptr;
  if (!has_one_dash && (bare == nullptr || !bare->is_switch())) return {};
  po::option flag(word.substr(has_one_dash ? 1 : 2, word.find('=') - 1), {"true"});
  flag.original_tokens = {word};
  words.erase(words.begin());
  return {flag};
}

std::vector<po::option> read_options(const Usage& usage, const std::vector<std::string>& arguments) {
  const po::options_description description = describe_options(usage);
  namespace style = po::command_line_style;
  try {
    return po::command_line_parser(arguments)
        .options(description)
        .style(style::allow_long | style::long_allow_adjacent | style::long_allow_next)
        .extra_style_parser(read_special_flag)
        .allow_unregistered()
        .run()
        .options;
  } catch (const po::invalid_command_line_syntax& error) {
    const std::string flag = error.get_option_name();
    const std::string name = flag.substr(std::min(flag.find_first_not_of('-'), flag.size()));
    if (!usage.takes(name)) throw Error(usage.refusal_of(name, "--"));
    throw missing_value(name);
  }
}

void check_flag(const Usage& usage, const po::option& flag) {
  const std::string& name = flag.string_key;
  if (flag.unregistered) throw Error(usage.refusal_of(name, "--"));
  if (!flag.original_tokens.front().starts_with("--")) {
    throw Error(fmt::format("flags take two dashes; did you mean '--{}'?", name), {name});
  }
  // Boost takes the next word for the value, even when it is the next flag.
  const bool took_a_flag = flag.original_tokens.size() > 1 && flag.value.at(0).starts_with("--");
  if (took_a_flag || flag.value.at(0).empty()) throw missing_value(name);
}

}  // namespace

Arguments parse_arguments(const Usage& usage, const std::vector<std::string>& arguments) {
  Arguments parsed;
  for (const po::option& option : read_options(usage, arguments)) {
    if (option.position_key >= 0) {
      parsed.words.push_back(option.value.at(0));
      continue;
    }
    check_flag(usage, option);
    if (!parsed.flags.emplace(option.string_key, Value{option.value.at(0)}).second) {
      throw Error(fmt::format("--{} is given twice", option.string_key), {option.string_key});
    }
  }
  return parsed;
}

}  // namespace chutes::cli
