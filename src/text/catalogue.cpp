#include "text/catalogue.hpp"

#include <cstdlib>
#include <stdexcept>
#include <string>

namespace yokotame {

Catalogue::Catalogue(std::string_view mo_file) {
  if (mo_file.empty()) return;
  const auto part = [&](std::uint64_t offset, std::uint64_t size) {
    if (offset + size > mo_file.size()) throw std::runtime_error("the catalogue is cut short");
    return mo_file.substr(offset, size);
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

  constexpr std::string_view kRuleKey = "plural=";
  std::string_view header = translations_[""];
  translations_.erase("");
  const std::size_t rule = header.find(kRuleKey);
  if (rule == std::string_view::npos) return;
  header.remove_prefix(rule + kRuleKey.size());
  plural_rule_ = header.substr(0, header.find_first_of(";\n"));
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

}  // namespace yokotame
