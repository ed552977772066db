#include "platform/terminal.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <stdexcept>

#include "platform/files.hpp"

namespace yokotame {
namespace {

std::atomic<bool> interrupt_flag = false;
std::atomic<ULONGLONG> first_interrupt_ms = 0;
/// As after a double click.
bool errors_go_nowhere = false;

HANDLE handle_of(std::FILE* stream) {
  return ::LongToHandle(static_cast<long>(::_get_osfhandle(::_fileno(stream))));
}

bool is_connected(std::FILE* stream) {
  return ::_fileno(stream) >= 0 && ::GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

void connect_stream(std::FILE* stream, const char* device, const char* mode) {
  if (!is_connected(stream)) std::freopen(device, mode, stream);
  if (DWORD console = 0; !::GetConsoleMode(handle_of(stream), &console)) {
    ::_setmode(::_fileno(stream), _O_BINARY);  // A file or a pipe gets the bytes it gets on Linux.
  } else if (stream != stdin) {
    ::SetConsoleMode(handle_of(stream), console | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

/// Returning FALSE ends the program.
BOOL WINAPI on_interrupt(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) return FALSE;
  const ULONGLONG now_ms = ::GetTickCount64();
  ULONGLONG first_ms = 0;
  interrupt_flag = true;
  return first_interrupt_ms.compare_exchange_strong(first_ms, now_ms) || now_ms - first_ms < 1000;
}

}  // namespace

void prepare_process() {
  // The program has no console of its own, so that a double click opens none.
  const bool console = ::AttachConsole(ATTACH_PARENT_PROCESS) || ::GetConsoleWindow() != nullptr;
  errors_go_nowhere = !console && !is_connected(stderr);
  connect_stream(stdin, console ? "CONIN$" : "NUL", "r");
  connect_stream(stdout, console ? "CONOUT$" : "NUL", "w+");
  connect_stream(stderr, console ? "CONOUT$" : "NUL", "w+");
  std::setvbuf(stderr, nullptr, _IONBF, 0);
}

std::vector<std::string> program_arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** wide = ::CommandLineToArgvW(::GetCommandLineW(), &count);
  if (wide == nullptr) throw std::runtime_error("cannot read the command line");
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) words.push_back(utf8(wide[i]));
  ::LocalFree(wide);
  return words;
}

void report_error(const char* message) {
  if (!errors_go_nowhere) {
    try {
      return fmt::print(stderr, "yokotame: {}\n", message);
    } catch (const std::exception&) {  // A console takes only sound UTF-8 from fmt.
      std::fprintf(stderr, "yokotame: %s\n", message);
      return;
    }
  }
  std::wstring wide(::MultiByteToWideChar(CP_UTF8, 0, message, -1, nullptr, 0), L'\0');
  ::MultiByteToWideChar(CP_UTF8, 0, message, -1, wide.data(), static_cast<int>(wide.size()));
  ::MessageBoxW(nullptr, wide.c_str(), L"Yokotame", MB_ICONERROR);
}

std::optional<int> terminal_columns() {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  if (!::GetConsoleScreenBufferInfo(handle_of(stderr), &info)) return std::nullopt;
  return info.srWindow.Right - info.srWindow.Left + 1;
}

const std::atomic<bool>& catch_interrupt() {
  ::SetConsoleCtrlHandler(on_interrupt, TRUE);
  return interrupt_flag;
}

}  // namespace yokotame
