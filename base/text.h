// Lines, words and spaces, as people save and type them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chutes {

inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20U;

/// "NAME, line L: CAUSE".
std::string located(const std::string& name, std::uint64_t line, std::string_view cause);

/// Splits text at LF, CRLF or CR. The text and the name must outlive it.
class Lines {
 public:
  Lines(std::string_view text, const std::string& name) : rest_(text), name_(&name) {}

  /// False at the end. Throws Error on a line past kMaxLineBytes.
  bool next(std::string_view& line);
  /// Of the line last returned, from 1.
  [[nodiscard]] std::uint64_t number() const { return number_; }

 private:
  std::string_view rest_;
  const std::string* name_;
  std::uint64_t number_ = 0;
};

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
inline bool is_quote(char c) { return c == '"' || c == '\''; }
std::string lower_case(std::string_view text);
/// Without tabs and spaces of any width at either end.
std::string_view trim(std::string_view text);
/// The bytes of the space that `text` begins with, or 0.
std::size_t leading_space(std::string_view text);
/// Trimmed parts, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
/// In quotes and cut short, for a message.
std::string quote(std::string_view text);

}  // namespace chutes
