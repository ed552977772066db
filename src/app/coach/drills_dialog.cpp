#include "ai/sega/review/drills.hpp"
#include "app/coach/coach.hpp"
#include "app/ui/card.hpp"
#include "app/ui/widgets.hpp"
#include "formats/commas.hpp"

namespace yokotame::app {
namespace {

using review::EndlessDrill;

constexpr std::array<Message, kDrillGrades> kGradeNames = {
    msg("1  The charge"), msg("2  Tapping back"), msg("3  Turning after landing"),
    msg("4  Steps, and both walls"), msg("5  Digging out")};

std::string_view group_of(const DrillShelf::Entry& entry) {
  return entry.file.empty() ? tr(kGradeNames[entry.drill.grade - 1]) : tr("Your own");
}

void draw_drill_record(const DrillRecord& record) {
  card_figure(tr("Tries"), with_commas(record.tries));
  card_figure(tr("Passes"), with_commas(record.passes));
  card_figure(tr("Streak"), with_commas(record.streak));
  card_figure(tr("Best streak"), with_commas(record.best_streak));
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
  bool draw_row(int row, std::string_view name, const std::string& id);
  void draw_endless(EndlessDrill& drill);
  void draw_choice(const DrillShelf::Entry& entry, float height) const;

  Coach& coach_;
  DrillShelf& shelf_ = coach_.shelf;
  Store& store_ = coach_.store;
  static constexpr int kEndlessRows = 2;

  std::array<EndlessDrill, kEndlessRows> endless_ = {
      {{EndlessDrill::Kind::charge}, {EndlessDrill::Kind::dig}}};
  int chosen_ = 0;  // The endless drills' rows come first, and then the shelf's.
  bool scroll_to_chosen_ = true;
};

DrillsDialog::DrillsDialog(Coach& coach) : Dialog(msg("Drills"), 40), coach_(coach) {
  shelf_.refresh();
  const std::vector<DrillShelf::Entry>& entries = shelf_.entries();
  const auto due = std::ranges::find_if(entries, [&](const DrillShelf::Entry& entry) {
    return store_.record_of_drill(entry.id).passes == 0;
  });
  chosen_ = due == entries.end() ? 0 : kEndlessRows + static_cast<int>(due - entries.begin());
  for (EndlessDrill& drill : endless_) drill.seed = coach_.next_seed(drill);
}

bool DrillsDialog::draw_row(int row, std::string_view name, const std::string& id) {
  ImGui::PushID(row);
  const ui::Box box = ui::canvas("drill", 0, ui::target_height(1.3F));
  ImGui::PopID();
  if (ImGui::IsItemClicked()) chosen_ = row;
  if (row == chosen_ || ImGui::IsItemHovered()) ui::fill(box, ui::kRaised);
  if (row == chosen_) ui::outline(box, ui::kAmber);
  if (row == chosen_ && std::exchange(scroll_to_chosen_, false)) ImGui::SetScrollHereY();
  const DrillRecord record = store_.record_of_drill(id);
  const float y = std::floor(box.centre().y - ui::em(0.53F));
  if (record.passes > 0) ui::text_at({box.x + ui::em(0.3F), y}, "✓", ui::kGreen);
  ImGui::PushClipRect(box.min(), {box.right() - ui::em(2), box.bottom()}, true);
  ui::text_at({box.x + ui::em(1.5F), y}, name);
  ImGui::PopClipRect();
  if (record.tries > 0)
    ui::text_at({box.right() - ui::em(0.3F), y}, std::to_string(record.streak), ui::kMuted, 1);
  return ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
}

bool DrillsDialog::draw_list() {
  bool start = false;
  int row = 0;
  ui::heading(tr("Endless"), tr("streak"));
  for (const EndlessDrill& drill : endless_) start |= draw_row(row++, drill.name(), drill.id());
  std::string_view group;
  for (const DrillShelf::Entry& entry : shelf_.entries()) {
    if (std::exchange(group, group_of(entry)) != group_of(entry)) {
      ImGui::Dummy({1, ui::em(0.5F)});
      ui::heading(group);
    }
    start |= draw_row(row++, tr_drill(entry.drill.name), entry.id);
  }
  return start;
}

void DrillsDialog::draw_endless(EndlessDrill& drill) {
  ui::wrapped(drill.name(), ui::kAmber);
  ui::wrapped(tr("Each seed makes another position, which a master is known to pass."), ui::kMuted);
  if (drill.kind == EndlessDrill::Kind::dig) {
    ui::label(tr("Rows"));
    if (ImGui::SliderInt("##rows", &drill.garbage, EndlessDrill::kLowestGarbage,
                         EndlessDrill::kHighestGarbage, "%d", ImGuiSliderFlags_AlwaysClamp)) {
      drill.seed = coach_.next_seed(drill);
    }
  }
  ui::label(tr("Seed"));
  int seed = static_cast<int>(drill.seed);
  if (ui::number_field("##seed", seed, 0, 999'999'999)) drill.seed = seed;
  ImGui::Spacing();
  draw_drill_record(store_.record_of_drill(drill.id()));
  ImGui::Spacing();
  ui::wrapped(drill.about(), ui::kMuted);
}

void DrillsDialog::draw_choice(const DrillShelf::Entry& entry, float height) const {
  const Drill& drill = entry.drill;
  const float cell = std::floor(std::min(height * 0.68F / kHeight, ui::em(0.8F)));
  draw_drill_well(drill, ui::canvas("well", cell * kWidth, cell * kHeight));
  ImGui::SameLine(0, ui::em());
  ImGui::BeginGroup();
  ui::wrapped(tr_drill(drill.name), ui::kAmber);
  ImGui::Spacing();
  card_figure(tr("Level"), std::to_string(drill.setup.level));
  draw_drill_record(store_.record_of_drill(entry.id));
  ImGui::EndGroup();
  ImGui::Spacing();
  ui::wrapped(review::goal_words(drill));
  ui::wrapped(tr_drill(drill.about), ui::kMuted);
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
  const bool entered = enter_pressed();
  bool start = draw_list() || entered;
  ImGui::EndChild();
  ImGui::PopStyleVar();
  stacked ? ImGui::Separator() : ImGui::SameLine(0, ui::em(1.2F));
  chosen_ = std::min(chosen_, kEndlessRows + static_cast<int>(shelf_.entries().size()) - 1);
  std::optional<DrillShelf::Entry> entry;
  if (chosen_ >= kEndlessRows) entry = shelf_.entries()[chosen_ - kEndlessRows];
  ImGui::BeginChild("choice", {0, height});
  entry ? draw_choice(*entry, height) : draw_endless(endless_[chosen_]);
  ImGui::EndChild();

  start = dialog_button(tr("Start"), true) || start;
  if (entry) {
    if (dialog_button(tr("Save a copy"))) shelf_.share(entry->drill);
    ui::tip(tr("A drill is a plain file. Whoever has it can drop it on their window."));
    if (!entry->file.empty() && dialog_button(tr("Remove"))) shelf_.remove(*entry);
  }
  if (dialog_button(tr("Close")) || start) close();
  if (start) entry ? coach_.start_drill(entry->drill) : coach_.start_drill(endless_[chosen_]);
}

}  // namespace

void show_drills(Dialogs& dialogs, Coach& coach) {
  dialogs.open<DrillsDialog>(coach);
}

}  // namespace yokotame::app
