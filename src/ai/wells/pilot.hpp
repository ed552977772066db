#pragma once

#include "ai/wells/beam.hpp"
#include "ai/wells/need.hpp"

namespace yokotame::wells {

/// The effort that 0 stands for.
int default_effort(AgentKind kind);

/// What is at stake in one well on the next frame.
struct Stake {
  struct Cost {
    Input input;
    Value loss = 0;  ///< Beyond that of the input that suits this well best.
  };

  Need need;
  /// One for each input that the hand may give. In a delay they are all 0.
  std::vector<Cost> costs{};

  /// Any buttons will do for a press. Nothing if the hand would not give that input.
  std::optional<Value> cost_of(Lever lever, bool press) const;
};

/// An agent and a hand on the one lever. Its inputs depend only on the states and memories that it
/// is given, one of each a well. It keeps tables to save work, so each thread needs its own copy.
class MatchPilot {
 public:
  /// player_mismatch() must allow the two. Throws FileError for a bad weights file.
  MatchPilot(const AgentSettings& agent, Hand hand);
  /// With these weights in place of a file's.
  MatchPilot(const AgentSettings& agent, Hand hand, const Weights& weights);

  /// The input for the next frame. Play it in every well, then call record() on each memory.
  Input next_input(std::span<const sega::State> wells, std::span<PilotMemory> memories);

  /// Whether next_input() would plan afresh.
  bool will_think(std::span<const sega::State> wells, std::span<const PilotMemory> memories) const;

  /// For display only. `neediest` weighs nothing, so it is shown what `survive` would see.
  std::vector<Stake> stakes(std::span<const sega::State> wells,
                            std::span<const PilotMemory> memories);

 private:
  void think(std::span<const sega::State> wells, std::span<PilotMemory> memories);

  bool serves_one_;
  std::shared_ptr<const Agent> agent_;
  int effort_;
  Weights weights_;
  Hand hand_;
  Grips grips_;
  std::array<Survey, kMostWells> surveys_;
  Beam beam_;
};

}  // namespace yokotame::wells
