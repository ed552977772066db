#include "art/clips/gif.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>
#include <unordered_map>

namespace yokotame {
namespace {

/// Index 0 leaves a pixel as it was.
constexpr std::size_t kMostGifColours = 255;

void add_gif_bytes(std::string& bytes, std::initializer_list<int> values) {
  for (const int value : values) bytes += static_cast<char>(value);
}

void add_gif_words(std::string& bytes, std::initializer_list<int> values) {
  for (const int value : values) add_gif_bytes(bytes, {value & 255, value >> 8});
}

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

/// GIF's variant of LZW, with codes of up to 12 bits, lowest bit first.
class LzwEncoder {
 public:
  explicit LzwEncoder(int index_bits) : clear_code_(1 << index_bits) {
    clear();
    write(clear_code_);
  }

  void add(std::uint8_t index) {
    if (prefix_ < 0) {
      prefix_ = index;
      return;
    }
    int code = table_[prefix_].first_child;
    while (code != 0 && table_[code].index != index) code = table_[code].sibling;
    if (code != 0) {
      prefix_ = code;
      return;
    }
    write(prefix_);
    table_.push_back({index, 0, table_[prefix_].first_child});
    table_[prefix_].first_child = static_cast<std::uint16_t>(table_.size() - 1);
    if (table_.size() == kMostCodes) {
      write(clear_code_);
      clear();
    }
    prefix_ = index;
  }

  std::string finish() && {
    write(prefix_);
    table_.emplace_back();  // A reader makes room for one more code before it reads the last.
    write(clear_code_ + 1);
    if (waiting_bits_ > 0) bytes_ += static_cast<char>(waiting_);
    return std::move(bytes_);
  }

 private:
  static constexpr std::size_t kMostCodes = 4096;

  /// A string of indices: its parent's, and one more.
  struct Entry {
    std::uint8_t index = 0;
    std::uint16_t first_child = 0;
    std::uint16_t sibling = 0;
  };

  void clear() { table_.assign(clear_code_ + 2, {}); }

  void write(int code) {
    waiting_ |= static_cast<std::uint32_t>(code) << waiting_bits_;
    waiting_bits_ += static_cast<int>(std::bit_width(table_.size() - 1));
    for (; waiting_bits_ >= 8; waiting_bits_ -= 8, waiting_ >>= 8) {
      bytes_ += static_cast<char>(waiting_);
    }
  }

  int clear_code_;
  std::vector<Entry> table_;
  int prefix_ = -1;
  std::uint32_t waiting_ = 0;
  int waiting_bits_ = 0;
  std::string bytes_;
};

std::unordered_map<Rgb, int> changed_colours(const Canvas& before, const Canvas& after) {
  std::unordered_map<Rgb, int> pixel_counts;
  for (std::size_t i = 0; i < after.pixels().size(); ++i) {
    if (before.pixels()[i] != after.pixels()[i]) ++pixel_counts[after.pixels()[i]];
  }
  return pixel_counts;
}

/// Compresses `area` of the picture, and brings `shown` up to what a viewer will show.
std::string compressed_area(const Canvas& picture, Canvas& shown, Rect area, int scale,
                            const GifPalette& palette, int index_bits) {
  LzwEncoder encoder(index_bits);
  std::vector<std::uint8_t> row;
  for (int y = area.y; y < area.bottom(); ++y) {
    row.clear();
    for (int x = area.x; x < area.right(); ++x) {
      const Rgb colour = picture.at(x, y);
      row.insert(row.end(), scale, colour == shown.at(x, y) ? 0 : palette.index_of.at(colour));
      if (row.back() != 0) shown.set(x, y, palette.colours[row.back()]);
    }
    for (int copy = 0; copy < scale; ++copy) {
      for (const std::uint8_t index : row) encoder.add(index);
    }
  }
  return std::move(encoder).finish();
}

}  // namespace

GifEncoder::GifEncoder(int width, int height, int scale)
    : shown_(width, height, kClear), scale_(scale), bytes_("GIF89a") {
  add_gif_words(bytes_, {width * scale, height * scale});
  add_gif_bytes(bytes_, {0x70, 0, 0});  // Eight bits a primary, and no colours for all pictures.
  add_gif_bytes(bytes_, {0x21, 0xFF, 11});
  bytes_ += "NETSCAPE2.0";
  add_gif_bytes(bytes_, {3, 1, 0, 0, 0});  // Loop for ever.
}

void GifEncoder::add(const Canvas& picture, int hundredths) {
  assert(picture.bounds() == shown_.bounds());
  const Rect area = changed_area(shown_, picture);
  GifPalette palette(changed_colours(shown_, picture));
  const int bits = std::max(static_cast<int>(std::bit_width(palette.colours.size() - 1)), 2);
  palette.colours.resize(std::size_t{1} << bits);

  add_gif_bytes(bytes_, {0x21, 0xF9, 4, 0x05});  // It stays under the next; index 0 is clear.
  add_gif_words(bytes_, {hundredths, 0});
  add_gif_bytes(bytes_, {0x2C});
  add_gif_words(bytes_, {area.x * scale_, area.y * scale_, area.w * scale_, area.h * scale_});
  add_gif_bytes(bytes_, {0x80 | (bits - 1)});  // Its own colours follow.
  for (const Rgb colour : palette.colours) {
    for (const int shift : {16, 8, 0}) bytes_ += static_cast<char>(colour >> shift);
  }
  add_gif_bytes(bytes_, {bits});
  const std::string data = compressed_area(picture, shown_, area, scale_, palette, bits);
  for (std::size_t at = 0; at < data.size(); at += 255) {
    const std::string_view block = std::string_view(data).substr(at, 255);
    bytes_.append(1, static_cast<char>(block.size())).append(block);
  }
  add_gif_bytes(bytes_, {0});
}

std::string GifEncoder::finish() && {
  add_gif_bytes(bytes_, {0x3B});
  return std::move(bytes_);
}

}  // namespace yokotame
