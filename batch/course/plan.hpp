#pragma once

// All that is decided about a class before anything is graded.

#include "batch/course/course.hpp"
#include "batch/course/sources/program_choice.hpp"
#include "batch/results/results.hpp"
#include "batch/run/files/inputs.hpp"
#include "batch/run/files/listing.hpp"

namespace gridrun {

struct PlanRequest {
  std::vector<std::string> paths;
  std::string only_submitter;  // whose all of it is; or empty
  const Course& course;
  Shard shard;
  ForEach for_each;
  bool is_teachers = false;  // as tests are, so that links are followed, and archives may be large
  Reexamine reexamine;
};

/// Every file of the class is assigned to a submitter. The rest is the shard's share, and the first shard has
/// what is no one's.
struct Plan {
  Listing listing;
  std::vector<HandIn> hand_ins;
  std::vector<FileUse> unowned;
  Absences absences;
  std::size_t class_size = 0;
  bool whole_class = true;
  std::string hash;  // of the class's submitters, if it is dealt out to shards

  /// Sets what the plan has to say in a run's first record.
  void describe_in(StartRecord& start) const;
};

// Both throw Failure for a PATH that is not there, or a site's index that cannot be read.

/// With `may_be_empty`, a class with no input is no Failure.
Plan plan_inputs(const PlanRequest& request, bool may_be_empty = false);
/// There must be at least one submitter.
Plan plan_programs(const PlanRequest& request, const ProgramRequest& programs);

}  // namespace gridrun
