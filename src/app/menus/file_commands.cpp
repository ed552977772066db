#include <fmt/format.h>

#include "app/dialogs/dialogs.hpp"
#include "app/files/link.hpp"
#include "app/menus/menus.hpp"
#include "art/picture/png.hpp"
#include "formats/commas.hpp"
#include "formats/fumen.hpp"
#include "platform/files.hpp"

namespace yokotame::app {
namespace {

constexpr Message kFileMenu = msg("File");
constexpr int kScreenshotScale = 3;

void draw_recent_files(const GameKeeper& keeper, FileActions& files) {
  const RecentFiles recent = keeper.recent_files();
  if (recent.empty()) ui::text(tr("None yet"), ui::kMuted);
  for (const std::string& path : recent) {
    // A name is drawn apart from the item, since ImGui would hide what follows a "##".
    const std::string name = utf8(path_from_utf8(path).filename());
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::PushID(path.c_str());
    if (ImGui::Selectable("", false, ImGuiSelectableFlags_None,
                          {std::max(ui::text_width(name), ui::em(12)), 0})) {
      files.open(path_from_utf8(path));
    }
    ImGui::PopID();
    ui::tip(path);
    ui::text_at(at, name);
  }
}

void copy_position(PanelContext& context) {
  const Status& state = context.state();
  // A fumen carries the pieces to come, which a player cannot see.
  if (context.unaided()) context.session.timeline.note_aid();
  std::optional<Pose> active;
  if (state.phase == Phase::active && state.active.y >= FumenPage::kTop) active = state.active;
  copy_as_fumen(context.session.notices, shown_position(context), active);
}

void save_screenshot(const Canvas& picture, const Store& store, Notices& notices) {
  notices.attempt([&] {
    const std::string png = encode_png(picture, kScreenshotScale);
    const bool kept = host().has_paths && store.folder.in_use();
    const std::filesystem::path path =
        kept ? store.add_screenshot(png) : unused_path(download_folder() / "yokotame.png");
    if (!kept) {
      write_file(path, png);
      offer_download(path);
    }
    notices.news(tr("Saved {file}", {{"file", utf8(kept ? path : path.filename())}}));
  });
}

void add_state_commands(Commands& commands, ScreenStack& screens) {
  SaveSlots& slots = screens.game().session.slots;
  std::vector<Command> loads;
  std::vector<Command> saves;
  for (int slot = 1; slot <= SaveSlots::kCount; ++slot) {
    const SDL_Keycode key = SDLK_F1 + slot - 1;
    const auto caption = [&slots, slot] {
      const SaveSlots::Slot* saved = slots.find(slot);
      if (saved == nullptr) return tr("{slot}: empty", {{"slot", slot}});
      return tr("{slot}: frame {frame}",
                {{"slot", slot}, {"frame", with_commas(saved->game.frame)}});
    };
    // An empty slot leaves the screens as they are.
    const auto load = [&screens, &slots, slot] {
      slots.refresh();
      if (slots.find(slot) != nullptr) screens.show_game();
      slots.load(slot);
    };
    loads.push_back({.id = fmt::format("load-state-{}", slot),
                     .label = msg("Load state"),
                     .chords = {{key}},
                     .caption = caption,
                     .run = load});
    saves.push_back({.id = fmt::format("save-state-{}", slot),
                     .label = msg("Save state"),
                     .chords = {{key, KMOD_SHIFT}},
                     .caption = caption,
                     .run = [&screens, &slots, slot] {
                       slots.save(slot, screens.session().timeline.snapshot());
                     }});
  }
  commands.add({.menu = kFileMenu, .submenu = msg("Load state"), .series = true}, std::move(loads));
  commands.add({.menu = kFileMenu, .submenu = msg("Save state"), .series = true}, std::move(saves));
}

}  // namespace

void add_file_commands(Commands& commands, ScreenStack& screens, FileActions& files,
                       GameKeeper& keeper, Cabinet& cabinet, Dialogs& dialogs, Store& store) {
  // clang-format off
  commands.add({kFileMenu}, {
      {.id = "open", .label = msg("Open…"), .chords = {{SDLK_o, KMOD_CTRL}},
       .run = [&] { files.ask_to_open(); }},
      {.id = "past-games", .label = msg("Past games…"), .touch_label = msg("GAMES"),
       .run = [&] { show_past_games(dialogs, keeper.past_games(), cabinet, commands); }},
      {.id = "unsaved-work", .label = msg("Unsaved work…"),
       .enabled = [&] { return keeper.has_other_unsaved(); }, .run = [&] { files.show_unsaved(); }},
  });
  if (host().has_paths) {
    commands.add({kFileMenu, msg("Recent")}, {
        {.id = "recent", .label = msg("Recent"), .draw = [&] { draw_recent_files(keeper, files); }},
    });
  }
  commands.add({kFileMenu}, {
      {.id = "save", .label = msg("Save"), .chords = {{SDLK_s, KMOD_CTRL}},
       .scope = Scope::session, .run = [&] { files.save(); }},
      {.id = "save-as", .label = msg("Save as…"), .chords = {{SDLK_s, KMOD_CTRL | KMOD_SHIFT}},
       .scope = Scope::session, .run = [&] { files.save_as(); }},
  });
  add_state_commands(commands, screens);
  if (host().has_links) {
    commands.add({kFileMenu}, {
        {.id = "copy-link", .label = msg("Copy link"), .chords = {{SDLK_k, KMOD_CTRL}},
         .scope = Scope::session, .run = [&] { copy_link_to(screens.session()); }},
    });
  }
  commands.add({kFileMenu}, {
      {.id = "copy-position", .label = msg("Copy position as fumen"),
       .chords = {{SDLK_c, KMOD_CTRL}}, .scope = Scope::session,
       .run = [&] { copy_position(screens.view().debugger.context()); }},
      {.id = "paste-game", .label = msg("Open the clipboard"), .chords = {{SDLK_v, KMOD_CTRL}},
       .run = [&] { read_clipboard([&](const std::string& text) { files.open_pasted(text); }); }},
      {.id = "screenshot", .label = msg("Save a screenshot"), .keys = {SDLK_F12},
       .browser_keys = KeyPair{SDLK_9},
       .run = [&] { save_screenshot(screens.top().draw().picture, store, screens.session().notices); }},
  });
  if (host().can_quit) {
    commands.add({kFileMenu}, {
        {.id = "quit", .label = msg("Quit"), .chords = {{SDLK_q, KMOD_CTRL}},
         .run = [&] { files.quit(); }},
    });
  }
  // clang-format on
}

}  // namespace yokotame::app
