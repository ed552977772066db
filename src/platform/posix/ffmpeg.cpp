#include "platform/ffmpeg.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

namespace yokotame {

Ffmpeg::Ffmpeg(std::vector<std::string> arguments, std::string name) : name_(std::move(name)) {
  arguments.insert(arguments.begin(), {"ffmpeg", "-loglevel", "error", "-nostdin", "-y"});
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();

  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) fail(std::generic_category().message(errno));
  // It does not block, so an ffmpeg with much to say cannot wait for us while we wait for it.
  std::array<int, 2> error_ends{};
  if (::pipe2(error_ends.data(), O_CLOEXEC | O_NONBLOCK) != 0) {
    const int error = errno;
    for (const int end : ends) ::close(end);
    fail(std::generic_category().message(error));
  }
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, error_ends[1], STDERR_FILENO);
  const int error = ::posix_spawnp(&process_, words[0], &actions, nullptr, words.data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  ::close(ends[0]);
  ::close(error_ends[1]);
  if (error != 0) {
    ::close(ends[1]);
    ::close(error_ends[0]);
    fail(error == ENOENT
             ? tr("ffmpeg is not installed (the package ffmpeg); a PNG or a GIF needs none")
             : tr("ffmpeg did not start: {cause}",
                  {{"cause", std::generic_category().message(error)}}));
  }
  input_ = ends[1];
  errors_ = error_ends[0];
  // If it quits early, that should be a failed write and a message, not the end of this program.
  std::signal(SIGPIPE, SIG_IGN);
}

Ffmpeg::~Ffmpeg() {
  ::close(errors_);
  if (input_ < 0) return;
  ::kill(process_, SIGKILL);
  close_and_wait();
}

void Ffmpeg::write(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(input_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) {
      close_and_wait();
      check(false, take_messages());
    }
    if (written > 0) bytes = bytes.subspan(written);
  }
}

void Ffmpeg::finish() {
  const bool exited_well = close_and_wait();
  check(exited_well, take_messages());
}

bool Ffmpeg::close_and_wait() {
  ::close(std::exchange(input_, -1));
  int status = 0;
  while (::waitpid(process_, &status, 0) < 0) {
    if (errno != EINTR) return false;
  }
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it empties the pipe.
std::string Ffmpeg::take_messages() {
  std::string messages(1 << 16, '\0');
  messages.resize(std::max<ssize_t>(::read(errors_, messages.data(), messages.size()), 0));
  return messages;
}

}  // namespace yokotame
