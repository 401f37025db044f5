#pragma once

// The inputs among a listing's files.

#include <string>
#include <vector>

#include "batch/run/files/examine.hpp"
#include "core/cases/case_files.hpp"

namespace gridrun {

/// For files on disk or in archives.
CaseFiles sort_case_files(std::span<const GroupedFile> files);

struct ListedInputs {
  std::vector<const File*> inputs;  // in name order
  std::vector<FileUse> noted;       // skipped files that could be taken for inputs, in name order
  std::int64_t skipped = 0;
};

/// Every input of a listing, for a job that has no use for answers.
ListedInputs all_inputs(Listing& listing, const ForEach& for_each);

[[noreturn]] void fail_for_lack_of_inputs(const std::vector<std::string>& paths);

}  // namespace gridrun
