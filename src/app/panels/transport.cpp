#include "app/panels/panels.hpp"

namespace yokotame::app {
namespace {

/// A button whose picture is spelled with '<' and '>' for triangles, '|' for a bar, ' ' for a gap
/// and '#' for a small piece.
bool icon_button(const char* icon, std::string_view tip, bool lit = false) {
  const ImVec2 size(ui::em(lit ? 2.6F : 1.9F), ImGui::GetFrameHeight());
  if (lit) ImGui::PushStyleColor(ImGuiCol_Button, ui::kAmber);
  if (lit) ImGui::PushStyleColor(ImGuiCol_ButtonHovered, ui::faded(ui::kAmber, 0.85F));
  ImGui::PushID(lit ? "play" : icon);
  const bool pressed = ImGui::Button("", size);
  ImGui::PopID();
  ImGui::PopStyleColor(lit ? 2 : 0);

  const float half = ui::em(0.33F);
  const float bar = ui::em(0.18F);
  const auto width_of = [&](char part) { return part == '|' || part == ' ' ? bar : 1.6F * half; };
  float x = ImGui::GetItemRectMin().x + size.x / 2;
  const float y = ImGui::GetItemRectMin().y + size.y / 2;
  for (const char part : std::string_view(icon)) x -= width_of(part) / 2;
  const ImU32 colour = lit ? ui::kInset : ui::kText;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const char part : std::string_view(icon)) {
    const float end = x + width_of(part);
    if (part == '|') ui::fill({x, y - half, bar, 2 * half}, colour);
    if (part == '>') list.AddTriangleFilled({x, y - half}, {end, y}, {x, y + half}, colour);
    if (part == '<') list.AddTriangleFilled({end, y - half}, {end, y + half}, {x, y}, colour);
    if (part == '#') ui::mini_piece({Piece::L, 1}, {(x + end) / 2, y}, ui::em(0.27F), colour);
    x = end;
  }
  ui::tip(tip);
  ImGui::SameLine(0, 2);
  return pressed;
}

void draw_steps(PanelContext& context) {
  Commands& commands = context.commands;
  const auto button = [&](const char* icon, std::string_view id, bool lit = false) {
    ImGui::PushButtonRepeat(commands[id].repeats);
    if (icon_button(icon, commands.with_shortcut(tr(commands[id].label), id), lit))
      commands.run(id);
    ImGui::PopButtonRepeat();
  };
  button("|<<", "first-frame");
  button("< #", "step-piece-back");
  button("< |", "step-back");
  button(context.session.playback.paused() ? ">" : "| |", "pause", true);
  button("| >", "step");
  button("# >", "step-piece");
  button(">>|", "last-frame");
}

void draw_speed(PanelContext& context, float width) {
  Session& session = context.session;
  int speed = session.playback.speed();
  const std::string name = speed == kUnlimitedSpeed ? tr("unlimited") : speed_name(speed) + "×";
  ImGui::SetNextItemWidth(width);
  if (ImGui::SliderInt("##speed", &speed, kSlowestSpeed, kUnlimitedSpeed, name.c_str(),
                       ImGuiSliderFlags_NoInput)) {
    session.playback.set_speed(speed);
  }
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) session.playback.set_speed(0);
  ui::tip(tr("Slower ({slower}) or faster ({faster}). Right-click for the arcade's speed.",
             {{"slower", context.commands.shortcut("slower")},
              {"faster", context.commands.shortcut("faster")}}));
}

void undo_button(Commands& commands, std::string_view id, Message tip, const std::string& change) {
  ImGui::BeginDisabled(change.empty());
  if (ImGui::Button(tr(commands[id].label))) commands.run(id);
  ImGui::EndDisabled();
  if (!change.empty()) ui::tip(commands.with_shortcut(tr(tip, {{"change", change}}), id));
}

/// A menu item with a number beside it, which is `usual` at first. Returns that if it is chosen.
std::optional<int> numbered_goal(const char* name, int usual, int most) {
  ImGui::PushID(name);
  int number = ImGui::GetStateStorage()->GetInt(ImGui::GetID("kept"), usual);
  ImGui::AlignTextToFramePadding();
  bool run = ImGui::Selectable(name, false, 0, {ui::em(4), 0});
  ImGui::SameLine();
  ImGui::SetNextItemWidth(ui::em(6));
  ui::fold_typing("##number");
  ImGui::InputInt("##number", &number, 0, 0);
  run = run || (ImGui::IsItemDeactivated() && ui::enter_down());
  number = std::clamp(number, 0, most);
  ImGui::GetStateStorage()->SetInt(ImGui::GetID("kept"), number);
  if (run) ImGui::CloseCurrentPopup();
  ImGui::PopID();
  return run ? std::optional(number) : std::nullopt;
}

}  // namespace

void draw_transport(PanelContext& context) {
  Session& session = context.session;
  draw_steps(context);
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float until_width = ui::button_width(tr("Run until…"));
  const float undo_width = ui::button_width(tr("Undo")) + 2 + ui::button_width(tr("Redo"));
  ImGui::SameLine();
  const float left = ImGui::GetContentRegionAvail().x;
  const float shared = left - until_width - undo_width - 2 * gap;
  draw_speed(context, std::max(shared >= ui::em(6) ? shared : left, ui::em(3)));

  ui::same_row_if_fits(until_width);
  if (session.playback.goal() && !session.playback.paused()) {
    if (ImGui::Button(tr("Stop"), {until_width, 0})) session.playback.set_paused(true);
  } else if (ImGui::Button(tr("Run until…"))) {
    ImGui::OpenPopup("goals");
  }
  if (ImGui::BeginPopup("goals")) {
    draw_goals(session);
    ImGui::EndPopup();
  }

  ImGui::SameLine();
  undo_button(context.commands, "undo", msg("Undo the {change}"), session.undo_stack.undo_name());
  ImGui::SameLine(0, 2);
  undo_button(context.commands, "redo", msg("Redo the {change}"), session.undo_stack.redo_name());
}

void draw_goals(Session& session) {
  using Kind = Goal::Kind;
  constexpr std::array<std::pair<Message, Goal>, 6> kGoals = {{
      {msg("A lock"), {Kind::lock}},
      {msg("A line clear"), {Kind::clear, 1}},
      {msg("A tetris"), {Kind::clear, 4}},
      {msg("A correction after landing"), {Kind::correction}},
      {msg("A top-out"), {Kind::top_out}},
      {msg("The next level"), {Kind::level}},
  }};
  for (const auto& [name, goal] : kGoals) {
    const bool possible = goal.kind != Kind::correction || session.timeline.mode().charges;
    if (possible && ImGui::MenuItem(tr(name))) session.playback.run_until(goal);
  }
  if (const auto level = numbered_goal(tr("Level"), 15, kMaxLevel)) {
    if (session.timeline.level() < *level) {
      session.playback.run_until({Kind::level, *level});
    } else {
      session.notices.news(
          tr("The game is at level {level} already", {{"level", session.timeline.level()}}));
    }
  }
  if (const auto frame = numbered_goal(tr("Frame"), 1000, kLongestGame))
    session.playback.run_until({Kind::frame, *frame});
}

}  // namespace yokotame::app
