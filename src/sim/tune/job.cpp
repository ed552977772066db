#include "sim/tune/job.hpp"

#include <fmt/format.h>

#include <cassert>
#include <limits>

#include "game/names.hpp"
#include "sim/statistics.hpp"

namespace yokotame::tune {
namespace {

/// FNV-1a, as a number above 0 that a weights file can hold.
int file_hash(std::string_view bytes) {
  std::uint32_t hash = 2'166'136'261;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 16'777'619;
  return static_cast<int>(hash >> 1 | 1);
}

int purpose_hash(const Job& job) {
  const Skill& skill = job.skill;
  return file_hash(fmt::format("{} {} {} {} {} {}", job.purpose, name_of(skill.preset), skill.taps,
                               skill.reaction, skill.jitter, skill.slips));
}

}  // namespace

std::filesystem::path checkpoint_path(const Job& job) {
  return std::filesystem::path(job.out) += ".checkpoint";
}

JobFiles::JobFiles(const Job& job, std::string owner) : job_(job), owner_(std::move(owner)) {
  if (file_exists(job.out)) current_ = read_file(job.out, kMaxWeightsBytes);
  if (!job.from.empty())
    start_hash_ = file_hash(AgentSettings{.weights = job.from}.weights_bytes());
}

std::unique_ptr<WeightsReader> JobFiles::open_checkpoint() {
  const std::filesystem::path path = checkpoint_path(job_);
  if (!file_exists(path)) return nullptr;
  auto reader =
      std::make_unique<WeightsReader>(read_file(path, kMaxWeightsBytes), utf8(path), owner_);
  constexpr int kMostHash = std::numeric_limits<int>::max();
  const int start = reader->optional_number("start-hash", 0, kMostHash).value_or(0);
  const bool written = reader->optional_number("out-hash", 0, kMostHash) == file_hash(current_);
  const bool same_purpose =
      reader->optional_number("purpose-hash", 0, kMostHash).value_or(purpose_hash(job_)) ==
      purpose_hash(job_);

  // A job may go on from its own `out`, which then changes as it runs.
  const bool from_own_result = written && start != 0 && start_hash_ == file_hash(current_);
  if (same_purpose && (job_.from.empty() || start == start_hash_ || from_own_result)) {
    job_.notice(fmt::format("Going on from {}.", utf8(path)));
    start_hash_ = start;
    written_ = written;
    return reader;
  }
  std::filesystem::path aside = std::filesystem::path(path) += ".old";
  while (file_exists(aside)) aside += ".old";
  if (!rename_file(path, aside)) throw FileError(utf8(path) + ": cannot set it aside");
  job_.notice(fmt::format(
      "Starting afresh. The checkpoint of a run {} is now {}.",
      same_purpose ? "that did not begin from " + utf8(job_.from) : "with other settings",
      utf8(aside)));
  return nullptr;
}

void JobFiles::save_checkpoint(const std::function<void(WeightsWriter&)>& write) const {
  WeightsWriter writer(owner_);
  writer.number("start-hash", start_hash_);
  writer.number("out-hash", written_ ? file_hash(current_) : 0);
  writer.number("purpose-hash", purpose_hash(job_));
  write(writer);
  write_file(checkpoint_path(job_), writer.finish());
}

bool JobFiles::offer(std::string weights, Scores scores) {
  if (!current_.empty()) {
    assert(scores.size() == scores_.size() && scores.size() > 1);
    Scores gains(scores.size());
    std::ranges::transform(scores, scores_, gains.begin(), std::minus());
    const Estimate gain = mean_of(gains);
    if ((written_ ? gain.value : gain.interval->low) <= 0) return false;
  }
  write_file(job_.out, weights);
  current_ = std::move(weights);
  scores_ = std::move(scores);
  written_ = true;
  return true;
}

Result JobFiles::close(bool finished) const {
  if (finished) remove_file(checkpoint_path(job_));
  return {finished, written_, file_exists(checkpoint_path(job_))};
}

}  // namespace yokotame::tune
