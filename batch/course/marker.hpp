#pragma once

#include <optional>
#include <string>

#include "batch/course/course.hpp"
#include "batch/results/results.hpp"

namespace gridrun {

/// The one place where what was computed becomes a mark.
class Marker {
 public:
  /// `game` is the class's.
  Marker(const StartRecord& start, std::optional<Game> game, const Course& course);

  /// Points that the submitter has from saved results stay, if it is not known what they are out of.
  [[nodiscard]] Mark mark_of(const Submitter& one) const;

  /// Adds those who handed in nothing, with their marks, and the notes on the roster.
  void add_absences(Results& results, Absences absences) const;

 private:
  [[nodiscard]] Work work_of(const Identity& who) const;
  [[nodiscard]] Mark with_decision(const Submitter& one, Mark mark) const;

  const Course& course_;
  std::string assignment_;  // as in Work
};

}  // namespace gridrun
