// Packs plain values, strings, vectors and maps as bytes, for checkpoints and for messages between ranks.
// A struct takes part through a function `members(value)` that ties its fields. One that may gain fields at
// its end has `growing_members(value)` instead: their count is packed too, and fields that it lacked keep
// their defaults.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>

#include "base/sizes.h"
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
  } else if constexpr (requires { growing_members(value); }) {
    pack_into(bytes, std::uint8_t{std::tuple_size_v<decltype(growing_members(value))>});
    std::apply([&](const auto&... member) { (pack_into(bytes, member), ...); }, growing_members(value));
  } else if constexpr (requires { value.has_value(); }) {
    pack_into(bytes, value.has_value());
    if (value) pack_into(bytes, *value);
  } else if constexpr (std::is_same_v<Value, std::string>) {
    pack_into(bytes, std::uint64_t{value.size()});
    bytes += value;
  } else if constexpr (requires { value.second; }) {
    pack_into(bytes, value.first);
    pack_into(bytes, value.second);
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
  } else if constexpr (requires { growing_members(value); }) {
    std::uint8_t left = 0;
    unpack_from(bytes, left);
    const auto unpack_next = [&](auto& member) {
      if (left == 0) return;
      --left;
      unpack_from(bytes, member);
    };
    std::apply([&](auto&... member) { (unpack_next(member), ...); }, growing_members(value));
    if (left > 0) throw Error("a saved state is from a later release; finish the run with that one");
  } else if constexpr (requires { value.has_value(); }) {
    bool present = false;
    unpack_from(bytes, present);
    if (present) {
      unpack_from(bytes, value.emplace());
    } else {
      value.reset();
    }
  } else if constexpr (requires { typename Value::mapped_type; }) {
    std::uint64_t size = 0;
    for (unpack_from(bytes, size); size > 0; --size) {
      typename Value::key_type key;
      unpack_from(bytes, key);
      unpack_from(bytes, value[key]);
    }
  } else if constexpr (requires { value.size(); }) {
    std::uint64_t size = 0;
    unpack_from(bytes, size);
    require(size);
    if constexpr (requires { value.resize(size); }) value.resize(as_size(size));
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

/// The same, but values that the bytes end before keep their defaults, so a saved state may gain some at its
/// end.
template <class... Values>
void unpack_leading(std::string_view bytes, Values&... values) {
  ((bytes.empty() ? void() : unpack_from(bytes, values)), ...);
  unpack(bytes);
}

template <class Value>
Value unpacked(std::string_view bytes) {
  Value value{};
  unpack(bytes, value);
  return value;
}

}  // namespace chutes
