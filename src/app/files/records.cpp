#include "app/files/records.hpp"

namespace yokotame::app {
namespace {

constexpr const char* kCoachFile = "coach.txt";

}  // namespace

bool Records::load() {
  return store_.load(kCoachFile, [this](std::string_view bytes, std::string_view name) {
    CoachRecords read = parse_coach_records(bytes, name);
    // What is only in memory must stay.
    if (saved_) records_ = std::move(read);
  });
}

DrillRecord Records::of_drill(const std::string& id) const {
  const auto found = records_.drills.find(id);
  return found == records_.drills.end() ? DrillRecord{} : found->second;
}

void Records::change(const std::function<void(CoachRecords&)>& edit) {
  const bool writable = load();
  edit(records_);
  saved_ = writable && store_.save(kCoachFile, format_coach_records(records_));
}

}  // namespace yokotame::app
