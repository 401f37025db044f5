#pragma once

#include <span>
#include <string>
#include <vector>

#include "batch/course/course.hpp"

namespace gridrun {

/// What becomes of a cell. From `kAbsent` on it gets a row in review.csv, and after that the row waits for the teacher.
enum class CellFate : std::uint8_t {
  kFilled,
  kWaived,
  kAbsent,
  kIncomplete,
  kLapsed,
  kNoOwner,
  kInDoubt,
  kZero,
  kOtherMark
};

/// The roster with the marks that are certain filled in.
struct Grades {
  std::string csv;                      // with commas, in UTF-8, and starting at the header, as the sites take it
  std::vector<const Standing*> filled;  // for each student, the mark that their cell was given; or null
  std::vector<CellFate> fates;          // for each mark
  Message summary;
};

/// `is_whole` says that the download and the results lack nothing.
Grades fill_in_grades(const Course& course, std::span<const Standing> marks, bool is_whole);

}  // namespace gridrun
