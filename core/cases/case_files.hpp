#pragma once

// Which of some files that belong together are inputs and which are answers: by what they hold, and then by their
// names.

#include <atomic>
#include <span>
#include <string>
#include <vector>

#include "core/cases/file.hpp"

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

/// Whether a file's name leaves it to its content to say what it is.
bool needs_examining(std::string_view name);

/// Those of the files that need it must have been examined. Few are read again.
CaseFiles sort_case_files(std::span<const GroupedFile> files, const FileReader& read);

/// The name with each number as `0`: that of `tc3.dat` is that of `tc12.dat`.
std::string pattern_of(std::string_view name);

/// Whether an examined file is an input or an answer, whatever lies beside it.
bool is_case_work(const File& file);

}  // namespace gridrun
