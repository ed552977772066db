// Opens every screen, menu, dialog and panel, and reads what each shows. If YOKOTAME_SCREENSHOTS
// names a folder, a picture of each is left there.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <map>
#include <regex>
#include <set>

#include "app/harness.hpp"
#include "app/seen_text.hpp"
#include "art/picture/png.hpp"
#include "art/picture/typesetting.hpp"
#include "platform/assets.hpp"

namespace yokotame::test {
namespace {

constexpr Point kLaptop = {1280, 650};
constexpr Point kUprightPhone = {390, 720};

/// The words that are the same in every language.
constexpr std::string_view kUntranslated =
    // The cabinet's.
    " SCORE LINES LEVEL NEXT HOLD TOP TETRIS ALL CLEAR GAME OVER UP COMBO INSERT COIN COINS PUSH"
    " START PLAY FOR CREDIT BEST TEN RANK NAME TIME DEMO ST ND RD TH"
    // Those on keys.
    " Ctrl Shift Alt Enter Return Escape Space Tab Backspace Bksp Delete Insert Home End PageUp"
    " PageDown Left Right Up Down Pause Keypad"
    // Names, of formats and of what this test makes.
    " GIF MP WebM English Yokotame ";

/// A window in one language, and what has been wrong with its text.
class Reader {
 public:
  Reader(std::string language, Point screen) : language_(std::move(language)), screen_(screen) {}
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() {
    for (const auto& [fault, view] : faults_) FAIL_CHECK(fault << ", in " << view);
  }

  Harness& open(Launch launch) {
    launch.language = language_;
    window_.reset();
    window_.emplace(launch, Harness::Options{.screen = screen_});
    SDL_SetWindowSize(SDL_RenderGetWindow(window_->window().display().renderer()), screen_.x,
                      screen_.y);
    return *window_;
  }

  /// Reads the window once it has settled.
  void look(const std::string& view) {
    window_->draw(3);
    const TypesetLog picture;
    const Canvas pixels = window_->pixels();
    if (const char* folder = SDL_getenv("YOKOTAME_SCREENSHOTS"))
      save_png(fmt::format("{}/{}-{}-{}.png", folder, language_, screen_.x, view), pixels);
    for (const std::string& text : std::vector(picture.texts)) {
      if (!typeset(text, Face::running).whole) faults_.emplace("no glyph for " + text, view);
      check_marks(text, view);
    }
    read_panels(view);
  }

  /// Reads the tips of all that is in `area`.
  void point_at_all(Rect area, const std::string& view) {
    for (int y = area.y; y < area.bottom(); y += 17) {
      for (int x = area.x + 20 + y % 60; x < area.right(); x += 90) {
        window_->move_mouse({x, y});
        read_panels(view);
      }
    }
    window_->move_mouse({-1, -1});
  }

  /// Of all that has been read.
  std::size_t different_texts() const { return read_.size(); }

 private:
  void read_panels(const std::string& view) {
    const std::vector<SeenText> texts = seen_text();
    for (const SeenText& text : texts) {
      check_marks(text.words, view);
      if (contains(text.words, "□")) faults_.emplace("no glyph for " + text.words, view);
      if (language_ == kMarkedLanguage) continue;  // Its letters are wider.
      if (text.cut) faults_.emplace("cut: " + text.words, view);
      ImRect core = text.ink;
      core.Expand({-1, -3});
      for (const SeenText* other = texts.data(); other != &text; ++other) {
        if (other->window == text.window && other->ink.Overlaps(core))
          faults_.emplace(text.words + " runs into " + other->words, view);
      }
    }
  }

  void check_marks(const std::string& text, const std::string& view) {
    if (!read_.insert(text).second || language_ != kMarkedLanguage) return;
    // Files have their own names, and the pieces' letters are no word.
    static const std::regex not_words(R"(\S*(/|\.[a-z])\S*|\b[IOTLJSZ]{7,}\b)");
    static const std::regex word("[A-Za-z]{2,}");
    const std::string words = std::regex_replace(text, not_words, "");
    for (std::sregex_iterator each(words.begin(), words.end(), word), end; each != end; ++each) {
      if (!contains(std::string(kUntranslated), ' ' + each->str() + ' '))
        faults_.emplace("not a message: " + text, view);
    }
  }

