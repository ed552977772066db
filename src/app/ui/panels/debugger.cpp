// Lays the panels out.

#include "app/ui/panels/debugger.hpp"

#include <fmt/format.h>

#include <cmath>

#include "app/editing/edit_tools.hpp"
#include "app/ui/panels/board_panel.hpp"
#include "app/ui/panels/events_panel.hpp"
#include "app/ui/panels/frame_panel.hpp"
#include "app/ui/panels/game_panel.hpp"
#include "app/ui/panels/mind_panel.hpp"
#include "app/ui/panels/piano_roll.hpp"
#include "app/ui/panels/player_panel.hpp"
#include "app/ui/panels/plots_panel.hpp"
#include "app/ui/panels/reach_panel.hpp"
#include "app/ui/panels/states_panel.hpp"
#include "app/ui/panels/timeline.hpp"
#include "app/ui/panels/transport.hpp"
#include "app/ui/panels/wells_panel.hpp"

namespace yokotame::app {

struct Debugger::Panels {
  /// A panel that shares a place with others, unless it has a window of its own.
  struct Tab {
    const char* name;
    std::function<void()> draw;
    std::function<bool()> offered = [] { return true; };
    bool floating = false;
  };

  PanelContext context;
  EditTools tools{context};
  Transport transport{};
  PianoRoll roll{};
  MindPanel mind{};
  ReachPanel reach{};
  BoardPanel board{};
  StatesPanel states{};
  PlotsPanel plots{};

  std::string_view own_tab{};
  std::string_view front_tab{};
  /// The plots come last, as they may get a place of their own.
  std::vector<Tab> tabs = {
      {"Wells", [this] { draw_wells_panel(context); }, [this] { return own_tab == "Wells"; }},
      {"Mind", [this] { mind.draw(context); }},
      {"Reach", [this] { reach.draw(context); }},
      {"Board", [this] { board.draw(context); }},
      {"States", [this] { states.draw(context); }},
      {"Notes", [this] { tools.notes.draw(context); },
       [this] { return tools.notes.offered(context); }},
      {"Plots", [this] { plots.draw(context); }}};

  /// The context, made safe against a well having gone since the last turn.
  PanelContext& current() {
    context.well = std::min(context.well, context.session.timeline.wells() - 1);
    return context;
  }

  std::vector<std::reference_wrapper<Tab>> offered_tabs() {
    std::vector<std::reference_wrapper<Tab>> offered;
    for (Tab& tab : tabs) {
      if (tab.offered()) offered.emplace_back(tab);
    }
    return offered;
  }

  void draw_in_child(const char* id, ImVec2 size, const std::function<void()>& draw) {
    current();
    if (ImGui::BeginChild(id, size, false, ImGuiWindowFlags_NoBackground)) draw();
    ImGui::EndChild();
  }

  void draw_basics() {
    draw_frame_panel(context);
    draw_player_panel(context);
    draw_events_panel(context);
  }

  void draw_tabs(bool with_basics, bool with_plots) {
    std::vector<std::string_view> names;
    if (with_basics) names.emplace_back("Frame");
    for (const Tab& tab : offered_tabs()) {
      if (!tab.floating && (with_plots || &tab != &tabs.back())) names.emplace_back(tab.name);
    }
    if (names.empty()) return;
    ui::tab_strip(names, front_tab);
    for (const Tab& tab : tabs) {
      if (tab.name == front_tab) return draw_in_child(tab.name, {}, tab.draw);
    }
    draw_in_child("basics", {}, [this] { draw_basics(); });
  }

