#include "platform/subprocess.hpp"

#include <fmt/format.h>
#include <windows.h>

#include <array>
#include <mutex>
#include <system_error>

#include "platform/files.hpp"

namespace yokotame {
namespace {

struct HandleCloser {
  void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

void require(bool succeeded) {
  if (!succeeded)
    throw std::system_error(static_cast<int>(::GetLastError()), std::system_category());
}

Handle owned(HANDLE handle) {
  require(handle != nullptr && handle != INVALID_HANDLE_VALUE);
  return Handle(handle);
}

DWORD in_milliseconds(Time wait) {
  return static_cast<DWORD>(wait / std::chrono::milliseconds(1));
}

}  // namespace

struct Subprocess::Handles {
  Handle job;  // Closing it kills the command, and all that that has started.
  Handle process;
  Handle input;
  Handle output;
  Handle arrived;
  OVERLAPPED read{};
  bool reading = false;
  std::array<char, 1 << 14> chunk{};
};

Subprocess::Subprocess(const std::string& command) : handles_(std::make_unique<Handles>()) {
  constexpr DWORD kPipeBytes = 1 << 20;
  // One at a time, or a command would inherit another's pipes and hold them open.
  static std::mutex mutex;
  static int started = 0;
  const std::scoped_lock lock(mutex);
  Handles& own = *handles_;
  own.job = owned(::CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  require(::SetInformationJobObject(own.job.get(), JobObjectExtendedLimitInformation, &limits,
                                    sizeof limits));

  SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
  HANDLE reader = nullptr;
  HANDLE writer = nullptr;
  require(::CreatePipe(&reader, &writer, &inherited, kPipeBytes));
  const Handle their_input(reader);
  own.input.reset(writer);
  DWORD no_wait = PIPE_NOWAIT;
  ::SetHandleInformation(writer, HANDLE_FLAG_INHERIT, 0);
  ::SetNamedPipeHandleState(writer, &no_wait, nullptr, nullptr);

  // Only a named pipe can be read with a time limit.
  const std::string name =
      fmt::format(R"(\\.\pipe\yokotame-{}-{})", ::GetCurrentProcessId(), ++started);
  own.output = owned(::CreateNamedPipeA(
      name.c_str(), PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
      PIPE_REJECT_REMOTE_CLIENTS, 1, kPipeBytes, kPipeBytes, 0, nullptr));
  const Handle their_output =
      owned(::CreateFileA(name.c_str(), GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, &inherited,
                          OPEN_EXISTING, 0, nullptr));
  own.arrived = owned(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
  own.read.hEvent = own.arrived.get();

  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = their_input.get();
  start.hStdOutput = their_output.get();
  start.hStdError = ::GetStdHandle(STD_ERROR_HANDLE);
  std::array<wchar_t, MAX_PATH> system{};
  ::GetSystemDirectoryW(system.data(), system.size());
  const std::wstring shell = std::wstring(system.data()) + LR"(\cmd.exe)";
  std::wstring line = path_from_utf8("cmd /d /s /c \"" + command + '"').native();
  // In a group of its own it does not get our Ctrl-C.
  const DWORD flags =
      CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | (::GetConsoleCP() == 0 ? CREATE_NO_WINDOW : 0);
  PROCESS_INFORMATION process{};
  require(::CreateProcessW(shell.c_str(), line.data(), nullptr, nullptr, TRUE, flags, nullptr,
                           nullptr, &start, &process));
  own.process.reset(process.hProcess);
  ::AssignProcessToJobObject(own.job.get(), process.hProcess);
  ::ResumeThread(Handle(process.hThread).get());
}

Subprocess::~Subprocess() {
  Handles& own = *handles_;
  if (!own.reading) return;
  DWORD count = 0;
  ::CancelIoEx(own.output.get(), &own.read);
  ::GetOverlappedResult(own.output.get(), &own.read, &count, TRUE);
}

bool Subprocess::exchange(std::string& input, std::string& output, Time wait) {
  Handles& own = *handles_;
  DWORD count = 0;
  if (!input.empty() && ::WriteFile(own.input.get(), input.data(), input.size(), &count, nullptr))
    input.erase(0, count);
  // First, so that its last words are read.
  const bool exited = ::WaitForSingleObject(own.process.get(), 0) == WAIT_OBJECT_0;
  if (!own.reading &&
      !::ReadFile(own.output.get(), own.chunk.data(), own.chunk.size(), nullptr, &own.read) &&
      ::GetLastError() != ERROR_IO_PENDING) {
    return false;
  }
  own.reading = ::WaitForSingleObject(own.arrived.get(), in_milliseconds(wait)) != WAIT_OBJECT_0;
  if (own.reading) return !exited;
  if (!::GetOverlappedResult(own.output.get(), &own.read, &count, FALSE)) return false;
  output.append(own.chunk.data(), count);
  return true;
}

std::optional<int> Subprocess::finish(Time wait) {
  handles_->input.reset();
  if (::WaitForSingleObject(handles_->process.get(), in_milliseconds(wait)) != WAIT_OBJECT_0)
    return std::nullopt;
  DWORD status = 0;
  ::GetExitCodeProcess(handles_->process.get(), &status);
  return static_cast<int>(status);
}

}  // namespace yokotame
