#include "app/ui/language_choice.hpp"

#include "platform/host.hpp"

namespace yokotame::app {

void speak(std::string_view code) {
  const Language* language = find_language(code);
  for (const std::string& name : preferred_languages()) {
    if (language == nullptr) language = find_language(name);
  }
  use_language(language != nullptr ? *language : languages().front());
  show_language(current_language().code);
}

}  // namespace yokotame::app
