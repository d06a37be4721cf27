#include "base/output.h"

#include <fcntl.h>
#include <fmt/format.h>

#include "chutes/control.h"

namespace chutes {
namespace {

namespace fs = std::filesystem;

/// The ordinary file, present or not, that `path` leads to. Empty for anything else, and for a name of an
/// open descriptor such as /dev/stdout, whose holder would lose a file that was replaced.
fs::path replaceable_file(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links) {
    if (fs::canonical(fs::absolute(path).parent_path(), ignored).string().starts_with("/proc/")) return {};
    path = path.parent_path() / fs::read_symlink(path);
  }
  const fs::file_type type = fs::symlink_status(path, ignored).type();
  return type == fs::file_type::regular || type == fs::file_type::not_found ? path : fs::path();
}

}  // namespace

Output::Output(const std::string& path) {
  if (path.empty() || path == "-") {
    destination_.emplace<File>(File::standard_output());
  } else if (fs::path target = replaceable_file(path); !target.empty()) {
    destination_.emplace<Replacement>(std::move(target), path);
  } else {
    destination_.emplace<File>(path, O_WRONLY | O_APPEND);
  }
}

const File& Output::file() const {
  const auto* replacement = std::get_if<Replacement>(&destination_);
  return replacement != nullptr ? replacement->draft() : std::get<File>(destination_);
}

void Output::write(std::string_view text) {
  constexpr std::size_t kBufferBytes = 1 << 16;
  if (buffer_.size() + text.size() < kBufferBytes) {
    buffer_ += text;
    return;
  }
  file().write(buffer_);
  buffer_.clear();
  file().write(text);
}

void Output::flush() {
  file().write(buffer_);
  buffer_.clear();
  if (std::holds_alternative<Replacement>(destination_)) file().sync();
}

void Output::commit() {
  flush();
  if (auto* replacement = std::get_if<Replacement>(&destination_)) replacement->commit();
}

void protect_input(const std::string& input, const std::string& output) {
  std::error_code absent;
  if (fs::is_regular_file(output, absent) &&
      fs::equivalent(input == "-" ? "/dev/stdin" : input, output, absent)) {
    throw Error(fmt::format("writing {} would destroy the input {}; choose another place", output, input));
  }
}

}  // namespace chutes
