#include "formats/drill.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "formats/movie_text.hpp"
#include "formats/settings_lines.hpp"
#include "text/message.hpp"
#include "yokotame/rules.hpp"

namespace yokotame {
namespace {

constexpr int kDrillVersion = 1;
constexpr char kTargetLetter = '*';
constexpr std::size_t kLongestDrillName = 80;
constexpr std::size_t kLongestDrillAdvice = 400;

class DrillReader {
 public:
  DrillReader(std::string_view bytes, std::string_view name) : reader_(bytes, name) {}

  Drill read() {
    reader_.header(kDrillFormat, kDrillVersion);
    // A drill that names no revision must play alike for ever.
    drill_.setup.revision = 2;
    while (const auto field = next_field_before_end(reader_)) {
      if (!lines_.emplace(field->key, reader_.line()).second && field->key != "row")
        reader_.fail(tr("{key} is given twice", {{"key", in_quotes(field->key)}}));
      read_field(field->key, field->value);
    }
    for (const char* key : {"name", "queue", "goal"}) {
      if (!lines_.contains(key))
        reader_.fail(tr("a drill needs a \"{key}:\" line", {{"key", key}}));
    }
    build_stack();
    check_goal();
    return drill_;
  }

 private:
  int number(std::string_view word, std::string_view what, int least, int most) const {
    return static_cast<int>(reader_.number(word, what, least, most));
  }

  std::string text(std::string_view what, std::size_t longest) const {
    std::string words = reader_.text_value();
    if (words.empty() || words.size() > longest)
      reader_.fail(tr("{what} must have 1 to {most} bytes", {{"what", what}, {"most", longest}}));
    return words;
  }

  void read_field(const std::string& key, std::string_view value) {
    if (key == "name") {
      drill_.name = text(key, kLongestDrillName);
    } else if (key == "about") {
      drill_.about = text(key, kLongestDrillAdvice);
    } else if (key == "grade") {
      drill_.grade = number(value, key, 1, kDrillGrades);
    } else if (key == "revision") {
      drill_.setup.revision = number(value, key, 1, kLatestRevision);
    } else if (key == "difficulty") {
      drill_.setup.difficulty = reader_.choice<Difficulty>(value, key);
    } else if (key == "level") {
      drill_.setup.level = number(value, key, 0, kMaxLevel);
    } else if (key == "pieces") {
      drill_.pieces = number(value, key, 1, kMostDrillPieces);
    } else if (key == "queue") {
      drill_.setup.queue = read_queue(reader_, value);
    } else if (key == "goal") {
      read_goal(value);
    } else if (key == "row") {
      read_row(value);
    } else {
      reader_.fail(tr("a drill has no key {key}", {{"key", in_quotes(key)}}));
    }
  }

  void read_goal(std::string_view words) {
    drill_.goal = reader_.choice<DrillGoal>(take_word(words), "goal");
    if (drill_.goal == DrillGoal::lines)
      drill_.amount = number(take_word(words), tr("the count of lines"), 1, 100);
    if (drill_.goal == DrillGoal::height)
      drill_.amount = number(take_word(words), tr("the height"), 0, kHeight - 1);
    if (const std::string_view rest = take_word(words); !rest.empty())
      reader_.fail(tr("the goal ends before {word}", {{"word", in_quotes(rest)}}));
  }

  void read_row(std::string_view written) {
    std::string row(written);
    for (char& cell : row) cell = static_cast<char>(std::toupper(static_cast<unsigned char>(cell)));
    if (row.size() != kWidth || row.find_first_not_of(".*GIOTLJSZ") != std::string::npos)
      reader_.fail(must_be(tr("a row"), tr("10 of . * G I O T L J S Z"), written));
    if (row.find_first_of(".*") == std::string::npos)
      reader_.fail(tr("a starting row cannot be full"));
    if (rows_.size() == kHeight) reader_.fail(tr("there are more than 20 rows"));
    rows_.push_back(std::move(row));
  }

  void build_stack() {
    int y = kHeight - static_cast<int>(rows_.size());
    for (const std::string& row : rows_) {
      for (int x = 0; x < kWidth; ++x) {
        if (row[x] == kTargetLetter) marked_.push_back({x, y});
        if (row[x] == 'G') drill_.setup.stack.set({x, y}, Tile::garbage);
        if (const auto piece = piece_from_letter(row[x]))
          drill_.setup.stack.set({x, y}, tile_of(*piece));
      }
      ++y;
    }
    std::ranges::sort(marked_);
  }

