#include "cli/program.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace yokotame::test {

Program::Program(Words words, const std::string& terminal, std::string_view input) {
  words.insert(words.begin(), YOKOTAME_PROGRAM);
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

  const std::string in = folder_.add("in", input);
  const std::string out = folder_.add("out", "");
  const std::string err = folder_.add("err", "");
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(
      &files, STDERR_FILENO, (terminal.empty() ? err : terminal).c_str(), O_WRONLY | O_NOCTTY, 0);
  const int error = posix_spawn(&id_, arguments[0], &files, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  REQUIRE(error == 0);
}

Program::~Program() {
  if (id_ == 0) return;
  send(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Program::send(int signal) const {
  if (id_ != 0) kill(id_, signal);
}

Ending Program::wait() {
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), contents_of(folder_ / "out"),
          contents_of(folder_ / "err")};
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
