#pragma once

// A class's files as hand-ins, with the owners' names at one level of their paths.

#include <functional>

#include "batch/course/course.hpp"
#include "batch/course/hand_in.hpp"
#include "batch/run/files/listing.hpp"

namespace gridrun {

struct Attribution {
  const Course& course;
  /// Takes all the files as this submitter's, unless it is empty.
  std::string only_submitter;
  std::function<bool(const File&)> is_work;
  /// Whether a file in no one's folder is a submitter of its own, even with no roster.
  std::function<bool(const File&)> stands_alone = [](const File& /*file*/) { return false; };
};

struct Level {
  std::vector<HandIn> hand_ins;
  std::vector<std::size_t> parents;  // for each, a number for the folder that it is in
  std::vector<const File*> unowned;  // such as the download itself
};

/// The PATHs themselves.
inline constexpr int kPathLevel = -1;

/// The hand-ins that lie `depth` folders below the PATHs; or without one, below any folders that hold all the work.
/// Throws Failure if a site's own index cannot be read.
Level hand_ins_at(std::optional<int> depth, const Listing& listing, const Attribution& attribution);

}  // namespace gridrun
