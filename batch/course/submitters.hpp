#pragma once

#include "batch/course/levels.hpp"

namespace gridrun {

struct Submitters {
  std::vector<HandIn> hand_ins;  // in natural order of their names, which all differ
  std::vector<const File*> unowned;
  bool fit_roster = false;  // most of their names are those of one of its columns
};

/// Says whose each file is. With a roster, the owners are at the level of the paths that it fits best.
Submitters find_submitters(const Listing& listing, const Attribution& attribution);

}  // namespace gridrun
