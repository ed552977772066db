#include "ai/guideline/movegen.hpp"

namespace yokotame::guideline {
namespace {

/// Walks the tree a batch of fields at a time, to keep the generator's lanes full.
class Perft {
 public:
  Perft(std::span<const Piece> queue, Spins spins)
      : queue_(queue), spins_(spins), plies_(queue.size()) {}

  std::uint64_t count(std::span<const Field> fields, std::size_t depth) {
    if (depth + 1 == queue_.size())
      return count_placements(fields, queue_[depth], spins_, kRevision);
    auto& [branches, children] = plies_[depth];
    branches.clear();
    find_placements(fields, queue_[depth], spins_, kRevision, branches);
    std::uint64_t total = 0;
    for (std::size_t first = 0; first < branches.size(); first += kBatch) {
      const std::size_t size = std::min(kBatch, branches.size() - first);
      for (std::size_t i = 0; i < size; ++i) {
        const Branch& branch = branches[first + i];
        children[i] = fields[branch.field];
        children[i].lock(branch.placement.location);
      }
      total += count(std::span(children).first(size), depth + 1);
    }
    return total;
  }

 private:
  static constexpr std::size_t kBatch = 128;
  static constexpr int kRevision = 1;

  struct Ply {
    std::vector<Branch> branches;
    std::array<Field, kBatch> children;
  };

  std::span<const Piece> queue_;
  Spins spins_;
  std::vector<Ply> plies_;
};

}  // namespace

std::uint64_t perft(std::span<const Piece> queue, Spins spins, const Field& from) {
  return queue.empty() ? 1 : Perft(queue, spins).count({&from, 1}, 0);
}

}  // namespace yokotame::guideline
