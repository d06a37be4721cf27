#include "web/wording.h"

#include <boost/algorithm/string/replace.hpp>

#include "report/formats/formats.h"
#include "web/controls.h"

namespace chutes::web {
namespace {

constexpr std::string_view kLettersOfAFlag = "abcdefghijklmnopqrstuvwxyz-";

std::string_view word_at(std::string_view text) {
  return text.substr(0, text.find_first_not_of(kLettersOfAFlag));
}

/// The option whose flag `text` begins with, or null.
const Option* option_at(std::string_view text) {
  return text.starts_with("--") ? find_option(word_at(text.substr(2))) : nullptr;
}

/// The brackets, clause or sentence around `at`, as its first place and its length.
std::pair<std::size_t, std::size_t> aside_around(const std::string& text, std::size_t at) {
  if (const std::size_t close = text.find(')', at);
      at > 1 && text[at - 1] == '(' && close != std::string::npos)
    return {at - 2, close + 3 - at};
  const std::size_t full_stop = text.rfind(". ", at);
  const std::size_t semicolon = text.rfind("; ", at);
  const std::size_t end = std::min(text.find(". ", at), text.size() - (text.ends_with('.') ? 1 : 0));
  if (semicolon != std::string::npos && (full_stop == std::string::npos || semicolon > full_stop))
    return {semicolon, end - semicolon};
  return full_stop != std::string::npos ? std::pair(full_stop, end - full_stop)
                                        : std::pair(at, std::size_t{0});
}

std::string without_idle_advice(std::string text) {
  for (std::size_t at = 0; (at = text.find("--", at)) != std::string::npos;) {
    const Option* option = option_at(std::string_view(text).substr(at));
    const auto [first, length] = aside_around(text, at);
    const bool is_idle = option != nullptr && form_of(*option).empty() && length > 0;
    if (is_idle) text.erase(first, length);
    at = is_idle ? first : at + 2;
  }
  return text;
}

std::string with_labels_for_flags(std::string_view text) {
  std::string worded;
  while (!text.empty()) {
    const Option* option = option_at(text);
    if (option == nullptr) {
      worded += text.front();
      text.remove_prefix(1);
      continue;
    }
    worded += "“" + label_of(*option) + "”";
    text.remove_prefix(2 + option->name.size());
    const std::string_view next = text.starts_with(' ') ? word_at(text.substr(1)) : "";
    if (std::ranges::count(option->binding.choices, next) == 0) continue;
    worded += " set to “" + std::string(label_of(*option, next)) + "”";
    text.remove_prefix(1 + next.size());
  }
  return worded;
}

std::string in_page_words(std::string_view message) {
  std::string text = with_labels_for_flags(without_idle_advice(std::string(message)));
  for (const PageFigure& figure : page_figures()) {
    const std::string label(figure.label);
    boost::replace_all(text, figure.path, text.starts_with(figure.path) ? label : "“" + label + "”");
  }
  for (const auto& [word, own] : {std::pair{"to optimize", "to Best die"},
                                  {"optimize does", "Best die does"},
                                  {" chute ", " snake "},
                                  {"”=", "” of "}})
    boost::replace_all(text, word, own);
  return text;
}

}  // namespace

std::string sentence_of(std::string_view message) {
  // That board has no lines that its user could see.
  if (message.starts_with(std::string(kBoardOnThePage) + ", line"))
    message.remove_prefix(message.find(": ") + 2);
  if (message.starts_with("board 1: ")) message.remove_prefix(message.find(": ") + 2);
  std::string text = in_page_words(message);
  const bool begins_with_a_file = text.find('.') < text.find_first_of(" ,");
  if (!text.empty() && !begins_with_a_file)
    text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text.ends_with('.') || text.ends_with('?') ? text : text + '.';
}

std::vector<std::string> sentences_of(const std::vector<std::string>& messages) {
  std::vector<std::string> sentences(messages.size());
  std::ranges::transform(messages, sentences.begin(), sentence_of);
  return sentences;
}

std::string html_of(Document document) {
  for (Block& block : document) {
    if (auto* paragraph = std::get_if<Paragraph>(&block)) paragraph->text = in_page_words(paragraph->text);
    if (auto* table = std::get_if<Table>(&block)) {
      for (TableRow& row : table->rows) row[0] = in_page_words(row[0]);
    }
  }
  return as_html(document);
}

}  // namespace chutes::web
