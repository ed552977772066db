#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/plural.hpp"

namespace yokotame::cli {

/// Columns of text on standard output, each as wide as its widest cell.
class Table {
 public:
  using Row = std::vector<std::string>;

  /// `alignment` has an 'l' or an 'r' for each column. Headings, if any, are underlined.
  explicit Table(std::string_view alignment, Row headings = {});

  /// A row may leave out its last cells.
  void add(Row row);
  void print() const;

 private:
  std::string alignment_;
  Row headings_;
  std::vector<Row> rows_;
};

/// Such as "1,234,567".
std::string grouped(std::int64_t number);
/// Such as "1,234.5".
std::string grouped(double number, int decimals);
/// 0.256 gives "25.6%".
std::string percent(double share);

}  // namespace yokotame::cli
