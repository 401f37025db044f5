#pragma once

// Which of a submitter's files are inputs and which are answers: by what they hold, and then by their names.

#include <atomic>
#include <string>
#include <vector>

#include "batch/intake/examine.hpp"
#include "batch/intake/file_use.hpp"

namespace gridrun {

/// How many more cases may be read of some files, on any threads. Below 0, there were too many.
using CaseAllowance = std::atomic<std::int64_t>;

/// An input, and the files that claim its answers.
struct CaseFile {
  const File* input = nullptr;
  std::vector<const File*> answers;
  CaseAllowance* allowance = nullptr;
};

struct CaseFiles {
  std::vector<CaseFile> inputs;  // in name order
  std::vector<FileUse> uses;     // one for each file, in the same order
  bool has_work = false;         // an input, or a file that is named as an answer
};

/// For find_submitters, on a listing that has been examined.
Attribution attribution_of_cases(std::string only_submitter);

CaseFiles sort_case_files(const Submitter& submitter);

struct ListedInputs {
  std::vector<const File*> inputs;  // in name order
  std::vector<FileUse> noted;       // skipped files that could be taken for inputs, in name order
  std::int64_t skipped = 0;
};

/// Every input of a listing, for a job that has no use for answers or submitters.
ListedInputs all_inputs(Listing& listing, const ForEach& for_each);

/// Whether a skipped file is worth a note, beside its record.
bool is_noted(const FileUse& use);

}  // namespace gridrun
