#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "yokotame/input.hpp"
#include "yokotame/piece.hpp"

namespace yokotame::cli {

/// Keys stay in the order in which they were added. An infinite number is written as null.
using Json = nlohmann::ordered_json;

/// Prints an object on standard output: a key a line, and an item a line for lists of objects.
void print_json(const Json& object);

/// print_json() a key at a time, for an object that is too large to build.
class JsonPrinter {
 public:
  void add(const std::string& key, const Json& value);
  void add_list(const std::string& key, std::size_t size,
                const std::function<Json(std::size_t)>& item);
  /// Closes the object, which must have a key by now.
  static void finish();

 private:
  void print_key(const std::string& key);

  bool begun_ = false;
};

std::string on_one_line(const Json& value);

/// A list of [x, y].
Json cells_json(Pose pose);

/// Inputs as the lines of a movie.
std::vector<std::string> movie_lines(std::span<const Input> inputs);

template <typename T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace yokotame::cli
