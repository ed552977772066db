#include <cmath>

#include "app/panels/panels.hpp"

namespace yokotame::app {
namespace {

constexpr std::size_t kMostUndoSteps = 100;

Stack mirrored(const Stack& stack) {
  Stack other;
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) other.set({kWidth - 1 - x, y}, stack.at({x, y}));
  }
  return other;
}

/// Lets only the letters of pieces into a text field.
int filter_pieces(ImGuiInputTextCallbackData* data) {
  return data->EventChar < 128 && piece_from_letter(static_cast<char>(data->EventChar)) ? 0 : 1;
}

bool wide_button(const char* name, std::string_view tip) {
  const bool pressed = ImGui::Button(name, {-FLT_MIN, 0});
  ui::tip(tip);
  return pressed;
}

class BoardTab : public Tab {
 public:
  BoardTab() : Tab(msg("Board")) {}

  void draw(PanelContext& context) override;

 private:
  /// The rows on the canvas, and those above it, which a Guideline position may bring.
  struct Rows {
    Stack shown{};
    Stack hidden{};
  };

  void take_from_game(const PanelContext& context);
  void draw_canvas(float cell, Ruleset rules);
  void draw_palette();
  void draw_hold();
  void draw_tools(PanelContext& context);
  void start(PanelContext& context, bool person) const;
  std::vector<Piece> queue() const;
  Setup position(const PanelContext& context) const;

  bool begun_ = false;
  Rows rows_;
  std::vector<Rows> earlier_;
  std::optional<Piece> hold_;
  std::array<char, 64> queue_text_{};
  bool repeat_ = false;
  int level_ = 0;
  Tile brush_ = Tile::garbage;
  Tile painted_ = Tile::garbage;  // By the drag under way.
};

void BoardTab::take_from_game(const PanelContext& context) {
  if (std::exchange(begun_, true)) earlier_.push_back(rows_);
  const Setup position = shown_position(context);
  rows_ = {position.stack, position.hidden_rows};
  hold_ = position.hold;
  level_ = position.level;
  queue_text_ = {};
  if (context.unaided()) return;  // The pieces to come are not the player's to see.
  std::ranges::transform(position.queue, queue_text_.begin(),
                         [](Piece piece) { return letter(piece); });
}

std::vector<Piece> BoardTab::queue() const {
  std::vector<Piece> pieces;
  for (const char c : std::string_view(queue_text_.data())) pieces.push_back(*piece_from_letter(c));
  return pieces;
}

Setup BoardTab::position(const PanelContext& context) const {
  Setup setup = context.session.timeline.setup();
  setup.stack = rows_.shown;
  setup.hidden_rows = rows_.hidden;
  setup.hold = hold_;
  setup.level = level_;
  setup.queue = queue();
  return under_rules(setup, setup.rules);
}

void BoardTab::start(PanelContext& context, bool person) const {
  Setup setup = position(context);
  if (!repeat_) deal_first(setup, queue());
  std::vector<PlayerConfig> players = context.session.timeline.players();
  players[context.session.timeline.seat_of(context.well)].person = person;
  context.session.editor.restart(setup, players);
  context.session.playback.set_paused(false);
}

void BoardTab::draw(PanelContext& context) {
  if (std::exchange(context.position_pasted, false) || !begun_) take_from_game(context);
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float below = 2 * ImGui::GetFrameHeightWithSpacing();
  const float cell = std::min((room.x - ui::em(8)) / kWidth, (room.y - below) / kHeight);
  draw_canvas(std::max(std::floor(cell), ui::em(0.6F)), context.session.timeline.setup().rules);
  ImGui::SameLine();
  ImGui::BeginGroup();
  draw_palette();
  draw_tools(context);
  ImGui::EndGroup();

  ImGui::AlignTextToFramePadding();
  ui::text(tr("Queue"), ui::kMuted);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-ui::button_width(tr("repeat")) - ImGui::GetFrameHeight());
  ui::fold_typing("##queue");
  ImGui::InputText("##queue", queue_text_.data(), queue_text_.size(),
                   ImGuiInputTextFlags_CharsUppercase | ImGuiInputTextFlags_CallbackCharFilter,
                   filter_pieces);
  ui::tip(tr("The first pieces to deal, from I O T L J S Z. The seed's list follows them."));
  ImGui::SameLine();
  ImGui::Checkbox(tr("repeat"), &repeat_);
  ui::tip(tr("Deal the queue over and over, in place of the seed's list."));

  if (rows_.shown.board().full_rows() != 0)
    return ui::wrapped(tr("A row is full. Erase a cell of it."), ui::kRed);
  if (ImGui::Button(tr("Let the AI solve it"), {ImGui::GetContentRegionAvail().x * 0.6F, 0})) {
    start(context, false);
  }
  ImGui::SameLine();
  if (ImGui::Button(tr(msg("a position", "Play it")), {-FLT_MIN, 0})) start(context, true);
}

