// Packs plain values, vectors and strings as bytes, for checkpoints and for messages between ranks.
// A struct that is not plain takes part through a function `members(value)` that ties its fields.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>

#include "chutes/control.h"

namespace chutes {

static_assert(std::endian::native == std::endian::little, "checkpoints and roll streams are little-endian");

/// Constrains an overload of `members` to `Type`, const or not.
template <class Value, class Type>
concept Is = std::is_same_v<std::remove_const_t<Value>, Type>;

template <class Value>
void pack_into(std::string& bytes, const Value& value) {
  if constexpr (requires { members(value); }) {
    std::apply([&](const auto&... member) { (pack_into(bytes, member), ...); }, members(value));
  } else if constexpr (std::is_same_v<Value, std::string>) {
    pack_into(bytes, std::uint64_t{value.size()});
    bytes += value;
  } else if constexpr (requires { value.size(); }) {
    pack_into(bytes, std::uint64_t{value.size()});
    for (const auto& item : value) pack_into(bytes, item);
  } else {
    static_assert(std::is_arithmetic_v<Value> || std::is_enum_v<Value>);
    bytes.resize(bytes.size() + sizeof value);
    std::memcpy(&bytes[bytes.size() - sizeof value], &value, sizeof value);
  }
}

template <class Value>
void unpack_from(std::string_view& bytes, Value& value) {
  const auto require = [&](std::uint64_t size) {
    if (size > bytes.size()) throw Error("a saved state is damaged: it ends too soon");
  };
  if constexpr (requires { members(value); }) {
    std::apply([&](auto&... member) { (unpack_from(bytes, member), ...); }, members(value));
  } else if constexpr (requires { value.size(); }) {
    std::uint64_t size = 0;
    unpack_from(bytes, size);
    require(size);
    value.resize(size);
    for (auto& item : value) unpack_from(bytes, item);
  } else {
    require(sizeof value);
    if constexpr (std::is_same_v<Value, bool>) {
      value = bytes.front() != 0;
    } else {
      bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
    }
    bytes.remove_prefix(sizeof value);
  }
}

template <class... Values>
std::string pack(const Values&... values) {
  std::string bytes;
  (pack_into(bytes, values), ...);
  return bytes;
}

/// Throws Error unless `bytes` holds exactly these values.
template <class... Values>
void unpack(std::string_view bytes, Values&... values) {
  (unpack_from(bytes, values), ...);
  if (!bytes.empty()) throw Error("a saved state is damaged: it is too long");
}

template <class Value>
Value unpacked(std::string_view bytes) {
  Value value{};
  unpack(bytes, value);
  return value;
}

}  // namespace chutes
