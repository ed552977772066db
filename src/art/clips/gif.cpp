#include "art/clips/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <limits>
#include <unordered_map>

namespace yokotame {
namespace {

/// Index 0 leaves a pixel as it was.
constexpr std::size_t kMostGifColours = 255;

/// The smallest rectangle with every difference, or one pixel if there is none.
Rect changed_area(const Canvas& before, const Canvas& after) {
  Point least = {after.width(), after.height()};
  Point most;
  for (int y = 0; y < after.height(); ++y) {
    for (int x = 0; x < after.width(); ++x) {
      if (before.at(x, y) == after.at(x, y)) continue;
      least = {std::min(least.x, x), std::min(least.y, y)};
      most = {std::max(most.x, x), y};
    }
  }
  if (least.y > most.y) return {0, 0, 1, 1};
  return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

int squared_distance(Rgb a, Rgb b) {
  int sum = 0;
  for (const int shift : {16, 8, 0}) {
    const int difference = static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255);
    sum += difference * difference;
  }
  return sum;
}

struct GifPalette {
  std::vector<Rgb> colours = {kBlack};
  std::unordered_map<Rgb, std::uint8_t> index_of;

  /// Again and again, takes the colour whose pixels are worst served by those taken so far.
  explicit GifPalette(const std::unordered_map<Rgb, int>& pixel_counts) {
    struct Use {
      Rgb colour;
      std::int64_t pixels;
      int error = std::numeric_limits<int>::max();
      std::uint8_t index = 0;
    };
    std::vector<Use> uses;
    uses.reserve(pixel_counts.size());
    for (const auto& [colour, pixels] : pixel_counts) uses.push_back({colour, pixels});
    std::ranges::sort(uses, {}, &Use::colour);  // The map's order differs between libraries.
    while (colours.size() <= std::min(uses.size(), kMostGifColours)) {
      const auto harm = [](const Use& use) { return use.pixels * use.error; };
      const Rgb taken = std::ranges::max_element(uses, {}, harm)->colour;
      for (Use& use : uses) {
        const int error = squared_distance(use.colour, taken);
        if (error < use.error)
          use = {use.colour, use.pixels, error, static_cast<std::uint8_t>(colours.size())};
      }
      colours.push_back(taken);
    }
    for (const Use& use : uses) index_of[use.colour] = use.index;
  }
};

std::unordered_map<Rgb, int> changed_colours(const Canvas& before, const Canvas& after) {
  std::unordered_map<Rgb, int> pixel_counts;
  for (std::size_t i = 0; i < after.pixels().size(); ++i) {
    if (before.pixels()[i] != after.pixels()[i]) ++pixel_counts[after.pixels()[i]];
  }
  return pixel_counts;
}

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) {
  static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
  return count;
}

/// Writing to memory fails only when there is none left.
void check_gif(int result) {
  if (result != GIF_OK) throw std::bad_alloc();
}

}  // namespace

void GifEncoder::Closer::operator()(GifFileType* file) const {
  EGifCloseFile(file, nullptr);
}

GifEncoder::GifEncoder(int width, int height, int scale)
    : shown_(width, height, kClear),
      scale_(scale),
      file_(EGifOpen(&bytes_, append_gif_bytes, nullptr)) {
  if (!file_) throw std::bad_alloc();
  EGifSetGifVersion(file_.get(), true);
  check_gif(EGifPutScreenDesc(file_.get(), width * scale, height * scale, 8, 0, nullptr));
  EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE);
  EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0");
  EGifPutExtensionBlock(file_.get(), 3, "\1\0\0");  // Loop for ever.
  EGifPutExtensionTrailer(file_.get());
}

void GifEncoder::add(const Canvas& picture, int hundredths) {
  assert(picture.bounds() == shown_.bounds());
  const Rect area = changed_area(shown_, picture);
  const GifPalette palette(changed_colours(shown_, picture));
  std::array<GifColorType, kMostGifColours + 1> colours{};
  std::ranges::transform(palette.colours, colours.begin(), [](Rgb colour) {
    return GifColorType{GifByteType(colour >> 16), GifByteType(colour >> 8), GifByteType(colour)};
  });
  const int bits = GifBitSize(static_cast<int>(palette.colours.size()));
  const ColorMapObject map = {1 << bits, bits, false, colours.data()};

  const GraphicsControlBlock control = {DISPOSE_DO_NOT, false, hundredths, 0};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check_gif(
      EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  check_gif(EGifPutImageDesc(file_.get(), area.x * scale_, area.y * scale_, area.w * scale_,
                             area.h * scale_, false, &map));
  std::vector<GifPixelType> row;
  for (int y = area.y; y < area.bottom(); ++y) {
    row.clear();
    for (int x = area.x; x < area.right(); ++x) {
      const Rgb colour = picture.at(x, y);
      row.insert(row.end(), scale_, colour == shown_.at(x, y) ? 0 : palette.index_of.at(colour));
      if (row.back() != 0) shown_.set(x, y, palette.colours[row.back()]);
    }
    for (int copy = 0; copy < scale_; ++copy) {
      check_gif(EGifPutLine(file_.get(), row.data(), static_cast<int>(row.size())));
    }
  }
}

std::string GifEncoder::finish() && {
  file_.reset();
  return std::move(bytes_);
}

}  // namespace yokotame
