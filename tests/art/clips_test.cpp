#include <doctest/doctest.h>
#include <stb_image.h>

#include <numeric>

#include "art/clips/clip.hpp"
#include "art/clips/gif.hpp"
#include "art/clips/soundtrack.hpp"
#include "game/random.hpp"

namespace yokotame::test::clips {
namespace {

struct DecodedGif {
  std::vector<Canvas> pictures;
  std::vector<int> milliseconds;
};

/// By another's decoder.
DecodedGif decoded(const std::string& bytes) {
  int* delays = nullptr;
  int width = 0;
  int height = 0;
  int count = 0;
  int channels = 0;
  stbi_uc* const rgba = stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                                  static_cast<int>(bytes.size()), &delays, &width,
                                                  &height, &count, &channels, 4);
  REQUIRE(rgba != nullptr);
  DecodedGif gif = {std::vector(count, Canvas(width, height)), {delays, delays + count}};
  const stbi_uc* next = rgba;
  for (Canvas& picture : gif.pictures) {
    for (Rgb& pixel : picture.pixels()) {
      pixel = next[0] << 16 | next[1] << 8 | next[2];
      next += 4;
    }
  }
  stbi_image_free(rgba);
  stbi_image_free(delays);
  return gif;
}

const std::array<Movie, 1> kOneTap = {{{{.level = 15}, {{34, {}}, {1, {Lever::left}}, {30, {}}}}}};

}  // namespace

TEST_CASE("a GIF is exact with few colours, and with too many it is one picture later") {
  Random random(7);
  for (const int colours : {1, 3, 255, 400}) {
    CAPTURE(colours);
    Canvas noise(96, 80);
    for (Rgb& pixel : noise.pixels()) pixel = random.below(colours) * 40'503 % 0x1000000;
    Canvas doubled(192, 160);
    doubled.paste(noise, {}, 2);
    GifEncoder encoder(96, 80, 2);
    for (const int hundredths : {3, 4, 300}) encoder.add(noise, hundredths);
    const DecodedGif gif = decoded(std::move(encoder).finish());
    REQUIRE(gif.milliseconds == std::vector{30, 40, 3000});
    CHECK((gif.pictures[0] == doubled) == (colours <= 255));
    CHECK(gif.pictures[1] == doubled);
    CHECK(gif.pictures[2] == doubled);
  }
}

TEST_CASE("a GIF of a movie keeps the game's speed, and can be called off") {
  const MovieRenderer renderer(kOneTap, {});
  const Clip clip = {PictureFormat::gif, 30, 40, 30};
  const DecodedGif gif = decoded(*make_gif(renderer, clip, [](double) { return true; }));
  CHECK(gif.milliseconds == std::vector{30, 30, 40, 30, 30, 40});
  // A picture has about 2,000 colours, and each one of the GIF puts 255 more of them right.
  const Canvas last = renderer.draw(40);
  const int wrong =
      std::inner_product(last.pixels().begin(), last.pixels().end(),
                         gif.pictures.back().pixels().begin(), 0, std::plus(), std::not_equal_to());
  CHECK(wrong < std::ssize(last.pixels()) / 20);
  CHECK(!make_gif(renderer, clip, [](double share) { return share == 0; }));
}

TEST_CASE("a soundtrack's effects begin with the frame that shows their cause") {
  const MovieRenderer renderer(kOneTap, {});
  const auto first_heard = [&](bool music) {
    Soundtrack soundtrack(renderer, 20, music);
    int frame = 20;
    const auto silent = [](float sample) { return sample == 0; };
    while (frame < 65 && std::ranges::all_of(soundtrack.next_frame(), silent)) ++frame;
    return frame;
  };
  CHECK(first_heard(false) == 35);
  CHECK(first_heard(true) == 20);
}

}  // namespace yokotame::test::clips
