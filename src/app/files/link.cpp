#include "app/files/link.hpp"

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
  session.timeline.note_aid();  // Either file gives away the pieces to come.
  const LinkFiles files = link_files(session.timeline);
  copy_link({files.game, files.position}, [&notices = session.notices](int chosen) {
    if (chosen < 0) return notices.trouble(tr("This game does not fit in a link"));
    notices.news(chosen == 0 ? tr("Copied a link to this game, at this frame")
                             : tr("Copied a link to this position: the whole game is too long"));
  });
}

}  // namespace yokotame::app
