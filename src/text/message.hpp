#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>

/// What a person reads, in their language. A message is a whole sentence or label, written out at
/// the call so that xgettext finds it. See docs/languages.md.
///
/// The language is the program's, jobs included. It is English until one is chosen, so an error
/// made with tr() is English on the command line and translated in the window.
namespace yokotame {

/// A message that is not yet translated, for a table or for whatever outlives a change of language.
struct Message {
  const char* english = "";
  const char* context = "";  ///< Tells apart messages that are the same in English.

  bool empty() const { return *english == '\0'; }
};

constexpr Message msg(const char* english) {
  return {english};
}
constexpr Message msg(const char* context, const char* english) {
  return {english, context};
}

/// The value of a `{name}` in a message. As in fmt, `{name:.1f}` says how to write it.
struct Argument {
  Argument(const char* key, std::string_view text) : name(key), value(text) {}
  Argument(const char* key, std::integral auto number)
      : name(key), value(static_cast<std::int64_t>(number)) {}
  Argument(const char* key, std::floating_point auto number)
      : name(key), value(static_cast<double>(number)) {}
  Argument(const char* key, char letter) : name(key), value(letter) {}

  const char* name;
  std::variant<std::string_view, std::int64_t, double, char> value;
};
using Arguments = std::initializer_list<Argument>;

/// The translation, which stays valid for ever.
const char* tr(Message message);
inline const char* tr(const char* english) {
  return tr(Message{english});
}

/// tr("Saved {file}.", {{"file", name}})
std::string tr(Message message, Arguments arguments);
inline std::string tr(const char* english, Arguments arguments) {
  return tr(Message{english}, arguments);
}

/// tr_n("{count} line", "{count} lines", lines). `{count}` is written with commas.
std::string tr_n(const char* one, const char* many, std::int64_t count, Arguments arguments = {});

/// What to show for the name that files and flags use, such as name_of(Hand::mash). One that is
/// not listed in names.cpp stays as it is.
std::string_view tr_name(std::string_view name);

/// The same for a term of an agent's value, such as "holes".
std::string_view tr_term(std::string_view name);

/// "a, b, c"
std::string tr_list(std::span<const std::string> items);

/// "TRANSLATION###ENGLISH": the name of a Dear ImGui window, popup, tab or header, whose id and
/// state must outlast a change of language.
std::string tr_id(Message message);
inline std::string tr_id(const char* english) {
  return tr_id(Message{english});
}

}  // namespace yokotame
