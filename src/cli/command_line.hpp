#pragma once

#include <fmt/format.h>

#include <concepts>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "formats/text.hpp"

namespace CLI {
class App;  // It is slow to compile, so one file includes it.
}  // namespace CLI

namespace yokotame::cli {

// Exit statuses.
inline constexpr int kDone = 0;
inline constexpr int kCheckFailed = 1;
inline constexpr int kBadInput = 2;
inline constexpr int kInterrupted = 130;

/// Bad arguments. main() prints the message and exits with kBadInput, as for a FileError.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Thrown by CommandLine::parse() once it has printed the help.
struct HelpShown {};

/// Prints a line on standard error. It never throws, since that may be on a full disk too.
void print_notice(const std::string& line);

/// The flags of one command: declare each, then call parse(). A variable keeps its value if its
/// flag is not given, and the help shows that value as the default.
class CommandLine {
 public:
  using Reader = std::function<void(const std::string&)>;

  /// `program` is such as "yokotame sim", and `words` are what follows it.
  CommandLine(const std::string& program, const std::string& summary,
              std::vector<std::string> words);
  ~CommandLine();

  /// Lists the flags declared from here on under this heading in the help.
  void heading(const std::string& title);
  /// Adds a paragraph to the end of the help.
  void footer(const std::string& text);

  /// A flag with a value, which the help calls `value_name`. `read` may throw UsageError.
  void option(const std::string& flag, const std::string& value_name, const std::string& help,
              const Reader& read);
  /// A word that is not a flag, such as "MOVIE".
  void argument(const std::string& name, std::string& value, const std::string& help,
                bool required = true);
  /// A flag with no value, which sets `value` to `to`.
  void toggle(const std::string& flag, bool& value, const std::string& help, bool to = true);
  void path(const std::string& flag, const std::string& value_name, std::filesystem::path& value,
            const std::string& help);

  /// A value that starts outside the range has no default to show: say in `help` what it means.
  template <std::integral Number>
  void number(const std::string& flag, Number& value, std::int64_t least, std::int64_t most,
              const std::string& help) {
    const bool shown = std::cmp_greater_equal(value, least) && std::cmp_less_equal(value, most);
    option(flag, "N",
           fmt::format("{} ({} to {}{})", help, least, most,
                       shown ? fmt::format("; default {}", value) : ""),
           [=, &value](const std::string& word) {
             const auto read = whole_number(trimmed(folded(word)), least, most);
             if (!read) throw UsageError(must_be(flag, number_range(least, most), word));
             value = static_cast<Number>(*read);
           });
  }

  /// One of kNames<Enum>.
  template <typename Enum>
  void choice(const std::string& flag, Enum& value, const std::string& help) {
    option(flag, "NAME",
           fmt::format("{} ({}; default {})", help, all_names<Enum>(), name_of(value)),
           [flag, &value](const std::string& word) { value = named<Enum>(flag, word); });
  }

  /// Throws UsageError, which calls the value `what`, for a word that is not in kNames<Enum>.
  template <typename Enum>
  static Enum named(std::string_view what, std::string_view word) {
    if (const auto value = from_name<Enum>(folded(word))) return *value;
    throw UsageError(must_be(what, one_of<Enum>(), word));
  }

  /// Throws UsageError, or HelpShown.
  void parse();

  /// Whether parse() met this flag.
  bool given(const std::string& flag) const;
  /// Throws UsageError if `output` is there, and is named by any flag or argument but `own_flag`.
  void refuse_to_replace(const std::filesystem::path& output, std::string_view own_flag) const;
  /// How many different flags and arguments parse() met.
  std::size_t flags_given() const;

 private:
  std::unique_ptr<CLI::App> app_;
  std::vector<std::string> words_;
  std::string footer_;
};

}  // namespace yokotame::cli
