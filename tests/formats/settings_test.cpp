#include "formats/settings.hpp"

#include <doctest/doctest.h>

#include "support/files.hpp"
#include "support/saved_as.hpp"

namespace yokotame::test {
namespace {

std::string settings_sample() {
  return contents_of(source_path("tests/samples/v3.settings"));
}

std::string settings_error(const std::string& lines) {
  return file_error_of([&] { parse_settings("yokotame-settings 1\n" + lines, "s"); });
}

TEST_CASE("the sample of version 1 settings opens") {
  const Settings settings =
      parse_settings(contents_of(source_path("tests/samples/v1.settings")), "sample");
  CHECK(settings ==
        Settings{.volume = 35,
                 .music = false,
                 .scanlines = true,
                 .ui_scale = 150,
                 .key_list = false,
                 .hints = true,
                 .tour_seen = true,
                 .bindings = {{"p1-left", "A"}, {"p1-left", "Keypad 4"}, {"hints", "none"}}});
}

TEST_CASE("the sample of version 2 settings opens") {
  const Settings settings =
      parse_settings(contents_of(source_path("tests/samples/v2.settings")), "sample");
  CHECK(settings == Settings{.call_outs = false,
                             .whole_scale = true,
                             .neutral_frame = false,
                             .tour_seen = true,
                             .panel_width = 640,
                             .bindings = {{"p1-left", "A"}},
                             .pad_bindings = {{"coin", "y"}}});
}

TEST_CASE("the sample of version 3 settings opens, and is written back as it was") {
  const Settings settings = parse_settings(settings_sample(), "sample");
  CHECK(settings.language == "ja");
  CHECK(format_settings(settings) == settings_sample());
}

TEST_CASE("rewritten settings keep every comment, each at its setting") {
  const std::string old =
      "# Mine\nyokotame-settings 1\n# Quiet at night\nVolume : 20  # was 60\n"
      "key: pause Q # near\n# Gone soon\nkey: coin 6 # six\n# Last\nend\n# After\n";
  Settings settings = parse_settings(old, "s");
  settings.volume = 30;
  settings.bindings.pop_back();
  const std::string text = rewrite_settings(settings, old);
  CHECK(parse_settings(text, "s") == settings);
  CHECK(text.starts_with("# Mine\nyokotame-settings 3\n# Quiet at night\nvolume: 30  # was 60\n"));
  CHECK(text.ends_with("key: pause Q # near\n# Gone soon\n# six\n# Last\nend\n# After\n"));
  CHECK(rewrite_settings(settings, text) == text);
}

TEST_CASE("merged settings have the changes of both sides, and no key twice") {
  const Settings base = {.bindings = {{"coin", "6"}}};
  const Settings ours = {.volume = 10, .bindings = {{"pause", "Q"}}};
  const Settings theirs = {
      .volume = 90, .mute = true, .bindings = {{"coin", "6"}, {"hints", "Q"}, {"mute", "7"}}};
  CHECK(merge_settings(base, ours, theirs) ==
        Settings{.volume = 10, .mute = true, .bindings = {{"mute", "7"}, {"pause", "Q"}}});
}

TEST_CASE("settings read the same however they were saved") {
  for (const auto& [label, bytes] : as_people_save(settings_sample())) {
    const std::string text = format_settings(parse_settings(bytes, label));
    CHECK_MESSAGE(equal_ignoring_case(text, settings_sample()), label);
  }
}

TEST_CASE("a setting that is left out has its default") {
  CHECK(parse_settings("yokotame-settings 2\nui-scale: auto\nend", "s") == Settings{});
}

TEST_CASE("bad settings get a message with the line and the cause") {
  CHECK(contains(settings_error("volume: 101\nend"), "s:2: volume must be"));
  CHECK(contains(settings_error("ui-scale: 10\nend"), "s:2: ui-scale must be"));
  CHECK(contains(settings_error("mute: maybe\nend"), "s:2: mute must be on or off"));
  CHECK(contains(settings_error("mute: on\nmute: off\nend"), "s:3: mute is given twice"));
  CHECK(contains(settings_error("language: 日本語\nend"), "s:2: language must be"));
  CHECK(contains(settings_error("colour: on\nend"), "s:2: unknown setting"));
  CHECK(contains(settings_error("key: pause\nend"), "s:2: expected an action and a key"));
  CHECK(contains(settings_error("end\nmute: on"), "s:3: nothing may follow"));
  CHECK(contains(file_error_of([] { parse_settings("yokotame-settings 4\nend", "s"); }), "newer"));
}

TEST_CASE("settings that are cut short anywhere are refused") {
  const std::string whole = settings_sample();
  for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
    CHECK_THROWS_AS(parse_settings(whole.substr(0, size), "s"), FileError);
  }
}

}  // namespace
}  // namespace yokotame::test
