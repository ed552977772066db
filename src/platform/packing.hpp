#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <filesystem>
#include <sstream>

/// Values as bytes, for a job. Only this very program can read them, so they are never stored.
///
/// A type that can be copied bit by bit needs nothing. Any other lists its members, as in
/// `void members(auto visit) { visit(name, cells); }`, and befriends MemberAccess if that is
/// private.
namespace yokotame {

struct MemberAccess {
  template <typename Value>
  static void members(Value& value, auto visit)
    requires requires { value.members(visit); }
  {
    value.members(visit);
  }
};

struct AnyMember {
  template <typename Type>
  operator Type&() const&&;
};

template <typename Value, typename... Members>
concept HasMoreMembers = std::is_aggregate_v<Value> && requires(Members... members) {
  Value{members..., AnyMember{}};
};

template <typename Value>
concept ListsMembers = requires(Value value) { MemberAccess::members(value, 0); };

/// The standard containers, and cereal's own wrappers, are left to cereal.
template <typename Value>
concept PackedAsBits =
    std::is_class_v<Value> && std::is_trivially_copyable_v<Value> &&
    std::is_default_constructible_v<Value> && !requires { typename Value::value_type; } &&
    !requires { std::variant_size<Value>::value; };

template <typename Value>
std::string pack(const Value& value) {
  std::ostringstream bytes;
  cereal::BinaryOutputArchive{bytes}(value);
  return std::move(bytes).str();
}

template <typename Value>
Value unpack(std::string_view bytes) {
  std::istringstream stream{std::string(bytes)};
  Value value{};
#ifndef __clang_analyzer__  // It does not see that cereal fills in a vector's size.
  cereal::BinaryInputArchive{stream}(value);
#endif
  return value;
}

}  // namespace yokotame

namespace cereal {

template <typename Archive, typename Value>
  requires yokotame::PackedAsBits<Value> || yokotame::ListsMembers<Value>
void serialize(Archive& archive, Value& value) {
  if constexpr (yokotame::PackedAsBits<Value>) {
    archive(binary_data(&value, sizeof value));
  } else {
    yokotame::MemberAccess::members(value, [&]<typename... Members>(Members&... members) {
      static_assert(!yokotame::HasMoreMembers<Value, Members...>, "members() leaves one out");
      archive(members...);
    });
  }
}

void save(auto& archive, const std::same_as<std::filesystem::path> auto& path) {
  archive(path.native());
}

void load(auto& archive, std::same_as<std::filesystem::path> auto& path) {
  std::filesystem::path::string_type text;
  archive(text);
  path = text;
}

}  // namespace cereal
