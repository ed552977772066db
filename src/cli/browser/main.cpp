// The program of the page, which has only the window. web/link.js makes its arguments.
#include "cli/commands.hpp"
#include "platform/terminal.hpp"

int main(int argc, char** argv) {
  using namespace yokotame::cli;
  try {
    CommandLine line("yokotame", "A link takes these flags as a query, such as ?level=15&hand=mash",
                     yokotame::program_arguments(argc, argv));
    return play_command(line);
  } catch (const HelpShown&) {
    return kCheckFailed;
  } catch (const std::exception& error) {
    yokotame::report_error(error.what());
    return kBadInput;
  }
}
