#include "text/catalogue.hpp"

#include <algorithm>
#include <atomic>
#include <list>
#include <mutex>
#include <stdexcept>

namespace yokotame {
namespace {

/// What follows `key` in the catalogue's header, up to the end of its line or clause.
std::optional<std::string_view> header_value(std::string_view header, std::string_view key) {
  const std::size_t start = header.find(key);
  if (start == std::string_view::npos) return std::nullopt;
  header.remove_prefix(start + key.size());
  return header.substr(0, header.find_first_of(";\n"));
}

std::atomic<const Catalogue*>& chosen_catalogue() {
  static const Catalogue english;
  static std::atomic<const Catalogue*> chosen = &english;
  return chosen;
}

}  // namespace

Catalogue::Catalogue(std::string mo_file) : bytes_(std::move(mo_file)) {
  if (bytes_.empty()) return;
  const auto part = [this](std::uint64_t offset, std::uint64_t size) {
    if (offset + size > bytes_.size()) throw std::runtime_error("the catalogue is cut short");
    return std::string_view(bytes_).substr(offset, size);
  };
  const auto number = [&](std::uint64_t offset) {
    std::uint64_t value = 0;
    for (int i = 3; i >= 0; --i) value = value << 8 | static_cast<std::uint8_t>(part(offset, 4)[i]);
    return value;
  };
  const auto text = [&](std::uint64_t row) { return part(number(row + 4), number(row)); };
  if (number(0) != 0x950412DE) throw std::runtime_error("the catalogue is not a .mo file");
  for (std::uint64_t i = 0; i < number(8); ++i) {
    const std::string_view english = text(number(12) + 8 * i);
    translations_[english.substr(0, english.find('\0'))] = text(number(16) + 8 * i);
  }
  const std::string_view header = translations_.extract("").empty() ? "" : text(number(16));
  language_ = header_value(header, "\nLanguage: ").value_or(language_);
  plural_rule_ = header_value(header, " plural=").value_or(plural_rule_);
}

const char* Catalogue::find(Message message, std::optional<std::int64_t> count) const {
  if (translations_.empty()) return nullptr;
  const auto found =
      *message.context == '\0'
          ? translations_.find(message.english)
          : translations_.find(message.context + ('\4' + std::string(message.english)));
  if (found == translations_.end()) return nullptr;
  std::string_view forms = found->second;  // Each ends with a zero byte.
  for (auto form = count ? plural_form(plural_rule_, std::abs(*count)) : 0; form > 0; --form) {
    const std::size_t end = forms.find('\0');
    if (end == std::string_view::npos) return nullptr;
    forms.remove_prefix(end + 1);
  }
  return forms.data();
}

const Catalogue& current_catalogue() {
  return *chosen_catalogue();
}

void use_catalogue(std::string_view mo_file) {
  // None is ever dropped, since another thread may be reading it.
  static std::list<Catalogue> loaded;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  const auto found = std::ranges::find(loaded, mo_file, &Catalogue::mo_file);
  chosen_catalogue() = found != loaded.end() ? &*found : &loaded.emplace_back(std::string(mo_file));
}

}  // namespace yokotame
