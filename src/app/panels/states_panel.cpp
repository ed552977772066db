#include <fmt/format.h>

#include <cmath>

#include "app/panels/panels.hpp"
#include "formats/commas.hpp"
#include "session/narration/narration.hpp"
#include "session/pieces.hpp"

namespace yokotame::app {
namespace {

/// The state's counters, and the game's under them.
void draw_counters(const Status& saved, const Status& now) {
  const auto counters = [](const Status& state) {
    return std::array<std::int64_t, 4>{state.frames, state.pieces, state.lines, state.score};
  };
  constexpr std::array kHeads = {msg("frame"), msg("pieces"), msg("lines"), msg("score")};
  const float line = ui::em(1.15F);
  const ui::Box box = ui::canvas("counters", 0, 3 * line);
  ui::text_at({box.x, box.y + line}, tr("State"), ui::kMuted);
  ui::text_at({box.x, box.y + 2 * line}, tr("Game"), ui::kMuted);
  for (std::size_t i = 0; i < kHeads.size(); ++i) {
    const float right = box.right() - (box.w - ui::em(2.5F)) * static_cast<float>(3 - i) / 4;
    const bool same = counters(saved)[i] == counters(now)[i];
    ui::text_at({right, box.y}, tr(kHeads[i]), ui::kMuted, 1);
    ui::text_at({right, box.y + line}, with_commas(counters(saved)[i]), ui::kText, 1);
    ui::text_at({right, box.y + 2 * line}, with_commas(counters(now)[i]),
                same ? ui::kMuted : ui::kText, 1);
  }
}

std::string describe_fork(const Fork& fork) {
  if (!fork.frame) return tr("The same inputs, as far as both go.");
  std::string words =
      tr(fork.piece ? msg("The inputs part on frame {frame}, and the pieces at piece {number}.")
                    : msg("The inputs part on frame {frame}, but the pieces land alike."),
         {{"frame", with_commas(*fork.frame)}, {"number", with_commas(fork.piece.value_or(0))}});
  if (fork.lead == 0) return words;
  return words + ' ' +
         tr(fork.lead > 0 ? msg("The game locks piece {number} sooner, by {frames}.")
                          : msg("The game locks piece {number} later, by {frames}."),
            {{"number", with_commas(fork.shared_pieces)},
             {"frames", tr_n("{count} frame", "{count} frames", std::abs(fork.lead))}});
}

class StatesTab : public Tab {
 public:
  StatesTab() : Tab(msg("States")) {}

  void draw(PanelContext& context) override;

 private:
  void draw_slot(PanelContext& context, int slot, float width, float cell);
  void draw_chosen(PanelContext& context);
  void draw_fork(PanelContext& context, const History& branch);

