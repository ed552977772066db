#include "ai/guideline/movegen.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ai/guideline/movegen.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace yokotame::guideline::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// A stack this low fits 16-bit lanes, with room above it for a piece to turn and travel.
constexpr int kLowStack = 14;

#ifdef NDEBUG
constexpr bool kSpecialiseTurns = true;
#else
constexpr bool kSpecialiseTurns = false;  // With sanitizers, that much code is slow to compile.
#endif

/// Floods one vector of fields. A Lane is the low end of a column; in a plane, the bit for row y
/// of column x stands for the piece whose leftmost column and lowest row are there.
template <typename Lane>
class Flood {
 public:
  using Tag = hn::CappedTag<Lane, 32>;
  static constexpr std::size_t kLanes = hn::MaxLanes(Tag());

  Flood(std::span<const Field> fields, Piece piece, Spins spins, int revision)
      : size_(fields.size()), piece_(piece), shapes_(turn_count(piece)) {
    load(fields);
    for (int turn = 0; turn < shapes_; ++turn) find_room(turn);
    if constexpr (kTall) find_spawn(revision);
    for (int turn = 0; turn < kTurns; ++turn) seed(turn);
    const bool corners_matter = spins == Spins::apart && piece == Piece::T && find_corners();
    spread(corners_matter);
    for (int turn = 0; turn < shapes_; ++turn) {
      for (int x = 0; x < span(turn); ++x) locks_[0][turn][x] = reached(turn, x) & resting(turn, x);
    }
    if (corners_matter) tell_spins_apart();
  }

  std::uint64_t count() const {
    auto sum = none();
    for (int spin = 0; spin < classes_; ++spin) {
      for (int turn = 0; turn < shapes_; ++turn) {
        for (int x = 0; x < span(turn); ++x) sum += hn::PopulationCount(locks_[spin][turn][x]);
      }
    }
    const Stored counts = stored(sum);
    std::uint64_t total = 0;
    for (std::size_t lane = 0; lane < size_; ++lane) total += counts[lane];
    return total;
  }

  void list(std::size_t first, std::vector<Branch>& found) const {
    std::array<Stored, 3 * kTurns * kWidth> rows;
    std::array<Placement, 3 * kTurns * kWidth> on_floor;
    int used = 0;
    for (int spin = 0; spin < classes_; ++spin) {
      for (int turn = 0; turn < shapes_; ++turn) {
        for (int x = 0; x < span(turn); ++x) {
          rows[used] = stored(locks_[spin][turn][x]);
          on_floor[used] = {location_at(piece_, turn, x, 0), static_cast<Spin>(spin)};
          if (any(locks_[spin][turn][x])) ++used;
        }
      }
    }
    const std::size_t before = found.size();
    found.resize(before + count());
    Branch* next = found.data() + before;
    for (std::size_t lane = 0; lane < size_; ++lane) {
      for (int i = 0; i < used; ++i) {
        for (Lane bits = rows[i][lane]; bits != 0; bits &= bits - 1, ++next) {
          *next = {static_cast<std::uint16_t>(first + lane), on_floor[i]};
          next->placement.location.y = static_cast<std::int8_t>(kBits - 1 - std::countr_zero(bits));
        }
      }
    }
  }

 private:
  using Vector = hn::Vec<Tag>;
  using Stored = std::array<Lane, kLanes>;
  using Plane = std::array<Vector, kWidth>;
  using Planes = std::array<Plane, kTurns>;

  static constexpr int kBits = 8 * sizeof(Lane);
  static constexpr bool kTall = kBits > kRows;
  static constexpr Lane kFloor = Lane{1} << (kBits - 1);

  static Vector none() { return hn::Zero(Tag()); }
  static Vector all(Column bits) { return hn::Set(Tag(), static_cast<Lane>(bits)); }
  static bool any(Vector bits) { return !hn::AllTrue(Tag(), bits == none()); }
  static Vector raised(Vector bits, int rows) {
    return rows >= 0 ? hn::ShiftRightSame(bits, rows) : hn::ShiftLeftSame(bits, -rows);
  }
  static Stored stored(Vector bits) {
    Stored lanes;
    hn::StoreU(bits, Tag(), lanes.data());
    return lanes;
  }
  /// `from`, and all that it can fall to: the carry of the sum runs down through the room.
  static Vector fallen(Vector from, Vector room) { return from | hn::AndNot(from + room, room); }