  /// Two columns if there is width for them, and the plots underneath if there is height.
  void draw_body() {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float gap = ui::em(1.1F);
    const float height = std::max(room.y - game_panel_height(room.x), ui::em(8));
    const bool wide = room.x >= ui::em(37);
    const bool plots_apart = wide && height >= ui::em(38) && !tabs.back().floating;
    const float plots_height = plots_apart ? std::min(height - ui::em(29.5F), ui::em(12)) : 0;
    const float top_height = height - plots_height;

    if (wide) {
      draw_in_child("basics", {std::floor((room.x - gap) / 2), top_height},
                    [this] { draw_basics(); });
      ImGui::SameLine(0, gap);
    }
    draw_in_child("tabs", {0, top_height}, [&] { draw_tabs(!wide, !plots_apart); });
    if (plots_apart) {
      draw_in_child("plots", {0, plots_height - ImGui::GetStyle().ItemSpacing.y}, tabs.back().draw);
    }
    draw_game_panel(current());
  }

  /// It starts along the bottom of the window.
  void draw_floating_roll() {
    const ImVec2 window = ImGui::GetMainViewport()->Size;
    const float height = ui::em(17);
    ImGui::SetNextWindowPos({0, window.y - height}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSize({window.x, height}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSizeConstraints({ui::em(24), ui::em(15)}, {FLT_MAX, FLT_MAX});
    if (ImGui::Begin("Piano roll", &roll.floating)) roll.draw(current(), tools);
    ImGui::End();
  }

  /// They start in the corners of the room left of `area`, which leaves the well in view.
  void draw_floating(Rect area) {
    const ImVec2 size(std::clamp(area.x * 0.34F, ui::em(18), ui::em(22)),
                      std::floor(area.h / 2.0F));
    int corner = 0;
    for (Tab& tab : offered_tabs()) {
      if (!tab.floating) continue;
      const ImVec2 place(corner % 2 == 0 ? std::max(area.x - size.x, 0.0F) : 0,
                         area.y + (corner % 4 < 2 ? 0 : size.y));
      ++corner;
      ImGui::SetNextWindowPos(place, ImGuiCond_FirstUseEver);
      ImGui::SetNextWindowSize(size, ImGuiCond_FirstUseEver);
      ImGui::SetNextWindowSizeConstraints({ui::em(18), ui::em(12)}, {FLT_MAX, FLT_MAX});
      current();
      if (ImGui::Begin(tab.name, &tab.floating)) tab.draw();
      ImGui::End();
    }
  }
};

Debugger::Debugger(Session& session, const Keymap& keymap)
    : panels_(new Panels{{session, keymap}}) {}

Debugger::~Debugger() = default;

void Debugger::draw(Rect area, std::span<const Rect> wells) {
  Panels& panels = *panels_;
  PanelContext& context = panels.current();
  context.overlay = {};
  context.depth = std::exchange(context.next_depth, Analysis::Depth::candidates);

  const std::string_view own_tab = context.text().own_tab;
  if (std::exchange(panels.own_tab, own_tab) != own_tab && !own_tab.empty())
    panels.front_tab = own_tab;

  ui::begin_panels();
  ImGui::SetNextWindowPos(ImVec2(area.x, area.y));
  ImGui::SetNextWindowSize(ImVec2(area.w, area.h));
  if (ImGui::Begin("debugger", nullptr,
                   ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                       ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                       ImGuiWindowFlags_NoBringToFrontOnFocus)) {
    panels.transport.draw(context);
    draw_timeline(panels.current());
    if (!panels.roll.floating) panels.roll.draw(context, panels.tools);
    if (panels.tools.notes.take_to_front()) show_tab("Notes");
    ImGui::Spacing();
    panels.draw_body();
  }
  ImGui::End();
  if (panels.roll.floating) panels.draw_floating_roll();
  panels.draw_floating(area);
  ui::end_panels();

  if (panels.current().overlay.badges.empty()) panels.reach.draw_hidden(context);
  if (context.well >= std::ssize(wells)) return;
  panels.tools.drag.use_mouse(context, wells[context.well]);
  context.overlay.draw(wells[context.well]);
}

void Debugger::draw_file_menu() {
  Session& session = panels_->context.session;
  for (const bool saving : {false, true}) {
    if (!ImGui::BeginMenu(saving ? "Save state" : "Load state")) continue;
    for (int slot = 1; slot <= SaveSlots::kCount; ++slot) {
      const SaveSlots::Slot* info = session.slots.find(slot);
      const std::string name = fmt::format(
          "{}: {}", slot, info != nullptr ? fmt::format("frame {}", info->game.frame) : "empty");
      const std::string key = fmt::format("{}F{}", saving ? "Shift+" : "", slot);
      if (!ImGui::MenuItem(name.c_str(), key.c_str(), false, saving || info != nullptr)) continue;
      saving ? session.slots.save(slot) : session.slots.load(slot);
    }
    ImGui::EndMenu();
  }
  ImGui::Separator();
  if (ImGui::MenuItem("Copy position as fumen", "Ctrl+C")) copy_fumen();
  if (ImGui::MenuItem("Paste fumen", "Ctrl+V")) paste_fumen();
}

void Debugger::draw_debug_menu() {
  Panels& panels = *panels_;
  Session& session = panels.context.session;
  const auto item = [&](const char* name, Action action, bool shifted) {
    return ImGui::MenuItem(name, panels.context.keymap.shortcut(action, shifted).c_str());
  };
  if (item("Step a frame", Action::step, false)) session.playback.step_frame();
  if (item("Step a piece", Action::step, true)) session.playback.step_piece();
  if (item("Back a frame", Action::step_back, false)) session.playback.step_frame_back();
  if (item("Back a piece", Action::step_back, true)) session.playback.step_piece_back();
  if (ImGui::BeginMenu("Run until")) {
    panels.transport.draw_goals(session);
    ImGui::EndMenu();
  }
  ImGui::Separator();
  if (ImGui::MenuItem("Drop all later frames", nullptr, false,
                      session.timeline.frame() < session.timeline.length())) {
    session.editor.truncate();
  }
  ImGui::Separator();
  ImGui::MenuItem("Outline the AI's target", nullptr, &panels.context.show_target);
  ImGui::MenuItem("Show what each hand can reach", nullptr, &panels.reach.always_overlay());
  if (ImGui::BeginMenu("In a window of its own")) {
    ImGui::MenuItem("Piano roll", nullptr, &panels.roll.floating);
    for (Panels::Tab& tab : panels.offered_tabs())
      ImGui::MenuItem(tab.name, nullptr, &tab.floating);
    ImGui::Separator();
    if (ImGui::MenuItem("Show every panel")) open_every_panel();
    ImGui::EndMenu();
  }
}

void Debugger::copy_fumen() {
  BoardPanel::copy_game(panels_->current());
}

void Debugger::paste_fumen() {
  panels_->board.paste(panels_->current());
}

bool Debugger::show_target() const {
  return panels_->context.show_target;
}

int Debugger::well() const {
  return panels_->current().well;
}

PanelContext& Debugger::context() {
  return panels_->current();
}

EditTools& Debugger::tools() {
  return panels_->tools;
}

void Debugger::add_tab(const char* name, std::function<void(PanelContext&)> draw,
                       std::function<bool()> offered) {
  Panels& panels = *panels_;
  panels.tabs.insert(
      std::prev(panels.tabs.end()),
      {name, [&panels, draw = std::move(draw)] { draw(panels.context); }, std::move(offered)});
}

void Debugger::show_tab(std::string_view name) {
  for (const Panels::Tab& tab : panels_->tabs) {
    if (tab.name == name) panels_->front_tab = tab.name;
  }
}

std::string_view Debugger::front_tab() const {
  return panels_->front_tab;
}

void Debugger::open_every_panel() {
  bool first = true;
  for (Panels::Tab& tab : panels_->offered_tabs()) tab.floating = !std::exchange(first, false);
}

Point Debugger::roll_strip(std::int64_t frame) const {
  return {roll_cell(frame, Lane::left).x,
          static_cast<int>(panels_->roll.grid().strip().centre().y)};
}

Point Debugger::roll_cell(std::int64_t frame, Lane lane) const {
  const ImVec2 centre = panels_->roll.grid().cell(frame, lane).centre();
  return {static_cast<int>(centre.x), static_cast<int>(centre.y)};
}

}  // namespace yokotame::app
