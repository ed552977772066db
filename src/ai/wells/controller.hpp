#pragma once

#include "ai/wells/beam.hpp"
#include "ai/wells/priority.hpp"

/// One lever wired to several Sega games. docs/wells.md has the method.
namespace yokotame::wells {

inline constexpr int kDefaultEffort = 3'000;

/// What each input would cost one well on the next frame.
struct WellCosts {
  struct Cost {
    Input input;
    Value loss = 0;  ///< Beyond that of the input that suits this well best.
  };

  Priority priority;
  /// One for each input that the hand may give. In a delay they are all 0.
  std::vector<Cost> costs{};

  /// Any buttons will do for a press. Nothing if the hand would not give that input.
  std::optional<Value> cost_of(Lever lever, bool press) const;

  void members(auto visit) { visit(priority, costs); }
};

/// An agent and a hand on the one lever.
class Controller : public yokotame::Controller {
 public:
  /// Throws FileError for a bad weights file.
  Controller(const AgentSettings& agent, Hand hand);
  /// With these weights in place of a file's.
  Controller(const AgentSettings& agent, Hand hand, const Weights& weights);

  Input next_input(std::span<const AnyState> states, std::span<ControllerMemory> memories) override;
  bool will_think(std::span<const AnyState> states,
                  std::span<const ControllerMemory> memories) const override;

  /// For display only. `neediest` weighs nothing, so it is shown what `survive` would see.
  std::vector<WellCosts> well_costs(std::span<const AnyState> states,
                                    std::span<const ControllerMemory> memories);

 private:
  void follow_revision(const sega::State& state);
  void think(std::span<const sega::State> wells, std::span<ControllerMemory> memories);

  bool serves_one_;
  std::shared_ptr<const Agent> agent_;
  int effort_;
  Weights weights_;
  Hand hand_;
  LeverStates lever_states_;
  std::array<Survey, kMaxWells> surveys_;
  Beam beam_;
};

}  // namespace yokotame::wells