void BoardTab::draw_canvas(float cell, Ruleset rules) {
  const ui::Box box = ui::canvas("canvas", cell * kWidth, cell * kHeight);
  const auto cell_at = [&](ImVec2 at) {
    return Cell{std::clamp(static_cast<int>((at.x - box.x) / cell), 0, kWidth - 1),
                std::clamp(static_cast<int>((at.y - box.y) / cell), 0, kHeight - 1)};
  };
  const ImGuiIO& io = ImGui::GetIO();
  const Cell pointed = cell_at(io.MousePos);
  if (ImGui::IsItemActivated()) {
    if (earlier_.size() >= kMostUndoSteps) earlier_.erase(earlier_.begin());
    earlier_.push_back(rows_);
    const bool erase =
        ImGui::IsMouseDown(ImGuiMouseButton_Right) || rows_.shown.at(pointed) == brush_;
    painted_ = erase ? Tile::empty : brush_;
    rows_.shown.set(pointed, painted_);
  } else if (ImGui::IsItemActive()) {
    // A quick drag passes over cells between one turn and the next.
    for (int step = 0; step <= kHeight; ++step) {
      const float back = static_cast<float>(step) / kHeight;
      rows_.shown.set(
          cell_at({io.MousePos.x - back * io.MouseDelta.x, io.MousePos.y - back * io.MouseDelta.y}),
          painted_);
    }
  }

  ui::mini_stack(rows_.shown, box);
  const ImU32 line = ui::faded(ui::kFaint, 0.35F);
  for (int x = 1; x < kWidth; ++x) ui::fill({box.x + cell * x - 1, box.y, 1, box.h}, line);
  for (int y = 0; y < kHeight; ++y) {
    const ui::Box row{box.x, box.y + cell * y, box.w, cell};
    ui::fill({row.x, row.bottom() - 1, row.w, 1}, line);
    if ((rows_.shown.board().full_rows() >> (kHeight - 1 - y) & 1U) != 0)
      ui::outline(row, ui::kRed, 2);
  }
  if (const std::vector<Piece> pieces = queue(); !pieces.empty()) {
    for (const Cell part : cells(spawn_pose(rules, pieces.front()))) {
      if (part.y < 0) continue;
      ui::outline({box.x + cell * part.x, box.y + cell * part.y, cell - 1, cell - 1},
                  ui::colour_of(tile_of(pieces.front())));
    }
  }
  if (ImGui::IsItemHovered()) {
    ui::outline({box.x + cell * pointed.x, box.y + cell * pointed.y, cell, cell}, ui::kText);
  }
}

void BoardTab::draw_palette() {
  constexpr int kAcross = 4;
  const float width = std::floor(ImGui::GetContentRegionAvail().x / kAcross);
  const float height = ui::em(1.5F);
  const ui::Box box = ui::canvas("palette", width * kAcross, 2 * height);
  for (int i = 0; i <= static_cast<int>(Tile::garbage); ++i) {
    const auto tile = static_cast<Tile>(i);
    const auto [row, column] = std::div(i, kAcross);
    const ui::Box swatch{box.x + width * column, box.y + height * row, width, height};
    ui::fill(swatch.grown(-2), ui::colour_of(tile));
    if (ImGui::IsItemClicked() && swatch.contains(ImGui::GetMousePos())) brush_ = tile;
    if (brush_ == tile) ui::outline(swatch, ui::kText, 2);
  }
  ui::tip(tr("Drag in the well to paint, and with the right button to erase."));
}

void BoardTab::draw_hold() {
  ImGui::AlignTextToFramePadding();
  ui::text(tr("Hold"), ui::kMuted);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  int chosen = hold_ ? 1 + static_cast<int>(*hold_) : 0;
  const std::array<std::string_view, 8> names = {tr("none"), "I", "Z", "S", "O", "T", "L", "J"};
  if (ui::combo("##hold", names, chosen)) {
    hold_ = chosen == 0 ? std::nullopt : std::optional(kPieces[chosen - 1]);
  }
  ui::tip(tr("The piece that begins in the hold."));
  if (const int above = rows_.hidden.board().height(); above > 0) {
    ui::text(tr_n("{count} row in all", "{count} rows in all", kHeight + above), ui::kMuted);
    ui::tip(tr("Rows above the well come with the position. Clear removes them."));
  }
}

void BoardTab::draw_tools(PanelContext& context) {
  ImGui::AlignTextToFramePadding();
  ui::text(tr("Level"), ui::kMuted);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  ui::number_field("##level", level_, 0, kMaxLevel);
  if (context.mode().has(Option::hold)) draw_hold();

  if (wide_button(tr("From the game"), tr("Take the game's stack, level and pieces."))) {
    take_from_game(context);
  }
  if (wide_button(tr("Clear"), tr("Empty the well."))) earlier_.push_back(std::exchange(rows_, {}));
  if (wide_button(tr("Mirror"), tr("Swap left and right."))) {
    earlier_.push_back(std::exchange(rows_, {mirrored(rows_.shown), mirrored(rows_.hidden)}));
  }
  ImGui::BeginDisabled(earlier_.empty());
  if (wide_button(tr("Undo paint"), tr("Take back the last change to this well."))) {
    rows_ = earlier_.back();
    earlier_.pop_back();
  }
  ImGui::EndDisabled();
  ImGui::Spacing();
  if (wide_button(tr("Copy fumen"), tr("Copy this position. Ctrl+C copies the game's."))) {
    copy_as_fumen(context.session.notices, position(context));
  }
  if (wide_button(tr("Paste fumen"),
                  tr("Open the fumen, URL, position or movie on the clipboard (Ctrl+V)."))) {
    context.commands.run("paste-game");
  }
}

}  // namespace

std::shared_ptr<Tab> board_tab() {
  return std::make_shared<BoardTab>();
}

}  // namespace yokotame::app
