#include "app/panels/debugger.hpp"

#include <cmath>

namespace yokotame::app {
namespace {

constexpr Message kBasicsTab = msg("Frame");

}  // namespace

// The first comes to the front whenever it appears. The last may get a place of its own.
Debugger::Debugger(Session& session, Commands& commands, SaveSlots& slots)
    : context_{session, commands, slots},
      tabs_{wells_tab(), mind_tab(),   weights_tab(), reach_tab(),
            board_tab(), states_tab(), notes_tab(),   plots_tab()} {}

PanelContext& Debugger::context() {
  context_.well = std::min(context_.well, context_.session.timeline.wells() - 1);
  return context_;
}

void Debugger::add_tab(std::shared_ptr<Tab> tab) {
  context_.front_tab = tab->name.english;
  tabs_.insert(std::prev(tabs_.end()), std::move(tab));
}

void Debugger::follow_game(bool in_sight) {
  const Timeline& timeline = context_.session.timeline;
  std::optional<FrameRange>& selection = context_.selection;
  const std::pair place(timeline.identity(), timeline.seat_of(context().well));
  // No key may act on frames that are not seen to be selected.
  if (std::exchange(selected_in_, place) != place || !in_sight) selection.reset();
  if (selection) selection->last = std::min(selection->last, context_.history().recorded());
  if (selection && selection->count() < 1) selection.reset();
  if (!in_sight) context_.fields.commit();
}

std::vector<std::shared_ptr<Tab>> Debugger::offered_tabs() {
  std::vector<std::shared_ptr<Tab>> offered = tabs_;
  std::erase_if(offered, [&](const auto& tab) { return !tab->offered(context()); });
  return offered;
}

void Debugger::draw_in_child(const char* id, ImVec2 size,
                             const std::function<void()>& draw_contents) {
  if (ImGui::BeginChild(id, size, false, ImGuiWindowFlags_NoBackground)) draw_contents();
  ImGui::EndChild();
}

void Debugger::draw_basics() {
  draw_frame_panel(context());
  draw_player_panel(context());
  draw_events_panel(context());
}

void Debugger::draw_tabs(bool with_basics, bool with_plots) {
  std::vector<std::shared_ptr<Tab>> docked = offered_tabs();
  std::erase_if(docked, [&](const auto& tab) {
    return tab->floating || (!with_plots && tab == tabs_.back());
  });
  if (with_basics) docked.insert(docked.begin(), nullptr);
  if (docked.empty()) return;

  const auto name_of_tab = [](const auto& tab) { return tab ? tab->name : kBasicsTab; };
  std::vector<std::string_view> names;
  int front = 0;
  for (const auto& tab : docked) {
    if (name_of_tab(tab).english == context_.front_tab) front = static_cast<int>(names.size());
    names.emplace_back(tr(name_of_tab(tab)));
  }
  ui::tab_strip(names, front);
  const std::shared_ptr<Tab>& tab = docked[front];
  context_.front_tab = name_of_tab(tab).english;
  draw_in_child(name_of_tab(tab).english, {}, [&] { tab ? tab->draw(context()) : draw_basics(); });
}

/// Two columns if there is width for them, and the plots underneath if there is height.
void Debugger::draw_body() {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float gap = ui::em(1.1F);
  const float height = std::max(room.y - ImGui::GetFrameHeightWithSpacing(), ui::em(8));
  const bool wide = room.x >= ui::em(37);
  const bool plots_apart = wide && height >= ui::em(38) && !tabs_.back()->floating;
  const float plots_height = plots_apart ? std::min(height - ui::em(29.5F), ui::em(12)) : 0;
  const float top_height = height - plots_height;

  if (wide) {
    draw_in_child("basics", {std::floor((room.x - gap) / 2), top_height}, [&] { draw_basics(); });
    ImGui::SameLine(0, gap);
  }
  draw_in_child("tabs", {0, top_height}, [&] { draw_tabs(!wide, !plots_apart); });
  if (plots_apart) {
    draw_in_child("plots", {0, plots_height - ImGui::GetStyle().ItemSpacing.y},
                  [&] { tabs_.back()->draw(context()); });
  }
  draw_game_panel(context());
}

/// The roll starts along the bottom of the window, and the tabs in the corners of the room left of
/// `area`, which leaves the well in view.
void Debugger::draw_floating(Rect area) {
  const auto begin = [](Message name, bool& open, ImVec2 place, ImVec2 size, ImVec2 least) {
    ImGui::SetNextWindowPos(place, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSize(size, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSizeConstraints(least, {FLT_MAX, FLT_MAX});
    return ImGui::Begin(tr_id(name).c_str(), &open);
  };
  if (roll_.floating) {
    const ImVec2 window = ImGui::GetMainViewport()->Size;
    if (begin(msg("Piano roll"), roll_.floating, {0, window.y - ui::em(17)}, {window.x, ui::em(17)},
              {ui::em(24), ui::em(15)})) {
      roll_.draw(context());
    }
    ImGui::End();
  }
  const ImVec2 size(std::clamp(area.x * 0.34F, ui::em(18), ui::em(22)), std::floor(area.h / 2.0F));
  int corner = 0;
  for (const auto& tab : offered_tabs()) {
    // An earlier one may just have changed the game.
    if (!tab->floating || !tab->offered(context())) continue;
    const ImVec2 place(corner % 2 == 0 ? std::max(area.x - size.x, 0.0F) : 0,
                       area.y + (corner % 4 < 2 ? 0 : size.y));
    ++corner;
    if (begin(tab->name, tab->floating, place, size, {ui::em(18), ui::em(12)}))
      tab->draw(context());
    ImGui::End();
  }
}

void Debugger::draw(Rect area, std::span<const Rect> wells) {
  context_.overlay = {};
  context_.depth = std::exchange(context_.next_depth, Analysis::Depth::candidates);
  const bool offered = tabs_.front()->offered(context());
  if (!std::exchange(first_tab_offered_, offered) && offered)
    context_.front_tab = tabs_.front()->name.english;

  ui::begin_panels();
  ImGui::SetNextWindowPos(ImVec2(area.x, area.y));
  ImGui::SetNextWindowSize(ImVec2(area.w, area.h));
  if (ImGui::Begin("debugger", nullptr,
                   ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                       ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                       ImGuiWindowFlags_NoBringToFrontOnFocus)) {
    draw_transport(context());
    draw_timeline(context());
    if (!roll_.floating) roll_.draw(context());
    ImGui::Spacing();
    draw_body();
  }
  ImGui::End();
  draw_floating(area);
  ui::end_panels();
  context().fields.end_frame();

  for (const auto& tab : offered_tabs()) tab->draw_overlay(context_);
  if (context_.well >= std::ssize(wells)) return;
  drag_.use_mouse(context_, wells[context_.well]);
  context_.overlay.draw(wells[context_.well]);
}

void Debugger::draw_window_items() {
  ImGui::MenuItem(tr("Piano roll"), nullptr, &roll_.floating);
  for (const auto& tab : offered_tabs()) ImGui::MenuItem(tr(tab->name), nullptr, &tab->floating);
  ImGui::Separator();
  if (ImGui::MenuItem(tr("Show every panel"))) open_every_panel();
}

void Debugger::open_every_panel() {
  bool first = true;
  for (const auto& tab : offered_tabs()) tab->floating = !std::exchange(first, false);
}

}  // namespace yokotame::app
