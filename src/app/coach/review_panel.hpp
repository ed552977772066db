#pragma once

#include <imgui.h>

#include "app/coach/game_review.hpp"

namespace yokotame::app {

ImU32 colour_of(review::Verdict verdict);

/// The summary: accuracy, losses by cause, how early the charges were, and the costliest moments.
void draw_review_panel(GameReview& game);

/// What the user has asked for on the card.
enum class ReviewChoice : std::uint8_t { none, close, show_better, try_again, make_drill };

/// The contents of the card: what the review says of the piece at the cursor.
ReviewChoice draw_review_card(const App& app, GameReview& game);

}  // namespace yokotame::app
