#pragma once

// The body of the parallel loop: files' bytes, to setups, to one batch for solve(), to answers.

#include <span>
#include <vector>

#include "batch/files/case_files.hpp"
#include "batch/files/file_batch.hpp"
#include "batch/runner/answered_file.hpp"
#include "batch/runner/context.hpp"
#include "batch/runner/in_order.hpp"

namespace gridrun {

/// The cases of one task are solved together, and lanes stay fuller with more of them.
inline constexpr Batching kInputsPerTask{.largest = 512, .backlog_per_thread = 4};

/// What is wanted of each case besides its answer.
struct Extras {
  bool hashes = false;
  bool deviation = false;
  bool situations = false;
  bool setup = false;
  std::span<CaseAllowance* const> allowances;  // none; or for each input, one or null
};

/// A result for each input; a bad file gives one like any other. The cases of small files are solved together, and
/// those of a large file are shared out among the workers.
std::vector<AnsweredFile> answer_files(std::span<const File* const> inputs, FileBatch& files, const Context& context,
                                       Extras extras);

}  // namespace gridrun
