// Every value is taken as text and typed by the table, since Boost would wrap -1 and accept nan.
#include "app/options/program_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <sstream>

#include "app/options/option.h"
#include "base/text.h"

namespace chutes {
namespace {

namespace po = boost::program_options;

po::options_description describe_options(Command command) {
  po::options_description description;
  for (const Option& option : option_table()) {
    if (option.serves(command))
      description.add_options()(std::string(option.name).c_str(), po::value<std::string>());
  }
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

std::vector<po::option> read_options(Command command, const std::vector<std::string>& arguments) {
  const po::options_description description = describe_options(command);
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
    const Option* option = find_option(name);
    if (option == nullptr || !option->serves(command)) throw Error(unknown_option(command, name, "--"));
    throw missing_value(name);
  }
}

void check_flag(Command command, const po::option& flag) {
  const std::string& name = flag.string_key;
  if (flag.unregistered) throw Error(unknown_option(command, name, "--"));
  if (!flag.original_tokens.front().starts_with("--")) {
    throw Error(fmt::format("flags take two dashes; did you mean '--{}'?", name), {name});
  }
  // Boost takes the next word for the value, even when it is the next flag.
  const bool took_a_flag = flag.original_tokens.size() > 1 && flag.value.at(0).starts_with("--");
  if (took_a_flag || flag.value.at(0).empty()) throw missing_value(name);
}

}  // namespace

Arguments parse_arguments(Command command, const std::vector<std::string>& arguments) {
  Arguments parsed;
  for (const po::option& option : read_options(command, arguments)) {
    if (option.position_key >= 0) {
      parsed.words.push_back(option.value.at(0));
      continue;
    }
    check_flag(command, option);
    if (!parsed.flags.emplace(option.string_key, Value{option.value.at(0)}).second) {
      throw Error(fmt::format("--{} is given twice", option.string_key), {option.string_key});
    }
  }
  return parsed;
}

std::pair<std::string, std::string> parse_setting(std::string_view line) {
  static const po::options_description kDescription = describe_options(Command::kRun);
  const std::size_t equals = line.find('=');
  std::string_view typed = trim(line.substr(0, equals));
  if (typed.size() > 2 && is_quote(typed[0]) && typed.back() == typed[0]) {
    typed = typed.substr(1, typed.size() - 2);
  }
  std::string key = lower_case(typed.starts_with("--") ? typed.substr(2) : typed);
  std::ranges::replace(key, '_', '-');
  const Option* option = find_option(key);
  if (equals == std::string_view::npos && (option == nullptr || !option->is_switch())) {
    throw Error("expected 'key = value', not " + quote(line));
  }
  std::string value(equals == std::string_view::npos ? "true" : trim(line.substr(equals + 1)));
  // Comments are gone by now, and Boost would take a quoted '#' for one. Text holds no zero byte.
  std::ranges::replace(value, '#', '\0');
  std::istringstream stream(key + "=" + value);
  try {
    const po::option setting = po::parse_config_file(stream, kDescription).options.at(0);
    value = setting.value.at(0);
    std::ranges::replace(value, '\0', '#');
    return {setting.string_key, value};
  } catch (const std::logic_error&) {  // Boost's errors, and a line in which it found no setting
    throw Error(unknown_option(Command::kRun, key, ""));
  }
}

}  // namespace chutes
