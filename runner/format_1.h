// Checkpoint format 1, which differs from format 2 in one thing: it kept a board's answer as its JSON text.
#pragma once

#include <string>

namespace chutes {

/// A record's value in format 2. Throws Error if it is damaged.
std::string from_format_1(const std::string& key, const std::string& value);

}  // namespace chutes
