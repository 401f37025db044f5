#pragma once

// Which submitter each row of decisions is about.

#include "batch/intake/owners.hpp"

namespace gridrun {

/// Gives each row to the hand-in that it names. In `saved` results, what was graded and whose it is cannot change.
/// Throws Failure for a row that fits several.
void bind_to_hand_ins(std::span<Standing* const> hand_ins, const DecisionSheet& sheet, bool saved);

/// Gives the other rows to those whose roster rows they name, and adds a note for each that is left.
void bind_to_students(std::span<Standing* const> hand_ins, Absences& absences, const Course& course, Scope scope,
                      bool saved);

/// The students whom an `owner` names. Throws Failure unless that is clear.
std::vector<std::size_t> students_named_by(const Standing& who, const Course& course);

}  // namespace gridrun