  int span(int turn) const { return kWidth + 1 - form_of(piece_, turn).width; }
  const Plane& room(int turn) const { return room_[turn & (shapes_ - 1)]; }
  Vector resting(int turn, int x) const {
    return hn::AndNot(hn::ShiftRight<1>(room_[turn][x]), room_[turn][x]);
  }
  /// In either of the turns that have this shape.
  Vector reached(int turn, int x) const {
    return shapes_ == 2 ? reach_[turn][x] | reach_[turn + 2][x] : reach_[turn][x];
  }

  void load(std::span<const Field> fields) {
    constexpr Column kCeiling = kTall ? ~Column{0} >> kRows : 0;
    std::array<Stored, kWidth> lanes{};
    for (std::size_t lane = 0; lane < size_; ++lane) {
      for (int x = 0; x < kWidth; ++x) lanes[x][lane] = fields[lane].columns[x] >> (64 - kBits);
    }
    for (int x = 0; x < kWidth; ++x) filled_[x] = hn::LoadU(Tag(), lanes[x].data()) | all(kCeiling);
  }

  void find_room(int turn) {
    const auto [a, b, c, d] = form_of(piece_, turn).cells;
    for (int x = 0; x < span(turn); ++x) {
      room_[turn][x] = hn::Not(
          hn::ShiftLeftSame(filled_[x + a.x], a.y) | hn::ShiftLeftSame(filled_[x + b.x], b.y) |
          hn::ShiftLeftSame(filled_[x + c.x], c.y) | hn::ShiftLeftSame(filled_[x + d.x], d.y));
    }
  }

  /// spawn_on(), for every lane.
  void find_spawn(int revision) {
    const Location spawn = spawn_location(piece_);
    Vector trying = all(kFloor >> spawn.y);
    spawned_ = none();
    for (int up = 0; up < rules_of(revision).spawn_rows; ++up) {
      spawned_ |= trying & room_[0][spawn.x];
      trying = raised(hn::AndNot(room_[0][spawn.x], trying), 1);
    }
  }

  /// Over a low stack the piece can begin anywhere in the sky; otherwise only where it spawns.
  void seed(int turn) {
    const Plane& free = room(turn);
    for (int x = 0; x < span(turn); ++x) reach_[turn][x] = kTall ? none() : fallen(all(1), free[x]);
    if (kTall && turn == 0) {
      const int x = spawn_location(piece_).x;
      reach_[0][x] = fallen(spawned_, free[x]);
    }
  }

  /// Shifts and drops, to the right and back, until that reaches nothing new.
  void slide_fully(int turn) {
    const Plane& free = room(turn);
    Plane& reach = reach_[turn];
    Vector gained = none();
    const auto step = [&](int from, int to) HWY_ATTR {
      const Vector entered = hn::AndNot(reach[to], reach[from] & free[to]);
      reach[to] = fallen(reach[to] | entered, free[to]);
      gained |= entered;
    };
    do {
      for (int x = 1; x < span(turn); ++x) step(x - 1, x);
      gained = none();  // The sweep back uses whatever this one gained.
      for (int x = span(turn) - 1; x > 0; --x) step(x, x - 1);
    } while (any(gained));
  }

  /// Turns all that is reached, and calls arrive(kick, x, rows) with where it goes. `like` is any
  /// piece with the same kicks and widths; as a constant, it lets the loops be unrolled.
  template <typename Arrive>
  HWY_INLINE void turn_all(Piece like, int from, Rotation rotation, Arrive arrive) const {
    const int to = turned(from, rotation);
    const Plane& free = room(to);
    const Form& form = form_of(like, from);
    const int last_to = kWidth - form_of(like, to).width;
#pragma GCC unroll 9
    for (int x = 0; x <= kWidth - form.width; ++x) {
      Vector waiting = reach_[from][x];
#pragma GCC unroll 5
      for (int kick = 0; kick < kKicks; ++kick) {
        const Offset move = form.kicks[static_cast<int>(rotation)][kick];
        if (x + move.x < 0 || x + move.x > last_to) continue;
        // A kick out of the top of a short lane ends in open sky, so it succeeds.
        const Vector sky = all(move.y > 0 ? (1U << move.y) - 1 : 0);
        const Vector going = waiting & (raised(free[x + move.x], -move.y) | sky);
        waiting ^= going;
        arrive(kick, x + move.x, raised(going, move.y));
      }
    }
  }

