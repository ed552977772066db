#include <numeric>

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
      : Dialog(msg("Past games"), 50), kept_(games), cabinet_(cabinet), commands_(commands) {}

  void advance() override { kept_.read_more(); }
  bool busy() const override { return kept_.waiting() > 0; }
  void draw() override;

 private:
  void sort();
  void draw_table();
  void draw_row(const PastGame& game);
  void draw_buttons(const PastGame& game);
  /// For a window that is too narrow for the table.
  void draw_list();
  /// Shows what goes wrong in place of `done`.
  void change(const std::function<void()>& action, std::string done);

  PastGames& kept_;
  Cabinet& cabinet_;
  Commands& commands_;
  int order_ = 0;
  std::vector<std::size_t> rows_;  // Into kept_.games().
  std::uint64_t sorted_version_ = 0;
  std::optional<PastGame> to_remove_;
  std::string remark_;
};

void PastGamesDialog::sort() {
  const std::vector<PastGame>& games = kept_.games();
  sorted_version_ = kept_.version();
  rows_.resize(games.size());
  std::iota(rows_.begin(), rows_.end(), 0);
  if (order_ == 0) return;
  std::ranges::stable_sort(rows_, std::greater<>(),
                           [&](std::size_t row) { return games[row].end.score; });
}

void PastGamesDialog::draw_row(const PastGame& game) {
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  ui::text(game.date.substr(0, game.date.rfind(':')));
  ui::tip(game.name);

  ImGui::TableNextColumn();
  const std::vector<HighScore>& best = cabinet_.scores().entries();
  const auto ranked = std::ranges::find(best, game.name, &HighScore::movie);
  if (ranked != best.end()) {
    ui::text(
        tr("No. {place}  {name}", {{"place", ranked - best.begin() + 1}, {"name", ranked->name}}),
        ui::kAmber);
  } else if (!mode_of(game.end.rules).ranked) {
    ui::text(name_of(game.end.rules), ui::kMuted);
  }
  right_cell(with_commas(game.end.score));
  right_cell(with_commas(game.end.lines));
  right_cell(std::to_string(game.end.level));
  right_cell(clock_time(game.end.frames));

  ImGui::TableNextColumn();
  draw_buttons(game);
}

void PastGamesDialog::draw_list() {
  const bool one_line = ImGui::GetContentRegionAvail().x > ui::em(38);
  ImGui::BeginChild("games", {0, dialog_height(24) - ui::em(one_line ? 0 : 3)});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows_.size()));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const PastGame& game = kept_.games()[rows_[row]];
      ImGui::Separator();
      ImGui::BeginGroup();
      ui::text(tr_n("Score {score}, {count} line", "Score {score}, {count} lines", game.end.lines,
                    {{"score", with_commas(game.end.score)}}));
      ui::text(game.date.substr(0, game.date.rfind(':')) + "  ·  " + clock_time(game.end.frames),
               ui::kMuted);
      ImGui::EndGroup();
      if (one_line) ImGui::SameLine(ui::em(20));
      draw_buttons(game);
    }
  }
  ImGui::EndChild();
}

void PastGamesDialog::draw_buttons(const PastGame& game) {
  ImGui::PushID(game.name.c_str());
  const bool watching = ImGui::Button(tr("Watch"));
  ImGui::SameLine();
  ImGui::BeginDisabled(!mode_of(game.end.rules).reviewable);
  const bool reviewing = ImGui::Button(tr("Review"));
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (ImGui::Button(tr("Remove"))) to_remove_ = game;
  ImGui::PopID();
  if (!watching && !reviewing) return;
  close();
  if (cabinet_.watch_past_game(path_from_utf8(game.name)) && reviewing) commands_.run("review");
}

void PastGamesDialog::draw_table() {
  const std::array<std::string_view, 2> orders = {tr("Newest first"), tr("Best first")};
  if (ui::segments("order", orders, order_) || sorted_version_ != kept_.version()) sort();
  if (ui::large_targets()) return draw_list();
  constexpr std::array kWidths = {9.0F, 6.0F, 4.6F, 3.0F, 3.0F, 4.0F, 13.5F};
  const float rows = std::clamp(static_cast<float>(rows_.size()), 3.0F, 11.0F) + 1.5F;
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
  ui::text(tr("Played"), ui::kMuted);
  for (const char* heading : {"", tr("Score"), tr("Lines"), tr("Level"), tr("Time"), ""})
    right_cell(heading, ui::kMuted);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows_.size()));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      ImGui::TableNextRow();
      draw_row(kept_.games()[rows_[row]]);
    }
  }
  ImGui::EndTable();
}

void PastGamesDialog::change(const std::function<void()>& action, std::string done) {
  try {
    action();
    remark_ = std::move(done);
  } catch (const FileError& error) {
    remark_ = error.what();
  }
}

void PastGamesDialog::draw() {
  const auto games = std::ssize(kept_.games());
  if (games > 0) draw_table();
  if (const auto game = std::exchange(to_remove_, std::nullopt))
    change([&] { kept_.remove(game->name); },
           tr("Removed the game of {date}.", {{"date", game->date}}));

  std::string words;
  if (busy()) {
    words = tr_n("Reading {count} more game…", "Reading {count} more games…",
                 static_cast<std::int64_t>(kept_.waiting()));
  } else if (games == 0 && commands_.control == Control::touch) {
    words = tr("Every game that you play will be here. {key} starts one.",
               {{"key", commands_.prompt("free-play")}});
  } else if (games == 0) {
    words = tr("Every game that you play will be here. {coin} inserts a coin, and {start} starts.",
               {{"coin", commands_.prompt("coin")}, {"start", commands_.prompt("start-1")}});
  } else if (host().has_paths) {
    words = tr_n("{count} game is kept in {folder}.", "{count} games are kept in {folder}.", games,
                 {{"folder", utf8(kept_.folder())}});
  } else {
    words = tr_n("{count} game is kept in this browser.", "{count} games are kept in this browser.",
                 games);
  }
  // One line serves both, so that the buttons keep still from one removal to the next.
  ui::wrapped(remark_.empty() ? words : remark_, remark_.empty() ? ui::kMuted : ui::kAmber);
  if (dialog_button(tr("Close"), true)) close();
  if (kept_.can_undo() && dialog_button(tr("Undo removal")))
    change([&] { kept_.undo_removal(); }, "");
}

}  // namespace

void show_past_games(Dialogs& dialogs, PastGames& games, Cabinet& cabinet, Commands& commands) {
  dialogs.open<PastGamesDialog>(games, cabinet, commands);
}

}  // namespace yokotame::app
