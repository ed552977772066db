#pragma once

#include <array>
#include <cassert>
#include <cstring>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "platform/members.hpp"

/// Values as bytes, for a job. It takes the standard containers below, anything that can be copied
/// bit by bit, and whatever members_of() opens. Only this very program can read the bytes, so they
/// are never stored.
namespace yokotame {

/// A map's pairs are read apart, so they are written apart too.
template <typename Value>
inline constexpr bool kPackedAsBits =
    std::is_trivially_copyable_v<Value> && !requires { typename Value::first_type; };

class Packer {
 public:
  template <typename Value>
  void add(const Value& value) {
    if constexpr (kPackedAsBits<Value>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {
      add_parts(value);
    }
  }
  std::string take() { return std::move(bytes_); }

 private:
  void add_all(const auto& items) {
    add(items.size());
    for (const auto& item : items) add(item);
  }
  void add_if_any(const auto& holder) {
    add(static_cast<bool>(holder));
    if (holder) add(*holder);
  }

  template <typename Letter>
  void add_parts(const std::basic_string<Letter>& text) {
    add(text.size());
    bytes_.append(reinterpret_cast<const char*>(text.data()), text.size() * sizeof(Letter));
  }
  void add_parts(const std::filesystem::path& path) { add(path.native()); }
  template <typename Item>
  void add_parts(const std::vector<Item>& items) {
    add_all(items);
  }
  template <typename Key, typename Item>
  void add_parts(const std::map<Key, Item>& items) {
    add_all(items);
  }
  template <typename Item, std::size_t Count>
  void add_parts(const std::array<Item, Count>& items) {
    for (const Item& item : items) add(item);
  }
  template <typename First, typename Second>
  void add_parts(const std::pair<First, Second>& pair) {
    add(pair.first);
    add(pair.second);
  }
  template <typename Item>
  void add_parts(const std::optional<Item>& holder) {
    add_if_any(holder);
  }
  template <typename Item>
  void add_parts(const std::shared_ptr<const Item>& holder) {
    add_if_any(holder);
  }
  template <typename... Kinds>
  void add_parts(const std::variant<Kinds...>& either) {
    add(either.index());
    std::visit([this](const auto& own) { this->add(own); }, either);
  }
  template <typename Value>
  void add_parts(const Value& value) {
    std::apply([this](const auto&... member) { (this->add(member), ...); }, members_of(value));
  }

  std::string bytes_;
};

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : bytes_(bytes) {}

  template <typename Value>
  void read(Value& value) {
    if constexpr (kPackedAsBits<Value>) {
      copy_to(&value, sizeof value);
    } else {
      read_parts(value);
    }
  }
  template <typename Value>
  Value next() {
    Value value;
    read(value);
    return value;
  }

 private:
  void copy_to(void* place, std::size_t size) {
    assert(size <= bytes_.size());
    std::memcpy(place, bytes_.data(), size);
    bytes_.remove_prefix(size);
  }

  template <typename Letter>
  void read_parts(std::basic_string<Letter>& text) {
    text.resize(next<std::size_t>());
    copy_to(text.data(), text.size() * sizeof(Letter));
  }
  void read_parts(std::filesystem::path& path) {
    path = next<std::filesystem::path::string_type>();
  }
  template <typename Item>
  void read_parts(std::vector<Item>& items) {
    items.resize(next<std::size_t>());
    for (Item& item : items) read(item);
  }
  template <typename Key, typename Item>
  void read_parts(std::map<Key, Item>& items) {
    items.clear();
    for (auto left = next<std::size_t>(); left > 0; --left) read(items[next<Key>()]);
  }
  template <typename Item, std::size_t Count>
  void read_parts(std::array<Item, Count>& items) {
    for (Item& item : items) read(item);
  }
  template <typename First, typename Second>
  void read_parts(std::pair<First, Second>& pair) {
    read(pair.first);
    read(pair.second);
  }
  template <typename Item>
  void read_parts(std::optional<Item>& holder) {
    holder.reset();
    if (next<bool>()) holder = next<Item>();
  }
  template <typename Item>
  void read_parts(std::shared_ptr<const Item>& holder) {
    holder = next<bool>() ? std::make_shared<Item>(next<Item>()) : nullptr;
  }
  template <typename... Kinds>
  void read_parts(std::variant<Kinds...>& either) {
    auto skip = next<std::size_t>();
    (void)((skip-- == 0 && (read(either.template emplace<Kinds>()), true)) || ...);
  }
  template <typename Value>
  void read_parts(Value& value) {
    std::apply([this](auto&... member) { (this->read(member), ...); }, members_of(value));
  }

  std::string_view bytes_;
};

template <typename Value>
std::string pack(const Value& value) {
  Packer packer;
  packer.add(value);
  return packer.take();
}

template <typename Value>
Value unpack(std::string_view bytes) {
  return Unpacker(bytes).next<Value>();
}

}  // namespace yokotame
