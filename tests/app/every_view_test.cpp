// Opens every screen, menu, dialog and panel, and reads what each shows.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "app/screens/name_entry_screen.hpp"
#include "app/view_reader.hpp"
#include "platform/assets.hpp"

namespace yokotame::test {
namespace {

constexpr Point kLaptop = {1280, 650};
constexpr Point kUprightPhone = {390, 720};

/// A hand that cannot slip has nothing to rehearse. "switch-hand" gives one that can.
Launch cheap_launch(int level = 0) {
  return quick_launch(level, Hand::mash);
}

void close_all(Harness& window) {
  for (const auto kind : {app::Dialog::Kind::modal, app::Dialog::Kind::beside}) {
    while (app::Dialog* dialog = window.app().dialogs.latest(kind)) dialog->close();
  }
  ImGui::ClosePopupsOverWindow(nullptr, false);
  window.app().screens.show_game();
}

/// The first section of each menu and submenu, with its menu.
std::vector<std::pair<Message, const app::Section*>> menu_pages(const app::Commands& commands) {
  std::vector<std::pair<Message, const app::Section*>> pages;
  for (const Message menu : commands.menus()) {
    std::set<std::string_view> opened;
    for (const app::Section* section : commands.sections_of(menu)) {
      if (section->in_bar && opened.insert(section->submenu.english).second)
        pages.emplace_back(menu, section);
    }
  }
  return pages;
}

void read_menu_bar(ViewReader& reader) {
  Harness& window = reader.open(cheap_launch());
  for (const auto& [menu, section] : menu_pages(window.app().commands)) {
    std::vector<const char*> path = {tr(menu)};
    if (!section->submenu.empty()) path.push_back(tr(section->submenu));
    window.choose(path);
    reader.look("menu-" + section->rows.front().id);
    close_all(window);
  }
}

void read_menu_sheet(ViewReader& reader) {
  Harness& window = reader.open(cheap_launch());
  for (const auto& [menu, section] : menu_pages(window.app().commands)) {
    window.command("menu");
    reader.press(tr(menu));
    if (!section->submenu.empty()) reader.press(tr(section->submenu));
    reader.look("menu-" + section->rows.front().id);
    close_all(window);
    window.draw();
  }
}

/// Each is run on a game of its own, which covers the dialogs and most screens and notices.
void read_commands(ViewReader& reader) {
  std::vector<std::string> ids;
  for (const app::Command* row : reader.open(cheap_launch()).app().commands.rows()) {
    const bool series = std::isdigit(row->id.back()) != 0 && row->id.back() > '2';
    // read_popups() has a short comparison, and the dummy's full screen has another size.
    const bool apart =
        row->id == "weights-compare" || row->id == "full-screen" || row->id == "show";
    if (row->holds || row->draw || series || apart || row->id.starts_with("language")) continue;
    ids.push_back(row->id);
  }
  for (const std::string& id : ids) {
    Harness& window = reader.open(cheap_launch(15));
    window.pause_at(150);
    window.panels().selection = {40, 100};
    if (!window.app().commands.enabled(id)) continue;
    window.command(id);
    window.run(10);
    reader.look(id);
  }
}

void read_tabs(ViewReader& reader, Harness& window, const std::string& game, bool with_tips) {
  window.app().chrome.show_panel();
  window.panels().notes_wanted = true;
  std::vector<const char*> names = {"Frame"};
  for (const auto& tab : window.view().debugger.offered_tabs()) names.push_back(tab->name.english);
  for (const char* name : names) {
    window.panels().front_tab = name;
    reader.look(game + "-" + name);
    Rect area = window.layout().panel;
    if (name != names.front())
      area = {area.centre().x, area.y + area.h / 3, area.w / 2, area.h * 2 / 3};
    if (with_tips) reader.point_at_all(area, game + "-" + name);
  }
}

/// On a phone, a paused game has a sheet in the place of the panel.
void read_panels(ViewReader& reader, bool with_tips) {
  for (const std::string game : {"switch-hand", "switch-rules", "wells-3", "versus", "seer"}) {
    Harness& window = reader.open(cheap_launch(15));
    window.command(game);
    window.pause_at(200);
    window.command("save-state-1");
    window.run(1000);  // Its notice goes.
    if (window.layout().touch) {
      reader.look(game + "-sheet");
    } else {
      read_tabs(reader, window, game, with_tips && game != "versus" && game != "seer");
    }
  }
}

/// What only a click on the panel opens.
void read_popups(ViewReader& reader) {
  Harness& window = reader.open(cheap_launch(15));
  window.pause_at(200);
  reader.press(tr("Run until…"));
  reader.look("run-until");
  close_all(window);
  window.click(window.roll_cell(190, app::Lane::left), SDL_BUTTON_RIGHT);
  reader.look("roll-menu");
  close_all(window);

  window.command("weights");
  reader.press(tr_name("safe"));
  Session& session = window.session();
  session.comparison.start({session.timeline.setup(), session.weights.old_and_new(0), 3, 20});
  REQUIRE(window.run_until([&] { return !window.session().comparison.running(); }));
  reader.look("weights-compared");
}

/// The pages of dialogs, and the dialogs that no command opens by itself.
void read_dialogs(ViewReader& reader) {
  Harness& window = reader.open(cheap_launch(15));
  window.pause_at(200);
  const VirtualPad pad;
  window.command("keys");
  reader.press(tr("Gamepads"));
  reader.look("gamepads");
  close_all(window);

  window.command("drills");
  for (const auto& [name, row] :
       {std::pair("endless", tr("Charge or not")), {"last", tr(msg("drill", "Dig out"))}}) {
    reader.press(row);
    reader.look(std::string("drills-") + name);
  }
  close_all(window);

  window.command("export");
  for (const auto& [name, format] : {std::pair("fumen", tr("Fumen")), {"video", tr("MP4")}}) {
    reader.press(format);
    reader.look(std::string("export-") + name);
  }
  close_all(window);

  window.panels().selection = {40, 100};
  window.command("clear");
  reader.look("edited");
  window.command("quit");
  reader.look("quit-edited");
  close_all(window);
  window.command("restart");
  window.run(2);
  window.app().files.show_unsaved();
  reader.look("unsaved-edits");
}

/// Each part of the show with its own caption, and then with the call to play.
void read_show(ViewReader& reader) {
  Harness& window = reader.open(cheap_launch());
  window.command("show");
  window.app().chrome.full_screen_unsaved = false;  // The dummy screen has another size.
  for (int part = 0; part < app::Show::kParts; ++part) {
    if (part > 0) window.command("next-part");
    window.run(40);
    reader.look(fmt::format("show-{}", part));
    if (window.session().timeline.driver(0) != Driver::movie) continue;
    window.run(22 * sega::kFramesPerSecond);
    reader.look("show-call");
  }
  window.app().commands.interrupt(nullptr);
  reader.look("show-touched");
}

/// From a coin to the demo, and the coach's view of that game.
void read_a_game(ViewReader& reader, bool with_tips) {
  Harness& window = reader.open(cheap_launch());
  window.command("coin");
  window.command("start-1");
  window.run(60);
  reader.look("playing");
  Harness::key_down(SDLK_DOWN);
  REQUIRE(window.run_until([&] { return window.session().timeline.over(); }));
  Harness::key_up(SDLK_DOWN);
  window.run(130);
  reader.look("game-over");
  window.run(app::SessionView::kGameOverWait);
  CHECK(window.screen<app::NameEntryScreen>() != nullptr);
  reader.look("name-entry");
  window.command("start-1");
  window.run(45);
  reader.look("signed");
  for (const char* screen : {"title", "demo"}) {
    const app::Screen* top = &window.app().screens.top();
    CHECK(window.run_until([&] { return &window.app().screens.top() != top; }));
    window.run(45);
    reader.look(std::string("attract-") + screen);
  }
  for (const char* id : {"past-games", "progress", "review"}) {
    close_all(window);
    window.command(id);
    window.run(30);
    reader.look(std::string("played-") + id);
    if (id != std::string_view("progress")) continue;
    reader.press(tr("Personal bests"));
    reader.look("played-bests");
  }
  if (with_tips) reader.point_at_all(window.layout().panel, "review");
  for (const char* id : {"next-mistake", "retry"}) {
    window.command(id);
    window.run(30);
    reader.look(std::string("played-") + id);
  }
  close_all(window);
  window.app().coach.start_drill(parse_drill(assets_in("drills").front().bytes, "first"));
  for (const char* stage : {"drill", "drill-failed"}) {
    reader.look(stage);
    Harness::key_down(SDLK_RIGHT);
    window.run(400);
  }
}

void read_tour(ViewReader& reader) {
  Launch launch = cheap_launch(15);
  launch.tour = TourStart::always;
  Harness& window = reader.open(launch);
  for (int shot = 0; shot < 18; ++shot) {
    window.run(200);
    reader.look(fmt::format("tour-{:02}", shot));
  }
}

void read_everything(const std::string& language) {
  Point screen = kLaptop;
  SUBCASE("laptop") {}
  SUBCASE("phone") {
    screen = kUprightPhone;
  }
  // The Open dialog lists the working folder, and a file's name is no message.
  const ScratchFolder empty;
  const WorkingFolder working(empty.path());
  ViewReader reader(language, screen);
  const bool phone = screen == kUprightPhone;
  const bool with_tips = reader.marked() && !phone;
  phone ? read_menu_sheet(reader) : read_menu_bar(reader);
  read_commands(reader);
  read_dialogs(reader);
  read_panels(reader, with_tips);
  if (!phone) read_popups(reader);
  read_a_game(reader, with_tips);
  read_tour(reader);
  read_show(reader);
  CHECK(reader.different_texts() > 800);
}

TEST_SUITE("slow") {
  TEST_CASE("all that the window shows is a message") {
    read_everything(std::string(kMarkedLanguage));
  }

  TEST_CASE("no letter is missing and no label is cut, in any language, on a laptop or a phone") {
    for (const Language& language : languages()) {
      const std::string code(language.code);
      SUBCASE(code.c_str()) {
        read_everything(code);
      }
    }
  }
}

}  // namespace
}  // namespace yokotame::test
