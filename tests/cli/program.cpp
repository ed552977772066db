#include "cli/program.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <utility>

namespace yokotame::test {

namespace {

/// Reads both pipes to their ends, whichever has something first.
std::array<std::string, 2> drain_pipes(const std::array<int, 2>& pipes) {
  std::array<std::string, 2> texts;
  std::array<pollfd, 2> waiting = {{{pipes[0], POLLIN, 0}, {pipes[1], POLLIN, 0}}};
  while (waiting[0].fd >= 0 || waiting[1].fd >= 0) {
    if (poll(waiting.data(), waiting.size(), -1) < 0) continue;
    for (std::size_t i = 0; i < waiting.size(); ++i) {
      if (waiting[i].revents == 0) continue;
      std::array<char, 4096> chunk{};
      const ssize_t count = read(waiting[i].fd, chunk.data(), chunk.size());
      if (count > 0) texts[i].append(chunk.data(), count);
      if (count <= 0) waiting[i].fd = -1;
    }
  }
  return texts;
}

}  // namespace

Program::Program(Words words, const std::string& terminal, std::string_view input)
    : Program(std::move(words), Surroundings{.input = std::string(input), .err = terminal}) {}

Program::Program(Words words, const Surroundings& around) {
  words.insert(words.begin(), around.name.empty() ? YOKOTAME_PROGRAM : around.name);
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

  const std::string in = folder_.add("in", around.input);
  std::array<int, 2> out{};
  std::array<int, 2> err{};
  REQUIRE((pipe2(out.data(), O_CLOEXEC) == 0 && pipe2(err.data(), O_CLOEXEC) == 0));
  id_ = fork();
  if (id_ == 0) {
    const auto device_or = [](const std::string& device, int pipe) {
      return device.empty() ? pipe : open(device.c_str(), O_WRONLY | O_NOCTTY | O_CLOEXEC);
    };
    dup2(open(in.c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(device_or(around.out, out[1]), STDOUT_FILENO);
    dup2(device_or(around.err, err[1]), STDERR_FILENO);
    const rlimit limit{static_cast<rlim_t>(around.room), static_cast<rlim_t>(around.room)};
    if (around.room >= 0) setrlimit(RLIMIT_FSIZE, &limit);
    execv(YOKOTAME_PROGRAM, arguments.data());
    _exit(127);
  }
  close(out[1]);
  close(err[1]);
  pipes_ = {out[0], err[0]};
  REQUIRE(id_ > 0);
}

Program::~Program() {
  for (const int pipe : pipes_) close(pipe);
  if (id_ == 0) return;
  send(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Program::send(int signal) const {
  if (id_ != 0) kill(id_, signal);
}

Ending Program::wait() {
  const auto [out, err] = drain_pipes(pipes_);
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), out, err};
}

Ending run_on_full_disk(Words words, long room) {
  return Program(std::move(words), Surroundings{.room = room}).wait();
}

Ending run_program(Words words) {
  return Program(std::move(words)).wait();
}

nlohmann::json json_from(Words words) {
  words.emplace_back("--json");
  const Ending ending = run_program(std::move(words));
  REQUIRE(ending.err == "");  // NOLINT(readability-container-size-empty): shows the text.
  REQUIRE(ending.status == 0);
  return nlohmann::json::parse(ending.out);
}

std::string refusal_of(Words words) {
  const Ending ending = run_program(std::move(words));
  CHECK(ending.status == 2);
  CHECK(ending.out.empty());
  return ending.err;
}

}  // namespace yokotame::test