  std::optional<Pose> marked_pose() const {
    for (Pose pose = {drill_.setup.queue.front()}; pose.turn < turn_count(pose.piece);
         ++pose.turn) {
      const Cell first = cells(pose).front();
      const Pose there = moved(pose, marked_.front().x - first.x, marked_.front().y - first.y);
      if (std::ranges::equal(cells(there), marked_)) return there;
    }
    return std::nullopt;
  }

  void check_goal() {
    const auto fail = [&](std::string_view cause) { reader_.fail_at(lines_.at("goal"), cause); };
    const Board& board = drill_.setup.stack.board();
    if (!board.fits(sega::spawn_pose(drill_.setup.queue.front())))
      reader_.fail_at(lines_.at("row"),
                      tr("the stack leaves no room for the first piece to appear"));
    if (drill_.goal == DrillGoal::height && board.height() <= drill_.amount)
      fail(tr("the stack is already that low"));
    if (drill_.goal != DrillGoal::place) {
      if (!marked_.empty()) fail(tr("cells are marked with *, which only the goal \"place\" uses"));
      return;
    }
    if (drill_.pieces != 1) fail(tr("the goal \"place\" is for one piece"));
    const std::optional<Pose> target = marked_.empty() ? std::nullopt : marked_pose();
    if (!target) {
      fail(tr("the rows must mark four cells with *, in the shape of the {piece}",
              {{"piece", letter(drill_.setup.queue.front())}}));
    }
    if (board.dropped(*target) != *target) fail(tr("the cells marked with * rest on nothing"));
    drill_.target = *target;
  }

  LineReader reader_;
  Drill drill_;
  std::map<std::string, int> lines_;  // Where each key first stands.
  std::vector<std::string> rows_;
  std::vector<Cell> marked_;
};

/// All of a drill's lines but its words and its grade.
std::string format_task(const Drill& drill) {
  std::string queue;
  for (const Piece piece : drill.setup.queue) queue += letter(piece);
  std::string text = fmt::format("revision: {}\ndifficulty: {}\nlevel: {}\nqueue: {}\ngoal: {}",
                                 drill.setup.revision, name_of(drill.setup.difficulty),
                                 drill.setup.level, queue, name_of(drill.goal));
  if (drill.goal == DrillGoal::lines || drill.goal == DrillGoal::height)
    text += fmt::format(" {}", drill.amount);
  text += drill.goal == DrillGoal::place ? "\n" : fmt::format("\npieces: {}\n", drill.pieces);

  Board marked;
  if (drill.goal == DrillGoal::place) marked.add(drill.target);
  const int height = std::max(marked.height(), drill.setup.stack.board().height());
  for (int y = kHeight - height; y < kHeight; ++y) {
    text += "row: ";
    for (int x = 0; x < kWidth; ++x)
      text += marked.filled({x, y}) ? kTargetLetter : letter(drill.setup.stack.at({x, y}));
    text += '\n';
  }
  return text;
}

}  // namespace

Drill parse_drill(std::string_view bytes, std::string_view name) {
  if (bytes.size() > kMaxDrillBytes) {
    throw FileError(tr("{file}: the file is larger than the limit of {size} bytes",
                       {{"file", name}, {"size", kMaxDrillBytes}}));
  }
  return DrillReader(bytes, name).read();
}

std::string format_drill(const Drill& drill) {
  std::string text =
      fmt::format("{} {}\nname: {}\n", kDrillFormat, kDrillVersion, escape_text(drill.name));
  if (!drill.about.empty()) text += fmt::format("about: {}\n", escape_text(drill.about));
  return text + fmt::format("grade: {}\n{}end\n", drill.grade, format_task(drill));
}

std::string drill_id(const Drill& drill) {
  std::uint32_t hash = 2'166'136'261;  // FNV-1a
  for (const char byte : format_task(drill))
    hash = (hash ^ static_cast<unsigned char>(byte)) * 16'777'619;
  return fmt::format("{:08x}", hash);
}

}  // namespace yokotame
