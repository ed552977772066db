#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/drill.hpp"
#include "formats/save_state.hpp"
#include "yokotame/movie.hpp"

/// The one way in for any game that a user opens, drops, pastes or names in a flag.
namespace yokotame {

enum class DocumentKind : std::uint8_t { movie, position, saved_state, fumen, drill };

struct Document {
  DocumentKind kind = DocumentKind::position;
  std::string name{};  ///< What messages call it.
  Movie movie{};       ///< Unused for a saved state. Only a movie has runs.
  SaveState state{};   ///< Only for a saved state.
  Drill drill{};       ///< Only for a drill, whose position is also the movie's.
  /// A sentence for the user, with no full stop, if a part of it was of no use or not UTF-8.
  std::string remark{};
};

/// Tells what the bytes are, and reads them. A fumen names no rules, revision or seed, so it takes
/// those of `base`. Throws FileError.
Document read_document(std::string_view bytes, std::string_view name, const Setup& base = {});
Document load_document(const std::filesystem::path& path, const Setup& base = {});

/// The position that a document opens on: a movie's start, or a saved state's first well on its
/// frame.
Setup position_in(const Document& document);

/// The whole game of each well. Only a saved state has more than one.
std::vector<Movie> movies_in(const Document& document);

/// The position after `frame` frames of a movie, with the pieces that were to come as its queue.
Setup position_at(const Movie& movie, std::int64_t frame);

}  // namespace yokotame
