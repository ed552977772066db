#include "text/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include "text/language.hpp"

namespace yokotame {
namespace {

using Values = fmt::dynamic_format_arg_store<fmt::format_context>;

std::string filled_in(const char* pattern, Arguments arguments, Values values = {}) {
  for (const Argument& argument : arguments) {
    std::visit([&](auto value) { values.push_back(fmt::arg(argument.name, value)); },
               argument.value);
  }
  return fmt::vformat(pattern, values);
}

const char* pattern_of(Message message, const char* english, std::optional<std::int64_t> count) {
  const Language& language = current_language();
  if (language.code == kMarkedLanguage) return marked(english);
  const char* translation = language.catalogue.find(message, count);
  return translation != nullptr ? translation : english;
}

}  // namespace

const char* tr(Message message) {
  return pattern_of(message, message.english, std::nullopt);
}

std::string tr(Message message, Arguments arguments) {
  return filled_in(tr(message), arguments);
}

std::string tr_n(const char* one, const char* many, std::int64_t count, Arguments arguments) {
  const char* pattern = pattern_of({one}, count == 1 ? one : many, count);
  const std::string digits = fmt::format("{}", fmt::group_digits(count < 0 ? -count : count));
  Values values;
  values.push_back(fmt::arg("count", count < 0 ? '-' + digits : digits));
  return filled_in(pattern, arguments, std::move(values));
}

std::string tr_list(std::span<const std::string> items) {
  return fmt::to_string(fmt::join(items, tr(msg("between the items of a list", ", "))));
}

std::string tr_id(Message message) {
  return fmt::format("{}###{}", tr(message), message.english);
}

}  // namespace yokotame
