#include "app/launch.hpp"
#include "cli/commands.hpp"
#include "cli/game_flags.hpp"

namespace yokotame::cli {

int play_command(CommandLine& line) {
  std::string file;
  line.argument("MOVIE", file, "A movie to play back, or a position for the AI to start from",
                false);
  GameFlags game(line);
  line.parse();

  app::Launch launch{game.setup(), {{false, game.agent, game.hand}}};
  if (line.given("MOVIE")) {
    Movie movie = load_movie(file);
    launch.setup = game.overrides.applied_to(movie.setup);
    if (line.given("--start") || (!movie.runs.empty() && launch.setup != movie.setup)) {
      throw UsageError(file + " says how its game begins, so leave out the flags that change that");
    }
    if (!movie.runs.empty()) launch.movie = std::move(movie);
  }
#ifdef YOKOTAME_NO_WINDOW
  throw UsageError("this build has no window");
#else
  return app::run_window(launch);
#endif
}

}  // namespace yokotame::cli
