#include "cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include <cstdio>

#include "formats/unicode.hpp"

namespace yokotame::cli {
namespace {

constexpr std::size_t kHelpColumn = 22;
constexpr std::size_t kHelpWidth = 80;

/// Breaks a flag's help into lines that fit beside its name.
std::string wrapped_help(std::string_view help) {
  std::string text;
  std::size_t line_length = 0;
  for (std::string_view word = take_word(help); !word.empty(); word = take_word(help)) {
    if (line_length > 0) {
      const bool fits = kHelpColumn + line_length + 1 + word.size() <= kHelpWidth;
      text += fits ? ' ' : '\n';
      line_length = fits ? line_length + 1 : 0;
    }
    text += word;
    line_length += word.size();
  }
  return text;
}

/// A flag as it was meant, if it was typed in full width or an editor made one dash of its two.
std::string with_plain_dashes(const std::string& word) {
  const std::string plain = folded(word);
  const bool mistyped = !word.starts_with('-') && plain.size() > 2 && plain.starts_with('-');
  if (!mistyped || file_exists(path_from_utf8(word))) return word;
  return plain.starts_with("--") ? plain : '-' + plain;
}

}  // namespace

void print_notice(const std::string& line) {
  std::fprintf(stderr, "%s\n", line.c_str());
}

struct CommandLine::Parser {
  CLI::App app;
  std::vector<std::string> words;
  std::string heading = "Options";
  std::string footer;

  std::string all_flags() const {
    std::string list;
    for (const CLI::Option* option : app.get_options()) {
      if (option->nonpositional()) list.append(list.empty() ? "" : " ").append(option->get_name());
    }
    return list;
  }
};

CommandLine::CommandLine(const std::string& program, const std::string& summary,
                         std::vector<std::string> words)
    : parser_(std::make_unique<Parser>()) {
  parser_->words = std::move(words);
  std::ranges::transform(parser_->words, parser_->words.begin(), with_plain_dashes);
  CLI::App& app = parser_->app;
  app.name(program)->description(summary + '\n')->allow_extras();
  app.set_help_flag("-h,--help", "Show this help");
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.get_formatter()->column_width(kHelpColumn);
  app.get_formatter()->label("Positionals", "Arguments");
}

CommandLine::~CommandLine() = default;

void CommandLine::heading(const std::string& title) {
  parser_->heading = title;
}

void CommandLine::footer(const std::string& text) {
  parser_->footer.append(parser_->footer.empty() ? "" : "\n\n").append(text);
}

void CommandLine::option(const std::string& flag, const std::string& value_name,
                         const std::string& help, Reader read) {
  const auto take = [read = std::move(read)](const CLI::results_t& words) {
    read(words.back());
    return true;
  };
  parser_->app.add_option(flag, take, wrapped_help(help))
      ->type_name(value_name)
      ->group(parser_->heading);
}

void CommandLine::argument(const std::string& name, std::string& value, const std::string& help,
                           bool required) {
  option(name, "", help, [&value](const std::string& word) { value = word; });
  parser_->app.get_option(name)->required(required)->option_text(" ");
}

void CommandLine::toggle(const std::string& flag, bool& value, const std::string& help) {
  const auto set = [&value] { value = true; };
  parser_->app.add_flag_callback(flag, set, wrapped_help(help))->group(parser_->heading);
}

void CommandLine::negation(const std::string& flag, bool& value, const std::string& help) {
  const auto clear = [&value] { value = false; };
  parser_->app.add_flag_callback(flag, clear, wrapped_help(help))->group(parser_->heading);
}

void CommandLine::path(const std::string& flag, const std::string& value_name,
                       std::filesystem::path& value, const std::string& help) {
  option(flag, value_name, help, [flag, &value](const std::string& word) {
    if (word.empty()) throw UsageError(must_be(flag, "a path", word));
    value = path_from_utf8(word);
  });
}

std::string CommandLine::with_values(std::string_view help, std::string_view allowed,
                                     std::string_view fallback) {
  return fmt::format("{} ({}{}{})", help, allowed, fallback.empty() ? "" : "; default ", fallback);
}

void CommandLine::number_option(const std::string& flag, std::int64_t fallback, std::int64_t least,
                                std::int64_t most, const std::string& help,
                                const std::function<void(std::int64_t)>& store) {
  const std::string shown = fallback >= least && fallback <= most ? std::to_string(fallback) : "";
  option(flag, "N", with_values(help, fmt::format("{} to {}", least, most), shown),
         [=](const std::string& word) {
           const std::optional<std::int64_t> value =
               whole_number(trimmed(folded(word)), least, most);
           if (!value) throw UsageError(must_be(flag, number_range(least, most), word));
           store(*value);
         });
}

void CommandLine::parse() {
  CLI::App& app = parser_->app;
  try {
    app.parse(std::vector<std::string>(parser_->words.rbegin(), parser_->words.rend()));
  } catch (const CLI::CallForHelp&) {
    app.footer(parser_->footer);
    std::string help = app.help();
    for (std::size_t at = 0; (at = help.find("\n\n\n", at)) != std::string::npos;) {
      help.erase(at, 1);
    }
    fmt::print("{}", help);
    throw HelpShown{};
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string_view what = error.what();
    throw UsageError(fmt::format("{} needs a value; see '{} --help'",
                                 what.substr(0, what.find(':')), app.get_name()));
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{}; see '{} --help'", error.what(), app.get_name()));
  }
  for (const std::string& word : app.remaining()) {
    if (word == "--") continue;
    if (word.starts_with('-')) {
      throw UsageError(
          fmt::format("unknown flag {}; the flags are {}", in_quotes(word), parser_->all_flags()));
    }
    throw UsageError(fmt::format("{} is one argument too many; see '{} --help'", in_quotes(word),
                                 app.get_name()));
  }
}

bool CommandLine::empty() const {
  return parser_->words.empty();
}

bool CommandLine::given(const std::string& flag) const {
  const CLI::Option* option = parser_->app.get_option_no_throw(flag);
  return option != nullptr && option->count() > 0;
}

}  // namespace yokotame::cli
