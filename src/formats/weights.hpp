#pragma once

#include <span>
#include <vector>

#include "formats/text.hpp"

/// Weights files: named tables of whole numbers, in an order that the agent fixes.
namespace yokotame {

inline constexpr int kWeightsVersion = 3;
inline constexpr std::size_t kMaxWeightsBytes = std::size_t{64} << 20;

/// The `agent:` of a weights file, in lower case, or nothing if the bytes are of another kind.
std::optional<std::string> owner_of_weights(std::string_view bytes, std::string_view name);

/// Reads one table after another. Failures throw FileError.
class WeightsReader {
 public:
  /// Messages call the file `name`. It must hold weights for `agent`.
  WeightsReader(std::string_view bytes, std::string_view name, std::string_view agent);

  /// Whether the next table is called `key`.
  bool next_is(std::string_view key);
  /// The next table, which must be called `key` and have `count` numbers within +/- `limit`.
  std::vector<int> table(std::string_view key, std::size_t count, int limit);
  /// The next table, which must be one number from `least` to `most`.
  int number(std::string_view key, int least, int most);
  /// number(), if the next table is called `key`.
  std::optional<int> optional_number(std::string_view key, int least, int most);
  /// Fails on the next line, in the place of which something `expected` should be.
  [[noreturn]] void refuse_next(std::string_view expected);
  /// Checks that the file ends here, and was not cut short.
  void finish();

 private:
  std::string_view next_line(std::string_view expected);
  std::string_view open_table(std::string_view key);

  LineReader lines_;
};

class WeightsWriter {
 public:
  explicit WeightsWriter(std::string_view agent);

  void comment(std::string_view text);
  /// A long table is written `per_line` numbers to a line.
  void table(std::string_view key, std::span<const int> numbers, std::size_t per_line = 32);
  void number(std::string_view key, int number) { table(key, {&number, 1}); }
  /// The whole file.
  std::string finish() const;

 private:
  std::string text_;  // After the first line.
};

}  // namespace yokotame