  std::string language_;
  Point screen_;
  std::optional<Harness> window_;
  std::set<std::string> read_;
  std::map<std::string, std::string> faults_;  // Each with the first view that had it.
};

void close_all(Harness& window) {
  for (const auto kind : {app::Dialog::Kind::modal, app::Dialog::Kind::beside}) {
    while (app::Dialog* dialog = window.app().dialogs.latest(kind)) dialog->close();
  }
  ImGui::ClosePopupsOverWindow(nullptr, false);
  window.app().screens.show_game();
}

void read_menus(Reader& reader) {
  Harness& window = reader.open(quick_launch());
  const app::Commands& commands = window.app().commands;
  window.draw(2);
  const bool folded = std::ranges::count(seen_text(), tr("Menu"), &SeenText::words) > 0;
  for (const Message menu : commands.menus()) {
    std::set<std::string_view> opened;
    for (const app::Section* section : commands.sections_of(menu)) {
      if (!section->in_bar || !opened.insert(section->submenu.english).second) continue;
      std::vector<const char*> path = {tr(menu)};
      if (folded) path.insert(path.begin(), tr("Menu"));
      if (!section->submenu.empty()) path.push_back(tr(section->submenu));
      window.choose(path);
      reader.look("menu-" + section->rows.front().id);
      close_all(window);
    }
  }
}

/// Each is run on a game of its own, which covers the dialogs and most screens and notices.
void read_commands(Reader& reader) {
  std::vector<std::string> ids;
  for (const app::Command* row : reader.open(quick_launch()).app().commands.rows()) {
    const bool series = std::isdigit(row->id.back()) != 0 && row->id.back() > '2';
    if (row->holds || row->draw || series || row->id.starts_with("language")) continue;
    ids.push_back(row->id);
  }
  for (const std::string& id : ids) {
    Harness& window = reader.open(quick_launch(15));
    window.pause_at(150);
    window.panels().selection = {40, 100};
    if (!window.app().commands.enabled(id)) continue;
    window.command(id);
    window.run(10);
    reader.look(id);
  }
}

void read_tabs(Reader& reader, Harness& window, const std::string& game, bool with_tips) {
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

void read_panels(Reader& reader, bool with_tips) {
  for (const std::string game : {"switch-hand", "switch-rules", "wells-3", "versus", "seer"}) {
    Harness& window = reader.open(quick_launch(15));
    window.command(game);
    window.pause_at(200);
    window.command("save-state-1");
    window.run(1000);  // Its notice goes.
    read_tabs(reader, window, game, with_tips && game != "versus" && game != "seer");
  }
}

/// From a coin to the demo, and the coach's view of that game.
void read_a_game(Reader& reader, bool with_tips) {
  Harness& window = reader.open(quick_launch(15));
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
  reader.look("name-entry");
  window.command("start-1");
  for (const char* screen : {"signed", "attract-1", "attract-2"}) {
    window.run(45);
    reader.look(screen);
    const app::Screen* top = &window.app().screens.top();
    window.run_until([&] { return &window.app().screens.top() != top; });
  }
  for (const char* id : {"past-games", "progress", "review"}) {
    close_all(window);
    window.command(id);
    window.run(30);
    reader.look(std::string("played-") + id);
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

void read_tour(Reader& reader) {
  Launch launch = quick_launch(15);
  launch.tour = TourStart::always;
  Harness& window = reader.open(launch);
  for (int shot = 0; shot < 20; ++shot) {
    window.run(200);
    reader.look(fmt::format("tour-{:02}", shot));
  }
}

void read_everything(const std::string& language, Point screen) {
  Reader reader(language, screen);
  const bool with_tips = language == kMarkedLanguage;
  read_menus(reader);
  read_commands(reader);
  read_panels(reader, with_tips);
  read_a_game(reader, with_tips);
  read_tour(reader);
  CHECK(reader.different_texts() > 800);
}

TEST_SUITE("slow") {
  TEST_CASE("all that the window shows is a message") {
    read_everything(std::string(kMarkedLanguage), kLaptop);
  }

  TEST_CASE("no letter is missing and no label is cut, in any language, on a laptop or a phone") {
    for (const Language& language : languages()) {
      for (const Point screen : {kLaptop, kUprightPhone}) {
        INFO(language.code << " at " << screen.x);
        read_everything(std::string(language.code), screen);
      }
    }
  }
}

}  // namespace
}  // namespace yokotame::test
