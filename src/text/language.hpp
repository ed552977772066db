#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "text/catalogue.hpp"

namespace yokotame {

struct Language {
  std::string_view code;  ///< Such as "ja".
  const char* name;       ///< In that language.
  Catalogue catalogue;
};

/// English first.
std::span<const Language> languages();

/// A made-up language that is not among those: English with a mark on every letter, so that text
/// which is no message stands out.
inline constexpr std::string_view kMarkedLanguage = "marked";
/// `pattern` in that language. It stays valid for ever.
const char* marked(std::string_view pattern);

/// The language for a code or a locale's name, such as "ja", "ja-JP" or "ja_JP.UTF-8", or null.
const Language* find_language(std::string_view locale);

/// The one that tr() speaks, on every thread.
const Language& current_language();
void use_language(const Language& language);

/// Speaks a language for as long as it lives.
class LanguageScope {
 public:
  /// Any other code is English.
  explicit LanguageScope(std::string_view code);
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;
  ~LanguageScope() { use_language(before_); }

 private:
  const Language& before_ = current_language();
};

}  // namespace yokotame
