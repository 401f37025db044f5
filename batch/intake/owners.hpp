#pragma once

// Each hand-in's rows of the roster, and what follows for the rows that have none.

#include "batch/intake/course.hpp"
#include "batch/records/records.hpp"

namespace gridrun {

/// Whether the hand-ins are all that there are.
enum class Scope : std::uint8_t { kWholeClass, kOneSubmitter, kIncomplete };

struct Absences {
  /// A doubt is set on each who may have handed in after all, so that no 0 is given.
  std::vector<Standing> students;
  std::vector<NoteRecord> notes;
};

/// Sets each one's `roster_rows` and `owner_doubt`, if the course has a roster.
Absences assign_owners(std::span<Standing* const> hand_ins, const Course& course, Scope scope);

}  // namespace gridrun
