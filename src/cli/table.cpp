#include "cli/table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace yokotame::cli {
namespace {

std::string grouped_digits(std::string digits) {
  const std::size_t first = digits.starts_with('-') ? 1 : 0;
  for (std::size_t at = std::min(digits.find('.'), digits.size()); at > first + 3; at -= 3) {
    digits.insert(at - 3, 1, ',');
  }
  return digits;
}

/// On a terminal, where a kanji takes two. fmt knows, since it pads by columns.
std::size_t columns_of(const std::string& text) {
  return 2 * text.size() - fmt::formatted_size("{:{}}", text, text.size());
}

}  // namespace

Table::Table(std::string_view alignment, Row headings)
    : alignment_(alignment), headings_(std::move(headings)) {}

void Table::add(Row row) {
  row.resize(alignment_.size());
  rows_.push_back(std::move(row));
}

void Table::print() const {
  std::vector<std::size_t> widths(alignment_.size());
  const auto measure = [&](const Row& row) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], columns_of(row[i]));
  };
  const auto print_row = [&](const Row& row) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += alignment_[i] == 'l' ? fmt::format("{:<{}}  ", row[i], widths[i])
                                   : fmt::format("{:>{}}  ", row[i], widths[i]);
    }
    line.erase(line.find_last_not_of(' ') + 1);
    fmt::print("{}\n", line);
  };

  measure(headings_);
  for (const Row& row : rows_) measure(row);
  if (!headings_.empty()) {
    Row rule;
    for (const std::size_t width : widths) rule.emplace_back(width, '-');
    print_row(headings_);
    print_row(rule);
  }
  for (const Row& row : rows_) print_row(row);
}

std::string grouped(std::int64_t number) {
  return with_commas(number);
}

std::string grouped(double number, int decimals) {
  return grouped_digits(fmt::format("{:.{}f}", number, decimals));
}

std::string percent(double share) {
  return fmt::format("{:.1f}%", share * 100);
}

}  // namespace yokotame::cli
