#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "text/message.hpp"

namespace yokotame {

/// The translations of one language.
class Catalogue {
 public:
  /// English, which has none.
  Catalogue() = default;
  /// Reads what `msgfmt --endianness=little` writes. Throws std::runtime_error.
  explicit Catalogue(std::string mo_file);
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;

  /// Such as "ja".
  std::string_view language() const { return language_; }
  std::string_view mo_file() const { return bytes_; }

  /// Null if it is not translated. A count picks the plural form.
  const char* find(Message message, std::optional<std::int64_t> count = {}) const;

 private:
  std::string bytes_;
  std::unordered_map<std::string_view, std::string_view> translations_;  // Views of bytes_.
  std::string_view language_ = "en";
  std::string_view plural_rule_ = "n != 1";
};

/// The one that tr() reads, on any thread.
const Catalogue& current_catalogue();
/// Makes a .mo file the current catalogue, or English if it is empty.
void use_catalogue(std::string_view mo_file);

/// The value for `n` of a Plural-Forms expression, such as "n%10==1 && n%100!=11 ? 0 : 1".
std::uint64_t plural_form(std::string_view rule, std::uint64_t n);

}  // namespace yokotame
