#include <cstdlib>

#include "platform/files.hpp"
#include "platform/system.hpp"

namespace yokotame {

std::filesystem::path japanese_font() {
  const wchar_t* windows = ::_wgetenv(L"WINDIR");
  if (windows == nullptr) return {};
  for (const char* name : {"meiryo.ttc", "YuGothM.ttc", "msgothic.ttc"}) {
    std::filesystem::path font = std::filesystem::path(windows) / "Fonts" / name;
    if (file_exists(font)) return font;
  }
  return {};
}

}  // namespace yokotame
