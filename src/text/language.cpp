#include "text/language.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cctype>
#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace yokotame {
namespace {

std::atomic<const Language*>& chosen_language() {
  static std::atomic<const Language*> chosen = languages().data();
  return chosen;
}

/// Lower case, with "-" for "_".
std::string plain_tag(std::string_view locale) {
  std::string tag(locale.substr(0, locale.find_first_of(".@")));
  for (char& c : tag) c = c == '_' ? '-' : static_cast<char>(std::tolower(c & 0x7F));
  return tag;
}

/// How much of the start of `pattern` is not for reading: an argument, a number's format for Dear
/// ImGui, or its id.
std::size_t unread_length(std::string_view pattern) {
  if (pattern.starts_with("##")) return pattern.size();
  if (pattern.starts_with('{')) return std::min(pattern.find('}'), pattern.size() - 1) + 1;
  if (!pattern.starts_with('%')) return 0;
  return std::min(pattern.find_first_not_of("+.0123456789l", 1), pattern.size() - 1) + 1;
}

}  // namespace

std::span<const Language> languages() {
  static const std::vector<Language> all = [] {
    // TRANSLATORS: Not the word for English, but your language's name for itself.
    constexpr Message kOwnName = msg("this language", "English");
    std::vector<Language> found;
    for (const auto& [code, mo_file] : built_in_catalogues()) {
      Catalogue catalogue(mo_file);
      const char* name = catalogue.find(kOwnName);
      found.push_back({code, name != nullptr ? name : kOwnName.english, std::move(catalogue)});
    }
    return found;
  }();
  return all;
}

const char* marked(std::string_view pattern) {
  // Each takes two bytes. Where Latin has no marked letter, a Greek or Cyrillic one stands in.
  constexpr std::string_view kCapitals = "ÅБÇĎÉΓĞĤÏĴĶŁМÑÖПΘŘŠŤÜЏŴЖÝŽ";
  constexpr std::string_view kSmall = "åвçďéſğĥïĵķłмñöρφřšťüνŵχýž";
  std::string text;
  while (!pattern.empty()) {
    const std::size_t unread = unread_length(pattern);
    const char c = pattern.front();
    if (c >= 'A' && c <= 'Z') {
      text += kCapitals.substr(2 * (c - 'A'), 2);
    } else if (c >= 'a' && c <= 'z') {
      text += kSmall.substr(2 * (c - 'a'), 2);
    } else {
      text += pattern.substr(0, std::max<std::size_t>(unread, 1));
    }
    pattern.remove_prefix(std::max<std::size_t>(unread, 1));
  }
  static std::set<std::string> kept;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  return kept.insert(std::move(text)).first->c_str();
}

const Language* find_language(std::string_view locale) {
  static const Language made_up = {kMarkedLanguage, "Marked", Catalogue({})};
  const std::string tag = plain_tag(locale);
  if (tag == made_up.code) return &made_up;
  for (const std::string& wanted : {tag, tag.substr(0, tag.find('-'))}) {
    for (const Language& language : languages()) {
      if (plain_tag(language.code) == wanted) return &language;
    }
  }
  return nullptr;
}

const Language& current_language() {
  return *chosen_language();
}

void use_language(const Language& language) {
  chosen_language() = &language;
}

LanguageScope::LanguageScope(std::string_view code) {
  const Language* language = find_language(code);
  use_language(language != nullptr ? *language : languages().front());
}

}  // namespace yokotame
