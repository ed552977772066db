#include "platform/ffmpeg.hpp"

#include <windows.h>

#include <array>
#include <system_error>
#include <utility>

#include "platform/files.hpp"
#include "text/message.hpp"

// Ffmpeg keeps its handles as ints: Windows promises that they fit.
namespace yokotame {
namespace {

/// As CommandLineToArgvW() reads it: backslashes count double only before a quote.
std::string quoted_argument(std::string_view word) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') text.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, '\\') + '"';
}

/// A file and not a pipe, so that an ffmpeg with much to say cannot wait for us.
HANDLE open_message_file(SECURITY_ATTRIBUTES* inherited) {
  std::array<wchar_t, MAX_PATH + 1> folder{};
  std::array<wchar_t, MAX_PATH + 1> name{};
  ::GetTempPathW(folder.size(), folder.data());
  ::GetTempFileNameW(folder.data(), L"yok", 0, name.data());
  return ::CreateFileW(name.data(), GENERIC_READ | GENERIC_WRITE, 0, inherited, CREATE_ALWAYS,
                       FILE_FLAG_DELETE_ON_CLOSE, nullptr);
}

}  // namespace

Ffmpeg::Ffmpeg(std::vector<std::string> arguments, std::string name) : name_(std::move(name)) {
  arguments.insert(arguments.begin(), {"-loglevel", "error", "-nostdin", "-y"});
  std::string line = "ffmpeg";
  for (const std::string& argument : arguments) line += ' ' + quoted_argument(argument);
  std::wstring wide_line = path_from_utf8(line).native();

  SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  HANDLE input = nullptr;
  if (!::CreatePipe(&start.hStdInput, &input, &inherited, 1 << 20)) fail(tr("cannot make a pipe"));
  ::SetHandleInformation(input, HANDLE_FLAG_INHERIT, 0);
  start.hStdOutput = start.hStdError = open_message_file(&inherited);

  PROCESS_INFORMATION process{};
  const bool started = ::CreateProcessW(nullptr, wide_line.data(), nullptr, nullptr, TRUE,
                                        CREATE_NO_WINDOW, nullptr, nullptr, &start, &process);
  const int error = static_cast<int>(::GetLastError());
  ::CloseHandle(start.hStdInput);
  if (!started) {
    ::CloseHandle(input);
    ::CloseHandle(start.hStdError);
    fail(error == ERROR_FILE_NOT_FOUND
             ? tr("ffmpeg is not installed (put ffmpeg.exe on the PATH); a PNG or a GIF needs none")
             : tr("ffmpeg did not start: {cause}",
                  {{"cause", std::system_category().message(error)}}));
  }
  ::CloseHandle(process.hThread);
  process_ = ::HandleToLong(process.hProcess);
  input_ = ::HandleToLong(input);
  errors_ = ::HandleToLong(start.hStdError);
}

Ffmpeg::~Ffmpeg() {
  if (input_ >= 0) {
    ::TerminateProcess(::LongToHandle(process_), 1);
    close_and_wait();
  }
  ::CloseHandle(::LongToHandle(errors_));
}

void Ffmpeg::write(std::span<const std::byte> bytes) {
  DWORD written = 0;
  if (::WriteFile(::LongToHandle(input_), bytes.data(), bytes.size(), &written, nullptr)) return;
  close_and_wait();
  check(false, take_messages());
}

void Ffmpeg::finish() {
  const bool exited_well = close_and_wait();
  check(exited_well, take_messages());
}

bool Ffmpeg::close_and_wait() {
  HANDLE process = ::LongToHandle(process_);
  ::CloseHandle(::LongToHandle(std::exchange(input_, -1)));
  ::WaitForSingleObject(process, INFINITE);
  DWORD status = 1;
  ::GetExitCodeProcess(process, &status);
  ::CloseHandle(process);
  return status == 0;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it moves through the file.
std::string Ffmpeg::take_messages() {
  std::string messages(1 << 16, '\0');
  DWORD size = 0;
  ::SetFilePointer(::LongToHandle(errors_), 0, nullptr, FILE_BEGIN);
  ::ReadFile(::LongToHandle(errors_), messages.data(), messages.size(), &size, nullptr);
  messages.resize(size);
  return messages;
}

}  // namespace yokotame
