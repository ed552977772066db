#include "cli/input.hpp"

#include "cli/command_line.hpp"
#include "formats/fumen.hpp"

namespace yokotame::cli {

Document read_input(const std::string& file_or_text, const Setup& base) {
  const std::filesystem::path path = path_from_utf8(file_or_text);
  const bool fumen = has_fumen(file_or_text);
  const bool text = (fumen || file_or_text.find('\n') != std::string::npos) && !file_exists(path);
  Document document =
      text ? read_document(file_or_text, fumen ? tr("the fumen") : tr("the text"), base)
           : load_document(path, base);
  if (!document.remark.empty()) print_notice(document.remark + ".");
  return document;
}

Movie read_input_movie(const std::string& file_or_text) {
  const Document document = read_input(file_or_text);
  std::vector<Movie> movies = movies_in(document);
  const std::int64_t frames = movies.front().frames();
  if (movies.size() > 1) {
    print_notice(fmt::format("{} has {} wells; this is the first.", document.name, movies.size()));
  }
  if (document.kind == DocumentKind::saved_state && document.state.frame < frames) {
    print_notice(fmt::format("{} was saved on frame {}; this is its whole game, to frame {}.",
                             document.name, document.state.frame, frames));
  }
  return std::move(movies.front());
}

}  // namespace yokotame::cli
