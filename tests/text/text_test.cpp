#include <doctest/doctest.h>

#include <algorithm>

#include "text/language.hpp"
#include "text/line_breaks.hpp"

namespace yokotame::test {
namespace {

using Lines = std::vector<std::string_view>;

Lines in_lines_of(int characters, std::string_view text) {
  return break_lines(text, [&](std::string_view line) {
    return std::ranges::count_if(line, [](char c) { return (c & 0xC0) != 0x80; }) <= characters;
  });
}

TEST_CASE("a message is English until a language is chosen, and where it has no translation") {
  CHECK(tr_n("{count} piece", "{count} pieces", 1) == "1 piece");
  CHECK(tr_n("{count} piece", "{count} pieces", 12'345) == "12,345 pieces");
  {
    const LanguageScope japanese("ja");
    CHECK(tr_n("{count} piece", "{count} pieces", 1) == "1手");
    CHECK(tr_n("{count} piece", "{count} pieces", 2) == "2手");
    CHECK(tr("WELL {number}", {{"number", 3}}) == "フィールド3");
    CHECK(tr("No {such} message", {{"such", 'x'}}) == "No x message");
    CHECK(tr_id("CHARGED") == "横タメ###CHARGED");
    CHECK(std::string(tr(msg("a full meter", "CHARGED"))) == "タメ完了");
    CHECK(tr_name("mash") == "連打");
    CHECK(tr_name("my-bot") == "my-bot");
  }
  CHECK(tr_name("mash") == "mash");
}

TEST_CASE("an argument is only text, whatever it holds") {
  CHECK(tr("{a} {b:.1f}", {{"a", "{b} %s"}, {"b", 0.25 + 1}}) == "{b} %s 1.2");
}

TEST_CASE("a language is found by any name of its locale") {
  for (const char* name : {"ja", "JA", "ja-JP", "ja_JP", "ja_JP.UTF-8", "ja.eucJP"}) {
    CAPTURE(name);
    REQUIRE(find_language(name) != nullptr);
    CHECK(std::string(find_language(name)->name) == "日本語");
  }
  CHECK(find_language("en-GB") == languages().data());
  for (const char* name : {"", "C", "j", "jav", "-ja"}) CHECK(find_language(name) == nullptr);
}

TEST_CASE("the made-up language marks every letter, but no argument, format or id") {
  const LanguageScope scope(kMarkedLanguage);
  CHECK(tr("Saved {file}.", {{"file", "a.movie"}}) == "Šåνéď a.movie.");
  CHECK(std::string(tr("level %d##id")) == "łéνéł %d##id");
  CHECK(tr_n("a line", "{count} lines", 2) == "2 łïñéš");
}

TEST_CASE("plural rules are evaluated as gettext does") {
  const std::string_view russian =
      "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)";
  for (const int n : {1, 21, 101}) CHECK(plural_form(russian, n) == 0);
  for (const int n : {2, 4, 23}) CHECK(plural_form(russian, n) == 1);
  for (const int n : {0, 5, 11, 12, 111}) CHECK(plural_form(russian, n) == 2);
  CHECK(plural_form("n > 1", 0) == 0);
}

TEST_CASE("a catalogue that is cut short or of another kind is refused") {
  const std::string_view whole = built_in_catalogues().back().mo_file;
  CHECK_THROWS(Catalogue(whole.substr(0, whole.size() / 2)));
  CHECK_THROWS(Catalogue(whole.substr(1)));
}

TEST_CASE("English breaks at spaces and line ends, and a long word is cut") {
  CHECK(in_lines_of(9, "one two three  four") == Lines{"one two", "three", "four"});
  CHECK(in_lines_of(9, "a\n\nb\n") == Lines{"a", "", "b"});
  CHECK(in_lines_of(3, "abcdefg h") == Lines{"abc", "def", "g h"});
  CHECK(in_lines_of(0, "横a") == Lines{"横", "a"});
  CHECK(in_lines_of(5, "").empty());
}

TEST_CASE("Japanese breaks between letters, by the rules of kinsoku") {
  CHECK(in_lines_of(4, "壁まで動きます") == Lines{"壁まで動", "きます"});
  CHECK(in_lines_of(4, "動きます。次") == Lines{"動きま", "す。次"});
  CHECK(in_lines_of(3, "すぐ行った") == Lines{"すぐ", "行った"});
  CHECK(in_lines_of(4, "これが「横」") == Lines{"これが", "「横」"});
  CHECK(in_lines_of(5, "すぐにレバーを") == Lines{"すぐに", "レバーを"});
  CHECK(in_lines_of(4, "あと30回") == Lines{"あと", "30回"});
  CHECK(in_lines_of(4, "次はTスピン") == Lines{"次は", "Tスピン"});
  CHECK(in_lines_of(4, "このDASは") == Lines{"この", "DASは"});
}

}  // namespace
}  // namespace yokotame::test
