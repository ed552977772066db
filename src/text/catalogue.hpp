#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>

#include "text/message.hpp"

namespace yokotame {

/// The translations of one language.
class Catalogue {
 public:
  /// Reads what `msgfmt --endianness=little` writes, which must outlast it. With no bytes, it has
  /// no translations. Throws std::runtime_error.
  explicit Catalogue(std::string_view mo_file);

  /// Null if it is not translated. A count picks the plural form.
  const char* find(Message message, std::optional<std::int64_t> count = {}) const;

  /// By their English. Plural forms are parted by zero bytes.
  const auto& translations() const { return translations_; }

 private:
  std::unordered_map<std::string_view, std::string_view> translations_;
  std::string_view plural_rule_ = "n != 1";
};

struct CatalogueFile {
  std::string_view language;
  std::string_view mo_file;
};

/// English, which is empty, and then each of assets/locale.
std::span<const CatalogueFile> built_in_catalogues();

/// The value for `n` of a Plural-Forms expression, such as "n%10==1 && n%100!=11 ? 0 : 1".
std::uint64_t plural_form(std::string_view rule, std::uint64_t n);

}  // namespace yokotame
