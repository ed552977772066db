#include "app/link.hpp"

#include "formats/movie_text.hpp"
#include "game/any_game.hpp"
#include "platform/host.hpp"
#include "session/saved_game.hpp"

namespace yokotame::app {

LinkFiles link_files(const Timeline& timeline) {
  constexpr std::int64_t kHour = 3600 * sega::kFramesPerSecond;
  constexpr std::size_t kComingPieces = 1000;
  const Setup position = position_of(timeline.now(0).game.state(), timeline.setup(), kComingPieces);
  return {timeline.length() > kHour ? "" : format_save_state(saved_state_of(timeline.snapshot())),
          format_movie(Movie{position})};
}

void copy_link_to(Session& session) {
  session.timeline.unrank();  // Either file gives away the pieces to come.
  const LinkFiles files = link_files(session.timeline);
  copy_link({files.game, files.position}, [&session](int chosen) {
    if (chosen < 0) return session.notify("This game does not fit in a link");
    session.notify(chosen == 0 ? "Copied a link to this game, at this frame"
                               : "Copied a link to this position: the whole game is too long");
  });
}

bool LinkKey::press(SDL_Keycode key, int modifiers) {
  if (key != SDLK_k || (modifiers & KMOD_CTRL) == 0 || !host().has_links) return false;
  copy_link_to(session_);
  return true;
}

}  // namespace yokotame::app
