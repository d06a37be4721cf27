#include "web/wording.h"

#include "app/options/option.h"
#include "base/text.h"

namespace chutes::web {
namespace {

/// The option whose flag `text` begins with, or null.
const Option* option_at(std::string_view text) {
  if (!text.starts_with("--")) return nullptr;
  return find_option(text.substr(2, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") - 2));
}

}  // namespace

Json sentence_of(std::string_view message) {
  // That board has no lines that its user could see.
  if (message.starts_with(std::string(kBoardOnThePage) + ", line"))
    message.remove_prefix(message.find(": ") + 2);
  Json sentence{{"parts", Json::array()}};
  if (const Option* subject = option_at(message);
      subject != nullptr && message.substr(2 + subject->name.size()).starts_with(": ")) {
    sentence["about"] = subject->name;
    message.remove_prefix(message.find(": ") + 2);
  }
  std::string text(message);
  const bool begins_with_a_file = text.find('.') < text.find_first_of(" ,");
  if (!text.empty() && !begins_with_a_file)
    text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  if (!text.ends_with('.') && !text.ends_with('?')) text += '.';
  std::size_t taken = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const Option* option = option_at(std::string_view(text).substr(at));
    if (option == nullptr) continue;
    sentence["parts"].push_back(text.substr(taken, at - taken));
    sentence["parts"].push_back({{"option", option->name}});
    taken = at + 2 + option->name.size();
  }
  sentence["parts"].push_back(text.substr(taken));
  return sentence;
}

Json sentences_of(const std::vector<std::string>& messages) {
  Json sentences = Json::array();
  for (const std::string& message : messages) sentences.push_back(sentence_of(message));
  return sentences;
}

}  // namespace chutes::web
