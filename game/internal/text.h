// Text as people save and type it: encodings, lines, letter case and numbers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chutes {

inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20U;
inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20U;

/// The text of a file, or of standard input for "-", as UTF-8. Throws Error.
std::string read_text(const std::string& path);

/// The text of a board file's path or of a built-in board's name.
std::string read_board_text(const std::string& source);

/// What messages call the file.
std::string display_name(const std::string& path);

/// Drops a byte-order mark and converts UTF-16. Throws Error on binary data.
std::string decode_text(std::string bytes, const std::string& name);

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
/// Without spaces, tabs, no-break spaces and zero-width marks at either end.
std::string_view trim(std::string_view text);
/// The bytes of the space that `text` begins with, or 0.
std::size_t leading_space(std::string_view text);
/// Trimmed parts, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
/// In quotes and cut short, for a message.
std::string quote(std::string_view text);

/// As in 1,000,000.
std::string grouped(std::uint64_t count);

/// 1000000, 1e6, 2.5e6, 1_000_000 or 1,000,000. Throws Error unless it is a whole number from `least`
/// to `most`.
std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most);

/// A decimal or a fraction that is not negative.
struct ExactNumber {
  double value = 0;
  std::string fraction;  ///< "p/q" in base 10, without leading zeros
};

/// Throws Error unless the number is 0 or lies from 1e-300 to 1e300.
ExactNumber parse_number(std::string_view text);

}  // namespace chutes
