#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "yokotame/sega.hpp"

namespace yokotame::test {
namespace {

std::string dealt(const Setup& setup, std::size_t count) {
  sega::Dealer dealer(setup);
  std::string letters;
  while (letters.size() < count) letters += letter(dealer.draw());
  return letters;
}

/// The generator as published, with none of the engine's short cuts.
class PublishedGenerator {
 public:
  char draw() {
    const std::uint32_t product = state_ * 41;
    const std::uint32_t sum = ((product >> 16) + (product & 0xFFFF)) & 0xFFFF;
    state_ = sum << 16 | (product & 0xFFFF);
    return "IZSOTLJ"[sum % 64 % 7];
  }

  std::string draw(std::size_t count) {
    std::string letters(count, ' ');
    for (char& c : letters) c = draw();
    return letters;
  }

 private:
  std::uint32_t state_ = 0x2A6D365A;
};

TEST_CASE("seed 0 is the power-on pattern") {
  // The SHA-256 of these 1,000 letters is
  // 304e6d580ffbc3c472a6b7b56d8e3ba6e73bd66882750bb712ecf4353fbe6228.
  const std::string pattern =
      "TITIIJILSJOZZJLSJISLZZZJIJJJOLZJSILTLJOIOOTJTOSZZOISLZTOJJLSJOIIZZZJSIIZLZZOIOOTSZZSSSTJOZ"
      "ITZOSLLTZJJZZJJIZOSOJLOZLZJLJIIOTTOOIZSJSSSTLZLJTZOLLOOILTSZTTOILZOJISLTILLZTSLISTTIIJSSZT"
      "TLLILJZOOZTIISZTIJIJTSOLTTLIITIOLTSJILIOOJSOZZLZZLLSZJZOSZLLLZZJITZTSLOISOLLOSOOZLJSJOZJZI"
      "SZSLLJITTISJZIIOOOOTJZZIOJOZOJJJSZJTJTJJSJSSSILOTLOITJISSZJIOOOZOISTSJLSTTSLLOSLZJSOLIJJLI"
      "ZSTJISSSTTIJOJZJIOLLLIIOIZSLTOOLOOZJOJSSLJSTZTZJLZITZTSJLIZSZSTITJZTJOJIJSJJLTOOSZLIOSIJOI"
      "OOLSZJLSLJIZLSJIIJITSTLSISLZZOJZSSIOZTLZTJZIZSJTOTTLOTSTTJLILJSOOJOLTLOILTSIJIJTZJLZIITIOO"
      "LZLLTIIJTZTLSITLSSISTTTLILISLTLTTTITLTJTJLLSIITLZLTSZJZOISOSIOTSOJLJJSSZJOSOTOISLSTJLZSLZZ"
      "SLISLJZTJLJSZZLSSSIIJTOJJSZLJLIZOIJSSJLSTSJOSJTOLLTTSTIJLZTOTZLSZLJTOLSSTTLTIOSTTILSJZTLIL"
      "IZIOTTZSOJLILSJOOIJOZIJJISIOIIOIZZLOIITTZTTIZTLIILSITTOSZOTZSSTJZOJJLOOSJZJLOIJSTOZTZZTOZL"
      "OLOLJOZLOIISLJZIOZTTTZISOTOIIZZZLITSLTIZZISZSJTIOZLZOLOSJSLIJLILOJTZJOJLTOLSOLIZJJOZIILTIT"
      "IZZJTSTSTITILTSTLOJZZOLZOZLJJJOTITLTSSZTOSTZSTOTJJLZSIIZZSISJSSSZIJIIOIOZOIZJTJIJOIISTTJJT"
      "TTJITTITSI";
  CHECK(dealt({}, 1000) == pattern);
}

TEST_CASE("seed N follows N games of 1,001 draws") {
  PublishedGenerator generator;
  for (std::uint32_t seed = 0; seed < 600; ++seed) {  // More than twice round the cycle.
    const std::string list = generator.draw(1001).substr(0, 1000);
    if (seed % 29 == 0 || seed == 261 || seed == 262) CHECK(dealt({.seed = seed}, 1000) == list);
  }
}

TEST_CASE("the pieces repeat every 262,144 draws, with I a little more common") {
  PublishedGenerator generator;
  const std::string cycle = generator.draw(kSeedCount);
  CHECK((generator.draw(kSeedCount) == cycle));
  CHECK(dealt({.seed = kSeedCount - 1}, 1000) == cycle.substr(kSeedCount - 1001, 1000));
  for (const Piece piece : kPieces) {
    CHECK(std::ranges::count(cycle, letter(piece)) ==
          kSeedCount / 64 * (piece == Piece::I ? 10 : 9));
  }
}

TEST_CASE("the cabinet's list loops after 1,000 pieces") {
  const std::string list = dealt({.seed = 77}, 1000);
  CHECK(dealt({.seed = 77}, 3000) == list + list + list);
}

TEST_CASE("a queue repeats in place of the list") {
  CHECK(dealt({.seed = 5, .queue = {Piece::T, Piece::I, Piece::O}}, 7) == "TIOTIOT");
}

TEST_CASE("uniform pieces are even, do not loop, and stay as movies recorded them") {
  const std::string letters = dealt({.randomizer = Randomizer::uniform}, 70'000);
  for (const Piece piece : kPieces) {
    CHECK(std::abs(std::ranges::count(letters, letter(piece)) - 10'000) < 400);
  }
  CHECK(letters.substr(0, 1000) != letters.substr(1000, 1000));
  CHECK(letters.substr(0, 20) == "TTSTLZLZSOSIIOOSTLLI");
  CHECK(dealt({.randomizer = Randomizer::uniform, .seed = 1}, 20) == "SJILZLTZZZTJZLLSJLOI");
}

}  // namespace
}  // namespace yokotame::test
