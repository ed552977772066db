#pragma once

#include "store/store.hpp"
#include "support/files.hpp"

namespace yokotame::test {

/// One window's store, and what it has told its user.
struct StoreWindow {
  explicit StoreWindow(const ScratchFolder& home)
      : store(home.path(), [this](const std::string& trouble) { told += trouble + '\n'; }) {
    store.read_settings();
    store.refresh();
  }

  std::string told;
  Store store;
};

/// A game in which a piece or more locks.
inline Movie played_movie(std::uint32_t seed) {
  return {{.seed = seed, .level = 15}, {{200, {}}}};
}

}  // namespace yokotame::test
