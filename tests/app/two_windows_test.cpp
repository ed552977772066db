// Two windows, each a process, share one folder. Both get a random command at the same moment, and
// now and then one is closed, or killed in the middle of its command. Each says what it has kept
// and what its user has given up; all the rest must be in the folder after every step.

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <set>

#include "app/harness.hpp"
#include "formats/movie_text.hpp"
#include "store/window.hpp"

namespace yokotame::test::two_windows {
namespace {

/// Few, so that the windows often want the same one.
constexpr int kSlotsInUse = 3;

struct Order {
  unsigned chance = 0;
  std::uint32_t serial = 0;  // No two orders share it, so it tells their games and states apart.
};

std::string game_item(const std::filesystem::path& file) {
  return fmt::format("game {}", std::hash<std::string>()(format_movie(load_movie(file))));
}
std::string state_item(const Setup& setup) {
  return fmt::format("state {}", setup.seed);
}
std::string score_item(const HighScore& game) {
  return fmt::format("score {} {}", game.score, game.movie);
}
std::string drill_item(const Drill& drill) {
  return "drill " + drill.name;
}

/// The child's side. It sends lines of "+ITEM", "-ITEM", and "." when an order is done.
class User {
 public:
  User(const std::filesystem::path& home, int socket)
      : window_(quick_launch(), {.screen = {640, 480}, .folder = home}),
        home_(home),
        socket_(socket) {
    for (int slot = 1; slot <= kSlotsInUse; ++slot) meet(slot);
  }

  void serve() {
    for (say("."); ::read(socket_, &order_, sizeof order_) == sizeof order_; say(".")) {
      constexpr std::array kActions = {
          &User::play,         &User::play,          &User::false_start, &User::remove_game,
          &User::undo_removal, &User::save_state,    &User::save_state,  &User::save_state,
          &User::name_state,   &User::load_state,    &User::open_drill,  &User::open_drill,
          &User::remove_drill, &User::change_setting};
      (this->*kActions[below(kActions.size())])();
      window_.run(static_cast<int>(below(40)));
    }
  }

 private:
  std::size_t below(std::size_t count) {
    return std::exchange(order_.chance, order_.chance / count) % count;
  }
  int any_slot() { return 1 + static_cast<int>(below(kSlotsInUse)); }
  void say(const std::string& line) const { ::dprintf(socket_, "%s\n", line.c_str()); }

  void meet(int slot) {
    const SaveSlots::Slot* state = own().slots.find(slot);
    if (state != nullptr) met_.at(slot) = state_item(state->game.tracks.front().setup());
  }
  Session& own() { return app_.game.session; }

  void start() {
    app_.screens.show_game();
    own().editor.restart({.seed = order_.serial}, person_launch().players);
    own().playback.set_paused(false);
    window_.run();
  }

  void play() {
    start();
    Harness::key_down(SDLK_DOWN);
    window_.run_until([&] { return own().timeline.over(); });
    Harness::key_up(SDLK_DOWN);
    const std::string name = utf8(app_.keeper.recorder().name_of(0));
    say("+" + fmt::format("game {}", std::hash<std::string>()(
                                         format_movie(movie_to_save(own().timeline.track(0), 0)))));
    say("+" + score_item({"", static_cast<int>(own().timeline.state(0).score), 0, name}));
    app_.screens.show_game();
  }

  void false_start() {
    start();
    window_.hold(SDLK_LEFT, 40);
  }

  void remove_game() {
    PastGames& games = app_.keeper.past_games();
    if (games.games().empty()) return;
    const std::string name = games.games()[below(games.games().size())].name;
    own().notices.attempt([&] {
      const std::string item = game_item(games.path_of(name));
      say("-" + item);
      games.remove(name);
      removed_.push_back(item);
    });
  }

  void undo_removal() {
    if (removed_.empty()) return;
    app_.store.games.undo_removal();
    say("+" + removed_.back());
    removed_.pop_back();
  }

  void save_state() {
    const int slot = any_slot();
    start();
    if (!met_.at(slot).empty()) say("-" + met_.at(slot));
    window_.command(fmt::format("save-state-{}", slot));
    met_.at(slot) = state_item(own().timeline.setup());
    say("+" + met_.at(slot));
  }

  void name_state() { own().slots.rename(any_slot(), std::to_string(order_.serial)); }

  void load_state() {
    const int slot = any_slot();
    window_.command(fmt::format("load-state-{}", slot));
    meet(slot);
  }

  /// A new file, or a correction of this user's last.
  void open_drill() {
    if (drill_file_.empty() || below(2) == 0) {
      drill_file_ = home_ / fmt::format("{}.drill", order_.serial);
    } else {
      say("-" + last_drill_);
    }
    Drill drill = {.name = std::to_string(order_.serial), .goal = DrillGoal::survive};
    for (std::uint32_t digits = order_.serial; digits > 0; digits /= kPieceCount)
      drill.setup.queue.push_back(static_cast<Piece>(digits % kPieceCount));
    drill.pieces = static_cast<int>(drill.setup.queue.size());
    write_file(drill_file_, format_drill(drill));
    app_.files.open(drill_file_);
    last_drill_ = drill_item(drill);
    say("+" + last_drill_);
  }

