// yokotame.com, which a terminal prefers to yokotame.exe. A terminal does not wait for a program
// that has no console of its own, so this one has, and runs the other with the same arguments.
#include <windows.h>

#include <algorithm>
#include <array>
#include <cstdio>

int main() {
  constexpr int kFailed = 2;
  constexpr DWORD kLongestPath = 32'768;
  static std::array<wchar_t, kLongestPath> program;
  const DWORD length = ::GetModuleFileNameW(nullptr, program.data(), kLongestPath);
  if (length < 3 || length == kLongestPath) return kFailed;
  std::copy_n(L"exe", 3, &program[length - 3]);

  // Ctrl-C reaches both programs, and the other decides what it means.
  ::SetConsoleCtrlHandler([](DWORD /*event*/) -> BOOL { return TRUE; }, TRUE);
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = ::GetStdHandle(STD_INPUT_HANDLE);
  start.hStdOutput = ::GetStdHandle(STD_OUTPUT_HANDLE);
  start.hStdError = ::GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION process{};
  if (!::CreateProcessW(program.data(), ::GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr,
                        nullptr, &start, &process)) {
    std::fputs("yokotame: cannot start yokotame.exe, which must be in the same folder\n", stderr);
    return kFailed;
  }
  ::WaitForSingleObject(process.hProcess, INFINITE);
  DWORD status = kFailed;
  ::GetExitCodeProcess(process.hProcess, &status);
  return static_cast<int>(status);
}
