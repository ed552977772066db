#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

namespace yokotame {

/// Call first of all. A write past a size limit then fails as on a full disk.
void prepare_process();

/// The words after the program's name, in UTF-8.
std::vector<std::string> program_arguments(int argc, char** argv);

/// Prints "yokotame: `message`" to standard error, or shows it in a box if there is none.
void report_error(const char* message);

/// From this call on, Ctrl-C and SIGTERM set the flag that it returns, so that a command can stop
/// and print what it has. Another one, a second or more later, ends the program at once.
const std::atomic<bool>& catch_interrupt();

/// The width of standard error, if that is a terminal.
std::optional<int> terminal_columns();

}  // namespace yokotame