  void remove_drill() {
    app_.coach.shelf.refresh();
    const app::DrillShelf::Entry entry = app_.coach.shelf.entries().back();
    if (entry.file.empty()) return;
    say("-" + drill_item(entry.drill));
    app_.coach.shelf.remove(entry);
  }

  void change_setting() { window_.settings().volume = static_cast<int>(below(100)); }

  Harness window_;
  app::App& app_ = window_.app();
  std::filesystem::path home_;
  int socket_;
  Order order_;
  std::array<std::string, kSlotsInUse + 1> met_;  // The state that the user knows to be in a slot.
  std::vector<std::string> removed_;
  std::filesystem::path drill_file_;
  std::string last_drill_;
};

class WindowProcess {
 public:
  explicit WindowProcess(const std::filesystem::path& home) {
    std::array<int, 2> ends{};
    REQUIRE(::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
    id_ = ::fork();
    if (id_ == 0) be_child(home, ends[1]);
    ::close(ends[1]);
    socket_ = ends[0];
    std::vector<std::string> none;
    REQUIRE(hear(none));
  }
  WindowProcess(const WindowProcess&) = delete;
  WindowProcess& operator=(const WindowProcess&) = delete;
  /// The window closes as it would for its user.
  ~WindowProcess() {
    ::shutdown(socket_, SHUT_WR);
    ::waitpid(id_, nullptr, 0);
    ::close(socket_);
  }

  void give(Order order) const { ::send(socket_, &order, sizeof order, MSG_NOSIGNAL); }
  void kill() const { ::kill(id_, SIGKILL); }

  /// Returns whether the order was done.
  bool hear(std::vector<std::string>& lines) const {
    std::string line;
    for (char letter = 0; ::read(socket_, &letter, 1) == 1;) {
      if (letter != '\n') {
        line += letter;
      } else if (line == ".") {
        return true;
      } else {
        lines.push_back(std::exchange(line, {}));
      }
    }
    return false;
  }

 private:
  [[noreturn]] static void be_child(const std::filesystem::path& home, int socket) {
    try {
      User(home, socket).serve();
    } catch (const std::exception& error) {
      fmt::print(stderr, "{}\n", error.what());
    }
    std::_Exit(0);
  }

  pid_t id_ = 0;
  int socket_ = -1;
};

/// Checks what a new window would find.
void check_kept(const ScratchFolder& home, const std::set<std::string>& kept) {
  StoreWindow window(home);
  Store& store = window.store;
  std::set<std::string> found;
  for (store.games.refresh(); store.games.waiting() > 0;) store.games.read_more();
  for (const PastGame& game : store.games.games())
    found.insert(game_item(store.games.path_of(game.name)));
  for (const HighScore& game : store.scores().entries()) found.insert(score_item(game));
  for (const OwnDrill& own : store.drills.list()) found.insert(drill_item(own.drill));
  for (const char* folder : {"states", "removed"}) {
    for (const std::filesystem::path& file : list_folder(home / folder)) {
      if (file.extension() != ".state") continue;
      found.insert(
          state_item(parse_save_state(contents_of(file), "state").wells.front().movie.setup));
    }
  }
  const std::vector<HighScore>& best = store.scores().entries();
  for (const std::string& item : kept) {
    const bool beaten = item.starts_with("score ") && best.size() == kScoreTableSize &&
                        std::stoi(item.substr(item.find(' '))) <= best.back().score;
    CAPTURE(item);
    REQUIRE((beaten || found.contains(item)));
  }
  REQUIRE(window.told.empty());
}

void share_a_folder(unsigned seed, int steps) {
  CAPTURE(seed);
  std::mt19937 random(seed);
  const ScratchFolder home;
  std::array<std::optional<WindowProcess>, 2> windows;
  std::set<std::string> kept;
  std::uint32_t serial = 0;
  for (int step = 0; step < steps; ++step) {
    CAPTURE(step);
    for (auto& window : windows) {
      if (!window) window.emplace(home.path());
    }
    for (auto& window : windows) window.value().give({static_cast<unsigned>(random()), ++serial});
    const auto fate = random() % 24;
    const auto victim = fate % 2;
    const bool killed = fate < 3;
    if (killed) {
      ::usleep(random() % 4000);
      windows[victim].value().kill();
    }
    std::vector<std::string> lines;
    for (unsigned i = 0; i < 2; ++i)
      REQUIRE((windows[i].value().hear(lines) || (killed && i == victim)));
    if (fate < 5) windows[victim].reset();

    // One user may give up what the other has kept in the same step, so "+" sorts first.
    std::ranges::sort(lines);
    for (const std::string& line : lines) {
      if (line.front() == '+') kept.insert(line.substr(1));
      if (line.front() == '-') kept.erase(line.substr(1));
    }
    check_kept(home, kept);
  }
  for (const char* kind : {"game", "state", "score", "drill"})
    CHECK(
        std::ranges::any_of(kept, [&](const std::string& item) { return item.starts_with(kind); }));
}

TEST_CASE("two windows that are restarted and killed lose nothing that was once kept") {
  share_a_folder(0, 30);
}

TEST_CASE("two windows lose nothing on more seeds, and over longer runs" *
          doctest::test_suite("slow")) {
  for (unsigned seed = 1; seed <= 3; ++seed) share_a_folder(seed, 70);
}

}  // namespace
}  // namespace yokotame::test::two_windows