  /// Says whether the turn reached anything new.
  HWY_INLINE bool turn_into(Piece like, int from, Rotation rotation) {
    const int to = turned(from, rotation);
    const Plane& free = room(to);
    Plane arrived;
    arrived.fill(none());
    turn_all(like, from, rotation, [&](int, int x, Vector rows) HWY_ATTR { arrived[x] |= rows; });
    Vector gained = none();
    for (int x = 0; x <= kWidth - form_of(like, to).width; ++x) {
      gained |= hn::AndNot(reach_[to][x], arrived[x]);
      reach_[to][x] = fallen(reach_[to][x] | arrived[x], free[x]);
    }
    return any(gained);
  }

  /// Nearly all the time goes to the five pieces that share a 3 x 3 box, over a low stack, so each
  /// of their eight turns gets code of its own.
  template <int kCase = 0>
  bool turn_into(int from, Rotation rotation) {
    if constexpr (!kSpecialiseTurns || kTall || kCase == 2 * kTurns) {
      return turn_into(piece_, from, rotation);
    } else {
      constexpr int kFrom = kCase / 2;
      constexpr Rotation kRotation = kRotations[kCase % 2];
      if (piece_ != Piece::I && from == kFrom && rotation == kRotation) {
        return turn_into(Piece::T, kFrom, kRotation);
      }
      return turn_into<kCase + 1>(from, rotation);
    }
  }

  bool any_room_unreached(int turn) const {
    Vector missing = none();
    for (int x = 0; x < span(turn); ++x) missing |= room(turn)[x] ^ reach_[turn][x];
    return any(missing);
  }

  bool any_rest_unreached() const {
    Vector missing = none();
    for (int turn = 0; turn < shapes_; ++turn) {
      for (int x = 0; x < span(turn); ++x)
        missing |= hn::AndNot(reached(turn, x), resting(turn, x));
    }
    return any(missing);
  }

  /// Floods until nothing changes or, unless it must be `complete`, nothing is left to lock on.
  void spread(bool complete) {
    if (!complete && !any_rest_unreached()) return;
    const int turns = piece_ == Piece::O ? 1 : kTurns;
    for (int turn = 0; turn < turns; ++turn) slide_fully(turn);
    unsigned unturned = piece_ == Piece::O ? 0 : (1U << kTurns) - 1;
    for (int from = 0; unturned != 0; from = (from + 1) % kTurns) {
      if ((unturned >> from & 1U) == 0) continue;
      if (!complete && !any_rest_unreached()) return;
      unturned ^= 1U << from;
      for (const Rotation rotation : kRotations) {
        const int to = turned(from, rotation);
        if (!any_room_unreached(to) || !turn_into(from, rotation)) continue;
        unturned |= 1U << to;
        slide_fully(to);
      }
    }
  }

  /// The T positions whose `which`th corner, counted from the front, is blocked.
  Vector corner(int turn, int x, int which) const {
    const Offset centre = form_of(Piece::T, turn).centre;
    const Offset offset = kCorners[(turn + which) % kTurns];
    const int column = x + centre.x + offset.x;
    const int up = centre.y + offset.y;
    if (column < 0 || column >= kWidth) return all(~Column{0});
    return raised(filled_[column], -up) | all(up < 0 ? kFloor : 0);
  }

  /// Says whether a T could rest anywhere among three blocked corners.
  bool find_corners() {
    Vector found = none();
    for (int turn = 0; turn < kTurns; ++turn) {
      for (int x = 0; x < span(turn); ++x) {
        const Vector a = corner(turn, x, 0);
        const Vector b = corner(turn, x, 1);
        const Vector c = corner(turn, x, 2);
        const Vector d = corner(turn, x, 3);
        faced_[turn][x] = a & b;
        cornered_[turn][x] = resting(turn, x) & ((a & b & (c | d)) | (c & d & (a | b)));
        found |= cornered_[turn][x];
      }
    }
    return any(found);
  }