  int chosen_ = 1;
  Fork fork_;
  std::array<std::int64_t, 5> fork_key_{};  // What fork_ was worked out for.
};

void StatesTab::draw_slot(PanelContext& context, int slot, float width, float cell) {
  const SaveSlots::Slot* saved = context.slots.find(slot);
  ImGui::PushID(slot);
  const ui::Box whole = ui::canvas("slot", width, cell * kHeight + ui::em(1.15F));
  ImGui::PopID();
  const ui::Box well = {whole.x + std::floor((width - cell * kWidth) / 2), whole.y, cell * kWidth,
                        cell * kHeight};
  if (ImGui::IsItemClicked()) chosen_ = slot;
  const std::string key = fmt::format("F{}", slot);
  if (saved == nullptr) {
    ui::fill(well, ui::kInset);
    ui::tip(tr("Empty. Shift+{key} saves the game here.", {{"key", key}}));
  } else {
    ui::mini_stack(saved->state.with_active(), well);
    const std::string caption = saved->name.empty() ? clock_time(saved->game.frame) : saved->name;
    const float slack = std::max(whole.w - ui::text_width(caption), 0.0F);
    ImGui::PushClipRect(whole.min(), whole.max(), true);
    ui::text_at({whole.x + std::floor(slack / 2), well.bottom() + 1}, caption);
    ImGui::PopClipRect();
    ui::tip(tr(saved->wells > 1
                   ? msg("{name}, the first of {wells} wells\nA double click, or {key}, loads it.")
                   : msg("{name}\nA double click, or {key}, loads it."),
               {{"name", caption}, {"wells", saved->wells}, {"key", key}}));
    if (ImGui::IsItemClicked() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
      context.commands.run(fmt::format("load-state-{}", slot));
    }
  }
  ui::fill({well.x, well.y, well.w, ui::em(1.1F)}, ui::faded(ui::kInset, 0.85F));
  ui::text_at({well.x + ui::em(0.25F), well.y + 1}, key, slot == chosen_ ? ui::kAmber : ui::kMuted);
  if (slot == chosen_ || ImGui::IsItemHovered())
    ui::outline(well, slot == chosen_ ? ui::kAmber : ui::kMuted);
}

void StatesTab::draw_fork(PanelContext& context, const History& branch) {
  const std::array<std::int64_t, 5> key = {
      chosen_, context.well, static_cast<std::int64_t>(context.session.timeline.version()),
      static_cast<std::int64_t>(context.slots.version()),
      std::min(branch.recorded(), context.history().recorded()) /
          (context.session.playback.paused() ? 1 : History::kBlockFrames)};
  if (std::exchange(fork_key_, key) != key) fork_ = fork_of(context.history(), branch);
  ui::wrapped(describe_fork(fork_));
  if (!fork_.frame) return;
  if (ImGui::Button(tr("Go there"))) context.session.playback.seek(*fork_.frame);
  ImGui::SameLine();
  bool compared = context.compared_slot == chosen_;
  if (ImGui::Checkbox(tr("Outline on the roll"), &compared))
    context.compared_slot = compared ? chosen_ : 0;
}

void StatesTab::draw_chosen(PanelContext& context) {
  SaveSlots& slots = context.slots;
  const SaveSlots::Slot* saved = slots.find(chosen_);
  ImGui::PushID(chosen_);
  ImGui::SetNextItemWidth(-ui::button_width(tr("Load")) - ui::button_width(tr("Save")) - 4);
  context.fields.draw("##name", tr("A name for state {slot}", {{"slot", chosen_}}).c_str(),
                      saved != nullptr ? saved->name : "",
                      [&context, slot = chosen_](std::string typed) {
                        // Whoever names an empty slot means the game to go there.
                        if (context.slots.find(slot) == nullptr)
                          context.slots.save(slot, context.session.timeline.snapshot());
                        context.slots.rename(slot, std::move(typed));
                      });
  ImGui::SameLine(0, 2);
  ImGui::BeginDisabled(saved == nullptr);
  if (ImGui::Button(tr("Load"))) context.commands.run(fmt::format("load-state-{}", chosen_));
  ImGui::EndDisabled();
  ImGui::SameLine(0, 2);
  if (ImGui::Button(tr("Save"))) context.commands.run(fmt::format("save-state-{}", chosen_));
  ImGui::PopID();

  saved = slots.find(chosen_);
  if (saved == nullptr) {
    return ui::wrapped(
        tr("A state is a branch: the whole game, to come back to or to compare with."), ui::kMuted);
  }
  const History* branch = branch_in(context, chosen_);
  draw_counters(branch != nullptr ? branch->at(saved->game.frame).state() : saved->state,
                context.state());
  if (branch == nullptr)
    return ui::wrapped(tr("It is of a game that began in another way."), ui::kMuted);
  draw_fork(context, *branch);
}

void StatesTab::draw(PanelContext& context) {
  constexpr int kAcross = 5;
  const ImVec2 room = ImGui::GetContentRegionAvail();
  // The pictures shrink to leave room for the comparison.
  const float cell = std::max(std::floor(std::min((room.x - ui::em()) / kAcross / kWidth,
                                                  (room.y - ui::em(12)) / 2 / kHeight)),
                              ui::em(0.2F));
  const float gap = ui::em(0.25F);
  const float width = std::floor((room.x - gap * (kAcross - 1)) / kAcross);
  for (int slot = 1; slot <= SaveSlots::kCount; ++slot) {
    if (slot % kAcross != 1) ImGui::SameLine(0, gap);
    draw_slot(context, slot, width, cell);
  }
  draw_chosen(context);
}

}  // namespace

std::shared_ptr<Tab> states_tab() {
  return std::make_shared<StatesTab>();
}

}  // namespace yokotame::app
