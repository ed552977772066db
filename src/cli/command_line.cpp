#include "cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

namespace yokotame::cli {
namespace {

constexpr std::size_t kHelpColumn = 22;
constexpr std::size_t kHelpWidth = 80;

/// CLI11 indents the lines of a flag's help, but does not break them.
std::string wrapped(std::string help) {
  constexpr std::size_t kRoom = kHelpWidth - kHelpColumn;
  for (std::size_t start = 0; help.size() - start > kRoom; ++start) {
    start = help.rfind(' ', start + kRoom);
    if (start == std::string::npos) break;
    help[start] = '\n';
  }
  return help;
}

}  // namespace

void print_notice(const std::string& line) {
  std::fprintf(stderr, "%s\n", line.c_str());
}

CommandLine::CommandLine(const std::string& program, const std::string& summary,
                         std::vector<std::string> words)
    : app_(std::make_unique<CLI::App>(summary + '\n', program)), words_(std::move(words)) {
  for (std::string& word : words_) {
    // A flag may be typed in full width, and editors make one long dash of its two.
    const std::string plain = folded(word);
    if (word.starts_with('-') || !plain.starts_with('-') || file_exists(path_from_utf8(word)))
      continue;
    word = plain.starts_with("--") ? plain : '-' + plain;
  }
  app_->allow_extras()->set_help_flag("-h,--help", "Show this help");
  app_->option_defaults()->take_last();
  app_->get_formatter()->column_width(kHelpColumn);
  app_->get_formatter()->label("Positionals", "Arguments");
}

CommandLine::~CommandLine() = default;

void CommandLine::heading(const std::string& title) {
  app_->option_defaults()->group(title);
}

void CommandLine::footer(const std::string& text) {
  footer_.append(footer_.empty() ? "" : "\n\n").append(text);
}

void CommandLine::option(const std::string& flag, const std::string& value_name,
                         const std::string& help, const Reader& read) {
  app_->add_option_function(flag, read, wrapped(help))->type_name(value_name);
}

void CommandLine::argument(const std::string& name, std::string& value, const std::string& help,
                           bool required) {
  app_->add_option(name, value, wrapped(help))->required(required)->option_text(" ");
}

void CommandLine::toggle(const std::string& flag, bool& value, const std::string& help, bool to) {
  app_->add_flag_callback(
      flag, [&value, to] { value = to; }, wrapped(help));
}

void CommandLine::path(const std::string& flag, const std::string& value_name,
                       std::filesystem::path& value, const std::string& help) {
  option(flag, value_name, help, [flag, &value](const std::string& word) {
    if (word.empty()) throw UsageError(must_be(flag, tr("a path"), word));
    value = path_from_utf8(word);
  });
}

void CommandLine::parse() {
  const std::string see_help = fmt::format("; see '{} --help'", app_->get_name());
  try {
    app_->parse(std::vector(words_.rbegin(), words_.rend()));
  } catch (const CLI::CallForHelp&) {
    fmt::print("{}", app_->footer(footer_)->help());
    throw HelpShown{};
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string what = error.what();
    throw UsageError(tr("{flag} needs a value; see '{program} --help'",
                        {{"flag", what.substr(0, what.find(':'))}, {"program", app_->get_name()}}));
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what() + see_help);
  }
  for (const std::string& word : app_->remaining()) {
    if (word == "--") continue;
    if (!word.starts_with('-'))
      throw UsageError(in_quotes(word) + " is one argument too many" + see_help);
    std::string flags;
    for (const CLI::Option* option : app_->get_options()) {
      if (option->nonpositional()) flags += ' ' + option->get_name();
    }
    throw UsageError(tr("unknown flag {flag}; the flags are {flags}",
                        {{"flag", in_quotes(word)}, {"flags", trimmed(flags)}}));
  }
}

void CommandLine::refuse_to_replace(const std::filesystem::path& output,
                                    std::string_view own_flag) const {
  if (!file_exists(output)) return;
  for (const CLI::Option* option : std::as_const(*app_).get_options()) {
    if (option->count() == 0 || option->get_name() == own_flag) continue;
    if (!same_file(path_from_utf8(option->results().back()), output)) continue;
    throw UsageError(
        fmt::format("{} is the file of {}, and would be replaced; choose a place with {}",
                    utf8(output), option->get_name(), own_flag));
  }
}

std::size_t CommandLine::flags_given() const {
  return app_->get_options([](const CLI::Option* option) { return option->count() > 0; }).size();
}

bool CommandLine::given(const std::string& flag) const {
  const CLI::Option* option = app_->get_option_no_throw(flag);
  return option != nullptr && option->count() > 0;
}

}  // namespace yokotame::cli