  /// The positions that a shift or a drop can end in, or that the piece spawns in.
  Vector entered_without_turning(int turn, int x) const {
    const Plane& reach = reach_[turn];
    Vector entered = hn::ShiftLeft<1>(reach[x]);
    if (x > 0) entered |= reach[x - 1];
    if (x + 1 < span(turn)) entered |= reach[x + 1];
    if (kTall && turn == 0 && x == spawn_location(piece_).x) entered |= spawned_;
    return entered;
  }

  void tell_spins_apart() {
    classes_ = 3;
    auto& [plain, mini, full] = locks_;
    for (int to = 0; to < kTurns; ++to) {
      mini[to].fill(none());
      full[to].fill(none());
    }
    for (int from = 0; from < kTurns; ++from) {
      for (const Rotation rotation : kRotations) {
        const int to = turned(from, rotation);
        turn_all(piece_, from, rotation, [&](int kick, int x, Vector rows) HWY_ATTR {
          const Vector spun = rows & cornered_[to][x];
          const Vector in_full = kick == kKicks - 1 ? spun : spun & faced_[to][x];
          full[to][x] |= in_full;
          mini[to][x] |= spun ^ in_full;
        });
      }
      for (int x = 0; x < span(from); ++x) {
        plain[from][x] &= hn::Not(cornered_[from][x]) | entered_without_turning(from, x);
      }
    }
  }

  Plane filled_;
  Vector spawned_;               // The row that it appears in, over a tall stack.
  Planes room_;                  // Where the piece fits, for each distinct shape.
  Planes reach_;                 // Where it can get to.
  Planes cornered_;              // Where a T rests with three corners blocked.
  Planes faced_;                 // Where both of its front corners are.
  std::array<Planes, 3> locks_;  // The answer, for each Spin.
  std::size_t size_;
  Piece piece_;
  int shapes_;
  int classes_ = 1;
};

/// Calls use(flood, index of its first field) until all the fields are done.
template <typename Use>
void flood_all(std::span<const Field> fields, Piece piece, Spins spins, int revision, Use use) {
  using Low = Flood<std::uint16_t>;
  using Tall = Flood<Column>;
  for (std::size_t first = 0; first < fields.size();) {
    auto some = fields.subspan(first, std::min(Low::kLanes, fields.size() - first));
    const auto tall =
        std::ranges::find_if(some, [](const Field& field) { return field.height() > kLowStack; });
    if (tall == some.begin()) {
      some = some.first(std::min(Tall::kLanes, some.size()));
      use(Tall(some, piece, spins, revision), first);
    } else {
      some = {some.begin(), tall};
      use(Low(some, piece, spins, revision), first);
    }
    first += some.size();
  }
}

}  // namespace

void find_in_lanes(std::span<const Field> fields, Piece piece, Spins spins, int revision,
                   std::vector<Branch>& found) {
  flood_all(fields, piece, spins, revision,
            [&](const auto& flood, std::size_t first) HWY_ATTR { flood.list(first, found); });
}

std::uint64_t count_in_lanes(std::span<const Field> fields, Piece piece, Spins spins,
                             int revision) {
  std::uint64_t total = 0;
  flood_all(fields, piece, spins, revision,
            [&](const auto& flood, std::size_t) HWY_ATTR { total += flood.count(); });
  return total;
}

}  // namespace yokotame::guideline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace yokotame::guideline {

HWY_EXPORT(find_in_lanes);
HWY_EXPORT(count_in_lanes);

void find_placements(std::span<const Field> fields, Piece piece, Spins spins, int revision,
                     std::vector<Branch>& found) {
  HWY_DYNAMIC_DISPATCH(find_in_lanes)(fields, piece, spins, revision, found);
}

std::uint64_t count_placements(std::span<const Field> fields, Piece piece, Spins spins,
                               int revision) {
  return HWY_DYNAMIC_DISPATCH(count_in_lanes)(fields, piece, spins, revision);
}

}  // namespace yokotame::guideline
#endif
