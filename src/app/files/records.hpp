#pragma once

#include <functional>

#include "app/files/store.hpp"
#include "formats/coach_records.hpp"

namespace yokotame::app {

/// The coach's records and their file.
class Records {
 public:
  explicit Records(Store& store) : store_(store) { load(); }

  const CoachRecords& all() const { return records_; }
  DrillRecord of_drill(const std::string& id) const;
  /// Makes a change on top of whatever another window has written, and saves it.
  void change(const std::function<void(CoachRecords&)>& edit);

 private:
  bool load();

  Store& store_;
  CoachRecords records_;
  bool saved_ = true;
};

}  // namespace yokotame::app
