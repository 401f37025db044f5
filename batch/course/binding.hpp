#pragma once

// Which submitter, and which of their files, each row of decisions is about.

#include "batch/course/hand_in.hpp"
#include "batch/course/owners.hpp"

namespace gridrun {

/// Gives each row to the hand-in that it names. In `saved` results, what was graded and whose it is cannot change.
/// Throws Failure for a row that fits several.
void bind_to_hand_ins(std::span<Identity* const> hand_ins, const DecisionSheet& sheet, bool saved);

/// Gives the other rows to those whose roster rows they name, and adds a note for each that is left.
void bind_to_students(std::span<Identity* const> hand_ins, Absences& absences, const Course& course, Scope scope,
                      bool saved);

/// The students whom an `owner` names. Throws Failure unless that is clear.
std::vector<std::size_t> students_named_by(const Identity& who, const Course& course);

/// Sets aside the files that are not in the decision's `use`. Returns false if there is none, or it lapses.
bool choose_work(HandIn& hand_in);

/// Once the files have their uses: those that were set aside are no doubt.
void settle_set_aside(HandIn& hand_in);

}  // namespace gridrun
