// The program of the page, which has only the window. web/page/link.js makes its arguments.
#include <emscripten.h>

#include "app/launch.hpp"
#include "cli/commands.hpp"
#include "platform/terminal.hpp"

/// For a Worker, while it has no task yet.
extern "C" EMSCRIPTEN_KEEPALIVE void yokotame_prepare_worker() {
  yokotame::app::read_usual_weights();
}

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
