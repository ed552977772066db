#include "cli/destination.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <span>
#include <system_error>

#include "cli/command_line.hpp"
#include "platform/terminal.hpp"

namespace yokotame::cli {

void check_destinations(std::initializer_list<Destination> destinations) {
  for (const Destination& destination : destinations) {
    const auto& [flag, path] = destination;
    if (path.empty()) continue;
    for (const Destination& earlier : std::span(destinations.begin(), &destination)) {
      if (earlier.path.empty() || !same_file(earlier.path, path)) continue;
      throw UsageError(fmt::format("{} and {} are the same file, {}; give each its own",
                                   earlier.flag, flag, utf8(path)));
    }
    if (!path.has_filename() || is_folder(path)) {
      throw UsageError(fmt::format("{} must name a file, and {} is a folder", flag, utf8(path)));
    }
    if (path.has_parent_path()) make_folder(path.parent_path());
    check_writable(path);
  }
}

bool try_writing(const std::function<void()>& write) {
  try {
    write();
    return true;
  } catch (const FileError& error) {
    report_error(error.what());
    return false;
  }
}

void flush_output() {
  errno = 0;
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
  throw FileError(fmt::format("cannot write the results: {}",
                              std::generic_category().message(errno != 0 ? errno : EIO)));
}

}  // namespace yokotame::cli
