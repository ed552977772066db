#include "platform/subprocess.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

namespace yokotame {
namespace {

struct Pipe {
  Pipe() {
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
      throw std::system_error(errno, std::generic_category());
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close_writer();
    ::close(reader());
  }

  int reader() const { return ends[0]; }
  int writer() const { return ends[1]; }
  void close_writer() {
    if (writer() >= 0) ::close(std::exchange(ends[1], -1));
  }

  std::array<int, 2> ends{};
};

/// With a `group` of 0, it begins a process group of its own.
pid_t start_shell(std::string command, int input, int output, pid_t group) {
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  ::posix_spawnattr_setpgroup(&attributes, group);
  std::string shell = "/bin/sh";
  std::string flag = "-c";
  const std::array<char*, 4> words = {shell.data(), flag.data(), command.data(), nullptr};
  pid_t process = 0;
  const int error = ::posix_spawn(&process, words[0], &actions, &attributes, words.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category());
  return process;
}

}  // namespace

struct Subprocess::Handles {
  Handles() = default;
  Handles(const Handles&) = delete;
  Handles& operator=(const Handles&) = delete;
  ~Handles() {
    if (guard == 0) return;
    ::kill(-guard, SIGKILL);
    ::waitpid(guard, nullptr, 0);
    if (process == 0 || status) return;
    ::kill(process, SIGKILL);  // It may have left the group.
    ::waitpid(process, nullptr, 0);
  }

  bool has_exited() {
    constexpr int kBySignal = 128;  // As a shell reports it.
    if (int how = 0; !status && ::waitpid(process, &how, WNOHANG) == process)
      status = WIFEXITED(how) ? WEXITSTATUS(how) : kBySignal + WTERMSIG(how);
    return status.has_value();
  }

  Pipe lifeline;  // It closes when this program ends, even by a crash.
  Pipe input;     // Both ends stay open here, so that no write raises SIGPIPE.
  Pipe output;
  pid_t guard = 0;  // Leads the process group, and kills it when the lifeline closes.
  pid_t process = 0;
  std::optional<int> status;
};

Subprocess::Subprocess(const std::string& command) : handles_(std::make_unique<Handles>()) {
  Handles& own = *handles_;
  own.guard = start_shell("trap '' HUP INT TERM; read _; kill -KILL 0", own.lifeline.reader(),
                          STDERR_FILENO, 0);
  own.process = start_shell(command, own.input.reader(), own.output.writer(), own.guard);
  own.output.close_writer();
  ::fcntl(own.input.writer(), F_SETFL, O_NONBLOCK);
}

Subprocess::~Subprocess() = default;

bool Subprocess::exchange(std::string& input, std::string& output, Time wait) {
  Handles& own = *handles_;
  if (const ssize_t written =
          input.empty() ? 0 : ::write(own.input.writer(), input.data(), input.size());
      written > 0)
    input.erase(0, written);
  // First, so that its last words are read.
  const bool exited = own.has_exited();
  std::array<pollfd, 2> ends = {
      {{own.output.reader(), POLLIN, 0}, {own.input.writer(), POLLOUT, 0}}};
  if (::poll(ends.data(), input.empty() ? 1 : 2,
             static_cast<int>(wait / std::chrono::milliseconds(1))) < 0)
    return true;
  if (ends[0].revents == 0) return !exited;
  std::array<char, 1 << 14> chunk{};
  const ssize_t count = ::read(own.output.reader(), chunk.data(), chunk.size());
  if (count > 0) output.append(chunk.data(), count);
  return count != 0;
}

std::optional<int> Subprocess::finish(Time wait) {
  handles_->input.close_writer();
  for (const Time deadline = steady_time() + wait;
       !handles_->has_exited() && steady_time() < deadline;)
    sleep_until(steady_time() + std::chrono::milliseconds(1));
  return handles_->status;
}

}  // namespace yokotame
