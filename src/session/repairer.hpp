#pragma once

#include "ai/sega/replan/replan.hpp"
#include "platform/job.hpp"
#include "session/editor.hpp"
#include "session/pieces.hpp"

namespace yokotame {

/// Whether the planner can write this track's inputs: it knows one well, under Sega's rules.
bool can_replan(const Track& track);

/// Replan, as a job: it puts the pieces that an edit has moved back where they were.
class Repairer {
 public:
  Repairer(const Timeline& timeline, Editor& editor, Notices& notices)
      : timeline_(timeline), editor_(editor), notices_(notices) {}

  /// Whether a piece has moved, on a track that can be replanned.
  bool possible(int well) const;
  void start(int well);
  void stop() { job_.stop(); }
  bool running() const { return job_.running(); }
  /// Applies the answer as one undo step, or says which piece it could not place, if there is an
  /// answer by `deadline`. A change to the game stops the job.
  void poll(Time deadline = {});

 private:
  void finish(const Replan& result);

  const Timeline& timeline_;
  Editor& editor_;
  Notices& notices_;
  Job<Replan> job_;
  int well_ = 0;
  std::uint64_t version_ = 0;
};

/// Where else the hand that played a track could have put one of its pieces.
class PieceMover {
 public:
  /// can_replan() must hold.
  PieceMover(const Track& track, SeenPiece piece);

  const SeenPiece& piece() const { return piece_; }
  Hand hand() const { return hand_; }
  /// Never empty: it has the piece's own place.
  const std::vector<Pose>& places() const { return places_; }
  /// New inputs in place of the piece's own. Nothing for its own place, or one out of reach.
  std::optional<Splice> splice_to(Pose place) const;

 private:
  SeenPiece piece_;
  sega::State start_;
  Hand hand_;
  std::vector<Pose> places_;
};

}  // namespace yokotame
