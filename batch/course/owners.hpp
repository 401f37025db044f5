#pragma once

// Each hand-in's rows of the roster and of the decisions, and what follows for the rows that have none.

#include "batch/course/course.hpp"
#include "batch/results/results.hpp"

namespace gridrun {

/// Whether the hand-ins are all that there are.
enum class Scope : std::uint8_t { kWholeClass, kPart };

/// Sets each one's `decision`; and if the course has a roster, the `roster_rows` and `owner_doubt`. For saved results,
/// `saved` has what their own roster gave. Throws Failure for a decision that is not clear.
Absences assign_owners(std::span<Identity* const> hand_ins, const Course& course, Scope scope,
                       std::optional<Absences> saved = {});

}  // namespace gridrun
