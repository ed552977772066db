#include "text/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include "text/catalogue.hpp"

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

}  // namespace

const char* tr(Message message) {
  const char* translation = current_catalogue().find(message);
  return translation != nullptr ? translation : message.english;
}

std::string tr(Message message, Arguments arguments) {
  return filled_in(tr(message), arguments);
}

std::string tr_n(const char* one, const char* many, std::int64_t count, Arguments arguments) {
  const char* pattern = current_catalogue().find({one}, count);
  if (pattern == nullptr) pattern = count == 1 ? one : many;
  const std::string digits = fmt::format("{}", fmt::group_digits(count < 0 ? -count : count));
  Values values;
  values.push_back(fmt::arg("count", count < 0 ? '-' + digits : digits));
  return filled_in(pattern, arguments, std::move(values));
}

std::string tr_id(Message message) {
  return fmt::format("{}###{}", tr(message), message.english);
}

}  // namespace yokotame
