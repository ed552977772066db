#include "app/screens/cabinet_pictures.hpp"

#include <fmt/format.h>

#include "art/landscape/landscape.hpp"
#include "art/picture/blocks.hpp"
#include "art/picture/brush.hpp"
#include "art/picture/lettering.hpp"
#include "art/picture/logo.hpp"
#include "text/message.hpp"

namespace yokotame::app {
namespace {

constexpr int kMiddle = kPictureWidth / 2;
constexpr Rect kWheelWindow = {40, 136, 240, 24};
constexpr int kWheelPitch = 32;
constexpr Rect kScorePlate = {44, 36, 232, 176};
constexpr std::array<Rgb, 7> kHeadingStripes = {0xFFFFFF, 0xFFF8B0, 0xFFE050, 0xFFC030,
                                                0xF89820, 0xE87018, 0xFFB848};

bool blink(int age) {
  return age % 48 < 34;
}

void draw_heading(Canvas& canvas, Point top, std::string_view text, int size = 16) {
  const Canvas letters = outlined(large_letters(text, size, kHeadingStripes), kOutline);
  Canvas shadow = letters;
  shadow.tint(shadow.bounds(), kOutline, 256);
  canvas.paste(shadow, {top.x - letters.width() / 2 + 1, top.y + 2});
  canvas.paste(letters, {top.x - letters.width() / 2, top.y});
}

std::string ordinal(int place) {
  constexpr std::array<std::string_view, 4> kEndings = {"ST", "ND", "RD", "TH"};
  return fmt::format("{}{}", place + 1, kEndings[std::min(place, 3)]);
}

std::string with_key(std::string_view words, const std::string& key) {
  return key.empty() ? std::string(words) : fmt::format("{} [{}]", words, key);
}

void draw_letter_wheel(Canvas& canvas, Rect window, int wheel, int age) {
  const Point centre = window.centre();
  canvas.fill(window, 0x060818);
  canvas.bevel(window.grown(1), kOutline, 0x585C98);
  for (int offset = -kWheelReach; offset <= kWheelReach; ++offset) {
    const int index = wrapped(wheel + offset, NameEntry::kWheelSize);
    const Point at = {centre.x + offset * kWheelPitch, centre.y - 4};
    const Rgb fade = mix(kWhite, 0x303868, std::abs(offset) * 64);
    if (index >= NameEntry::kRubOut) {
      draw_text(canvas, at, index == NameEntry::kEnd ? tr("END") : tr("RUB"),
                offset == 0 ? kGoldInk : Ink{fade, fade}, Align::centre);
    } else if (offset == 0) {
      draw_heading(canvas, {at.x + 1, at.y - 4}, kNameLetters.substr(index, 1));
    } else {
      draw_text(canvas, at, kNameLetters.substr(index, 1), {fade, fade}, Align::centre);
    }
  }
  const Rgb cursor = mix(0xF83858, kWhite, whole(100 + 100 * swing(age, 40)));
  canvas.bevel({centre.x - 16, window.y, 32, window.h}, cursor, cursor);
}

}  // namespace

Canvas draw_title(int age, const Prompts& prompts) {
  Canvas canvas = draw_landscape(0, age);
  // The sky darkens behind the logo.
  for (int y = 0; y < 140; ++y)
    canvas.tint({0, y, kPictureWidth, 1}, 0x100C40, std::min((140 - y) / 4 * 14, 150));
  draw_logo(canvas, {kMiddle, 14}, age);

  const Rect plate = kTitlePlate;
  draw_plate(canvas, plate);
  const auto line = [&](int row, const std::string& text, Ink ink) {
    draw_text(canvas, {kMiddle, plate.y + 4 + 12 * row}, text, ink, Align::centre);
  };
  const std::string coin = with_key("INSERT COIN", prompts.coin_key);
  if (blink(age)) {
    line(0, prompts.credits == 0 ? coin : with_key("PUSH 1P START", prompts.start_1_key), kGoldInk);
  }
  if (prompts.credits < 2) {
    line(1, prompts.credits == 0 ? "1 COIN 1 PLAY" : "2 COINS FOR 2P", kAquaInk);
  } else if (blink(age)) {
    line(1, with_key("PUSH 2P START", prompts.start_2_key), kGoldInk);
  }
  draw_outlined_text(canvas, {8, 211}, with_key(tr("WATCH THE AI"), prompts.back_key), kSilverInk,
                     Align::left);
  draw_credits(canvas, prompts.credits);
  return canvas;
}

Rect wheel_place(int offset) {
  const Point centre = kWheelWindow.centre();
  return {centre.x + offset * kWheelPitch - kWheelPitch / 2, centre.y - kWheelPitch / 2,
          kWheelPitch, kWheelPitch};
}

Rect score_row(int place) {
  return {kScorePlate.x + 2, kScorePlate.y + 22 + 15 * place, kScorePlate.w - 4, 15};
}

Canvas draw_scores(int age, const ScoreTable& table, std::optional<int> new_place, bool by_touch) {
  Canvas canvas = draw_landscape(7, age);
  draw_heading(canvas, {kMiddle, 10}, "BEST TEN");
  const Rect plate = kScorePlate;
  draw_plate(canvas, plate);
  const auto row = [&](int y, const std::array<std::string, 4>& texts, Ink ink) {
    constexpr std::array kRightEdges = {56, 104, 168, 224};
    for (std::size_t i = 0; i < texts.size(); ++i) {
      draw_text(canvas, {plate.x + kRightEdges[i], y}, texts[i], ink, Align::right);
    }
  };
  row(plate.y + 7, {"RANK", "NAME", "SCORE", "LINES"}, kAquaInk);
  constexpr std::array kMedals = {kGoldInk, kLimeInk, kRoseInk, kSilverInk};
  for (int place = 0; place < std::min(age / 3, kScoreTableSize); ++place) {
    const int y = score_row(place).y + 4;
    const int shine = place == new_place ? whole(110 + 50 * swing(age, 40)) : 24 * (1 - place % 2);
    canvas.tint(score_row(place), place == new_place ? 0xE83068 : 0x7088FF, shine);
    if (place >= std::ssize(table.entries())) {
      row(y, {ordinal(place), "---", "0", "0"}, kDimInk);
      continue;
    }
    const HighScore& game = table.entries()[place];
    canvas.paste(block_sprite(static_cast<Tile>(place % kPieceCount)), {plate.x + 8, y});
    row(y, {ordinal(place), game.name, std::to_string(game.score), std::to_string(game.lines)},
        kMedals[std::min(place, 3)]);
  }
  if (std::ranges::any_of(table.entries(), [](const auto& game) { return !game.movie.empty(); })) {
    draw_outlined_text(canvas, {kMiddle, 214},
                       by_touch ? tr("TAP A GAME TO WATCH IT") : tr("CLICK A GAME TO WATCH IT"),
                       kSilverInk);
  }
  return canvas;
}

Canvas draw_name_entry(int age, const NameEntry& entry, const ScoreTable& table) {
  Canvas canvas = draw_landscape(kLandscapeCount - 1, age);
  draw_heading(canvas, {kMiddle, 12}, tr("ENTER YOUR NAME"));
  const Rect plate = {32, 44, 256, 142};
  draw_plate(canvas, plate);

  const HighScore game = entry.game();
  const int place = table.place_of(game).value_or(kScoreTableSize);
  draw_text(canvas, {kMiddle, plate.y + 8},
            tr("{player}P IS NO. {place}", {{"player", entry.player() + 1}, {"place", place + 1}}),
            kGoldInk, Align::centre);
  draw_text(canvas, {kMiddle, plate.y + 21},
            fmt::format("SCORE {}  LINES {}", game.score, game.lines), kSilverInk, Align::centre);

  for (int i = 0; i < kNameLength; ++i) {
    const Point top = {kMiddle + (i - 1) * 40, plate.y + 39};
    const int given = static_cast<int>(entry.letters().size());
    if (i < given) draw_heading(canvas, {top.x + 2, top.y}, entry.letters().substr(i, 1), 32);
    const Tile tile = i < given ? Tile::T : Tile::garbage;
    for (int x = -16; x < 16; x += kCellSize) {
      canvas.paste(block_sprite(i == given && age % 24 < 12 ? Tile::O : tile),
                   {top.x + x, top.y + 34});
    }
  }
  draw_letter_wheel(canvas, kWheelWindow, entry.wheel(), age);
  draw_text(canvas, {kMiddle, plate.y + 126}, tr("LEVER: CHOOSE   BUTTON: TAKE"), kAquaInk,
            Align::centre);
  draw_outlined_text(canvas, {kMiddle, 200}, fmt::format("TIME {}", entry.seconds_left()),
                     entry.seconds_left() <= 5 ? kRoseInk : kSilverInk);
  return canvas;
}

void draw_demo_captions(Canvas& canvas, int age, const Prompts& prompts) {
  draw_heading(canvas, {56, 40}, "DEMO");
  if (!blink(age)) return;
  draw_outlined_text(canvas, {264, 40}, "INSERT", kGoldInk);
  draw_outlined_text(canvas, {264, 51}, with_key("COIN", prompts.coin_key), kGoldInk);
}

void draw_demo_heading(Canvas& canvas, Rect well) {
  draw_heading(canvas, {well.centre().x, well.y + 44}, "DEMO");
}

void draw_credits(Canvas& canvas, int credits) {
  draw_outlined_text(canvas, {kPictureWidth - 8, 211}, fmt::format("CREDIT {}", credits),
                     kSilverInk, Align::right);
}

}  // namespace yokotame::app
