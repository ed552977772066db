#include <fmt/format.h>

#include "app/dialogs/dialogs.hpp"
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

class PastGamesDialog : public Dialog {
 public:
  PastGamesDialog(PastGames& games, Cabinet& cabinet, Commands& commands)
      : Dialog(msg("Past games"), 45), kept_(games), cabinet_(cabinet), commands_(commands) {}

  void draw() override;

 private:
  void draw_table();
  void draw_row(const PastGame& game);

  PastGames& kept_;
  Cabinet& cabinet_;
  Commands& commands_;
  std::vector<PastGame> games_ = kept_.list();
  int order_ = 0;
};

void PastGamesDialog::draw_row(const PastGame& game) {
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  ui::text(game.date);

  ImGui::TableNextColumn();
  const std::vector<HighScore>& best = cabinet_.scores().entries();
  const auto ranked = std::ranges::find(best, utf8(game.path.filename()), &HighScore::movie);
  if (ranked != best.end()) {
    ui::text(fmt::format("No. {}  {}", ranked - best.begin() + 1, ranked->name), ui::kAmber);
  } else if (!mode_of(game.rules).ranked) {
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
  close();
  if (cabinet_.watch_past_game(game.path.filename()) && reviewing) commands_.run("review");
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
  if (games_.empty()) {
    ui::wrapped(
        fmt::format("Every game that you play will be here. {} inserts a coin, and {} starts.",
                    commands_.shortcut("coin"), commands_.shortcut("start-1")));
  } else {
    draw_table();
  }
  ui::wrapped(fmt::format("The best ten and the newest {} games are kept, up to {} MB, in {}. Save "
                          "a game to keep it for good.",
                          PastGames::kMostGames, PastGames::kMostMegabytes,
                          host().has_paths ? utf8(kept_.folder()) : "this browser"),
              ui::kMuted);
  if (dialog_button(tr("Close"), true)) close();
}

}  // namespace

void show_past_games(Dialogs& dialogs, PastGames& games, Cabinet& cabinet, Commands& commands) {
  dialogs.open<PastGamesDialog>(games, cabinet, commands);
}

}  // namespace yokotame::app
