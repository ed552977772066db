#include <ranges>

#include "app/launch.hpp"
#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "cli/language_flag.hpp"
#include "formats/weights.hpp"
#include "platform/host.hpp"
#include "platform/system.hpp"
#include "yokotame/rules.hpp"

namespace yokotame::cli {
namespace {

constexpr int kMaxMeasureSeconds = 3600;

/// Takes "weights=FILE" or "bot=COMMAND" off the end of a side, colons and all. Returns whether
/// there was one.
bool take_setting(std::string_view& side, std::string_view key, std::string& value) {
  const std::size_t at = (":" + std::string(side)).find(fmt::format(":{}=", key));
  if (at == std::string::npos) return false;
  value = side.substr(at + key.size() + 1);
  if (value.empty())
    throw UsageError(tr("in --versus, something must follow {key}=", {{"key", key}}));
  side = side.substr(0, at == 0 ? 0 : at - 1);
  return true;
}

/// One side of --versus: "person", or an agent, a hand and a skill, any or all, with colons
/// between, and last its own weights or bot. The rest is as in `player` and `skill`.
PlayerConfig read_player(std::string_view side, PlayerConfig player, SkillFlags skill,
                         Ruleset rules) {
  if (take_setting(side, "bot", player.agent.bot.command)) {
    player.agent = player.agent.switched_to(AgentKind::bot);
  } else if (std::string file; take_setting(side, "weights", file)) {
    player.agent.weights = path_from_utf8(file);
    const auto owner =
        from_name<AgentKind>(owner_of_weights(player.agent.weights_bytes(), file).value_or(""));
    player.agent.kind = owner.value_or(player.agent.kind);
  }
  for (const auto part : std::views::split(side, ':')) {
    const std::string word = folded(std::string_view(part.begin(), part.end()));
    if (word == "person") {
      player.person = true;
    } else if (const auto agent = from_name<AgentKind>(word)) {
      player.agent.kind = *agent;
    } else if (const auto hand = from_name<Hand>(word)) {
      require_hands(rules, tr("{word} in --versus", {{"word", in_quotes(word)}}));
      player.hand.hand = *hand;
    } else if (const auto preset = from_name<Skill::Preset>(word)) {
      require_hands(rules, tr("{word} in --versus", {{"word", in_quotes(word)}}));
      skill.choose(*preset);
    } else {
      const std::string allowed =
          tr("person, a hand ({hands}), an agent ({agents}), a skill ({skills}) or several, as in "
             "AGENT:HAND:SKILL:weights=FILE",
             {{"hands", all_names<Hand>()},
              {"agents", all_names<AgentKind>()},
              {"skills", all_names<Skill::Preset>()}});
      throw UsageError(must_be(tr("each side of --versus"), allowed, word));
    }
  }
  check_agent(rules, player.agent.kind);
  skill.apply(player.hand, mode_of(rules), player.agent.kind);
  return player;
}

std::vector<PlayerConfig> read_versus(std::string_view sides, const PlayerConfig& usual,
                                      const SkillFlags& skill, Ruleset rules) {
  const std::size_t comma = sides.find(',');
  // The last side's command or file may have commas of its own.
  const std::string_view names = sides.substr(0, sides.find('=', comma));
  if (std::ranges::count(names, ',') != 1 || sides.starts_with(',') || sides.ends_with(',')) {
    throw UsageError(must_be("--versus", tr("two sides, such as mash,human"), sides));
  }
  return {read_player(sides.substr(0, comma), usual, skill, rules),
          read_player(sides.substr(comma + 1), usual, skill, rules)};
}

/// For a file that brings its own players too.
void leave_to_window(Launch& launch, const std::string& file, const CommandLine& line) {
  for (const char* flag : {"--start", "--rules", "--revision", "--difficulty", "--level", "--seed",
                           "--randomizer", "--versus", "--person", "--wells"}) {
    if (line.given(flag))
      throw UsageError(
          tr("{file} holds a whole game: leave out {flag}", {{"file", file}, {"flag", flag}}));
  }
  launch.file_to_open = path_from_utf8(file);
}

/// A pipe has no size, and is left unread for read_input().
bool holds_weights(const std::string& file) {
  const std::filesystem::path path = path_from_utf8(file);
  const std::uintmax_t size = file_info(path).value_or(FileInfo{}).size;
  return size > 0 && size <= kMaxWeightsBytes &&
         owner_of_weights(read_file(path, kMaxWeightsBytes), file);
}

void start_from_file(Launch& launch, const std::string& file, const GameFlags& game,
                     const CommandLine& line) {
  if (holds_weights(file)) {
    launch.file_to_open = path_from_utf8(file);
    return;
  }
  Document document = game.overrides.read(file);
  if (document.kind == DocumentKind::saved_state || document.kind == DocumentKind::drill) {
    return leave_to_window(launch, file, line);
  }
  Movie& movie = document.movie;
  const bool has_inputs = !movie.runs.empty();
  launch.setup = has_inputs ? game.overrides.applied_to(movie.setup) : movie.setup;
  if (line.given("--start") || launch.setup != movie.setup) {
    throw UsageError(tr("{file} says how its game begins, so leave out the flags that change that",
                        {{"file", file}}));
  }
  if (!has_inputs) return;
  for (const char* flag : {"--versus", "--person", "--wells"}) {
    if (line.given(flag))
      throw UsageError(tr("{file} is a movie of one well, which plays by itself: leave out {flag}",
                          {{"file", file}, {"flag", flag}}));
  }
  launch.movie = std::move(movie);
  launch.movie_file = path_from_utf8(file);
}

}  // namespace

int play_command(CommandLine& line) {
  std::string file;
  line.argument("MOVIE", file,
                "A movie to play back; or a position, fumen, saved state, drill or weights", false);
  GameFlags game(line);

  Launch launch;
  app::WindowOptions window;
  std::string versus;
  bool person = false;
  bool tour = false;
  const Language* language = nullptr;
  line.heading("The window");
  line.option("--versus", "A,B",
              "Two wells on one piece order, such as mash,human. Each side is person, a hand, an "
              "agent, a skill, or several, as in survive:beginner. It may end with weights=FILE or "
              "bot=COMMAND",
              [&](const std::string& sides) { versus = sides; });
  line.toggle("--tour", tour, "Begin with the one-minute tour, as the very first start does");
  line.toggle("--person", person, "Play yourself, with no coin needed");
  line.toggle("--paused", launch.paused, "Wait on the first frame");
  line.toggle("--full-screen", window.full_screen, "Fill the screen, for this run");
  line.toggle("--show", window.show,
              "Fill the screen with a show that goes round for ever. A coin starts a game");
  language_flag(line, language, "The window's language, for this run");
  line.number("--measure", window.measure_seconds, 1, kMaxMeasureSeconds,
              "Close after this many seconds, and print the frame rate and the work a frame");
  line.parse();

  launch.setup = game.setup();
  if (line.given("MOVIE")) start_from_file(launch, file, game, line);
  game.check(launch.setup.rules);
  if (language != nullptr) launch.language = language->code;
  launch.tour =
      line.flags_given() == (language != nullptr ? 1 : 0) ? TourStart::if_unseen : TourStart::never;
  if (tour) launch.tour = TourStart::always;
  const bool begins_freely =
      !line.given("MOVIE") && !line.given("--start") && !line.given("--level");
  if (tour && begins_freely && mode_of(launch.setup.rules).charges) {
    launch.setup.level = sega::kTopSpeedLevel;
  }
  const PlayerConfig ai = {false, game.agent, game.hand, game.wells};
  if (line.given("--versus")) {
    if (line.given("--wells"))
      throw UsageError(tr(
          "--versus gives each well its own lever, and --wells gives them all one: leave one out"));
    if (person) throw UsageError(tr("leave out --person, and write --versus person,human"));
    launch.players = read_versus(versus, ai, game.skill, launch.setup.rules);
  } else {
    launch.players = {ai};
    launch.players.front().person = person;
  }
  for (PlayerConfig& player : launch.players) {
    if (page() && !player.agent.bot.command.empty())
      throw UsageError(tr("a page cannot run a bot"));
    check_bot(player.agent);
    player.agent.bot.most_copies = static_cast<int>(launch.players.size());
  }
  return app::run_window(launch, window);
}

}  // namespace yokotame::cli
