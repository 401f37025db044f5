#pragma once

#include "batch/intake/course.hpp"

namespace gridrun {

/// The roster with its marks filled in.
struct Grades {
  std::string csv;                      // with commas, in UTF-8, and starting at the header, as the sites take it
  std::vector<const Standing*> filled;  // for each student, the mark that their cell was given; or null
  Message summary;
};

Grades fill_in_grades(const Course& course, std::span<const Standing> marks);

}  // namespace gridrun
