#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "batch/intake/listing.hpp"
#include "batch/intake/submitters.hpp"

namespace gridrun {

/// An input, and the files that claim its answers.
struct CaseFile {
  const File* input = nullptr;
  std::vector<const File*> answers;
};

/// One submitter's files, sorted by what they are for.
struct CaseFiles {
  std::vector<CaseFile> inputs;  // in name order
  std::vector<const File*> unpaired_answers;
  std::vector<const File*> superseded;  // by a resubmission
  std::int64_t others = 0;
};

/// For a Listing of inputs and answers.
bool is_case_name(std::string_view name);

/// For find_submitters.
Attribution attribution_of_cases(std::string only_submitter);

/// Pairs inputs with answers. Of a file that was handed in more than once, only the latest counts.
CaseFiles pair_case_files(const Submitter& submitter);

/// Every input of a listing, in name order, for a job that has no use for answers or submitters.
std::vector<const File*> all_inputs(const Listing& listing);

}  // namespace gridrun
