#include "app/files/past_games_dialog.hpp"

#include <fmt/format.h>

#include "app/app.hpp"
#include "app/arcade/screens.hpp"
#include "app/ui/widgets.hpp"
#include "app/window/layout.hpp"
#include "formats/commas.hpp"
#include "platform/files.hpp"
#include "platform/host.hpp"
#include "session/narration/narration.hpp"

namespace yokotame::app {
namespace {

void right_cell(const std::string& text, ImU32 colour = ui::kText) {
  ImGui::TableNextColumn();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                       ui::text_width(text));
  ui::text(text, colour);
}

}  // namespace

PastGamesDialog::PastGamesDialog(App& app) : app_(app), modal_(app.session.playback) {}

void PastGamesDialog::open() {
  app_.arcade.recorder().flush();
  games_ = app_.arcade.recorder().past_games().list();
  order_ = 0;
  modal_.open();
}

bool PastGamesDialog::watch(const std::filesystem::path& path) {
  if (!app_.session.files.open_copy(path)) return false;
  app_.arcade.show_game();
  app_.session.playback.set_paused(false);
  return true;
}

void PastGamesDialog::draw_row(const PastGame& game) {
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  ui::text(game.date);

  ImGui::TableNextColumn();
  const std::vector<HighScore>& best = app_.store.scores().entries();
  const auto ranked = std::ranges::find(best, utf8(game.path.filename()), &HighScore::movie);
  if (ranked != best.end()) {
    ui::text(fmt::format("No. {}  {}", ranked - best.begin() + 1, ranked->name), ui::kAmber);
  } else if (game.rules != app_.session.timeline.setup().rules) {
    ui::text(name_of(game.rules), ui::kMuted);
  }
  right_cell(with_commas(game.score));
  right_cell(with_commas(game.lines));
  right_cell(std::to_string(game.level));
  right_cell(clock_time(game.frames));

  ImGui::TableNextColumn();
  ImGui::PushID(&game);
  const bool watching = ImGui::Button("Watch");
  ImGui::SameLine();
  const bool reviewing = mode_of(game.rules).reviewable && ImGui::Button("Review");
  ImGui::PopID();
  if (!watching && !reviewing) return;
  chosen_ = game.path;
  reviewing_ = reviewing;
}

void PastGamesDialog::draw_table() {
  constexpr std::array<std::string_view, 2> kOrders = {"Newest first", "Best first"};
  if (ui::segments("order", kOrders, order_)) {
    std::ranges::sort(games_, std::greater<>(), &PastGame::path);
    if (order_ == 1) std::ranges::stable_sort(games_, std::greater<>(), &PastGame::score);
  }
  constexpr std::array kWidths = {9.0F, 6.0F, 4.6F, 3.0F, 3.0F, 4.0F, 8.5F};
  const float rows = std::clamp(static_cast<float>(games_.size()), 3.0F, 11.0F) + 1.5F;
  const float height =
      std::min(rows * ImGui::GetFrameHeightWithSpacing(), ImGui::GetIO().DisplaySize.y * 0.55F);
  if (!ImGui::BeginTable("games", kWidths.size(),
                         ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY,
                         {0, height})) {
    return;
  }
  for (const float width : kWidths)
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, ui::em(width));
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  ImGui::TableNextColumn();
  ui::text("Played", ui::kMuted);
  for (const char* heading : {"", "Score", "Lines", "Level", "Time", ""})
    right_cell(heading, ui::kMuted);
  for (const PastGame& game : games_) draw_row(game);
  ImGui::EndTable();
}

void PastGamesDialog::draw() {
  if (!modal_.begin("Past games", 45)) return;
  if (games_.empty()) {
    ui::wrapped(
        fmt::format("Every game that you play will be here. {} inserts a coin, and {} starts.",
                    app_.keymap.shortcut(Action::coin), app_.keymap.shortcut(Action::start_1)));
  } else {
    draw_table();
  }
  ui::wrapped(fmt::format("The best ten and the newest {} games are kept, up to {} MB, in {}. Save "
                          "a game to keep it for good.",
                          PastGames::kMostGames, PastGames::kMostMegabytes,
                          host().has_paths ? utf8(app_.arcade.recorder().past_games().folder())
                                           : "this browser"),
              ui::kMuted);
  if (dialog_button("Close", true) || !chosen_.empty()) modal_.close();
  modal_.end();
  if (!chosen_.empty() && watch(std::exchange(chosen_, {})) && reviewing_)
    app_.perform(Action::review);
}

void PastGamesDialog::draw_score_links(const Layout& layout) {
  if (app_.arcade.screen() != Screen::scores || ImGui::GetIO().WantCaptureMouse) return;
  const std::vector<HighScore>& best = app_.store.scores().entries();
  for (int place = 0; place < std::ssize(best); ++place) {
    const Rect row = layout.on_screen(score_row(place));
    const ui::Box box = {static_cast<float>(row.x), static_cast<float>(row.y),
                         static_cast<float>(row.w), static_cast<float>(row.h)};
    if (best[place].movie.empty() || !box.contains(ImGui::GetMousePos())) continue;
    ImGui::GetBackgroundDrawList()->AddRect(box.min(), box.max(), ui::kAmber, 0, 0, 2);
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImGui::SetTooltip("Watch this game");
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
      watch(app_.arcade.recorder().past_games().folder() / path_from_utf8(best[place].movie));
    }
    return;
  }
}

}  // namespace yokotame::app
