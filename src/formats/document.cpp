#include "formats/document.hpp"

#include "formats/fumen.hpp"
#include "formats/movie_text.hpp"
#include "formats/text.hpp"
#include "formats/unicode.hpp"
#include "game/any_game.hpp"
#include "game/sega/rules.hpp"

namespace yokotame {
namespace {

[[noreturn]] void refuse_unknown_text(std::string_view bytes, std::string_view name) {
  LineReader reader(bytes, name);
  const std::optional<std::string_view> line = reader.next();
  if (!line) reader.fail(tr("the text is empty"));
  reader.fail(
      tr("there is no fumen here (v115@...), and a movie's or position's first line must be "
         "'{format} {version}', not {line}",
         {{"format", kMovieFormat}, {"version", kMovieVersion}, {"line", in_quotes(*line)}}));
}

Document fumen_document(std::string_view text, std::string_view name, Setup base) {
  base.queue.clear();
  Document document{DocumentKind::fumen, std::string(name), {parse_fumen(text, name, base)}};
  const std::optional<Piece> hold = quiz_in(decode_fumen(text, name).front()).hold;
  if (hold && !document.movie.setup.hold) {
    document.remark = tr("Only Guideline rules have a hold, so the quiz's {piece} is left out",
                         {{"piece", std::string{letter(*hold)}}});
  }
  return document;
}

}  // namespace

Document read_document(std::string_view bytes, std::string_view name, const Setup& base) {
  const std::string text = decode_text(bytes, name);
  LineReader reader(text, name);
  const std::optional<std::string> format = reader.find_format();
  if (!format) {
    if (!has_fumen(text)) refuse_unknown_text(text, name);
    return fumen_document(text, name, base);
  }
  Document document = {.name = std::string(name), .remark = encoding_remark(text, name)};
  if (format == kMovieFormat) {
    document.movie = parse_movie(text, name);
    if (!document.movie.runs.empty()) document.kind = DocumentKind::movie;
  } else if (format == kStateFormat) {
    document.kind = DocumentKind::saved_state;
    document.state = parse_save_state(text, name);
  } else if (format == kDrillFormat) {
    document.kind = DocumentKind::drill;
    document.drill = parse_drill(text, name);
    document.movie.setup = document.drill.setup;
  } else {
    reader.fail(
        tr("this is a {format} file, not a movie, a position, a saved state, a drill or a fumen",
           {{"format", in_quotes(*format)}}));
  }
  return document;
}

Document load_document(const std::filesystem::path& path, const Setup& base) {
  return read_document(read_file(path, kMaxMovieBytes), utf8(path), base);
}

Setup position_in(const Document& document) {
  return position_at(movies_in(document).front(), document.state.frame);
}

std::vector<Movie> movies_in(const Document& document) {
  if (document.kind != DocumentKind::saved_state) return {document.movie};
  std::vector<Movie> movies;
  for (const SavedWell& lever : document.state.wells) {
    for (int well = 0; well < lever.match_wells; ++well) {
      std::uint32_t& seed = movies.emplace_back(lever.movie).setup.seed;
      if (lever.match_wells > 1) seed = (kMostMatchWells * seed + well) % kSeedCount;
    }
  }
  return movies;
}

Setup position_at(const Movie& movie, std::int64_t frame) {
  if (frame == 0) return movie.setup;
  AnyGame game(movie.setup);
  for (const Run& run : movie.runs) {
    for (std::int64_t i = 0; i < run.frames && frame > 0 && !game.over(); ++i, --frame) {
      game.step(run.input);
    }
  }
  // One whole turn of a list that loops, so that the position goes on as the game would.
  const std::size_t pieces = std::max<std::size_t>(movie.setup.queue.size(), 1);
  return position_of(game.state(), movie.setup, (sega::kListLength + pieces - 1) / pieces * pieces);
}

}  // namespace yokotame
