#include "app/files/link.hpp"

#include <stb_image.h>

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

std::optional<std::string> file_in_link(std::string_view text) {
  constexpr std::string_view kKey = "#game=";
  constexpr std::string_view kBase64Url =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  constexpr int kLargestFile = 16 << 20;  // As on the page.
  const std::size_t key = text.find(kKey);
  // A movie may have a comment that begins so.
  if (key == std::string_view::npos || text.substr(0, key).find("://") == std::string_view::npos ||
      text.find("yokotame-movie ") != std::string_view::npos) {
    return std::nullopt;
  }
  std::string packed;
  unsigned bits = 0;
  int count = 0;
  for (const char letter : text.substr(key + kKey.size())) {
    const std::size_t value = kBase64Url.find(letter);
    if (value == std::string_view::npos) break;
    bits = bits << 6 | static_cast<unsigned>(value);
    count += 6;
    if (count >= 8) packed += static_cast<char>(bits >> (count -= 8));
  }
  std::string file(kLargestFile, '\0');
  const int size = stbi_zlib_decode_buffer(file.data(), kLargestFile, packed.data(),
                                           static_cast<int>(packed.size()));
  if (size <= 0) throw FileError(tr("The link's game is damaged or cut short"));
  return file.substr(0, size);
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
