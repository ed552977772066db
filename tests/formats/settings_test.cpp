#include "formats/settings.hpp"

#include <doctest/doctest.h>

#include "support/files.hpp"
#include "support/saved_as.hpp"

namespace yokotame::test {
namespace {

std::string settings_sample() {
  return contents_of(source_path("tests/samples/v1.settings"));
}

std::string settings_error(const std::string& lines) {
  return file_error_of([&] { parse_settings("yokotame-settings 1\n" + lines, "s"); });
}

TEST_CASE("the sample of version 1 settings opens, and is written back as it was") {
  const Settings settings = parse_settings(settings_sample(), "sample");
  CHECK(settings ==
        Settings{.volume = 35,
                 .music = false,
                 .scanlines = true,
                 .ui_scale = 150,
                 .key_list = false,
                 .hints = true,
                 .bindings = {{"p1-left", "A"}, {"p1-left", "Keypad 4"}, {"hints", "none"}}});
  CHECK(format_settings(settings) == settings_sample());
}

TEST_CASE("settings read the same however they were saved") {
  for (const auto& [label, bytes] : as_people_save(settings_sample())) {
    const std::string text = format_settings(parse_settings(bytes, label));
    CHECK_MESSAGE(equal_ignoring_case(text, settings_sample()), label);
  }
}

TEST_CASE("a setting that is left out has its default") {
  CHECK(parse_settings("yokotame-settings 1\nui-scale: auto\nend", "s") == Settings{});
}

TEST_CASE("bad settings get a message with the line and the cause") {
  CHECK(contains(settings_error("volume: 101\nend"), "s:2: volume must be"));
  CHECK(contains(settings_error("ui-scale: 10\nend"), "s:2: ui-scale must be"));
  CHECK(contains(settings_error("mute: maybe\nend"), "s:2: mute must be on or off"));
  CHECK(contains(settings_error("mute: on\nmute: off\nend"), "s:3: mute is given twice"));
  CHECK(contains(settings_error("colour: on\nend"), "s:2: unknown setting"));
  CHECK(contains(settings_error("key: pause\nend"), "s:2: expected an action and a key"));
  CHECK(contains(settings_error("end\nmute: on"), "s:3: nothing may follow"));
  CHECK(contains(file_error_of([] { parse_settings("yokotame-settings 2\nend", "s"); }), "newer"));
}

TEST_CASE("settings that are cut short anywhere are refused") {
  const std::string whole = settings_sample();
  for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
    CHECK_THROWS_AS(parse_settings(whole.substr(0, size), "s"), FileError);
  }
}

}  // namespace
}  // namespace yokotame::test
