#include "platform/ffmpeg.hpp"

#include "text/message.hpp"
#include "yokotame/movie.hpp"

namespace yokotame {

void Ffmpeg::check(bool exited_well, std::string_view messages) const {
  // Libraries may print remarks of their own, which are no failure.
  const bool complained = messages.find("Error") != std::string_view::npos ||
                          messages.find("error") != std::string_view::npos;
  if (exited_well && !complained) return;
  std::string_view cause = messages.substr(0, messages.find_first_of("\r\n"));
  // What comes before the last colon names a temporary file, or a function of ffmpeg's.
  if (const auto colon = cause.rfind(": "); colon != std::string_view::npos) {
    cause.remove_prefix(colon + 2);
  }
  fail(cause.empty() ? tr("ffmpeg stopped early")
                     : tr("ffmpeg failed: {cause}", {{"cause", cause}}));
}

void Ffmpeg::fail(std::string_view cause) const {
  throw FileError(tr("{file}: cannot write: {cause}", {{"file", name_}, {"cause", cause}}));
}

}  // namespace yokotame
