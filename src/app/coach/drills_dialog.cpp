#include "ai/sega/review/drills.hpp"
#include "app/coach/coach.hpp"
#include "app/ui/card.hpp"
#include "app/ui/widgets.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {
namespace {

constexpr std::array<std::string_view, kDrillGrades> kGradeNames = {
    "1  The charge", "2  Tapping back", "3  Turning after landing", "4  Steps, and both walls",
    "5  Digging out"};

std::string_view group_of(const DrillShelf::Entry& entry) {
  return entry.file.empty() ? kGradeNames[entry.drill.grade - 1] : "Your own";
}

void draw_drill_well(const Drill& drill, ui::Box box) {
  ui::mini_stack(drill.setup.stack, box);
  const float cell = box.w / kWidth;
  const Piece first = drill.setup.queue.front();
  ui::mini_piece({first}, {box.centre().x, box.y + 2 * cell}, cell, ui::colour_of(tile_of(first)));
  if (drill.goal != DrillGoal::place) return;
  for (const Cell at : cells(drill.target))
    ui::outline({box.x + cell * at.x, box.y + cell * at.y, cell - 1, cell - 1}, ui::kText);
}

class DrillsDialog : public Dialog {
 public:
  /// Opens on the first drill that has not been passed.
  explicit DrillsDialog(Coach& coach);

  void draw() override;

 private:
  /// Returns whether a row was double-clicked.
  bool draw_list();
  void draw_choice(const DrillShelf::Entry& entry, float height) const;

  Coach& coach_;
  DrillShelf& shelf_ = coach_.shelf;
  Store& store_ = coach_.store;
  int chosen_ = 0;
  bool scroll_to_chosen_ = true;
  bool enter_was_down_ = true;
};

DrillsDialog::DrillsDialog(Coach& coach) : Dialog(msg("Drills"), 40), coach_(coach) {
  shelf_.refresh();
  const std::vector<DrillShelf::Entry>& entries = shelf_.entries();
  const auto due = std::ranges::find_if(entries, [&](const DrillShelf::Entry& entry) {
    return store_.record_of_drill(entry.id).passes == 0;
  });
  chosen_ = due == entries.end() ? 0 : static_cast<int>(due - entries.begin());
}

bool DrillsDialog::draw_list() {
  bool start = false;
  std::string_view group;
  for (int i = 0; i < std::ssize(shelf_.entries()); ++i) {
    const DrillShelf::Entry& entry = shelf_.entries()[i];
    if (std::exchange(group, group_of(entry)) != group_of(entry)) {
      if (i > 0) ImGui::Dummy({1, ui::em(0.5F)});
      ui::heading(group, i == 0 ? "streak" : "");
    }
    ImGui::PushID(i);
    const ui::Box row = ui::canvas("drill", 0, ui::target_height(1.3F));
    ImGui::PopID();
    if (ImGui::IsItemClicked()) chosen_ = i;
    start = start || (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left));
    if (i == chosen_ || ImGui::IsItemHovered()) ui::fill(row, ui::kRaised);
    if (i == chosen_) ui::outline(row, ui::kAmber);
    if (i == chosen_ && std::exchange(scroll_to_chosen_, false)) ImGui::SetScrollHereY();
    const DrillRecord record = store_.record_of_drill(entry.id);
    const float y = std::floor(row.centre().y - ui::em(0.53F));
    if (record.passes > 0) ui::text_at({row.x + ui::em(0.3F), y}, "✓", ui::kGreen);
    ImGui::PushClipRect(row.min(), {row.right() - ui::em(2), row.bottom()}, true);
    ui::text_at({row.x + ui::em(1.5F), y}, entry.drill.name);
    ImGui::PopClipRect();
    if (record.tries > 0)
      ui::text_at({row.right() - ui::em(0.3F), y}, std::to_string(record.streak), ui::kMuted, 1);
  }
  return start;
}

void DrillsDialog::draw_choice(const DrillShelf::Entry& entry, float height) const {
  const Drill& drill = entry.drill;
  const float cell = std::floor(std::min(height * 0.68F / kHeight, ui::em(0.8F)));
  draw_drill_well(drill, ui::canvas("well", cell * kWidth, cell * kHeight));
  ImGui::SameLine(0, ui::em());
  ImGui::BeginGroup();
  ui::wrapped(drill.name, ui::kAmber);
  ImGui::Spacing();
  const DrillRecord record = store_.record_of_drill(entry.id);
  card_figure("Level", std::to_string(drill.setup.level));
  card_figure("Tries", with_commas(record.tries));
  card_figure("Passes", with_commas(record.passes));
  card_figure("Streak", with_commas(record.streak));
  card_figure("Best streak", with_commas(record.best_streak));
  ImGui::EndGroup();
  ImGui::Spacing();
  ui::wrapped(review::goal_words(drill));
  ui::wrapped(drill.about, ui::kMuted);
}

void DrillsDialog::draw() {
  // In a narrow window the list stands over the chosen drill.
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const bool stacked = room.x < ui::em(32);
  const float both = ui::large_targets()
                         ? room.y - (stacked ? 2 : 1) * ImGui::GetFrameHeightWithSpacing()
                         : std::min(ui::em(24), ImGui::GetIO().DisplaySize.y - ui::em(7));
  const float height = stacked ? std::floor(both / 2) : both;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 1});
  ImGui::BeginChild("list", {stacked ? 0 : room.x * 0.46F, height});
  const bool entered = !std::exchange(enter_was_down_, ui::enter_down()) && ui::enter_down();
  bool start = draw_list() || entered;
  ImGui::EndChild();
  ImGui::PopStyleVar();
  stacked ? ImGui::Separator() : ImGui::SameLine(0, ui::em(1.2F));
  chosen_ = std::min(chosen_, static_cast<int>(shelf_.entries().size()) - 1);
  const DrillShelf::Entry entry = shelf_.entries()[chosen_];
  ImGui::BeginChild("choice", {0, height});
  draw_choice(entry, height);
  ImGui::EndChild();

  start = dialog_button("Start", true) || start;
  if (dialog_button("Save a copy")) shelf_.share(entry.drill);
  ui::tip("A drill is a plain file. Whoever has it can drop it on their window.");
  if (!entry.file.empty() && dialog_button("Remove")) shelf_.remove(entry);
  if (dialog_button(tr("Close")) || start) close();
  if (start) coach_.start_drill(entry.drill);
}

}  // namespace

void show_drills(Dialogs& dialogs, Coach& coach) {
  dialogs.open<DrillsDialog>(coach);
}

}  // namespace yokotame::app
