#pragma once

// Which of some files that belong together are inputs and which are answers: by what they hold, and then by their
// names.

#include <atomic>
#include <string>
#include <vector>

#include "batch/files/examine.hpp"
#include "batch/files/file_use.hpp"

namespace gridrun {

/// How many more cases may be read of some files, on any threads. Below 0, there were too many.
using CaseAllowance = std::atomic<std::int64_t>;

/// An input, and the files that claim its answers.
struct CaseFile {
  const File* input = nullptr;
  std::vector<const File*> answers;
  std::optional<std::size_t> sheet_line;  // from 0, if the one answer file has a line for each of several inputs
  CaseAllowance* allowance = nullptr;
};

struct CaseFiles {
  std::vector<CaseFile> inputs;  // in name order
  std::vector<FileUse> uses;     // one for each file, in the same order
  bool has_work = false;         // an input, or a file that is named as an answer
};

/// The files must have been examined.
CaseFiles sort_case_files(std::span<const GroupedFile> files);

/// Whether an examined file is an input or an answer, whatever lies beside it.
bool is_case_work(const File& file);

struct ListedInputs {
  std::vector<const File*> inputs;  // in name order
  std::vector<FileUse> noted;       // skipped files that could be taken for inputs, in name order
  std::int64_t skipped = 0;
};

/// Every input of a listing, for a job that has no use for answers.
ListedInputs all_inputs(Listing& listing, const ForEach& for_each);

[[noreturn]] void fail_for_lack_of_inputs(const std::vector<std::string>& paths);

}  // namespace gridrun
