#include "cli/json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/movie_text.hpp"

namespace yokotame::cli {

std::string on_one_line(const Json& value) {
  // A path need not be valid UTF-8, and that must not cost the results.
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void JsonPrinter::print_key(const std::string& key) {
  fmt::print("{}\n  {}: ", begun_ ? ',' : '{', on_one_line(key));
  begun_ = true;
}

void JsonPrinter::add(const std::string& key, const Json& value) {
  if (value.is_array() && !value.empty() && value.front().is_object()) {
    add_list(key, value.size(), [&](std::size_t i) { return value[i]; });
    return;
  }
  print_key(key);
  if (!value.is_object() || value.empty()) {
    fmt::print("{}", on_one_line(value));
    return;
  }
  char separator = '{';
  for (const auto& item : value.items()) {
    fmt::print("{}\n    {}: {}", separator, on_one_line(item.key()), on_one_line(item.value()));
    separator = ',';
  }
  fmt::print("\n  }}");
}

void JsonPrinter::add_list(const std::string& key, std::size_t size,
                           const std::function<Json(std::size_t)>& item) {
  print_key(key);
  fmt::print("[");
  for (std::size_t i = 0; i < size; ++i) {
    fmt::print("{}\n    {}", i == 0 ? "" : ",", on_one_line(item(i)));
  }
  fmt::print("\n  ]");
}

void JsonPrinter::finish() {
  fmt::print("\n}}\n");
}

void print_json(const Json& object) {
  JsonPrinter printer;
  for (const auto& item : object.items()) printer.add(item.key(), item.value());
  JsonPrinter::finish();
}

Json cells_json(Pose pose) {
  Json list = Json::array();
  for (const Cell cell : cells(pose)) list.push_back({cell.x, cell.y});
  return list;
}

std::vector<std::string> movie_lines(std::span<const Input> inputs) {
  Movie movie;
  for (const Input input : inputs) movie.append(input);
  std::vector<std::string> lines(movie.runs.size());
  std::ranges::transform(movie.runs, lines.begin(), format_run);
  return lines;
}

}  // namespace yokotame::cli
