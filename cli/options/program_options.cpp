// Every value is taken as text and typed by the table, since Boost would wrap -1 and accept nan.
#include "options/program_options.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <sstream>

#include "options/option_table.h"
#include "text.h"

namespace chutes::cli {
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

/// Boost treats a word that follows a flag as its value, even when it is the next flag. So each flag is
/// joined to its value here, and a switch gets its own.
std::vector<std::string> with_values_attached(Command command, const std::vector<std::string>& arguments) {
  std::vector<std::string> attached;
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    if (*word == "--") {
      attached.insert(attached.end(), word, arguments.end());
      break;
    }
    attached.push_back(*word);
    const bool is_flag = word->starts_with("--") || (word->starts_with('-') && is_ascii_letter((*word)[1]));
    if (!is_flag) continue;
    const std::size_t dashes = word->starts_with("--") ? 2 : 1;
    const std::size_t equals = word->find('=');
    const std::string name = word->substr(dashes, equals - dashes);
    const Option* option = find_option(name);
    if (option == nullptr || !option->serves(command)) throw Error(unknown_option(command, name, "--"));
    if (dashes == 1) throw Error(fmt::format("flags take two dashes; did you mean '--{}'?", name));
    if (equals == std::string::npos && option->is_switch()) {
      attached.back() += "=true";
    } else if (equals == std::string::npos) {
      const bool has_value = word + 1 != arguments.end() && !word[1].starts_with("--");
      attached.back() += "=" + (has_value ? *++word : "");
    }
    if (attached.back().size() == dashes + name.size() + 1) {
      throw Error(fmt::format("--{} needs a value: {}", name, option->binding.hint));
    }
  }
  return attached;
}

}  // namespace

Arguments parse_arguments(Command command, const std::vector<std::string>& arguments) {
  const po::options_description description = describe_options(command);
  const int style = po::command_line_style::allow_long | po::command_line_style::long_allow_adjacent;
  po::command_line_parser parser(with_values_attached(command, arguments));
  Arguments parsed;
  for (const po::option& option : parser.options(description).style(style).run().options) {
    if (option.position_key >= 0) {
      parsed.words.push_back(option.value.at(0));
    } else if (!parsed.flags.emplace(option.string_key, Value{option.value.at(0)}).second) {
      throw Error(fmt::format("--{} is given twice", option.string_key));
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

}  // namespace chutes::cli
