#include <array>
#include <charconv>

#include "text/catalogue.hpp"

namespace yokotame {
namespace {

using Number = std::uint64_t;

struct Operator {
  std::string_view sign;
  int precedence;
  Number (*apply)(Number, Number);
};

// A sign comes before any that it starts with.
constexpr auto kOperators = std::to_array<Operator>({
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b; }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
});

/// Evaluates as it reads. msgfmt has already checked the syntax.
struct RuleReader {
  std::string_view rest;
  Number n;

  bool take(std::string_view sign) {
    while (rest.starts_with(' ')) rest.remove_prefix(1);
    if (!rest.starts_with(sign)) return false;
    rest.remove_prefix(sign.size());
    return true;
  }

  const Operator* take_operator(int least_precedence) {
    for (const Operator& each : kOperators) {
      if (each.precedence >= least_precedence && take(each.sign)) return &each;
    }
    return nullptr;
  }

  Number operand() {
    if (take("n")) return n;
    if (take("!")) return operand() == 0;
    Number value = 0;
    if (take("(")) {
      value = conditional();
      take(")");
    } else {
      const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), value).ptr;
      rest.remove_prefix(end - rest.data());
    }
    return value;
  }

  Number binary(int least_precedence) {
    Number value = operand();
    while (const Operator* next = take_operator(least_precedence))
      value = next->apply(value, binary(next->precedence + 1));
    return value;
  }

  Number conditional() {
    const Number condition = binary(1);
    if (!take("?")) return condition;
    const Number if_true = conditional();
    take(":");
    const Number if_false = conditional();
    return condition != 0 ? if_true : if_false;
  }
};

}  // namespace

std::uint64_t plural_form(std::string_view rule, std::uint64_t n) {
  return RuleReader{rule, n}.conditional();
}

}  // namespace yokotame
