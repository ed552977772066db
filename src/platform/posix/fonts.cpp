#include <algorithm>
#include <array>
#include <string_view>

#include "platform/files.hpp"
#include "platform/system.hpp"

namespace yokotame {

std::filesystem::path japanese_font() {
  namespace fs = std::filesystem;
  // The best first.
  constexpr auto kNames = std::to_array<std::string_view>(
      {"NotoSansCJK-Regular.ttc", "NotoSansCJKjp-Regular.otf", "ipaexg.ttf", "ipagp.ttf",
       "ipag.ttf", "TakaoPGothic.ttf", "VL-PGothic-Regular.ttf", "DroidSansFallbackFull.ttf",
       "wqy-microhei.ttc", "wqy-zenhei.ttc"});
  fs::path best;
  auto best_rank = kNames.end() - kNames.begin();
  for (const char* folder : {"/usr/share/fonts", "/usr/local/share/fonts"}) {
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
      const auto rank = std::ranges::find(kNames, utf8(entry->path().filename())) - kNames.begin();
      if (rank >= best_rank) continue;
      best = entry->path();
      best_rank = rank;
    }
  }
  return best;
}

}  // namespace yokotame
