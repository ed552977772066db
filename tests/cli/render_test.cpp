#include <doctest/doctest.h>

#include "cli/program.hpp"

namespace yokotame::test::render {
namespace {

const std::string kMovie = source_path("tests/cases/movies/charged-slide.movie");

/// The width and height in a PNG's header.
std::pair<int, int> png_size(const std::string& bytes) {
  const auto number = [&](std::size_t at) {
    return static_cast<unsigned char>(bytes.at(at)) * 256 +
           static_cast<unsigned char>(bytes.at(at + 1));
  };
  CHECK(bytes.starts_with("\x89PNG"));
  return {number(18), number(22)};
}

std::string rendered(const std::filesystem::path& out, Words flags) {
  flags.insert(flags.begin(), {"render", kMovie, "--out", out});
  const Ending ending = run_program(flags);
  REQUIRE_MESSAGE(ending.status == 0, ending.err);
  return contents_of(out);
}

/// Makes `folder` the only place in which programs are found, while this lives.
class OnlyProgramsIn {
 public:
  explicit OnlyProgramsIn(const ScratchFolder& folder) {
    if (const char* path = std::getenv("PATH")) old_ = path;
    ::setenv("PATH", folder.path().c_str(), 1);
  }
  OnlyProgramsIn(const OnlyProgramsIn&) = delete;
  OnlyProgramsIn& operator=(const OnlyProgramsIn&) = delete;
  ~OnlyProgramsIn() { ::setenv("PATH", old_.c_str(), 1); }

 private:
  std::string old_;
};

std::ptrdiff_t files_in(const ScratchFolder& folder) {
  return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

}  // namespace

TEST_CASE("render draws the frame that is asked for") {
  const ScratchFolder folder;
  const std::string picture = rendered(folder / "a.png", {"--frame", "33"});
  CHECK(png_size(picture) == std::pair(320, 224));
  CHECK(rendered(folder / "b.PNG", {"--frame", "33"}) == picture);
  CHECK(rendered(folder / "c.png", {"--frame", "34"}) != picture);
  CHECK(rendered(folder / "d.png", {"--frame", "33", "--target"}) != picture);
  CHECK(png_size(rendered(folder / "e.png", {"--deck", "--scale", "2", "--beside", kMovie})) ==
        std::pair(640, 560));
}

TEST_CASE("render makes a GIF and a video, whatever the file is called") {
  const ScratchFolder folder;
  const Words stretch = {"--from", "30", "--to", "40", "--scale", "1"};
  CHECK(rendered(folder / "-横 $(x) a:b%d.gif", stretch).starts_with("GIF89a"));
  CHECK(rendered(folder / "clip.mp4", stretch).substr(4, 4) == "ftyp");
  CHECK(files_in(folder) == 2);
}

TEST_CASE("render draws the tour, but not as a video") {
  const ScratchFolder folder;
  const std::filesystem::path gif = folder / "a.gif";
  CHECK(run_program({"render", "tour", "--from", "500", "--to", "502", "--out", gif}).status == 0);
  CHECK(contents_of(gif).starts_with("GIF89a"));
  CHECK(contains(refusal_of({"render", "tour", "--out", folder / "a.mp4"}), "PNG or a GIF"));
}

TEST_CASE("a video has sound and a colour tag, unless it is to be silent") {
  const ScratchFolder folder;
  const std::string video =
      rendered(folder / "a.mp4", {"--from", "30", "--to", "34", "--scale", "1"});
  // The boxes of an audio track, and of BT.709's primaries, curve and matrix.
  CHECK(contains(video, "mp4a"));
  CHECK(contains(video, std::string("colrnclx\0\1\0\1\0\1", 14)));
  CHECK(!contains(rendered(folder / "b.mp4", {"--to", "1", "--scale", "1", "--sound", "none"}),
                  "mp4a"));
}

TEST_CASE("render keeps the old file when ffmpeg is missing or fails") {
  const ScratchFolder folder;
  const ScratchFolder programs;
  const std::filesystem::path out = folder.add("clip.mp4", "old");
  const OnlyProgramsIn guard(programs);
  CHECK(contains(refusal_of({"render", kMovie, "--out", out}), "ffmpeg is not installed"));
  permissions(programs.add("ffmpeg", "#!/bin/sh\nexit 1\n"), std::filesystem::perms::owner_all);
  CHECK(contains(refusal_of({"render", kMovie, "--out", out}), "ffmpeg stopped early"));
  CHECK(contents_of(out) == "old");
  CHECK(files_in(folder) == 1);
  CHECK(rendered(folder / "clip.gif", {"--to", "1"}).starts_with("GIF89a"));
}

TEST_CASE("a video, like a picture, replaces the file that a link leads to") {
  namespace fs = std::filesystem;
  const ScratchFolder folder;
  const fs::path file = folder.add("real.mp4", "old");
  permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  create_symlink(file, folder / "link.mp4");
  rendered(folder / "link.mp4", {"--to", "1", "--scale", "1", "--sound", "none"});
  CHECK(is_symlink(folder / "link.mp4"));
  CHECK(contents_of(file).substr(4, 4) == "ftyp");
  CHECK(status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("render says what is allowed") {
  const ScratchFolder folder;
  const auto refusal = [&](std::string_view out, Words flags) {
    flags.insert(flags.begin(), {"render", kMovie, "--out", folder / out});
    return refusal_of(flags);
  };
  CHECK(contains(refusal("a.jpg", {}), "png, gif, mp4"));
  CHECK(contains(refusal("a.png", {"--frame", "999999"}), "for this movie"));
  CHECK(contains(refusal("a.png", {"--from", "1"}), "a PNG takes --frame"));
  CHECK(contains(refusal("a.gif", {"--from", "20", "--to", "10"}), "from 20 to"));
  CHECK(contains(refusal("a.gif", {"--fps", "60"}), "1 to 50"));
  CHECK(files_in(folder) == 0);
  create_directory(folder / "folder.mp4");
  CHECK(contains(refusal("folder.mp4", {}), "is a folder"));
}

}  // namespace yokotame::test::render
