#include "web/module/shell.h"

#include "base/text_file.h"
#include "commands/command.h"

namespace chutes::web {
namespace {

struct Transcript final : Observer, Sink {
  void warn(std::string_view message) override { messages.append(message).append("\n"); }
  void write(std::string_view text) override { output += text; }

  std::string messages;
  std::string output;
};

Input input_from(const std::vector<std::string>& words, const Gifts& files, Observer& observer) {
  const Command& command = command_named(words.at(0));
  Values flags;
  std::vector<GivenSource> sources;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const std::string& word = words[at];
    if (word.starts_with("--")) {
      const Option* option = command.option(word.substr(2));
      if (option == nullptr) throw Error(command.refusal_of(word.substr(2), "--"));
      flags[word.substr(2)] = {option->is_switch() ? "true" : words.at(++at)};
    } else if (command.synopsis().argument == "SIZE") {
      flags["size"] = {word};
    } else {
      sources.push_back(
          {word, files.contains(word) ? std::optional(decode_text(files.at(word), word)) : std::nullopt});
    }
  }
  return read_input(command, std::move(flags), std::move(sources), observer);
}

}  // namespace

Json run_as_in_a_shell(const std::vector<std::string>& words, const Gifts& files) {
  Transcript transcript;
  int status = 2;
  try {
    const std::unique_ptr<const Result> result = carry_out(input_from(words, files, transcript), transcript);
    result->write(result->request().delivery.format, {}, transcript);
    status = result->falls_short() ? 1 : 0;
  } catch (const Error& error) {
    transcript.output.clear();
    transcript.warn(error.what());
  }
  return {{"status", status}, {"output", transcript.output}, {"messages", transcript.messages}};
}

}  // namespace chutes::web
